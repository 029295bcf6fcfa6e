// The address names what is on screen. A place is {case_id}, {content_hash}, {view: "dashboard"}, or {} for the next case.

const NAMES = { case_id: "case", content_hash: "guess", view: "view" };

export const DASHBOARD = { view: "dashboard" };

/** Returns a screen's place. A blind guess uses the case's hash, since its id could reveal the answer. */
export const placeOf = ({ stage, case: subject }) => (stage === "review" ? { case_id: subject.id } : { content_hash: subject.content_hash });

export function addressed() {
  const query = new URLSearchParams(location.search);
  const [field, name] = Object.entries(NAMES).find(([, each]) => query.get(each)) ?? [];
  return field ? { [field]: query.get(name) } : {};
}

/** Adds a place to the browser's history, or puts it in place of the present entry. */
export function record(place, replace) {
  const query = `?${new URLSearchParams(Object.entries(place).map(([field, value]) => [NAMES[field], value]))}`;
  if (query !== location.search) history[replace ? "replaceState" : "pushState"](null, "", query);
}

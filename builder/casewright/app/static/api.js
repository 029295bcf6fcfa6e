// The link's secret is kept for this tab alone, and leaves the address bar at once.

if (location.hash.length > 1) {
  sessionStorage.setItem("secret", location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
}
addEventListener("hashchange", () => location.reload()); // another link was pasted into this tab

/** Throws an error with `status` and `stale`, and a message for the reviewer. */
export async function api(name, body) {
  let response;
  try {
    response = await fetch(`api/${name}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${encodeURIComponent(sessionStorage.getItem("secret"))}` },
      body: body && JSON.stringify(body),
    });
  } catch {
    throw new Error("The server does not answer. What you entered is still here: try again once it is back.");
  }
  if (response.ok) return response.json();
  const refusal = await response.json().catch(() => ({ error: `The server refused this (${response.status}).` }));
  throw Object.assign(new Error(refusal.error), { status: response.status, stale: refusal.stale });
}

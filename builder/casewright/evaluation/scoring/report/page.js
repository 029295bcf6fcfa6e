// Opens a figure's cases in a dialog, a page of rows at a time. Evidence is drawn only when its row is opened.

const PAGE = 50;
const data = JSON.parse(document.getElementById("data").textContent);
const dialog = document.getElementById("cases");
let arrivedByLink = false;

/** Strings only ever become text nodes, so nobody's words can become markup. */
function h(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

const spaced = (name) => name.replaceAll("_", " ");
const fixed = (value, digits) => value?.toFixed(digits) ?? "–";
const soft = (...words) => h("p", { className: "soft" }, words);
const tag = (text, kind = "") => h("span", { className: `tag ${kind}` }, text);

function expandable(className, label, value, content) {
  const element = h("details", { className }, h("summary", null, h("span", null, label), h("b", null, value)));
  element.addEventListener("toggle", () => element.append(h("div", null, content())), { once: true });
  return element;
}

/** An element that says so if its file does not load. */
function medium(kind, src, properties) {
  const element = h(kind === "image" ? "img" : kind, { src, ...(kind !== "image" && { controls: true, preload: "metadata" }), ...properties });
  element.onerror = () => element.replaceWith(h("small", { className: "bad" }, "This file did not load from the workspace."));
  return element;
}

/** Each is cut from the sheet, which has all of the sampled frames in a row. */
function frames({ sheet, times }, numbers) {
  return h("div", { className: "frames" }, numbers.map((number) => {
    const style = `width: ${100 * times.length}%; margin-left: ${-100 * (number - 1)}%`;
    return h("figure", null,
      h("span", null, medium("image", sheet, { alt: `Frame ${number}`, style })),
      h("figcaption", null, `${number}, at ${fixed(times[number - 1], 1)} s`));
  }));
}

function skillValue({ role, status, failure, score }) {
  if (status !== "judged") return status === "error" ? "judge's error" : spaced(status);
  return role === "verdict" ? spaced(failure ?? "success") : fixed(score, 3);
}

function skill(card, result) {
  const label = [spaced(result.skill), result.repeat > 1 && `, repeat ${result.repeat}`, " ", tag(result.role)];
  return expandable(result.status, label, skillValue(result), () => [
    (card.plan ?? []).filter((line) => line.skill === result.skill).map((line) => soft(`Used by ${line.by ?? "rule"}: ${line.reason}`)),
    h("p", null, result.reason),
    result.stands_in_for && result.status === "judged" && soft(`The paper uses ${result.stands_in_for} for this, so its numbers differ.`),
    (result.evidence ?? []).map((each) => h("div", { className: "evidence" },
      h("b", null, fixed(each.score, 2)),
      h("div", null,
        h("p", null, h("code", null, each.name), " ", each.question ?? "Measured."),
        soft(each.reason, each.first != null && ` Asked again after a conflict; it first said ${fixed(each.first, 2)}.`),
        frames(card, each.frames ?? [])))),
  ]);
}

function subject({ prompt, answer, alternatives, inputs }) {
  return h("div", { className: "subject" },
    h("div", null,
      h("p", { className: "prompt" }, prompt),
      answer && h("p", { className: "answer" }, answer),
      alternatives.map((other) => soft(`Wrong: ${other}`))),
    inputs.map(([role, kind, src]) => h("figure", null, medium(kind, src, { alt: role }), h("figcaption", null, `Input: ${role}`))));
}

function evidence(card, withSubject) {
  const skipped = (card.plan ?? []).filter((line) => !line.used), shown = data.subjects[card.subject];
  return h("article", null,
    h("h3", null, `${card.model} on ${card.case}`, card.panel && `, by ${card.panel}: ${card.value}`, " ", card.status && tag(spaced(card.status), "bad")),
    card.detail && h("p", null, card.detail),
    withSubject && shown && subject(shown),
    card.video && h("div", { className: "output" }, medium("video", card.video), frames(card, card.times.map((_, at) => at + 1))),
    card.made && soft(card.made),
    card.prediction && soft(`Predicted blind: ${card.prediction}`),
    card.skills?.map((each) => skill(card, each)),
    skipped.length > 0 && expandable("", "Skills skipped", String(skipped.length), () => skipped.map((line) => soft(`${spaced(line.skill)}: ${line.reason}`))),
    card.marks?.length > 0 && h("ul", null, card.marks.map((line) => h("li", null, line))),
  );
}

/** A case that all of a row's cards share is shown once, above them. */
function row({ label, note, value, cards }) {
  return expandable("row", [label, " ", h("small", null, note)], value, () => {
    const own = cards.map((at) => data.cards[at]);
    const shared = own.every((card) => card.subject === own[0].subject) && data.subjects[own[0].subject];
    return [shared && subject(shared), h("div", { className: "cards" }, own.map((card) => evidence(card, !shared)))];
  });
}

function list({ title, rows: numbers }) {
  const rows = numbers.map((at) => data.rows[at]).map(([label, note, value, number, group, cards]) => ({ label, note, value, number, group, cards }));
  const groups = new Map();
  for (const { group } of rows) groups.set(group, (groups.get(group) ?? 0) + 1);
  const search = h("input", { type: "search", placeholder: "Find a case", ariaLabel: "Find a case" });
  const filter = h("select", { ariaLabel: "Show" }, new Option(`All (${rows.length})`, ""), [...groups].sort().map(([name, count]) => new Option(`${name} (${count})`, name)));
  const order = h("select", { ariaLabel: "Order", hidden: rows.every(({ number }) => number === null) },
    new Option("By case", 0), new Option("Lowest first", 1), new Option("Highest first", -1));
  const body = h("div", { className: "rows" }), count = h("output");
  const turn = (by, words) => h("button", { onclick: () => draw(start + by * PAGE) }, words);
  const [back, on] = [turn(-1, "Previous"), turn(1, "Next")];
  let start = 0;

  function draw(from) {
    const words = search.value.trim().toLowerCase();
    const found = rows.filter((each) => (!filter.value || each.group === filter.value) && `${each.label} ${each.note} ${each.value}`.toLowerCase().includes(words));
    if (Number(order.value)) found.sort((a, b) => (a.number === null) - (b.number === null) || order.value * (a.number - b.number));
    const shown = found.slice((start = from), start + PAGE);
    body.replaceChildren(...shown.map(row));
    body.scrollTo(0, 0);
    count.value = found.length ? `${start + 1} to ${start + shown.length} of ${found.length}` : "None";
    back.hidden = on.hidden = found.length <= PAGE;
    [back.disabled, on.disabled] = [start === 0, start + PAGE >= found.length];
  }

  for (const control of [search, filter, order]) control.oninput = () => draw(0);
  draw(0);
  const close = h("button", { onclick: () => dialog.close() }, "Close");
  return [h("header", null, h("h2", null, title), close), h("nav", null, search, filter, order, count, back, on), body];
}

/** The address names the open figure, so it can be reloaded and passed on, and Back closes it. */
function followAddress() {
  const name = location.hash.slice(1), figure = Object.hasOwn(data.lists, name) && data.lists[name];
  dialog.replaceChildren(...(figure ? list(figure) : []));
  if (!figure) dialog.close();
  else if (!dialog.open) dialog.showModal();
}

dialog.onclose = () => {
  if (dialog.open || !dialog.childElementCount) return;
  dialog.replaceChildren();
  if (arrivedByLink) history.back();
  else history.replaceState(null, "", location.pathname + location.search);
};
dialog.onmousedown = ({ target }) => target === dialog && dialog.close();
addEventListener("hashchange", ({ oldURL }) => {
  arrivedByLink = !new URL(oldURL).hash;
  followAddress();
});
followAddress();

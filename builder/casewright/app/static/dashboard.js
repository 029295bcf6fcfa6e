// The dashboard: what `casewright review status` reports.

import { counted, h, kbd } from "./dom.js";

const MOST_LISTED = 50;
const percent = (share) => `${Math.round(100 * share)}%`;
const seconds = (time) => (time === null ? "–" : `${time} s`);

function panel(title, ...content) {
  return h("section", null, h("h2", null, title), content);
}

function table(columns, rows, empty) {
  if (!rows.length) return h("small", null, empty);
  const cell = (value) => (value?.tagName === "TD" ? value : h("td", null, value));
  return h("div", { class: "scroll" }, h("table", null,
    h("tr", null, columns.map((name) => h("th", null, name))), rows.map((row) => h("tr", null, row.map(cell)))));
}

function byRounds({ cases_by_rounds: cases, rounds_needed: needed }) {
  const most = Math.max(1, ...Object.values(cases)), last = Math.max(needed, ...Object.keys(cases));
  const bar = (rounds) => h("div", { class: rounds >= needed && "enough" },
    h("small", null, cases[rounds]), h("i", { "--share": (cases[rounds] ?? 0) / most }), h("small", null, rounds));
  return h("div", { class: "bars" }, Array.from({ length: last + 1 }, (_, rounds) => bar(rounds)));
}

function replacements(status) {
  const one = ({ suite, category, rejected, missing }) => h("li", null, `${suite} ${category}: ${rejected} rejected; `,
    missing ? `${missing} missing until \`casewright build\`.` : "spares or refills stand in.");
  return status.replacements.length > 0 && panel("Replacements", h("ul", null, status.replacements.map(one)));
}

function blockers(status) {
  const cause = (text) => {
    const at = text.lastIndexOf(": ");
    return h("li", null, text.slice(0, at), h("br"), h("small", null, text.slice(at + 2)));
  };
  const items = status.blockers.map(cause);
  return items.length ? h("ul", null, items) : h("small", null, status.cases ? "Nothing." : "There are no cases yet.");
}

function closedRounds({ rounds }, criteria) {
  const mean = (value) => h("td", { class: "heat", "--share": (value - 1) / 4 }, value?.toFixed(2));
  return table(
    ["Round", "Accept", "Revise", "Reject", ...Object.values(criteria).map((scale) => scale.name), "Median time"],
    rounds.map((each) => [
      h("td", { title: each.focus }, each.round), ...Object.values(each.decisions),
      ...Object.keys(criteria).map((name) => mean(each.scores[name])), seconds(each.seconds)]),
    "Scores are shown once their round has closed.");
}

function agreement({ agreement: { units, alpha } }, criteria) {
  const row = ([name, value]) => [
    criteria[name]?.name ?? "Decision",
    value === null ? h("small", null, "all gave the same") : h("meter", { min: 0, low: 0.667, high: 0.8, max: 1, optimum: 1, value }),
    value?.toFixed(2) ?? "–"];
  return [
    table(["Judgement", "", "Krippendorff's alpha"], units ? Object.entries(alpha).map(row) : [],
      "No case has had two reviewers in a closed round. Set double_review in review/policy.yaml."),
    units > 0 && h("small", null, `From ${counted(units, "time")} that a case had several reviewers in one round. 0.8 and over is usually called reliable.`),
  ];
}

export function dashboard(status, session, app, idle) {
  const { criteria } = session.rubric;
  const open = (id) => h("button", { type: "button", class: "link", onclick: () => app.next({ case_id: id }) }, id);
  const tile = (figure, label) => h("div", null, h("b", null, figure), h("small", null, label));
  const closable = !status.owed.length && status.reviewers.some((each) => each.given);
  const closer = session.lead && closable && h("button", { type: "button", class: "accept", onclick: () => app.close(status.round) },
    kbd("C"), kbd("Enter"), `Close round ${status.round}`);
  const finder = h("input", {
    placeholder: "Open a case by its id (F)", "aria-label": "Case id",
    onkeydown: (event) => event.key === "Enter" && app.next({ case_id: finder.value.trim() }),
  });
  const state = status.gate_open ? "Every case is finished, so the gate is open."
    : closable ? `Round ${status.round} has all of its verdicts.${session.lead ? "" : " A lead can close it."}`
    : idle ? "Nothing is open for you now. The next case will appear here." : `Round ${status.round} is under way.`;
  const element = h("div", { class: "dashboard", "data-stage": "dashboard" },
    h("div", { class: "state" }, h("h1", null, state), closer, finder),
    h("div", { class: "tiles" },
      tile(`${status.finished} of ${status.cases}`, `cases finished; the gate is ${status.gate_open ? "open" : "closed"}`),
      tile(status.verdicts_owed, `verdicts owed in round ${status.round}`),
      tile(status.disputed.length, "cases in adjudication"),
      tile(status.sent_back.length, "cases waiting for revision")),
    panel("Cases by closed rounds", byRounds(status)),
    panel("What blocks the gate", blockers(status)),
    panel(`Reviewers in round ${status.round}`, table(
      ["Name", "Given", "Can take", "Acceptances wanted", "Median time"],
      status.reviewers.map((each) => [
        [each.name, each.kind !== "person" && ` (${each.kind})`, !each.counted && h("small", null, " not counted")],
        each.given, each.owed, each.acceptances, seconds(each.seconds)]),
      "Nobody yet.")),
    panel("Adjudication queue", status.disputed.length
      ? h("p", { class: "ids" }, status.disputed.slice(0, MOST_LISTED).map(open), status.disputed.length > MOST_LISTED && "and more")
      : h("small", null, "Empty. Disagreements come here when their round closes.")),
    h("div", { class: "wide" }, panel("Mean scores by round", closedRounds(status, criteria))),
    panel("Agreement", agreement(status, criteria)),
    panel("Blind guesses", table(
      ["Suite", "From the", "Guesses", "Right", "Could not tell", "Accuracy", "Chance"],
      status.guesses.map((each) => [
        each.suite, each.stage, each.guesses, each.right, each.could_not_tell, percent(each.accuracy), percent(each.chance)]),
      "Guesses are shown once their round has closed.")),
    replacements(status));
  return { element, isDashboard: true, keys: { c: () => closer && closer.focus(), f: () => finder.focus() } };
}

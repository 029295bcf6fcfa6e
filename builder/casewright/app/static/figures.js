// The dashboard's figures on closed rounds, and its tables.

import { counted, h, spaced } from "./dom.js";

const percent = (share) => `${Math.round(100 * share)}%`;
const hundredths = (value) => (value == null ? "–" : (Math.round(100 * value) / 100 + 0).toFixed(2)); // adding 0 turns -0 into 0

export const seconds = (time) => (time === null ? "–" : `${time} s`);

export function table(columns, rows, empty) {
  if (!rows.length) return h("small", null, empty);
  const cell = (value) => (value?.tagName === "TD" ? value : h("td", null, value));
  return h("div", { class: "scroll" }, h("table", null,
    h("tr", null, columns.map((name) => h("th", null, name))), rows.map((row) => h("tr", null, row.map(cell)))));
}

export function byRounds({ cases_by_rounds: cases, rounds_needed: needed }) {
  const most = Math.max(1, ...Object.values(cases)), last = Math.max(needed, ...Object.keys(cases));
  const bar = (rounds) => h("div", { class: rounds >= needed && "enough" },
    h("small", null, cases[rounds]), h("i", { "--share": (cases[rounds] ?? 0) / most }), h("small", null, rounds));
  return h("div", { class: "bars" }, Array.from({ length: last + 1 }, (_, rounds) => bar(rounds)));
}

/** A criterion's title. One that the rubric no longer has goes by its key. */
const title = (titles, name) => (Object.hasOwn(titles, name) ? titles[name] : `${spaced(name)} (removed)`);

export function closedRounds({ rounds, titles }) {
  const criteria = [...new Set(rounds.flatMap((each) => each.criteria))];
  const mean = (scores, name) => (Object.hasOwn(scores, name) ? h("td", { class: "heat", "--share": (scores[name] - 1) / 4 }, hundredths(scores[name])) : "–");
  return table(
    ["Round", "Accept", "Revise", "Reject", ...criteria.map((name) => title(titles, name)), "Median time"],
    rounds.map((each) => [
      h("td", { title: each.focus }, each.round), ...Object.values(each.decisions),
      ...criteria.map((name) => mean(each.scores, name)), seconds(each.seconds)]),
    "Scores are shown once their round has closed.");
}

export function agreement({ agreement: { units, alpha, measured }, titles }) {
  const row = ([name, value]) => [
    name === "decision" ? "Decision" : title(titles, name),
    value === null ? h("small", null, measured[name] ? "all gave the same" : "not measured") : h("meter", { min: 0, low: 0.667, high: 0.8, max: 1, optimum: 1, value }),
    hundredths(value)];
  return [
    table(["Judgement", "", "Krippendorff's alpha"], units ? Object.entries(alpha).map(row) : [],
      "No case has had two reviewers in a closed round. Set double_review in review/policy.yaml."),
    units > 0 && h("small", null, `From ${counted(units, "time")} that a case had several reviewers in one round. 0.8 and over is usually called reliable.`),
  ];
}

export const guesses = (status) => table(
  ["Suite", "From the", "Guesses", "Right", "Could not tell", "Accuracy", "Chance"],
  status.guesses.map((each) => [each.suite, each.stage, each.guesses, each.right, each.could_not_tell, percent(each.accuracy), percent(each.chance)]),
  "Guesses are shown once their round has closed, and until their case changes.");

// The parts of a case that are only read.

import { h, kbd, spaced, svg } from "./dom.js";
import { thumbnails } from "./stage.js";

export const plain = (pieces) => pieces.map(([, text]) => text).join("");

const marked = (pieces) => pieces.map(([quoted, text]) => (quoted ? h("mark", null, text) : text));

/** The prompt and the steps, with what the audit found marked in them. */
export function wording({ prompt, steps, audit }) {
  const worded = steps.some((step) => step.text.length);
  const keys = (step) => step.keys.length > 0 && kbd(step.keys.join(" "));
  return [
    h("p", { class: "prompt" }, prompt.length ? marked(prompt) : h("small", null, "No text: the controls alone.")),
    steps.length > 0 && (worded
      ? h("ol", { class: "steps" }, steps.map((step) => h("li", null, keys(step), marked(step.text))))
      : h("p", { class: "controls" }, h("small", null, "Controls"), steps.map(keys))),
    audit?.findings.map((finding) => h("p", { class: `finding ${audit.verdict}` }, finding)),
  ];
}

/** Shows the audit's state. It has a verdict's colour only if the verdict is on the words now in the form. */
export const auditBadge = (verdict = "not run") =>
  h("span", { class: `badge audit ${verdict.includes(" ") ? "unsure" : verdict}` }, `audit: ${verdict}`);

/** Draws the camera's path, each stop as a wedge that points where it looks. Stops that coincide share a label. */
export function route(path) {
  if (!path) return null;
  const { stops, metres } = path;
  const places = Map.groupBy(stops.keys(), (at) => [stops[at].x, stops[at].y, (stops[at].turn + 720) % 360].map(Math.round).join());
  const camera = (steps) => {
    const { x, y, turn } = stops[steps[0]], angle = (turn * Math.PI) / 180;
    const kind = steps[0] === 0 ? "first" : steps.at(-1) === stops.length - 1 ? "last" : "between";
    const side = stops.length > 7 && kind === "between" && !stops.some((other, at) => !steps.includes(at) && other.x === x && other.y === y);
    const [right, up] = side ? [5 * Math.cos(angle), -5 * Math.sin(angle)] : [17 * Math.sin(angle), 17 * Math.cos(angle)];
    return svg("g", { class: kind },
      svg("path", { d: "M0 0 -4.5 -11A12 12 0 0 1 4.5 -11Z", transform: `translate(${x} ${y}) rotate(${turn})` }),
      svg("circle", { cx: x, cy: y, r: 1.3 }),
      svg("text", { x: x + right, y: y - up }, steps.length > 3 ? `${steps[0]}…${steps.at(-1)}` : steps.join(",")));
  };
  const reach = Math.max(...stops.flatMap(({ x, y }) => [Math.abs(x - 50), Math.abs(y - 50)])) + 24;
  const length = metres === null ? "As the keys imply" : metres ? `${metres} m walked` : "Turning on the spot";
  return h("figure", { class: "route" },
    h("b", null, "Camera, from above"),
    svg("svg", { viewBox: `${50 - reach} ${50 - reach} ${2 * reach} ${2 * reach}`, "--text": `${reach / 8.5}px`, role: "img", "aria-label": "The camera's path from above" },
      svg("polyline", { points: stops.map(({ x, y }) => `${x},${y}`).join(" ") }), [...places.values()].reverse().map(camera)),
    h("figcaption", null, places.size === 1 ? "It stays still." : `${length}. Numbers count the steps, from 0.`));
}

/** Why the case was sent back after it was finished. */
export const reopened = (reasons) => reasons.length > 0 &&
  h("div", { class: "changed reopened" }, h("b", null, "Reopened. Correct it, accept it again or reject it."), reasons.map((reason) => h("p", null, reason)));

const CHANGE = { same: "span", removed: "del", added: "ins" };

/** What has changed since this reviewer's last verdict. */
export function since(last) {
  if (!last) return null;
  const yours = `your verdict in round ${last.round} (${last.decision})`;
  if (last.unchanged) return h("p", { class: "since" }, `Unchanged since ${yours}.`);
  const change = ({ what, words, was }) => h("div", { class: "change" },
    h("small", null, was ? `${what}, before` : what),
    was ? thumbnails(was) : h("span", null, words.map(([kind, text]) => h(CHANGE[kind], null, text))));
  return h("div", { class: "since changed" }, h("b", null, `Changed since ${yours}`), last.changes.map(change));
}

export function answer(subject, guesses) {
  const result = { true: "right", false: "wrong", null: "could not tell" };
  const guessed = Object.entries(guesses).map(([stage, right]) => `from the ${stage}, ${result[right]}`);
  return h("div", { class: "answer" },
    h("p", null, h("b", null, "Answer "), subject.answer),
    subject.alternatives.length > 0 && h("small", null, `Not: ${subject.alternatives.join(" / ")}`),
    guessed.length > 0 && h("small", { class: "guessed" }, `Your guesses: ${guessed.join("; ")}.`));
}

export function details(subject) {
  const credit = ({ title, author, license }) => `${[title, author].filter(Boolean).join(" by ")} (${license || "no licence stated"})`;
  const rows = [
    ["id", subject.id],
    ["source", subject.source],
    ...Object.entries(subject.scene).map(([axis, value]) => [axis, value && spaced(value)]),
    ...Object.entries(subject.attributes),
    ["target", subject.target],
    ["anchors", subject.anchors.join(", ")],
    ...Object.entries(subject.parameters).map(([name, value]) => [name, JSON.stringify(value)]),
    ...subject.checks.map((check) => [check.name, check.reason]),
    ...subject.credits.map((each) => ["credit", credit(each)]),
  ];
  return h("details", null,
    h("summary", null, kbd("I"), "Scene, checks and credits"),
    h("dl", null, rows.filter(([, value]) => value).map(([name, value]) => [h("dt", null, spaced(name)), h("dd", null, value)])));
}

/** Lists the verdicts of closed rounds. The server sends no others. */
export function history(verdicts, dispute) {
  if (!verdicts.length) return null;
  const one = ({ round, reviewer, kind, decision, scores, note, changes, twin, overruled }) => h("li", { class: round === dispute?.round && "disputed" },
    h("span", { class: `badge ${decision}` }, decision), " ",
    h("b", null, reviewer), kind !== "person" && ` (${kind})`, twin && ` on twin ${twin}`, overruled && ", overruled",
    h("small", { title: Object.keys(scores).map(spaced).join(", ") }, ` round ${round}: ${Object.values(scores).map((score) => score ?? "–").join("\u00a0")}`),
    note.comment && h("p", null, note.comment),
    changes.map((change) => h("p", { class: "asked" }, change)));
  return h("details", { class: "history", open: Boolean(dispute) },
    h("summary", null, kbd("H"), `Earlier verdicts (${verdicts.length})`), h("ul", null, verdicts.map(one)));
}

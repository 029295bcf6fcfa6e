// The screen on which a case is judged.

import { button, fill, h, kbd, notify, spaced } from "./dom.js";
import { Draft } from "./drafts.js";
import { Editor } from "./editor.js";
import * as facts from "./facts.js";
import { Scores } from "./scores.js";
import { Stage } from "./stage.js";

const DECISIONS = { a: "accept", r: "revise", x: "reject" };

/** Seconds for which the screen has been in sight. */
function stopwatch(element) {
  let seconds = 0, last = performance.now();
  const read = () => {
    const before = last;
    last = performance.now();
    if (!document.hidden && element.isConnected) seconds += Math.min(last - before, 1000) / 1000;
    return seconds;
  };
  const timer = setInterval(read, 250);
  return { read, stop: () => clearInterval(timer) };
}

function cards({ case: subject, twins, place }) {
  const others = twins.map((twin, at) => ({
    title: `Twin ${at + 1 + (at + 1 >= place)}`,
    prompt: facts.plain(twin.prompt) !== facts.plain(subject.prompt) && facts.plain(twin.prompt),
    caption: twin.answer,
    media: twin.media,
    twin: true,
  }));
  const outcome = { title: "True outcome", caption: "Hidden from the model.", media: subject.reference };
  return subject.reference.length ? [...others, outcome] : others;
}

export function reviewScreen(shown, { rubric, name }, app) {
  const { case: subject, draft, advice, dispute } = shown;
  const unsent = new Draft(name, shown), start = { ...draft, ...unsent.read() };
  const stage = new Stage(subject.media, cards(shown), facts.route(subject.route));
  const words = h("div", { class: "words" }), badge = h("span");
  const editor = new Editor(subject, shown.can, stage, (now) => {
    fill(words, facts.wording(now));
    fill(badge, facts.auditBadge(now.audit));
  });
  fill(words, facts.wording(subject));
  editor.load(start.note);
  const scores = new Scores(rubric.criteria, shown.pass_marks, start.scores);
  const comment = h("textarea", { rows: 2, maxlength: 20_000, placeholder: "Comment (C)", "aria-label": "Comment" });
  comment.value = start.note?.comment ?? "";
  const history = facts.history(shown.history, dispute, rubric), details = facts.details(subject);
  const proposals = shown.history.filter((verdict) => verdict.round === dispute?.round && verdict.changes.length);
  const form = () => ({ scores: scores.values, note: { ...editor.note, comment: comment.value } });
  let proposal = 0, settled = JSON.stringify(form());

  function keep() {
    if (JSON.stringify(form()) !== settled) unsent.write(form());
    settled = JSON.stringify(form());
  }

  function decide(decision) {
    if (stage.index) {
      stage.put(0);
      return notify("This is the case that you are judging. Press the key again to decide.");
    }
    const missing = scores.askForMissing();
    if (missing) return notify(`${missing} has no score yet.`, true);
    if (decision === "accept" && stage.unready) return notify(stage.unready, true);
    if (editor.unready) return notify(editor.unready, true);
    const named = { round: shown.round, case_id: subject.id, content_hash: subject.content_hash };
    keep();
    app.decide({ ...named, ...form(), decision, seconds: watch.read() }, () => unsent.forget());
  }

  function takeAdvice() {
    const text = advice?.comment && `[Suggested by a model] ${advice.comment}`;
    if (text && !comment.value.includes(text)) comment.value = `${comment.value} ${text}`.trim();
  }

  const takeProposal = () => proposals.length && editor.load(proposals[proposal++ % proposals.length].note);
  const skip = () => app.next({ skip: subject.id });
  const toggle = (panel) => () => {
    if (panel && (panel.open = !panel.open)) panel.scrollIntoView({ block: "nearest" });
  };

  const element = h("div", { class: "screen", "data-case": subject.id, "data-stage": "review" },
    h("article", null,
      h("p", { class: "meta" },
        h("b", null, `${subject.suite} · ${spaced(subject.category)}`),
        shown.twins.length > 0 && h("span", null, `twin ${shown.place} of ${shown.twins.length + 1}`),
        h("span", null, `${shown.rounds} of ${shown.rounds_needed} rounds`),
        badge,
        shown.need !== "this round" && h("span", { class: "badge unsure" }, shown.need ? `needed for ${shown.need}` : "not owed by you")),
      facts.since(shown.last),
      words,
      editor.fields,
      stage.element,
      facts.answer(subject, shown.guesses)),
    h("aside", null,
      shown.focus && h("p", { class: "focus" }, h("b", null, "Focus: "), shown.focus),
      dispute && h("p", { class: "dispute" }, h("b", null, `Adjudicate round ${dispute.round}. `), `${dispute.cause} Your verdict settles it. `,
        proposals.length > 0 && button({ class: "link", onclick: takeProposal }, kbd("G"), "Take up a change")),
      dispute && history,
      scores.element,
      draft && h("small", null, `These scores are yours, from ${draft.from}.`),
      h("div", { class: "decisions" }, Object.entries(DECISIONS).map(([key, decision]) =>
        button({ class: decision, title: rubric.decisions[decision], onclick: () => decide(decision) }, kbd(key.toUpperCase()), decision))),
      editor.list,
      shown.asked_of_twins.length > 0 && h("small", null, `On a twin you asked for: ${shown.asked_of_twins.join("; ")}. That is done when the round closes.`),
      comment,
      advice?.comment && h("p", { class: "advice" }, h("span", { class: "badge" }, `Model: ${advice.model}`), ` ${advice.comment} `,
        button({ class: "link", onclick: takeAdvice }, kbd("M"), "Take it")),
      editor.tools,
      !dispute && history,
      details,
      h("details", null, h("summary", null, "What to ask, and what the decisions mean"), h("p", null, rubric.guide),
        h("dl", null, Object.entries(rubric.decisions).map(([decision, meaning]) => [h("dt", null, decision), h("dd", null, meaning)])))));
  editor.tools.append(button({ onclick: skip }, kbd("S"), "Skip"));
  const watch = stopwatch(element);

  return {
    element,
    pause: () => stage.pause(),
    keep,
    leave() {
      stage.pause();
      watch.stop();
    },
    keys: {
      ...stage.keys,
      ...editor.keys,
      ...scores.keys,
      ...Object.fromEntries(Object.entries(DECISIONS).map(([key, decision]) => [key, () => decide(decision)])),
      c: () => comment.focus(),
      m: takeAdvice,
      g: takeProposal,
      h: toggle(history),
      i: toggle(details),
      s: skip,
    },
  };
}

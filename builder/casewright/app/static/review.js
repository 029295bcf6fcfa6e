// The screen on which a case is judged.

import { screenChanged } from "./actions.js";
import { button, fill, h, kbd, notify, spaced } from "./dom.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import * as facts from "./facts.js";
import { Scores } from "./scores.js";
import { Stage } from "./stage.js";

const DECISIONS = { a: "accept", r: "revise", x: "reject" };

const looked = new Map(); // seconds so far, for a reviewer who comes back to a case before deciding

/** Counts the seconds for which the screen has been in sight. */
function stopwatch(element, name) {
  let seconds = looked.get(name) ?? 0, last = performance.now();
  const read = () => {
    const before = last;
    last = performance.now();
    if (!document.hidden && element.isConnected) seconds += Math.min(last - before, 1000) / 1000;
    return seconds;
  };
  const timer = setInterval(read, 250);
  const stop = () => {
    looked.set(name, read());
    clearInterval(timer);
  };
  return { read, stop };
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

/** Says where the form's content comes from. */
function source({ start, carried, rubric, case: subject }, restored) {
  const added = Object.entries(rubric.criteria).filter(([name]) => start && !Object.hasOwn(start.scores, name)).map(([, scale]) => scale.name);
  if (!restored) return start && h("small", null, `These scores are yours, from ${start.from}.`, added.length > 0 && h("b", null, ` New in the rubric: ${added.join(", ")}.`));
  const changed = restored.content_hash !== subject.content_hash && " The case has changed since, so score it anew.";
  if (!carried) return h("small", { class: "restored" }, "This is your draft.", changed);
  return h("p", { class: "dispute" }, h("b", null, `Your sheet of round ${carried.round} said: ${carried.decision}. `),
    "It came after the round had closed, so it counts once you decide here.", changed);
}

function adjudication(dispute, takeProposal) {
  const subject = dispute.about_twin ? "Its twin is disputed, and one adjudication settles the group." : dispute.cause;
  const weight = dispute.taken ? "Another reviewer has begun to settle it, and their verdicts stand."
    : dispute.shared ? "Another reviewer has ruled on a twin. If your changes conflict with theirs, the earlier stand." : "Your verdicts settle it.";
  return h("p", { class: "dispute" }, h("b", null, `Adjudicate round ${dispute.round}. `), `${subject} ${weight} `,
    takeProposal && button({ class: "link", onclick: takeProposal }, kbd("G"), "Take up a change"));
}

export function reviewScreen(shown, app) {
  const { case: subject, advice, dispute, rubric } = shown;
  const stage = new Stage(subject.media, cards(shown), facts.route(subject.route));
  const words = h("div", { class: "words" }, facts.wording(subject)), badge = h("span");
  const save = () => drafts.save();
  const editor = new Editor(subject, shown.can, stage, {
    audited: (now) => fill(words, facts.wording(now)),
    verdict: (verdict) => fill(badge, facts.auditBadge(verdict)),
    changed: save,
    dropped: () => drafts.setAside(() => editor.load()),
  });
  const scores = new Scores(rubric.criteria, shown.pass_marks, save);
  const comment = h("textarea", { rows: 2, maxlength: 20_000, placeholder: "Comment (C)", "aria-label": "Comment", oninput: save });
  const form = {
    read: () => ({ scores: { ...scores.values }, note: structuredClone({ ...editor.note, comment: comment.value }) }),
    load(entered) {
      scores.load(entered.scores);
      editor.load(entered.note);
      comment.value = entered.note?.comment ?? "";
    },
  };
  const drafts = new Drafts(shown, form, app);
  const history = facts.history(shown.history, dispute), details = facts.details(subject);
  const proposals = shown.history.filter((verdict) => verdict.round === dispute?.round && verdict.changes.length && !verdict.twin);
  let proposal = 0;

  function decide(decision) {
    if (stage.index) {
      stage.put(0);
      screenChanged();
      return notify("This is the case that you are judging. Press the key again to decide.");
    }
    if (stage.unready) return notify(stage.unready, true);
    const missing = scores.askForMissing();
    if (missing) return notify(`${missing} has no score yet.`, true);
    if (editor.unready) return notify(editor.unready, true);
    const named = { round: shown.round, case_id: subject.id, content_hash: subject.content_hash, turn: shown.turn };
    app.decide({ ...named, ...form.read(), decision, seconds: watch.read(), drafts: drafts.spent });
  }

  function takeAdvice() {
    const text = advice?.comment && `[Suggested by a model] ${advice.comment}`;
    if (text && !comment.value.includes(text)) comment.value = `${comment.value} ${text}`.trim();
    save();
  }

  const takeProposal = () => proposals.length && drafts.setAside(() => editor.load(proposals[proposal++ % proposals.length].note));
  const skip = () => app.open({ skip: subject.id });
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
        shown.need !== "this round" && h("span", { class: "badge unsure" }, shown.need ? `needed for ${shown.need}` : "not needed from you")),
      facts.reopened(shown.reopened),
      facts.since(shown.last),
      words,
      editor.fields,
      stage.element,
      facts.answer(subject, shown.guesses)),
    h("aside", null,
      shown.focus && h("p", { class: "focus" }, h("b", null, "Focus: "), shown.focus),
      dispute && adjudication(dispute, proposals.length > 0 && takeProposal),
      dispute && history,
      scores.element,
      source(shown, drafts.restored),
      h("div", { class: "decisions" }, Object.entries(DECISIONS).map(([key, decision]) =>
        button({ class: decision, title: rubric.decisions[decision], onclick: () => decide(decision) }, kbd(key.toUpperCase()), decision))),
      editor.list,
      editor.effects,
      shown.asked_of_twins.length > 0 && h("small", null, `On a twin you asked for: ${shown.asked_of_twins.join("; ")}. That is done when the round closes.`),
      comment,
      advice?.comment && h("p", { class: "advice" }, h("span", { class: "badge" }, `Model: ${advice.model}`), ` ${advice.comment} `,
        button({ class: "link", onclick: takeAdvice }, kbd("M"), "Take it")),
      drafts.element,
      editor.tools,
      !dispute && history,
      details,
      h("details", null, h("summary", null, "What to ask, and what the decisions mean"), h("p", null, rubric.guide),
        h("dl", null, Object.entries(rubric.decisions).map(([decision, meaning]) => [h("dt", null, decision), h("dd", null, meaning)])))));
  editor.tools.append(button({ onclick: skip }, kbd("S"), "Skip"));
  const watch = stopwatch(element, `${subject.id} ${shown.round} ${shown.turn}`);

  return {
    element,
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

// One output to rate, or two to choose between, beside the case that they were made for.

import { button, h, kbd, spaced } from "./dom.js";
import { failed, loadingFault } from "./loading.js";

const FAILURES = {
  wrong_evidence: "The evidence is tied to the wrong thing",
  incomplete_event: "The event is incomplete, or absent",
  physical_violation: "It breaks physics, or the layout",
  inconsistent_state: "A state is not kept over time",
};

/** The answers on offer. Each has a key, its words, and what it sends. */
function options({ mode, outputs, case: subject }) {
  if (mode === "choose") {
    const choice = (key, words, better) => ({ key, words, sent: { better } });
    return [choice("a", "A is better", outputs[0].key), choice("b", "B is better", outputs[1].key), choice("t", "They are equal", null)];
  }
  const verdict = (key, words, failure, twinShown = false) => ({ key, words, sent: { failure, twin_shown: twinShown } });
  return [
    verdict("y", "Success: it shows the outcome, and no other", null),
    subject.alternatives.length > 0 && verdict("t", "It also shows a wrong outcome", "wrong_evidence", true),
    ...Object.entries(FAILURES).map(([failure, words], at) => verdict(String(at + 1), words, failure)),
  ].filter(Boolean);
}

const captioned = (caption, medium) => h("figure", null, medium, h("figcaption", null, caption));

const inputMedium = ({ role, kind, url }) =>
  kind === "image" ? h("img", { src: url, alt: spaced(role) }) : h(kind, { src: url, controls: true, preload: "auto", playsinline: true });

const outputVideo = ({ url }) =>
  Object.assign(h("video", { src: url, controls: true, autoplay: true, loop: true, playsinline: true }), { muted: true });

function replay(media) {
  for (const each of media) {
    each.currentTime = 0;
    each.play().catch(() => {});
  }
}

/** Clips play together. Several sounds play one after another, so that each can be heard. */
function playInputs(clips) {
  const sounds = clips.filter((each) => each.tagName === "AUDIO");
  sounds.forEach((sound, at) => {
    sound.pause();
    sound.onended = () => {
      sound.onended = null;
      replay(sounds.slice(at + 1, at + 2));
    };
  });
  replay(clips.filter((each) => !sounds.slice(1).includes(each)));
}

/** Returns {element, keys}. `act` sends a request that changes something, and `goOn` shows the next item. */
export function ratingScreen(screen, { act, goOn }) {
  const { mode, target, answer, case: subject } = screen;
  const videos = screen.outputs.map(outputVideo), inputs = subject.media.map(inputMedium), media = [...videos, ...inputs];
  const clips = inputs.filter((each) => each.play);
  const keys = { " ": () => replay(videos), i: () => playInputs(clips) };
  const keyed = (key, words, action, attributes) => button({ onclick: (keys[key] = action), ...attributes }, kbd(key.toUpperCase()), words);

  const answered = answer && "Not recorded: you have answered this. Press C to change your answer.";
  const answers = options(screen).map(({ key, words, sent }) => {
    const send = () => act(mode, { ...target, ...sent }, `Recorded: ${words}. Press U to undo.`, answered ?? loadingFault(media));
    const given = answer && Object.keys(sent).every((name) => sent[name] === answer[name]);
    return keyed(key, words, send, answer && { "aria-pressed": String(given) });
  });
  const moves = answer
    ? [keyed("c", "Change my answer", () => act("withdraw", target, "That answer is taken back.")), keyed("n", "Next", goOn)]
    : keyed("s", "Skip for now", () => act("skip", target, screen.left[mode] > 1 ? "Skipped. It comes back after the others." : "Skipped, but no other is open."));

  const broken = h("p", { class: "finding reject", role: "alert", hidden: true });
  const names = [...videos.map((_, at) => (mode === "choose" ? `output ${"AB"[at]}` : "the output")), ...subject.media.map(({ role }) => `the input ${spaced(role)}`)];
  for (const each of media) {
    each.addEventListener("error", () => {
      broken.textContent = `This cannot be rated: ${names.filter((_, at) => failed(media[at])).join(" and ")} did not load. Reload the page, or skip it.`;
      broken.hidden = false;
    });
  }

  const element = h("div", { class: "screen rating" },
    h("article", null,
      h("p", { class: "meta" }, h("b", null, subject.suite), spaced(subject.category),
        answer ? h("span", { class: "badge accept" }, "You have answered this") : screen.skipped && h("span", { class: "badge" }, "Skipped earlier")),
      h("div", { class: "words" },
        h("p", { class: "prompt" }, subject.prompt),
        subject.steps.length > 0 && h("p", { class: "controls" }, subject.steps.map(kbd))),
      h("div", { class: `media ${mode}` },
        inputs.length > 0 && h("div", { class: inputs.length > 2 ? "inputs many" : "inputs" }, inputs.map((each, at) => captioned(`Input: ${spaced(subject.media[at].role)}`, each))),
        h("div", { class: "outputs" }, videos.map((video, at) => captioned(mode === "choose" ? "AB"[at] : "The output, without its sound", video)))),
    ),
    h("aside", null,
      subject.answer && h("div", { class: "answer" }, h("small", null, "It should show"), h("p", null, subject.answer)),
      subject.alternatives.map((text) => h("p", { class: "finding reject" }, `Wrong: ${text}`)),
      broken,
      h("div", { class: answer ? "answers given" : "answers" }, answers),
      h("div", { class: "tools" }, moves, button({ onclick: keys[" "] }, kbd("Space"), "Replay"), clips.length > 0 && keyed("i", "Play the inputs", keys.i)),
    ),
  );
  return { element, keys };
}

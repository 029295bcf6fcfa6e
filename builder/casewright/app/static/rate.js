// Rating models' outputs: success or failure, or the better of two. The server never says which model made one.

import { api } from "./api.js";
import { button, fill, h, kbd, notify, spaced } from "./dom.js";
import { listen } from "./keys.js";

const FAILURES = {
  wrong_evidence: "The evidence is tied to the wrong thing",
  incomplete_event: "The event is incomplete, or absent",
  physical_violation: "It breaks physics, or the layout",
  inconsistent_state: "A state is not kept over time",
};
const MODES = { rate: "Success or failure", choose: "The better of two" };
const page = document.getElementById("page");
let session, keys = {}, busy;

/** One request at a time, so that no key lands on an output that is not yet on show. */
async function request(name, body) {
  if (busy) return;
  busy = page.ariaBusy = true;
  try {
    session ??= await api("session");
    let next = await api(`outputs/${name}`, body);
    if (!keys.u && !next.outputs && next.left.choose) next = await api("outputs/next", { mode: "choose" });
    show(next);
    notify("");
  } catch (error) {
    if (session) notify(error.message, true);
    else fill(page, h("p", { class: "lone" }, error.message));
  } finally {
    busy = page.ariaBusy = false;
  }
}

/** Each is a key, its words, and what it sends. */
function answers({ mode, outputs, case: shown }) {
  const [first, second] = outputs.map((output) => output.key);
  if (mode === "choose") {
    const choose = (better) => ["choose", { outputs: [first, second], better }];
    return [["a", "A is better", choose(first)], ["b", "B is better", choose(second)], ["t", "They are equal", choose(null)]];
  }
  const rate = (verdict) => ["rate", { output: first, failure: null, ...verdict }];
  return [
    ["y", "Success: it shows the outcome, and no other", rate({})],
    shown.alternatives.length && ["t", "It also shows a wrong outcome", rate({ twin_shown: true })],
    ...Object.entries(FAILURES).map(([failure, words], at) => [String(at + 1), words, rate({ failure })]),
  ].filter(Boolean);
}

const captioned = (caption, medium) => h("figure", null, medium, h("figcaption", null, caption));

function input({ role, kind, url }) {
  return captioned(spaced(role), kind === "image" ? h("img", { src: url, alt: role }) : h(kind, { src: url, controls: true }));
}

function show(next) {
  const { mode, outputs, case: shown } = next, other = mode === "rate" ? "choose" : "rate";
  keys = { u: () => request("undo", { mode }), m: () => request("next", { mode: other }) };
  fill(
    document.getElementById("bar"),
    h("b", { class: "title" }, session.title),
    h("span", { class: "badge" }, MODES[mode]),
    h("span", { class: "count" }, h("progress", { value: next.given, max: next.given + next.left[mode] || 1 }), `${next.given} given, ${next.left[mode]} open`),
    h("span", { class: "who" }, session.name, session.kind !== "person" && ` (${session.kind})`),
    button({ onclick: keys.u }, kbd("U"), "Undo"),
    button({ onclick: keys.m }, kbd("M"), `${MODES[other]} (${next.left[other]})`),
    h("a", { href: "./" }, "Review cases"),
  );
  if (!outputs) return fill(page, h("p", { class: "lone" }, "Nothing more is wanted of you here."));

  const videos = outputs.map(({ url }) => Object.assign(h("video", { src: url, controls: true, autoplay: true, loop: true }), { muted: true }));
  const replay = (media) => media.forEach((each) => { each.currentTime = 0; each.play().catch(() => {}); });
  const buttons = answers(next).map(([key, words, sent]) => button({ onclick: (keys[key] = () => request(...sent)) }, kbd(key.toUpperCase()), words));
  const inputs = h("div", { class: "inputs" }, shown.media.map(input));
  keys[" "] = () => replay(videos);
  keys.i = () => replay([...inputs.querySelectorAll("video, audio")]);
  fill(page, h("div", { class: "screen rating" },
    h("article", null,
      h("p", { class: "meta" }, h("b", null, shown.suite), spaced(shown.category)),
      h("p", { class: "prompt" }, shown.prompt),
      shown.steps.length > 0 && h("p", { class: "controls" }, shown.steps.map(kbd)),
      inputs,
      h("div", { class: "outputs" }, videos.map((video, at) => captioned(mode === "choose" ? "AB"[at] : "The output", video))),
    ),
    h("aside", null,
      h("div", { class: "answer" }, h("small", null, "It should show"), h("p", null, shown.answer)),
      shown.alternatives.map((text) => h("p", { class: "finding reject" }, `Wrong: ${text}`)),
      buttons,
      h("small", null, kbd("Space"), "Play the output again"),
      shown.media.some(({ kind }) => kind !== "image") && h("small", null, kbd("I"), "Play the inputs"),
    ),
  ));
}

listen(() => (busy ? {} : keys));
request("next", { mode: "rate" });

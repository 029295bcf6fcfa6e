// The rating page: its requests, its address and its top bar. The server never says which model made an output.

import { exclusively, isWorking, screenChanged, tooEarly } from "./actions.js";
import { api } from "./api.js";
import { button, fill, h, kbd, notify } from "./dom.js";
import { listen } from "./keys.js";
import { ratingScreen } from "./rate-screen.js";

const MODES = { rate: "Success or failure", choose: "The better of two" };
const page = document.getElementById("page");
let session, shown, keys = {}, moved = false;

/** What the address asks for. */
function addressed() {
  const query = new URLSearchParams(location.search), mode = query.get("mode");
  return { mode: Object.hasOwn(MODES, mode) ? mode : null, item: query.get("item") };
}

/** Sends one request, and shows the screen that it returns. With `replace`, that gets no new entry in the history. */
async function request(name, body, { message = "", replace = false } = {}) {
  await exclusively(async () => {
    try {
      session ??= await api("session");
      const next = await api(`outputs/${name}`, body);
      show(next, replace);
      notify([message, next.notice].filter(Boolean).join(" "), Boolean(next.notice));
    } catch (error) {
      if (!shown) return fill(page, h("p", { class: "lone" }, error.message));
      if (error.stale) await api("outputs/next", onScreen()).then((next) => show(next, true), () => {});
      else if (!moved) setAddress(shown, true);
      notify(error.message, true);
    }
  });
  if (moved) followAddress();
}

const onScreen = () => ({ mode: shown.mode, item: shown.target?.item });

/** Back or Forward during a request is followed once that has ended. */
function followAddress() {
  moved = isWorking();
  if (!moved) request("next", addressed(), { replace: true });
}

function setAddress({ mode, target }, replace) {
  const search = `?${new URLSearchParams({ mode, ...(target && { item: target.item }) })}`;
  if (search !== location.search) history[replace ? "replaceState" : "pushState"](null, "", search);
}

/** Sends a request that changes something, unless there is a `fault` or the screen had only just changed. */
function act(name, body, message, fault = null) {
  if (isWorking()) return;
  const refusal = tooEarly() ?? fault;
  if (refusal) notify(refusal, true);
  else request(name, body, { message });
}

function show(next, replace) {
  const { mode, last, left } = (shown = next), other = mode === "rate" ? "choose" : "rate";
  const goOn = () => request("next", { mode }), change = () => request("next", { mode: other });
  const undo = () => act("undo", last, "Your last answer is taken back.", last ? null : "You have given no answer yet, so there is nothing to undo.");
  const screen = next.outputs ? ratingScreen(next, { act, goOn }) : finished(next, other, { goOn, change });
  keys = { u: undo, m: change, ...screen.keys };
  fill(
    document.getElementById("bar"),
    h("b", { class: "title" }, session.title),
    h("span", { class: "badge" }, MODES[mode]),
    h("span", { class: "count" }, h("progress", { value: next.given, max: next.given + left[mode] || 1 }), `${next.given} given, ${left[mode]} open`),
    h("span", { class: "who" }, session.name, session.kind !== "person" && ` (${session.kind})`),
    button({ onclick: undo }, kbd("U"), "Undo"),
    button({ onclick: change }, kbd("M"), `${MODES[other]} (${left[other]})`),
    h("a", { href: "./" }, "Review cases"),
  );
  fill(page, screen.element);
  for (const scrolled of [page, window]) scrolled.scrollTo(0, 0);
  if (!moved) setAddress(next, replace);
  screenChanged();
}

function finished({ left }, other, { goOn, change }) {
  const element = h("div", { class: "lone finished" },
    h("p", null, "Nothing more is wanted of you here."),
    h("small", null, "More can open later, when other raters tie or new videos are evaluated."),
    h("p", null,
      button({ onclick: goOn }, kbd("N"), "Look for more"),
      left[other] > 0 && button({ onclick: change }, kbd("M"), `${MODES[other]} (${left[other]})`)),
  );
  return { element, keys: { n: goOn } };
}

listen(() => keys);
addEventListener("popstate", followAddress);
followAddress();

// Keyboard shortcuts, and the checks that keep typing from triggering them.

import { isWorking } from "./actions.js";
import { fill, h, kbd } from "./dom.js";

const HELP = {
  Judge: [
    ["1 … 5", "Score the marked criterion, and move to the next"],
    ["↑ ↓", "Mark another criterion"],
    ["A R X", "Accept, revise or reject, and go on"],
    ["C", "Write a comment"],
    ["M", "Take the model's comment"],
    ["U", "Undo your last verdict"],
    ["1 … 9 Q", "Guess an outcome, or say that you cannot tell"],
    ["S", "Skip this group for now"],
  ],
  Look: [
    ["Space", "Play or pause"],
    ["← → Home", "Step by one frame, or go to the start"],
    ["L", "Listen to the next sound, if there are several"],
    ["P", "Turn playing on arrival on or off"],
    ["+ - 0", "Zoom in, out, or reset"],
    ["Shift+Arrows", "Pan"],
    ["Z", "Choose the view to zoom, crop or cut"],
    ["V", "Put the next twin or true outcome on the stage"],
    ["H", "Show earlier rounds' verdicts"],
    ["I", "Show the scene, checks and credits"],
    ["D", "Dashboard, and back"],
  ],
  Change: [
    ["E W", "Edit the prompt, or the answer"],
    ["K", "Crop to what the zoom shows"],
    ["T", "Cut the clip after this frame"],
    ["N", "Ask for new media"],
    ["G", "Take up a change from a disagreement"],
    ["Esc", "Leave a text field, and turn these keys on again"],
  ],
};
// A key that is held down must never decide anything, or holding A would accept all.
const REPEATING = /Arrow|^[-+=]$/;

const FIELD = "textarea, input:not([type=checkbox], [type=range])";

/** Shortcuts are off from when a field is entered until Esc or a click elsewhere, wherever Tab takes the focus. */
const typing = () => document.body.classList.contains("typing");

export function stopTyping() {
  if (typing()) document.activeElement.blur();
  document.body.classList.remove("typing");
}

addEventListener("focusin", ({ target }) => target.matches?.(FIELD) && document.body.classList.add("typing"));
addEventListener("pointerdown", ({ target }) => target.closest(FIELD) || stopTyping(), { capture: true });

const TYPING_PACE = 250; // milliseconds
let previous = { key: "", timeStamp: -Infinity };

/** Whether a key seems to be typing outside a field: a letter right after another, or during a request. */
function looksLikeTyping(event) {
  const before = previous, letter = /^[\p{L} ]$/u;
  previous = event;
  if (!letter.test(event.key) || event.key === before.key) return false;
  return isWorking() || (letter.test(before.key) && event.timeStamp - before.timeStamp < TYPING_PACE);
}

/** Listens for shortcuts. `keys` gives what each key does at that moment. */
export function listen(keys) {
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (document.getElementById("help").open) return;
    if (looksLikeTyping(event)) document.body.classList.add("typing");
    if (typing()) {
      if (key === "Escape") stopTyping();
      else if (!target.matches(`${FIELD}, [type=checkbox]`) && (key === " " || key === "Enter")) event.preventDefault();
      return;
    }
    if (target.matches("button, summary, a") && (key === " " || key === "Enter")) {
      if (event.repeat) event.preventDefault();
      return;
    }
    const name = key.length === 1 ? key.toLowerCase() : (event.shiftKey ? "Shift+" : "") + key;
    const action = keys()[name];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.test(name)) action();
  });
}

export function showHelp() {
  const dialog = document.getElementById("help");
  const row = ([keys, what]) => [h("dt", null, keys.split(" ").map((key) => (key === "…" ? key : kbd(key)))), h("dd", null, what)];
  const sections = Object.entries(HELP).map(([title, rows]) => h("section", null, h("h2", null, title), h("dl", null, rows.map(row))));
  fill(dialog, h("div", null, sections), h("small", null, "Esc, or a click, closes this."));
  dialog.onclick = () => dialog.close();
  dialog.showModal();
}

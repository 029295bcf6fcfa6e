// Makes each key press or click act once, and on the screen for which it was meant.

const PAUSE = 400; // milliseconds: longer than a double press, and shorter than a look at a case
const NEAR = 16; // pixels by which a finger can move between the halves of a double click
const page = document.getElementById("page");
let working = false, shownAt = -Infinity, settling;
let latest = { name: null, at: -Infinity }, acted = null, clicked = {};

/** Names a click by its place. A click elsewhere is not a repeat, however soon it comes. */
function nameOfClick({ clientX: x, clientY: y }) {
  const name = Math.hypot(x - clicked.x, y - clicked.y) < NEAR ? clicked.name : `click ${x} ${y}`;
  clicked = { x, y, name };
  return name;
}

/** Drops the second half of a double press or click whose first half acted. Each repeat starts the pause again. */
function dropRepeats(event) {
  const name = event.type === "click" ? nameOfClick(event) : event.code || event.key;
  const typed = event.type === "keydown" && event.target.matches("textarea, input:not([type])");
  const repeated = name === acted && (event.timeStamp - latest.at < PAUSE || event.detail > 1);
  latest = { name, at: event.timeStamp };
  if (!repeated || typed) return void (acted = null);
  event.preventDefault();
  event.stopImmediatePropagation();
}

for (const type of ["keydown", "click"]) addEventListener(type, dropRepeats, { capture: true });

function markBusy() {
  page.ariaBusy = String(working || Boolean(settling));
  page.inert = working; // or words could be typed into a screen that is about to go
  document.body.classList.toggle("working", working);
}

/** Whether a request is under way. */
export const isWorking = () => working;

/** Notes that the screen has changed. Call it whenever something new is shown. */
export function screenChanged() {
  shownAt = performance.now();
  if (!working) acted = latest.name;
  clearTimeout(settling);
  settling = setTimeout(() => {
    settling = null;
    markBusy();
  }, PAUSE + 20);
  markBusy();
}

/** Why the input being handled must not record anything, or null. It goes by when the key was pressed. */
export const tooEarly = () =>
  latest.at - shownAt < PAUSE ? "Nothing was done: that came just as the screen changed. Look, and press again." : null;

/** Runs one request at a time, and shows that it is under way. Any other that is asked for meanwhile is dropped. */
export async function exclusively(work) {
  if (working) return;
  working = true;
  acted = latest.name;
  markBusy();
  try {
    await work();
  } finally {
    working = false;
    markBusy();
  }
}

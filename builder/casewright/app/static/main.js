// Moves between screens. A screen is {element, keys, leave?}, where `keys` maps a key to what it does.

import { api } from "./api.js";
import { blindScreen } from "./blind.js";
import { dashboard } from "./dashboard.js";
import { button, fill, h, kbd, notify } from "./dom.js";
import { listen, showHelp } from "./keys.js";
import { reviewScreen } from "./review.js";

const page = document.getElementById("page");
let session, shown, screen, aside, busy, waiting;

/** What screens can ask for. */
const app = {
  next: (asked = {}) => request("next", asked),
  guess: (guess) => request("guess", guess),
  decide: (verdict) => request("verdict", verdict, `Recorded: ${verdict.decision}. Press U to undo.`),
  close: (round) => attempt(async () => {
    await api("close", { round });
    aside = null;
    drawBar(await api("next", {}));
    await showDashboard();
    notify(`Round ${round} is closed.`);
  }),
};

/** One request at a time. Keys do nothing meanwhile, so none can land on a case that is not yet on show. */
async function attempt(work) {
  if (busy) return;
  busy = true;
  page.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    if (error.status === 401 && !screen) fill(page, h("p", { class: "lone" }, error.message));
    else notify(error.message, true);
  } finally {
    busy = false;
    page.ariaBusy = "false";
  }
}

function request(name, body, done = "") {
  return attempt(async () => {
    try {
      await show(await api(name, body));
      notify(done);
    } catch (error) {
      if (!error.stale) throw error;
      const now = await api("next", { case_id: body.case_id }).catch(() => api("next", {}));
      await show(now, now.case?.id === body.case_id ? body.note?.comment : "");
      throw error;
    }
  });
}

async function show(next, comment) {
  aside?.leave?.();
  aside = null;
  drawBar(next);
  if (next.stage === "done") return showDashboard();
  present(next.stage === "review" ? reviewScreen(next, session, app, comment) : blindScreen(next, app));
  for (const url of next.preload) fetch(url, { priority: "low" }).then((file) => file.blob(), () => {});
}

function present(next) {
  clearTimeout(waiting);
  if (screen !== aside) screen?.leave?.();
  fill(page, (screen = next).element);
  scrollTo(0, 0);
}

async function showDashboard() {
  const idle = shown.stage === "done";
  present(dashboard(await api("status"), session, app, idle));
  if (idle) waiting = setTimeout(lookForWork, 10_000);
}

/** Work comes back when a round closes, a build adds cases, or another reviewer walks away. */
async function lookForWork() {
  const [before, next] = [screen, await api("next", {}).catch(() => shown)];
  if (screen !== before) return;
  if (next.stage === "done") waiting = setTimeout(lookForWork, 10_000);
  else attempt(() => show(next));
}

/** The case is set aside with whatever was typed into it. */
function toggleDashboard() {
  if (aside) {
    const back = aside;
    aside = null;
    return present(back);
  }
  if (screen.isDashboard) return app.next();
  attempt(async () => {
    const status = await api("status");
    (aside = screen).pause?.();
    present(dashboard(status, session, app, false));
  });
}

const undo = () => request("undo", { round: shown.round }, "Taken back.");

function drawBar(next) {
  shown = next;
  const total = next.given + next.left;
  fill(
    document.getElementById("bar"),
    h("b", { class: "title" }, session.title),
    h("span", { class: "badge" }, `Round ${next.round}`),
    h("span", { class: "count" }, h("progress", { value: next.given, max: total || 1 }), `${next.given} given, ${next.left} open`),
    h("span", { class: "who" }, session.name, session.kind !== "person" && ` (${session.kind})`),
    !next.counted && h("span", { class: "badge leak" }, "not counted"),
    button({ onclick: undo }, kbd("U"), "Undo"),
    button({ onclick: toggleDashboard }, kbd("D"), "Dashboard"),
    button({ onclick: showHelp }, kbd("?"), "Keys"),
  );
}

listen(() => (busy || !screen ? {} : { u: undo, d: toggleDashboard, "?": showHelp, ...screen.keys }));
attempt(async () => {
  session = await api("session");
  document.title = `${session.title}: review`;
  await show(await api("next", {}));
});

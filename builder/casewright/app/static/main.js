// Moves between screens. A screen is {element, keys}, where `keys` maps a key to what it does.
// It may also `pause` its media, `keep` what was entered, and tidy up when the reviewer is to `leave`.

import { api } from "./api.js";
import { blindScreen } from "./blind.js";
import { dashboard } from "./dashboard.js";
import { button, fill, h, kbd, notify } from "./dom.js";
import { listen, showHelp } from "./keys.js";
import { reviewScreen } from "./review.js";

const REFRESH = 10_000; // milliseconds
const page = document.getElementById("page");
let session, shown, screen, aside, busy, waiting;

/** What screens can ask for. */
const app = {
  next: (asked = {}) => request("next", asked),
  guess: (guess) => request("guess", guess),
  decide: (verdict, recorded) => request("verdict", verdict, `Recorded: ${verdict.decision}. Press U to undo.`, recorded),
  close: (round) => attempt(async () => {
    await api("close", { round });
    dropAside();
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

function request(name, body, message = "", succeeded = null) {
  return attempt(async () => {
    keep();
    try {
      const next = await api(name, body);
      succeeded?.();
      await show(next);
      notify(message);
    } catch (error) {
      if (error.stale && name !== "next") await show(await api("next", { case_id: body.case_id }).catch(() => api("next", {})));
      throw error;
    }
  });
}

const keep = () => (aside ?? screen)?.keep?.();

function dropAside() {
  keep();
  aside?.leave?.();
  aside = null;
}

async function show(next) {
  dropAside();
  drawBar(next);
  if (next.stage === "done") return showDashboard();
  present(next.stage === "review" ? reviewScreen(next, session, app) : blindScreen(next, app));
  for (const url of next.preload) fetch(url, { priority: "low" }).then((file) => file.blob(), () => {});
}

function present(next) {
  clearTimeout(waiting);
  if (screen !== aside) screen?.leave?.();
  fill(page, (screen = next).element);
  page.scrollTop = 0;
}

/** The slower the server is to work out its figures, the less often it is asked again. */
async function showDashboard(stillWanted = () => true) {
  const asked = performance.now(), status = await api("status");
  if (!stillWanted()) return;
  const { scrollTop } = page, again = screen?.isDashboard;
  present(dashboard(status, session, app, shown.stage === "done"));
  if (again) page.scrollTop = scrollTop;
  waiting = setTimeout(refreshDashboard, Math.max(REFRESH, 50 * (performance.now() - asked)));
}

/** Work comes back to an idle reviewer when a round closes, a build adds cases, or someone else walks away. */
async function refreshDashboard() {
  const before = screen, undisturbed = () => screen === before && !busy && !page.contains(document.activeElement);
  try {
    const next = shown.stage === "done" && (await api("next", {}));
    if (next && undisturbed()) {
      if (next.stage !== "done") return await show(next);
      drawBar(next);
    }
    await showDashboard(undisturbed);
  } catch (error) {
    notify(`These figures may be out of date. ${error.message}`, true);
  }
  if (screen === before) waiting = setTimeout(refreshDashboard, REFRESH);
}

/** The case is set aside as it is. */
function toggleDashboard() {
  if (aside) {
    const back = aside;
    aside = null;
    return present(back);
  }
  if (screen.isDashboard) return app.next();
  attempt(() => showDashboard(() => {
    (aside = screen).pause();
    return true;
  }));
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
    session.outputs && h("a", { href: "rate.html" }, "Rate outputs"),
    button({ onclick: undo }, kbd("U"), "Undo"),
    button({ onclick: toggleDashboard }, kbd("D"), "Dashboard"),
    button({ onclick: showHelp }, kbd("?"), "Keys"),
  );
}

listen(() => (busy || !screen ? {} : { u: undo, d: toggleDashboard, "?": showHelp, ...screen.keys }));
addEventListener("pagehide", keep);
attempt(async () => {
  session = await api("session");
  document.title = `${session.title}: review`;
  await show(await api("next", {}));
});

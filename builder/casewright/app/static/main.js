// Moves between screens. A screen is {element, keys}, where `keys` maps a key to what it does.
// It may also tidy up when the reviewer is to `leave`.

import { exclusively, isWorking, screenChanged, tooEarly } from "./actions.js";
import { api } from "./api.js";
import { blindScreen } from "./blind.js";
import { Dashboard } from "./dashboard.js";
import { button, fill, h, kbd, notify } from "./dom.js";
import { listen, showHelp } from "./keys.js";
import { Outbox } from "./outbox.js";
import { addressed, DASHBOARD, placeOf, record } from "./places.js";
import { hold, release } from "./presence.js";
import { reviewScreen } from "./review.js";

const page = document.getElementById("page");
let session, bar, screen, place, leftCase = {};

/** What screens can ask for. */
const app = {
  open: (asked) => attempt(() => go(asked)),
  resume: () => attempt(() => goOrNext(leftCase)),
  guess: (guess) => submit(async () => show(await api("guess", guess), true)),
  decide: (verdict) => submit(async () => {
    const next = await api("verdict", verdict);
    for (const draft of verdict.drafts) app.outbox.remove(draft);
    await show(next);
    notify(`Recorded: ${verdict.decision}. Press U to undo.`);
  }),
  close: (round, warnings) => submit(async () => {
    screen.update(await api("close", { round, warnings }));
    leftCase = {};
    notify(`Round ${round} is closed.`);
  }),
  discard: (draft, done) => attempt(async () => {
    await app.outbox.flush();
    await api("discard", { case_id: draft.case_id, drafts: [{ id: draft.id, edits: draft.edits }] });
    app.outbox.remove(draft);
    await done();
  }),
  once: attempt,
  drawBar,
};

/** Runs one action at a time. Keys do nothing meanwhile, so none can act on a case that is not shown yet. */
function attempt(work) {
  return exclusively(async () => {
    try {
      await work();
    } catch (error) {
      if (screen) notify(error.message, true);
      else fill(page, h("p", { class: "lone" }, error.message));
    }
  });
}

/** Runs `work`. If the screen is out of date, shows the same place as it is now, with the reason. */
async function refreshingIfStale(work) {
  try {
    await work();
  } catch (error) {
    if (error.stale) await goOrNext(place, true);
    throw error;
  }
}

/** Records something about what is on screen, once there has been time to see it. */
const submit = (work) => (tooEarly() ? notify(tooEarly(), true) : attempt(() => refreshingIfStale(work)));

async function go(asked, replace = false) {
  await app.outbox.flush();
  await (asked.view ? showDashboard(replace) : show(await api("next", asked), replace));
}

/** Goes to a place, or to the next case if the one asked for was rejected. */
async function goOrNext(asked, replace = false) {
  try {
    await go(asked, replace);
  } catch (error) {
    if (!error.stale) throw error;
    await go({}, replace);
    notify(`${error.message} Any draft of it is on the dashboard.`, true);
  }
}

async function show(next, replace = false) {
  drawBar(next);
  if (next.stage === "done") {
    leftCase = {};
    return showDashboard(replace);
  }
  present(next.stage === "review" ? reviewScreen(next, app) : blindScreen(next, app), (leftCase = placeOf(next)), replace);
  const shown = screen;
  hold(next.case.id, (round) => screen === shown && round !== bar.round && drawBar({ ...bar, closed: true }));
  for (const url of next.preload) fetch(url, { priority: "low" }).then((file) => file.blob(), () => {});
}

async function showDashboard(replace) {
  const status = await api("status");
  present(new Dashboard(session, app), DASHBOARD, replace);
  screen.update(status);
  await release();
  await screen.refresh(); // so that it does not list the lease that has just ended
}

function present(next, itsPlace, replace) {
  screen?.leave?.();
  fill(page, (screen = next).element);
  page.scrollTop = 0;
  record((place = itsPlace), replace);
  notify("");
  screenChanged();
}

const toggleDashboard = () => (place.view ? app.resume() : app.open(DASHBOARD));

function undo() {
  if (!bar.undo) return notify(`You have no verdict of round ${bar.round} to undo.`, true);
  attempt(() => refreshingIfStale(async () => {
    await app.outbox.flush();
    await show(await api("undo", bar.undo));
    notify("Taken back.");
  }));
}

function drawBar({ round, given, left, counted, undo: latest, closed }) {
  const next = { round, given, left, counted, undo: latest, closed };
  if (JSON.stringify(next) === JSON.stringify(bar)) return;
  bar = next;
  fill(
    document.getElementById("bar"),
    h("b", { class: "title" }, session.title),
    h("span", { class: closed ? "badge unsure" : "badge" }, `Round ${round}`, closed && " has closed"),
    h("span", { class: "count" }, h("progress", { value: given, max: given + left || 1 }), `${given} given, ${left} open`),
    h("span", { class: "who" }, session.name, session.kind !== "person" && ` (${session.kind})`),
    !counted && h("span", { class: "badge leak" }, "not counted"),
    session.outputs && h("a", { href: "rate.html" }, "Rate outputs"),
    button({ onclick: undo, title: latest && `Take back your verdict on ${latest.case_id}` }, kbd("U"), "Undo"),
    button({ onclick: toggleDashboard }, kbd("D"), "Dashboard"),
    button({ onclick: showHelp }, kbd("?"), "Keys"),
  );
}

listen(() => (isWorking() || !screen ? {} : { u: undo, d: toggleDashboard, "?": showHelp, ...screen.keys }));
addEventListener("pagehide", () => app.outbox?.flush({ keepalive: true }));
addEventListener("popstate", async () => {
  const asked = addressed();
  if (location.hash) return; // another link was pasted, and the page reloads
  while (isWorking()) await new Promise((done) => setTimeout(done, 50));
  await attempt(() => goOrNext(asked, true));
  if (place) record(place, true);
});
attempt(async () => {
  session = await api("session");
  document.title = `${session.title}: review`;
  app.outbox = new Outbox(session.id);
  await goOrNext(addressed(), true);
});

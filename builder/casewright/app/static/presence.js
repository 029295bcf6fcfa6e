// Tells the server which case is on screen. Its group is kept from other reviewers for as long as that is so.

import { api } from "./api.js";

const RENEW_AFTER = 20_000; // milliseconds. The server ends a lease that is not renewed for a minute.
const AWAY_AFTER = 300_000; // without a key or a pointer
let caseId = null, onRound, active = Date.now();

function report(onScreen) {
  if (!caseId) return;
  const hear = onRound;
  return api("hold", { case_id: caseId, on_screen: onScreen }, { keepalive: true, retry: false }).then(({ round }) => hear(round), () => {});
}

/** Keeps renewing the lease on a case that the server has just sent. `heard` is told which round is open. */
export function hold(id, heard) {
  [caseId, onRound] = [id, heard];
}

export async function release() {
  const sent = report(false);
  caseId = null;
  await sent;
}

function stir() {
  if (Date.now() - active > AWAY_AFTER) report(true);
  active = Date.now();
}

for (const type of ["keydown", "pointerdown", "pointermove"]) addEventListener(type, stir, { capture: true, passive: true });
document.addEventListener("visibilitychange", () => report(!document.hidden));
setInterval(() => !document.hidden && Date.now() - active < AWAY_AFTER && report(true), RENEW_AFTER);

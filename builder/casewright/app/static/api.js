// Requests to the server. The link's secret is kept only while a tab is open, and leaves the address bar at once.

const RETRY_AFTER = [300, 1200]; // milliseconds. Every request names its target, so sending it again is safe.
const TIMEOUT = 60_000;
const sleep = (time) => new Promise((done) => setTimeout(done, time));
const tabs = new BroadcastChannel("sign-in"); // only this site's pages can use it

if (location.hash.length > 1) {
  sessionStorage.setItem("secret", location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
}
addEventListener("hashchange", () => location.reload()); // another link was pasted into this tab

/** Finds the link's secret. A new tab takes that of the open ones, if they all belong to one reviewer. */
async function findSecret() {
  const offered = new Set();
  tabs.onmessage = ({ data }) => {
    if (data) offered.add(data);
    else if (sessionStorage.getItem("secret")) tabs.postMessage(sessionStorage.getItem("secret"));
  };
  if (!sessionStorage.getItem("secret")) {
    tabs.postMessage(null);
    await sleep(500);
    if (offered.size === 1) sessionStorage.setItem("secret", ...offered);
  }
  return sessionStorage.getItem("secret");
}

const secret = findSecret();

async function send(name, body, keepalive) {
  const response = await fetch(`api/${name}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${encodeURIComponent(await secret)}` },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT),
    keepalive,
  });
  if (response.ok) return { reply: await response.json() };
  const refusal = await response.json().catch(() => ({ error: `The server refused this (${response.status}).` }));
  return { refusal: Object.assign(new Error(refusal.error), { status: response.status, stale: refusal.stale }) };
}

/** Sends a request, and returns its reply. With `keepalive`, the request continues after the page closes.
 * Throws an error with `status` and `stale`, and a message for the reviewer. */
export async function api(name, body, { keepalive = false, retry = true } = {}) {
  for (const wait of [0, ...(retry ? RETRY_AFTER : [])]) {
    if (wait) await sleep(wait);
    const { reply, refusal } = await send(name, body, keepalive).catch(() => ({}));
    if (refusal) throw refusal;
    if (reply) return reply;
  }
  throw new Error("The server does not answer. What you entered is kept. Try again: nothing will count twice.");
}

// Whether pictures, clips and sounds have loaded. Nothing may be recorded on media that has not.

const playable = new WeakSet(); // a player's readyState drops whenever it seeks
addEventListener("canplay", (event) => playable.add(event.target), { capture: true });

/** Whether an img, video or audio element has failed. */
export const failed = (element) => Boolean(element.error || (element.complete && !element.naturalWidth));

const loaded = (element) => element.complete ?? (element.readyState > 2 || playable.has(element));

/** Why nothing can be recorded on these elements yet, or null. */
export function loadingFault(elements) {
  if (elements.some(failed)) return "Not recorded: the media did not load. Reload the page to try again.";
  return elements.every(loaded) ? null : "Not recorded: the media is still loading.";
}

// Waveforms, and the short stretch of sound that a step by one frame plays.

import { svg } from "./dom.js";

const RATE = 44_100;
const decoded = new Map();
let speaker;

function samples(url) {
  if (!decoded.has(url)) {
    const decode = (bytes) => new OfflineAudioContext(1, 1, RATE).decodeAudioData(bytes);
    decoded.set(url, fetch(url).then((file) => file.arrayBuffer()).then(decode));
    if (decoded.size > 16) decoded.delete(decoded.keys().next().value);
  }
  return decoded.get(url);
}

/** Draws a waveform. Its height is the square root of the level, so that quiet sounds show and twins can be compared. */
export function waveform(url, bars = 600) {
  const shape = svg("path");
  samples(url).then((sound) => {
    const peaks = new Float32Array(bars);
    for (let channel = 0; channel < sound.numberOfChannels; channel++) {
      sound.getChannelData(channel).forEach((level, index) => {
        const bar = Math.floor((index * bars) / sound.length);
        peaks[bar] = Math.max(peaks[bar], Math.abs(level));
      });
    }
    const edge = (sign) => Array.from(peaks, (peak, bar) => `${bar + 0.5},${(sign * (Math.sqrt(peak) + 0.01)).toFixed(3)}`);
    shape.setAttribute("d", `M${[...edge(1), ...edge(-1).reverse()].join(" ")}Z`);
  }, () => decoded.delete(url));
  return svg("svg", { class: "wave", viewBox: `0 -1 ${bars} 2`, preserveAspectRatio: "none", "aria-hidden": "true" }, shape);
}

export async function blip(url, from, seconds) {
  speaker ??= new AudioContext();
  const source = new AudioBufferSourceNode(speaker, { buffer: await samples(url) });
  source.connect(speaker.destination);
  source.start(0, from, seconds);
}

// One timeline for clips, a sound, or both. The sound is the clock, since a jump in it can be heard.

import { button, clamp, fill, h, kbd } from "./dom.js";
import { blip, waveform } from "./sound.js";

const STEPS_WITHOUT_VIDEO = 10; // in a second

export class Player {
  /** `views` show the clips, `sound` is a file, and `followers` are the twins' small clips. */
  constructor(views, sound, followers) {
    Object.assign(this, { sound, followers, videos: views.map((view) => view.media) });
    this.fps = Math.max(0, ...views.map(({ file }) => file.fps ?? 0)) || STEPS_WITHOUT_VIDEO;
    this.frames = Math.max(0, ...views.map(({ file }) => Math.round((file.frames * this.fps) / file.fps) || 0));
    this.audio = sound && h("audio", { src: sound.url, preload: "auto" });
    this.tracks = [this.audio, ...this.videos].filter(Boolean);
    this.time = 0;
    this.playing = false;
    this.toggler = button({ class: "play", onclick: () => this.toggle() });
    this.slider = h("input", { type: "range", min: 0, max: 1, step: "any", "aria-label": "Time", tabindex: -1 });
    this.slider.oninput = () => this.seek(Math.floor(this.slider.value * this.duration * this.fps));
    this.cutMark = h("i", { class: "cut", hidden: true });
    this.line = h("div", { class: "timeline" }, sound && waveform(sound.url), this.cutMark, h("i", { class: "head" }), this.slider);
    this.clock = h("output");
    const stepper = (by, key, label) => button({ onclick: () => this.step(by), "aria-label": label }, kbd(key));
    this.element = h("div", { class: sound ? "player heard" : "player" },
      this.toggler, stepper(-1, "←", "Step back"), stepper(1, "→", "Step on"), this.line, this.clock, this.audio);
    for (const track of this.tracks) track.addEventListener("loadedmetadata", () => this.#draw());
    this.#draw();
  }

  get duration() {
    return Math.max(...this.tracks.map((track) => track.duration || 0));
  }

  get frame() {
    const last = Math.max(Math.round(this.duration * this.fps) - 1, 0);
    return clamp(Math.floor(this.time * this.fps + 1e-3), 0, last);
  }

  toggle() {
    if (this.playing) this.seek(this.frame);
    else this.play();
  }

  play() {
    if (this.time >= this.duration - 1.5 / this.fps) this.seek(0);
    this.playing = true;
    for (const track of [...this.tracks, ...this.followers]) {
      if (this.time >= track.duration) continue;
      // A browser refuses to play sound before the first key or click.
      track.play().catch((error) => error.name === "NotAllowedError" && this.seek(this.frame));
    }
    cancelAnimationFrame(this.tick);
    this.#follow();
  }

  pause() {
    this.playing = false;
    cancelAnimationFrame(this.tick);
    for (const track of [...this.tracks, ...this.followers]) track.pause();
    this.#draw();
  }

  /** Goes to a frame. A clip is set to the middle of the frame's time, so that rounding cannot show its neighbour. */
  seek(frame) {
    this.time = Math.max(frame, 0) / this.fps;
    if (this.duration) this.time = this.frame / this.fps;
    this.pause();
    if (this.audio) this.audio.currentTime = this.time;
    for (const clip of this.#clips) clip.currentTime = this.time + 0.5 / this.fps;
  }

  step(frames) {
    this.seek(this.frame + frames);
    if (this.sound) blip(this.sound.url, this.time, 1 / this.fps).catch(() => {});
  }

  /** Marks the cut point, given in seconds on this timeline. Null removes the mark. */
  markCut(seconds) {
    this.cut = seconds;
    this.#draw();
  }

  get #clips() {
    return [...this.videos, ...this.followers];
  }

  #follow() {
    const clock = this.tracks.find((track) => !track.paused && !track.ended);
    if (!clock) {
      if (this.tracks.some((track) => track.ended)) this.time = this.duration;
      return this.pause();
    }
    this.time = clock.currentTime;
    for (const clip of this.#clips) {
      const behind = clip === clock || clip.ended || clip.seeking ? 0 : this.time - clip.currentTime;
      if (Math.abs(behind) > 0.3) clip.currentTime = this.time;
      const rate = Math.abs(behind) > 0.015 ? 1 + Math.sign(behind) * 0.2 : 1;
      if (clip.playbackRate !== rate) clip.playbackRate = rate;
    }
    this.#draw();
    this.tick = requestAnimationFrame(() => this.#follow());
  }

  #draw() {
    const share = (seconds) => (this.duration ? seconds / this.duration : 0);
    this.line.style.setProperty("--at", share(this.time));
    this.line.style.setProperty("--heard", share(this.audio?.duration || 0));
    this.line.style.setProperty("--cut", share(this.cut ?? 0));
    this.cutMark.hidden = this.cut == null;
    this.slider.value = share(this.time);
    const label = this.playing ? "Pause" : "Play";
    if (this.toggler.lastChild?.data !== label) fill(this.toggler, kbd("Space"), label);
    const frame = this.frames ? `frame ${Math.min(this.frame + 1, this.frames)} of ${this.frames}\n` : "";
    this.clock.textContent = `${frame}${this.time.toFixed(2)} of ${this.duration.toFixed(2)} s`;
  }
}

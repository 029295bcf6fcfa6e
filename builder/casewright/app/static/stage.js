// A case's media at full size, and beside it the cards that can take its place: its twins and its true outcome.

import { button, fill, h, kbd, notify, spaced } from "./dom.js";
import { failed, loadingFault } from "./loading.js";
import { Player } from "./player.js";
import { waveform } from "./sound.js";
import { View } from "./view.js";

export function thumbnails(files) {
  const small = (file) => {
    if (file.kind === "audio") return waveform(file.url, 160);
    if (file.kind === "image") return h("img", { src: file.url, alt: spaced(file.role) });
    return Object.assign(h("video", { src: file.url, preload: "auto", playsinline: true }), { muted: true });
  };
  const seen = files.filter((file) => file.kind !== "audio");
  return [seen.length > 0 && h("span", { class: seen.length > 3 ? "thumbs many" : "thumbs" }, seen.map(small)), files.filter((file) => file.kind === "audio").map(small)];
}

const caption = (card) => [card.prompt && h("small", null, card.prompt, " "), card.caption];

const columnsFor = (views) => (views <= 3 ? views : Math.ceil(Math.sqrt(views)));

export class Stage {
  #zooms = {};
  #marks = { crop: {}, cut: null };
  #heard = 0; // which of several sounds is on the timeline

  /** `cards` are {title, caption, prompt, media, twin}. `beside` stands above them. */
  constructor(media, cards = [], beside = null) {
    this.cards = [{ media }, ...cards];
    this.buttons = cards.map((card, index) => button(
      { class: "card", onclick: () => this.put(this.index === index + 1 ? 0 : index + 1) },
      h("b", null, card.title), thumbnails(card.media), h("span", null, caption(card))));
    this.main = h("div", { class: "boards" });
    const hint = cards.length > 0 && h("small", null, kbd("V"), "puts each on the stage in turn");
    const side = (beside || hint) && h("div", { class: cards.length + Boolean(beside) > 2 ? "cards many" : "cards" }, beside, this.buttons, hint);
    const views = media.filter((file) => file.kind !== "audio").length;
    const stills = media.every((file) => file.kind === "image"); // a player needs the height that cards below would take
    const layout = !views && !beside ? "stage bare" : stills && (views === 2 || views === 3) ? "stage wide" : "stage";
    this.element = h("div", { class: layout }, this.main, side);
    this.put(0);
    if (localStorage.getItem("autoplay") !== "off") queueMicrotask(() => this.player?.play());
  }

  /** Shows a card at full size. A twin opens at the same time and zoom, so that switching shows what differs. */
  put(index) {
    const card = this.cards[(this.index = index)], before = this.player, wasPlaying = before?.playing;
    const place = Math.max(this.views?.indexOf(this.chosen) ?? 0, 0);
    before?.pause();
    this.views = card.media.filter((file) => file.kind !== "audio").map(
      (file, at) => new View(file, (this.#zooms[at] ??= { scale: 1, x: 0, y: 0 }), (view) => this.#choose(view)));
    const clips = this.views.filter((view) => view.file.kind === "video");
    this.sounds = card.media.filter((file) => file.kind === "audio");
    const sound = this.sounds[this.#heard] ?? this.sounds[0];
    const inStep = index === 0 || card.twin;
    const followers = this.buttons.filter((_, at) => inStep && this.cards[at + 1].twin).flatMap((each) => [...each.querySelectorAll("video")]);
    this.player = clips.length || sound ? new Player(clips, sound, followers) : null;
    fill(this.main,
      index > 0 && h("p", { class: "other" }, h("b", null, `${card.title}. `), caption(card)),
      this.views.length > 0 && h("div", { class: "views", "--columns": columnsFor(this.views.length) }, this.views.map((view) => view.element)),
      this.sounds.length > 1 && h("div", { class: "sounds" }, kbd("L"), this.sounds.map((file, at) =>
        button({ "aria-pressed": String(file === sound), onclick: () => this.#listen(at) }, spaced(file.role), waveform(file.url, 160)))),
      this.player?.element);
    this.buttons.forEach((each, at) => (each.ariaPressed = at + 1 === index));
    this.#choose(this.views[place] ?? this.views[0]);
    this.mark(this.#marks);
    if (before && inStep && this.inStep) this.player?.seek(before.frame);
    if (wasPlaying || (before && !inStep)) this.player?.play();
    this.inStep = inStep;
  }

  /** Plays one of several sounds from its start. Two at once could not be told apart. */
  #listen(at) {
    this.#heard = at;
    this.put(this.index);
    this.player.seek(0);
    this.player.play();
  }

  #choose(view) {
    this.chosen = view;
    for (const each of this.views) each.frame.classList.toggle("chosen", each === view && this.views.length > 1);
  }

  /** Why the case cannot be judged from what is on the stage, or null. */
  get unready() {
    const elements = [...this.views.map((view) => view.media), this.player?.audio].filter(Boolean);
    const remedy = elements.some(failed) ? " If that fails, check your sound output, or have `casewright doctor` run." : "";
    return loadingFault(elements)?.concat(remedy) ?? null;
  }

  /** The chosen clip on the stage, or else the first. */
  get #clip() {
    return [this.chosen, ...this.views].find((view) => view?.file.kind === "video")?.file;
  }

  /** Where that clip starts, in seconds from the start of the case's own clip that it follows. */
  get #offset() {
    const own = this.cards[0].media.find((file) => file.role === this.#clip?.follows);
    return own ? own.frames / own.fps : 0;
  }

  /** The end of that clip's frame on show, as a note states a cut. Its last frame gives null. */
  get cutPoint() {
    const clip = this.#clip, roles = this.cards[0].media.filter((file) => file.kind === "video").map((file) => file.role);
    const role = clip?.follows ?? clip?.role;
    if (!roles.includes(role)) return null;
    const kept = Math.floor((this.player.frame / this.player.fps) * clip.fps + 1e-3) + 1;
    return kept < clip.frames ? { cut: Number((this.#offset + kept / clip.fps).toFixed(4)), cut_role: role === roles[0] ? "" : role } : null;
  }

  mark({ crop, cut }) {
    this.#marks = { crop, cut };
    for (const view of this.views) view.markCrop(crop[view.file.role]);
    this.player?.markCut(cut && Math.max(cut - this.#offset, 0));
  }

  pause() {
    this.player?.pause();
  }

  get keys() {
    const pan = (right, down) => () => this.chosen?.move(right / 8, down / 8);
    const zoom = (factor) => () => this.chosen?.magnify(factor);
    return {
      " ": () => this.player?.toggle(),
      ArrowLeft: () => this.player?.step(-1),
      ArrowRight: () => this.player?.step(1),
      Home: () => this.player?.seek(0),
      "+": zoom(1.25), "=": zoom(1.25), "-": zoom(0.8), 0: zoom(0),
      "Shift+ArrowLeft": pan(-1, 0), "Shift+ArrowRight": pan(1, 0), "Shift+ArrowUp": pan(0, -1), "Shift+ArrowDown": pan(0, 1),
      l: () => this.sounds.length > 1 && this.#listen((this.#heard + 1) % this.sounds.length),
      z: () => this.#choose(this.views[(this.views.indexOf(this.chosen) + 1) % this.views.length]),
      v: () => this.put((this.index + 1) % this.cards.length),
      Escape: () => this.index && this.put(0),
      p: () => {
        const turned = localStorage.getItem("autoplay") === "off" ? "on" : "off";
        localStorage.setItem("autoplay", turned);
        notify(`Playing on arrival is ${turned}.`);
      },
    };
  }
}

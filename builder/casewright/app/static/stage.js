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
  return [h("span", { class: "thumbs" }, seen.map(small)), files.filter((file) => file.kind === "audio").map(small)];
}

const caption = (card) => [card.prompt && h("small", null, card.prompt, " "), card.caption];

export class Stage {
  #zooms = {};
  #marks = { crop: {}, cut: null };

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
    this.element = h("div", { class: views > 1 ? "stage wide" : "stage" }, this.main, side);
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
    const clip = this.views.find((view) => view.file.kind === "video");
    const sound = card.media.find((file) => file.kind === "audio");
    const inStep = index === 0 || card.twin;
    const followers = this.buttons.filter((_, at) => inStep && this.cards[at + 1].twin).flatMap((each) => [...each.querySelectorAll("video")]);
    this.player = clip || sound ? new Player(clip, sound, followers) : null;
    fill(this.main,
      index > 0 && h("p", { class: "other" }, h("b", null, `${card.title}. `), caption(card)),
      h("div", { class: "views" }, this.views.map((view) => view.element)),
      this.player?.element);
    this.buttons.forEach((each, at) => (each.ariaPressed = at + 1 === index));
    this.#choose(this.views[place] ?? this.views[0]);
    this.mark(this.#marks);
    if (before && inStep && this.inStep) this.player?.seek(before.frame);
    if (wasPlaying || (before && !inStep)) this.player?.play();
    this.inStep = inStep;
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

  /** Where the clip on the stage starts, in seconds from the start of the case's own. */
  get #offset() {
    const own = this.cards[0].media.find((file) => file.kind === "video");
    return this.views.some((view) => view.file.role === "continuation") && own ? own.frames / own.fps : 0;
  }

  /** The end of the frame on show, unless that is the last. */
  get cutPoint() {
    const { player } = this;
    return player?.video && player.frame + 1 < player.frames ? Number((this.#offset + (player.frame + 1) / player.fps).toFixed(4)) : null;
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

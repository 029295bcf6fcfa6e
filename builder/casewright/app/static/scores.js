// The rubric's criteria, each with its scale.

import { button, clamp, fill, h } from "./dom.js";

const SCALE = [1, 2, 3, 4, 5];
const MOST_WITH_ANCHORS = 4; // with more criteria, only the marked one shows what its scores mean

export class Scores {
  /** `changed` is called when the reviewer gives a score. */
  constructor(criteria, passMarks, changed) {
    Object.assign(this, { criteria, passMarks, changed, names: Object.keys(criteria) });
    this.element = h("div", { class: this.names.length > MOST_WITH_ANCHORS ? "scores many" : "scores" });
  }

  /** Takes up earlier scores, without those of criteria that the rubric no longer has. */
  load(given = {}) {
    this.values = Object.assign(Object.create(null), Object.fromEntries(Object.entries(given).filter(([name]) => this.names.includes(name))));
    this.#mark(this.names.findIndex((name) => !this.values[name]));
  }

  /** The name of a criterion that has no score, which is then marked, or null. */
  askForMissing() {
    const at = this.names.findIndex((name) => !this.values[name]);
    if (at < 0) return null;
    this.#mark(at);
    return this.criteria[this.names[at]].name;
  }

  #set(at, score) {
    if (!this.names.length) return;
    this.values[this.names[at]] = score;
    this.#mark(at + 1);
    this.changed();
  }

  #mark(at) {
    this.at = clamp(at, 0, this.names.length - 1);
    this.#draw();
    const column = this.element.closest("aside");
    if (column?.scrollHeight > column?.clientHeight) this.element.querySelector(".marked")?.scrollIntoView({ block: "nearest" });
  }

  /** With many criteria, their anchors share one place below them, so that no row moves under the pointer. */
  #draw() {
    const many = this.names.length > MOST_WITH_ANCHORS;
    const meanings = (name, at) => h("span", { class: at === this.at ? "anchors shown" : "anchors" },
      Object.entries(this.criteria[name].anchors).map(([score, text]) => h("small", null, h("b", null, score), ` ${text}`)));
    const row = (name, at) => {
      const { name: title, anchors } = this.criteria[name], least = Object.hasOwn(this.passMarks, name) && this.passMarks[name];
      const choice = (score) => button(
        { "aria-pressed": String(this.values[name] === score), class: score < least && "under", title: anchors[score], tabindex: -1, onclick: () => this.#set(at, score) },
        score);
      return h("div", { class: at === this.at ? "criterion marked" : "criterion", role: "group", "aria-label": title },
        h("span", null, h("b", null, title), least && h("small", null, ` pass: ${least}`)),
        h("span", { class: "scale" }, SCALE.map(choice)),
        !many && meanings(name, at));
    };
    fill(this.element, this.names.map(row), many && h("div", { class: "meanings" }, this.names.map(meanings)));
  }

  get keys() {
    return {
      ...Object.fromEntries(SCALE.map((score) => [score, () => this.#set(this.at, score)])),
      ArrowUp: () => this.#mark(this.at - 1),
      ArrowDown: () => this.#mark(this.at + 1),
    };
  }
}

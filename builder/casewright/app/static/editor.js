// A reviewer's changes to a case. New words are audited as they are typed.

import { api } from "./api.js";
import { button, coded, fill, h, kbd, notify, spaced } from "./dom.js";
import { plain } from "./facts.js";

const PAUSE = 120; // milliseconds without a key before the audit is asked

export class Editor {
  #asked = 0;

  /** `on.audited` is given the words with their audit, and `on.verdict` the audit's state, whenever they change.
   * `on.changed` is called after each change by the reviewer, and `on.dropped` when they ask to drop them all. */
  constructor(subject, can, stage, on) {
    Object.assign(this, { subject, can, stage, on });
    const field = (label, original) => {
      const input = h("textarea", { rows: 1, maxlength: 20_000, "aria-label": label, oninput: () => this.#changed() });
      return { input, original, element: h("label", null, h("small", null, label), input) };
    };
    this.prompt = field("Prompt", plain(subject.prompt));
    this.answer = field("Answer", subject.answer);
    const worded = subject.steps.filter((step) => step.text.length);
    this.steps = new Map(worded.map((step) => [step.id, field(`Step ${step.id}`, plain(step.text))]));
    this.other = h("input", { type: "checkbox", onchange: () => this.#ticked() });
    this.fault = h("p", { class: "finding leak", hidden: true });
    this.fields = h("div", { class: "editor", hidden: true },
      this.fault, h("div", { class: "texts" }, this.prompt.element, [...this.steps.values()].map((step) => step.element)), this.answer.element,
      h("label", { class: "check" }, this.other, h("small", null, "The answer was wrong: another outcome happens. Its rounds start again.")));
    this.list = h("ul", { class: "asking" });
    this.effects = h("ul", { class: "effects" });
    const tool = (key, label, allowed = true) => allowed && button({ onclick: this.keys[key.toLowerCase()] }, kbd(key), label);
    this.tools = h("div", { class: "tools" },
      tool("E", "Prompt"), tool("W", "Answer"), tool("K", "Crop", can.crop.length > 0), tool("T", "Cut", can.cut),
      tool("N", "New media", can.new_media));
  }

  /** Starts again from a note, which may be empty. */
  load(note = {}) {
    this.prompt.input.value = note.new_prompt || this.prompt.original;
    this.answer.input.value = note.new_outcome || note.new_answer || this.answer.original;
    this.other.checked = Boolean(note.new_outcome);
    for (const [id, step] of this.steps) step.input.value = note.new_steps?.[id] ?? step.original;
    this.media = { crop: { ...note.crop }, cut: note.cut ?? null, cut_role: note.cut_role ?? "", new_media: Boolean(note.new_media) };
    this.fields.hidden = !this.#reworded;
    this.#check();
  }

  get note() {
    const changed = ({ input, original }) => (input.value.trim() === original.trim() ? "" : input.value.trim());
    const steps = [...this.steps].filter(([, step]) => step.input.value.trim() !== step.original.trim());
    return {
      new_prompt: changed(this.prompt),
      [this.other.checked ? "new_outcome" : "new_answer"]: changed(this.answer),
      new_steps: Object.fromEntries(steps.map(([id, step]) => [id, step.input.value.trim()])),
      ...this.media,
    };
  }

  get #reworded() {
    const { new_prompt, new_answer, new_outcome, new_steps } = this.note;
    return Boolean(new_prompt || new_answer || new_outcome || Object.keys(new_steps).length);
  }

  get changes() {
    const note = this.note;
    return [
      note.new_prompt && "new prompt",
      note.new_answer && "answer reworded",
      note.new_outcome && "another outcome",
      ...Object.keys(note.new_steps).map((id) => `new words for ${id}`),
      ...Object.keys(note.crop).map((role) => `crop of the ${spaced(role)}`),
      note.cut && `cut${note.cut_role && ` of the ${spaced(note.cut_role)}`} at ${note.cut.toFixed(2)} s`,
      note.new_media && "new media",
    ].filter(Boolean);
  }

  #changed() {
    this.on.changed();
    this.#check();
  }

  /** Has the server audit the words and say what will change. Replies can overtake one another, so the latest counts. */
  #check() {
    const asked = ++this.#asked, { changes } = this;
    const show = (words, fault) => {
      if (asked !== this.#asked) return;
      const audited = this.#reworded ? words : this.subject;
      if (audited) this.on.audited(audited);
      this.on.verdict(audited ? audited.audit?.verdict : "not checked");
      fill(this.fault, fault && this.#reworded && coded(fault)).hidden = !this.fault.firstChild;
      fill(this.effects, (words?.effects ?? (fault && !this.#reworded ? [fault] : [])).map((effect) => h("li", null, effect))).ariaBusy = "false";
      const column = this.effects.parentElement;
      if (column?.scrollHeight > column?.clientHeight) this.effects.scrollIntoView({ block: "nearest" });
    };
    this.stage.mark(this.media);
    fill(this.list, changes.length > 0 && [
      changes.map((change) => h("li", null, change)),
      h("small", null, kbd("R"), "sends this. ", button({ class: "link", onclick: this.on.dropped }, "Drop it")),
    ]);
    if (!changes.length) return show(this.subject);
    if (this.#reworded) this.on.verdict("checking");
    this.effects.ariaBusy = "true";
    setTimeout(() => {
      if (asked !== this.#asked) return;
      api("audit", { case_id: this.subject.id, note: this.note }).then(show, (error) => show(null, error.message));
    }, PAUSE);
  }

  /** Handles the box that says another outcome happens. If there is only one other, it is chosen. */
  #ticked() {
    const { input, original } = this.answer, [only, more] = this.subject.alternatives;
    if (only && !more && input.value === (this.other.checked ? original : only)) input.value = this.other.checked ? only : original;
    this.other.blur(); // or Space, pressed to replay the clip, would untick it
    this.#changed();
  }

  /** Why the changes cannot be sent yet, or null. */
  get unready() {
    return this.other.checked && !this.note.new_outcome ? "Type the outcome that happens as the answer (W), or untick the box." : null;
  }

  #edit({ input }) {
    this.fields.hidden = false;
    input.focus();
    input.setSelectionRange(input.value.length, input.value.length);
  }

  #crop() {
    const view = this.stage.chosen, role = view?.file.role;
    if (!this.can.crop.length) return notify(`This case cannot be cropped: ${this.subject.media.some((file) => file.kind !== "audio") ? "its camera path would no longer fit" : "it has no picture or clip"}.`);
    if (!this.can.crop.includes(role)) return notify("Put the case itself on the stage first, with Esc.");
    if (view.box) this.media.crop[role] = view.box;
    else if (this.media.crop[role]) delete this.media.crop[role];
    else return notify("First zoom in on what should stay, with + and Shift+Arrows, or a double tap and dragging.");
    view.magnify(0);
    this.#changed();
  }

  #cut() {
    if (!this.can.cut) return notify("This case has no clip to cut.");
    const point = this.stage.cutPoint;
    if (!point) return notify("To cut, put a clip on the stage and step back to the last frame that should stay.");
    const again = point.cut === this.media.cut && point.cut_role === this.media.cut_role;
    Object.assign(this.media, again ? { cut: null, cut_role: "" } : point);
    this.#changed();
  }

  #askForMedia() {
    if (!this.can.new_media) return notify("Its media came from a file, so it cannot be made anew.");
    this.media.new_media = !this.media.new_media;
    this.#changed();
  }

  get keys() {
    return {
      e: () => this.#edit(this.prompt),
      w: () => this.#edit(this.answer),
      k: () => this.#crop(),
      t: () => this.#cut(),
      n: () => this.#askForMedia(),
    };
  }
}

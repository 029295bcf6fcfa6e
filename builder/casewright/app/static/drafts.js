// A reviewer's drafts of the case on screen: the one in the form, and any others, as from a second tab or a late sheet.

import { button, counted, fill, h, spaced } from "./dom.js";

const ORIGINS = { app: "Unsent", undo: "Taken back", sheet: "From your sheet" };
const newId = () => [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");
const version = ({ id, edits }) => ({ id, edits });

/** Lists what a note says, as [label, text]. */
function written(note) {
  return [
    ["Comment", note.comment], ["Prompt", note.new_prompt], ["Answer", note.new_answer], ["Outcome", note.new_outcome],
    ...Object.entries(note.new_steps ?? {}).map(([id, text]) => [`Step ${id}`, text || "(no words)"]),
    ["Crop", Object.keys(note.crop ?? {}).map(spaced).join(", ")],
    ["Cut", note.cut && `${spaced(note.cut_role ?? "")} at ${note.cut.toFixed(2)} s`.trim()],
    ["Media", note.new_media && "new"],
  ].filter(([, text]) => text);
}

/** Shows a draft in full, so that its words can be read and copied. */
export const draftCard = (draft, ...actions) => h("li", { class: "draft" },
  h("p", null, h("small", null, `${ORIGINS[draft.origin]}, round ${draft.round}`), actions),
  h("dl", null, written(draft.note).map(([label, text]) => [h("dt", null, label), h("dd", null, text)])));

/** Merges the drafts that the server has saved with those that have not reached it yet. */
function merged(saved, unsent) {
  let drafts = saved;
  for (const { draft, replaces } of unsent) {
    const outdated = (each) => [draft, ...replaces].some(({ id, edits }) => each.id === id && each.edits <= edits);
    drafts = drafts.filter((each) => !outdated(each));
    if (drafts.every((each) => each.id !== draft.id)) drafts.push(draft);
  }
  return drafts;
}

export class Drafts {
  #current = null; // the draft that the form holds
  #id = newId(); // under which this screen writes, so that it overwrites no other tab's
  #replaces = [];
  #dropped = [];
  #saved;

  /** `form` can `read` and `load` {scores, note}. */
  constructor(shown, form, app) {
    Object.assign(this, { shown, form, app });
    this.element = h("div", { class: "drafts" });
    const all = merged(shown.drafts, app.outbox.unsent.filter(({ draft }) => draft.case_id === shown.case.id));
    const latest = all.findLast((draft) => draft.turn === shown.turn);
    this.others = all.filter((draft) => draft !== latest);
    form.load(shown.start ?? {});
    this.#saved = JSON.stringify(form.read());
    if (latest) this.#load(latest);
    this.restored = latest;
    this.#draw();
  }

  /** Keeps what the form holds, if that has changed. */
  save() {
    const entered = this.form.read(), { round, turn, case: subject } = this.shown;
    if (JSON.stringify(entered) === this.#saved) return;
    this.#saved = JSON.stringify(entered);
    const edits = this.#current?.id === this.#id ? this.#current.edits + 1 : 1;
    this.#current = { id: this.#id, edits, case_id: subject.id, content_hash: subject.content_hash, round, turn, origin: "app", ...entered };
    this.app.outbox.put(this.#current, this.#replaces);
  }

  /** Names the drafts that a verdict from this screen takes the place of. Others stay, unless they hold only scores. */
  get spent() {
    const bare = this.others.filter((draft) => !written(draft.note).length);
    const own = this.#current?.id === this.#id ? [this.#current] : [];
    return [...own, ...this.#replaces, ...this.#dropped, ...bare].map(version).slice(0, 50);
  }

  /** Runs `change`, which overwrites the form's changes. They stay as a draft of their own until the verdict. */
  setAside(change) {
    if (this.#current && written({ ...this.#current.note, comment: "" }).length) {
      this.#dropped.push(this.#current);
      this.#keepApart();
    }
    change();
    this.save();
    this.#draw();
  }

  #keepApart() {
    if (this.#current && !this.others.includes(this.#current)) this.others.push(this.#current);
    [this.#current, this.#id, this.#replaces, this.#saved] = [null, newId(), [], null];
  }

  /** Puts a draft in the form. If the case has changed, only its words apply, and one with a crop or cut stays listed. */
  #load(draft) {
    const same = draft.content_hash === this.shown.case.content_hash;
    const steps = new Set(this.shown.case.steps.map((step) => step.id));
    const whole = same || !(draft.note.cut || Object.keys(draft.note.crop ?? {}).length || Object.keys(draft.note.new_steps ?? {}).some((id) => !steps.has(id)));
    this.form.load(same ? draft : { note: { ...draft.note, crop: {}, cut: null, cut_role: "" } });
    this.others = [...this.others.filter((each) => each !== draft), ...(whole ? [] : [draft])];
    [this.#current, this.#replaces, this.#saved] = [draft, whole ? [version(draft)] : [], JSON.stringify(this.form.read())];
  }

  #use(draft) {
    this.#keepApart();
    this.#load(draft);
    this.#saved = null;
    this.save();
    this.#draw();
  }

  #discard(draft) {
    return this.app.discard(draft, () => {
      this.others = this.others.filter((each) => each !== draft);
      this.#draw();
    });
  }

  #draw() {
    const listed = this.others.filter((draft) => written(draft.note).length).reverse();
    const card = (draft) => draftCard(draft,
      button({ class: "link", onclick: () => this.app.once(() => this.#use(draft)) }, "Use"),
      button({ class: "link", onclick: () => this.#discard(draft) }, "Discard"));
    fill(this.element, listed.length > 0 && [h("b", null, `You have ${counted(listed.length, "other draft")} of this case`), h("ul", null, listed.map(card))]);
  }
}

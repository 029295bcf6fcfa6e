// The dashboard: what `casewright review status` reports. It keeps itself up to date, and never opens a case unasked.

import { screenChanged } from "./actions.js";
import { api } from "./api.js";
import { coded, counted, h, kbd, notify } from "./dom.js";
import { draftCard } from "./drafts.js";
import * as figures from "./figures.js";
import { stopTyping } from "./keys.js";

const REFRESH = 5000; // milliseconds
const MORE = 100; // entries that a list grows by

const panel = (title, ...content) => h("section", null, h("h2", null, title), content);
const wide = (section) => h("div", { class: "wide" }, section);
const action = (style, onclick, ...label) => h("button", { type: "button", class: style, onclick }, label);
const tile = (figure, label) => h("div", null, h("b", null, figure), h("small", null, label));
const cases = (count) => (count === 1 ? "case" : "cases");

/** Replaces only the children that differ, so that a refresh takes away no focus, selection or click. */
function patch(parent, ...parts) {
  const children = parts.flat().map((part) => part || h("i", { hidden: true }));
  children.forEach((child, at) => {
    const old = parent.children[at];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
}

function headline(status, lead) {
  if (status.gate_open) return "Every case is finished, so the gate is open.";
  if (status.can_close) return `Round ${status.round} has all of its verdicts.${lead ? "" : " A lead can close it."}`;
  if (status.has_free || !status.cases) return `Round ${status.round} is under way.`;
  return status.bar.left ? "What is left for you is on others' screens." : `Nothing is left for you in round ${status.round}.`;
}

function replacements(status) {
  const one = ({ suite, category, rejected, missing }) => h("li", null, `${suite} ${category}: ${rejected} rejected; `,
    missing ? coded(`${missing} missing until \`casewright build\`.`) : "spares or refills stand in.");
  return status.replacements.length > 0 && panel("Replacements", h("ul", null, status.replacements.map(one)));
}

export class Dashboard {
  #lengths = new Map(); // of the lists that the reviewer has made longer
  #lists = new Map();
  #confirming = false;
  #updates = 0;
  #timer;

  constructor(session, app) {
    Object.assign(this, { session, app });
    const find = (event) => {
      if (event.key !== "Enter" || !finder.value.trim()) return;
      stopTyping();
      app.open({ case_id: finder.value.trim() });
    };
    const finder = h("input", { placeholder: "Open a case by its id (F)", "aria-label": "Case id", onkeydown: find });
    this.state = h("div", { class: "state" });
    this.panels = h("div", { class: "panels" });
    this.element = h("div", { class: "dashboard", "data-stage": "dashboard" }, this.state, finder, this.panels);
    this.keys = { c: () => this.element.querySelector(".closer")?.focus(), f: () => finder.focus(), Escape: () => this.#confirm(false) };
  }

  leave() {
    this.#updates++;
    clearTimeout(this.#timer);
  }

  /** Fetches and shows the status. A reply is dropped if a later request has been made. */
  async refresh() {
    const asked = ++this.#updates;
    try {
      const listed = async ([name, most]) => [name, await api("list", { name, most })];
      const [status, ...lists] = await Promise.all([api("status"), ...[...this.#lengths].map(listed)]);
      if (asked === this.#updates) this.update(status, lists);
    } catch (error) {
      if (asked !== this.#updates) return;
      this.fault = `These figures may be out of date. ${error.status ? error.message : "The server does not answer."}`;
      this.#draw();
      this.#refreshLater();
    }
  }

  update(status, lists = []) {
    this.#updates++;
    this.#confirming &&= status.round === this.status.round && status.can_close && String(status.warnings) === String(this.status.warnings);
    [this.status, this.#lists, this.fault] = [status, new Map(lists), null];
    this.app.drawBar(status.bar);
    this.#draw();
    this.#refreshLater();
  }

  #refreshLater() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.refresh(), REFRESH);
  }

  #draw() {
    const { status, session } = this, { left } = status.bar;
    patch(this.state,
      h("h1", null, headline(status, session.lead)),
      status.has_free && action("resume", () => this.app.resume(), kbd("D"), `Review your ${counted(left, "open case")}`),
      session.lead && status.can_close && !this.#confirming && action("accept closer", () => this.#close(), kbd("C"), kbd("Enter"), `Close round ${status.round}`));
    patch(this.panels,
      this.fault && h("p", { class: "wide finding leak" }, this.fault),
      this.#warnings(),
      h("div", { class: "tiles" },
        tile(`${status.finished} of ${status.cases}`, `${cases(status.cases)} finished; the gate is ${status.gate_open ? "open" : "closed"}`),
        tile(status.verdicts_owed, `${status.verdicts_owed === 1 ? "verdict" : "verdicts"} needed in round ${status.round}`),
        tile(status.disputed.count, `${cases(status.disputed.count)} in adjudication`),
        tile(status.sent_back, `${cases(status.sent_back)} waiting for revision`)),
      status.waiting.count > 0 && wide(panel(`What round ${status.round} waits for`, this.#waiting())),
      wide(panel(`Reviewers in round ${status.round}`, this.#reviewers())),
      status.drafts.count > 0 && wide(panel("Your drafts", this.#drafts())),
      panel("Cases by closed rounds", figures.byRounds(status)),
      panel("What blocks the gate", this.#blockers()),
      wide(panel("Mean scores by round", figures.closedRounds(status))),
      panel("Agreement", figures.agreement(status)),
      panel("Blind guesses", figures.guesses(status)),
      panel("Adjudication queue", status.disputed.count ? this.#ids("disputed", status.disputed) : h("small", null, "Empty. Disagreements come here when their round closes.")),
      replacements(status));
  }

  #close() {
    if (this.status.warnings.length) this.#confirm(true);
    else this.app.close(this.status.round, []);
  }

  #confirm(asked) {
    this.#confirming = asked;
    this.#draw();
    screenChanged();
    notify("");
  }

  #warnings() {
    const { warnings, round } = this.status;
    return warnings.length > 0 && h("div", { class: "wide warnings" },
      h("b", null, `Before round ${round} closes`), h("ul", null, warnings.map((text) => h("li", null, text))),
      this.#confirming && h("p", null,
        action("revise closer", () => this.app.close(round, warnings), kbd("C"), kbd("Enter"), `Close round ${round} anyway`),
        action(null, () => this.#confirm(false), "Keep it open")));
  }

  #link(id) {
    return action("link", () => this.app.open({ case_id: id }), id);
  }

  /** Gives a list's entries so far, and a button for more. */
  #paged(name, first) {
    const { count, items } = this.#lists.get(name) ?? first, hidden = count - items.length;
    const lengthen = () => {
      this.#lengths.set(name, items.length + MORE);
      this.refresh();
    };
    return [items, hidden > 0 && action("link more", lengthen, hidden > MORE ? `Show ${MORE} more of ${hidden}` : `Show ${hidden} more`)];
  }

  #ids(name, first) {
    const [ids, more] = this.#paged(name, first);
    return h("p", { class: "ids" }, ids.map((id) => this.#link(id)), more);
  }

  #waiting() {
    const [items, more] = this.#paged("waiting", this.status.waiting);
    const holders = (each) => [...each.on_screen_of.map((name) => `${name}'s screen`), ...each.on_sheet_of.map((name) => `${name}'s sheet`)];
    const row = (each) => h("li", { class: each.stuck && "stuck" },
      this.#link(each.case_id), h("span", null, `needs ${each.needs}`), h("b", null, holders(each).length > 0 && `on ${holders(each).join(", ")}`));
    return [h("ul", { class: "waiting" }, items.map(row)), more];
  }

  #blockers() {
    const cause = ([text, first]) => h("li", null, h("b", null, counted(first.count, "case")), ": ", coded(text), this.#ids(text, first));
    const causes = Object.entries(this.status.blocked).map(cause);
    return causes.length ? h("ul", null, causes) : h("small", null, this.status.cases ? "Nothing." : "There are no cases yet.");
  }

  #reviewers() {
    const row = (each) => [
      [each.name, each.kind !== "person" && ` (${each.kind})`, h("small", null, each.revoked ? " revoked" : !each.counted && " not counted")],
      each.given, each.owed, each.acceptances, figures.seconds(each.seconds),
      each.on_screen ? this.#link(each.on_screen) : "–", each.on_sheet ? counted(each.on_sheet, "case") : "–"];
    return figures.table(["Name", "Given", "Can take", "Acceptances wanted", "Median time", "On screen", "Sheet out"], this.status.reviewers.map(row), "Nobody yet.");
  }

  #drafts() {
    const { count, items } = this.status.drafts;
    const card = (draft) => draftCard(draft,
      draft.rejected ? h("span", null, `${draft.case_id} (rejected)`) : this.#link(draft.case_id),
      h("button", { type: "button", class: "link", "data-draft": `${draft.id} ${draft.edits}`, onclick: () => this.app.discard(draft, () => this.refresh()) }, "Discard"));
    return [h("ul", { class: "drafts" }, items.map(card)), count > items.length && h("small", null, `The latest ${items.length} of ${count}.`)];
  }
}

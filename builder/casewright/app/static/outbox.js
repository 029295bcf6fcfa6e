// Drafts on their way to the server. Each is first written to the browser's storage, which outlasts a reload or a crash.

import { api } from "./api.js";
import { notify } from "./dom.js";

const PAUSE = 400; // milliseconds without an edit before a draft is sent
const RETRY_AFTER = 5000;

export class Outbox {
  #own = new Map(); // this tab's, in case the browser's storage is full or turned off
  #timer;
  #sending = Promise.resolve();

  constructor(reviewer) {
    this.prefix = `draft ${reviewer} `;
  }

  /** Lists what any of the reviewer's tabs has yet to send, the latest last. Each is {draft, replaces}. */
  get unsent() {
    const stored = Object.entries(localStorage).filter(([key]) => key.startsWith(this.prefix)).map(([, text]) => JSON.parse(text));
    const byId = new Map([...stored, ...this.#own.values()].map((entry) => [entry.draft.id, entry]));
    return [...byId.values()].sort((one, other) => one.written - other.written);
  }

  put(draft, replaces) {
    const entry = { draft, replaces, written: performance.timeOrigin + performance.now() };
    this.#own.set(draft.id, entry);
    this.#sendAfter(PAUSE);
    localStorage.setItem(this.prefix + draft.id, JSON.stringify(entry));
  }

  /** Forgets a draft, unless it was edited after this version. */
  remove({ id, edits }) {
    if (this.unsent.find(({ draft }) => draft.id === id)?.draft.edits > edits) return;
    this.#own.delete(id);
    localStorage.removeItem(this.prefix + id);
  }

  /** Sends all that waits, in order. What fails stays, and is tried again later. */
  flush({ keepalive = false } = {}) {
    const send = async () => {
      for (const { draft, replaces } of this.unsent) {
        try {
          await api("draft", { draft, replaces }, { keepalive, retry: false });
          this.remove(draft);
        } catch (error) {
          if (error.status !== 400) return this.#sendAfter(RETRY_AFTER);
          notify(`Your draft of ${draft.case_id} is kept in this browser only. ${error.message}`, true);
        }
      }
    };
    return (this.#sending = this.#sending.then(send));
  }

  #sendAfter(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), delay);
  }
}

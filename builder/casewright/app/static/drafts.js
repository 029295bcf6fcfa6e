// What was entered for a case and not yet sent. It outlasts a reload, a skip and a look at another case.

export class Draft {
  constructor(reviewer, { round, case: subject }) {
    this.key = JSON.stringify(["draft", reviewer, subject.id]);
    this.version = `${round} ${subject.content_hash}`;
  }

  /** Once the case or the round has changed, only the comment still applies. */
  read() {
    const kept = JSON.parse(sessionStorage.getItem(this.key));
    return !kept || kept.version === this.version ? kept : { note: { comment: kept.note.comment } };
  }

  write(form) {
    sessionStorage.setItem(this.key, JSON.stringify({ ...form, version: this.version }));
  }

  forget() {
    sessionStorage.removeItem(this.key);
  }
}

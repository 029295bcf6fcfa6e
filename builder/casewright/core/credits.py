"""Credits as a table's row or a command's options state them, and how they update a stored credit."""

from typing import Self

from casewright.core.case import CONSENTS, Credit, consent_value

REMOVE = "-"
_REMOVABLE = ("title", "author", "url", "consent_note")


class StatedCredit(Credit):
    """A credit as a user gave it. An empty field was left out, and `-` removes a title, author, url or note.

    `unclear` is set where the consent was not one of `CONSENTS`, and `unmarked` where `local_only` was `no`.
    """

    unclear: bool = False
    unmarked: bool = False

    def with_consent(self, written: str | None, note: str = "") -> Self:
        """Return a copy with this consent. Any text that is not one of `CONSENTS` becomes a private note."""
        text = (written or "").strip()
        if not text:
            return self.replace(consent_note=note or self.consent_note)
        if (value := consent_value(text)) in CONSENTS:
            return self.replace(consent=value, unclear=False, consent_note=note or self.consent_note)
        return self.replace(consent="", unclear=True, consent_note=f"{text}; {note}" if note else text)

    def merge_into(self, stored: Credit | None, replace: bool = False) -> Credit:
        """Merge this into a stored credit. What was left out stays, and only `replace` can clear `local_only`."""
        old = stored or Credit()
        texts = {
            name: getattr(self, name) or getattr(old, name)
            for name, field in Credit.model_fields.items()
            if field.annotation is str
        }
        texts |= {name: "" for name in _REMOVABLE if texts[name] == REMOVE}
        return old.replace(
            **texts | {"title": texts["title"] or texts["file"]},
            consent="" if self.unclear else self.consent or old.consent,
            local_only=self.local_only or (old.local_only and not (self.unmarked and replace)),
            redistributable=(self.redistributable and old.redistributable) or bool(texts["license"]),
        )

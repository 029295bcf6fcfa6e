"""What a table's row or a command's options say of a work's credit, and how that updates a stored credit."""

from typing import Self

from casewright.core.case import CONSENTS, Credit, consent_value

REMOVE = "-"
_REMOVABLE = ("title", "author", "url", "consent_note")


class StatedCredit(Credit):
    """A credit in which an empty field was left out, and `-` removes a title, an author, a url or a note.

    `unclear` is set where other words stood in place of a consent value, and `unmarked` where `local_only` was `no`.
    """

    unclear: bool = False
    unmarked: bool = False

    def with_consent(self, written: str | None, note: str = "") -> Self:
        """Take a consent as it was written. Any words but the closed values become a private note."""
        text = (written or "").strip()
        if not text:
            return self.replace(consent_note=note or self.consent_note)
        if (value := consent_value(text)) in CONSENTS:
            return self.replace(consent=value, unclear=False, consent_note=note or self.consent_note)
        return self.replace(consent="", unclear=True, consent_note=f"{text}; {note}" if note else text)

    def over(self, stored: Credit | None, replace: bool = False) -> Credit:
        """Return the credit to store. What was left out stays, and only `replace` lets a `local_only` mark go."""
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

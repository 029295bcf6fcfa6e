"""An audit check for emoji, which the built-in checks do not read: casewright audit prompts.csv --check emoji"""

import re
import unicodedata
from collections.abc import Iterator

from casewright.plugins.checks import CHECKS, AuditCase, CaseCheck, Flag

LINKING_WORDS = {"a", "and", "in", "of", "on", "the", "to", "with"}


def words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+", text.lower())) - LINKING_WORDS


def emoji_in(text: str) -> Iterator[tuple[str, set[str]]]:
    """Yield each symbol in a text with the words of its Unicode name, such as DOG FACE."""
    for character in dict.fromkeys(text):
        if unicodedata.category(character) == "So":
            yield character, words(unicodedata.name(character, ""))


@CHECKS.register("emoji")
class EmojiCheck(CaseCheck):
    """Finds emoji that picture the answer."""

    def check(self, case: AuditCase) -> Iterator[Flag]:
        answer, others = words(case.text.answer), words(" ".join(case.text.alternatives))
        for step, text in case.text.by_step.items():
            symbols = list(emoji_in(text))
            if any(name & (others - answer) for _, name in symbols):
                continue  # a text that pictures an alternative too favours neither
            for symbol, name in symbols:
                if shared := name & (answer - others):
                    yield Flag(reason=f"pictures the answer's '{min(shared)}'", score=0.9, span=symbol, step=step)

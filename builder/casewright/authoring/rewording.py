"""Tells a reworded answer from another outcome, where nobody says which it is."""

import re
import unicodedata
from collections.abc import Iterable

from casewright.core.stems import stem

_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[-+<>]?\d+(?:[.,]\d+)*|[^\W\d_\u3040-\u30ff\u3400-\u9fff]+")
_GRAMMAR = {"the", "is", "are", "was", "were", "will", "be", "does", "do", "s", "了", "着", "的", "正"}
_REVERSING = {  # stems that, added to an answer, can deny it or offer another
    *("not", "no", "never", "neither", "nor", "without", "cannot", "t", "fail", "almost", "near", "stop", "ceas"),
    *("noth", "nobodi", "none", "unless", "instead", "but", "tri", "refus", "miss", "avoid", "unabl", "or"),
    *"不没未无非别停差",
}
_MOST_ADDED = 3


def is_rewording(old: str, new: str, alternatives: Iterable[str]) -> bool:
    """Whether `new` plainly states the outcome that `old` does, and none of the `alternatives`.

    It does if the two differ only in punctuation, letter case, articles and tense, or by a few added or dropped words
    that deny nothing. Added words count only in English and Chinese, whose denials are known.
    """
    before, after = _stems(old), _stems(new)
    if before == after:
        return bool(before)
    if any(_stems(other) == after for other in alternatives):
        return False
    shorter, longer = sorted((before, after), key=len)
    added = list(longer)
    at = 0
    for word in shorter:
        if word not in added[at:]:
            return False
        del added[at := added.index(word, at)]
    readable = re.search(r"\bthe\b|[\u3400-\u9fff]", f"{old} {new}", re.IGNORECASE)
    return bool(readable) and len(shorter) > 1 and len(added) <= _MOST_ADDED and _REVERSING.isdisjoint(added)


def _stems(text: str) -> list[str]:
    """A capital A inside a sentence is a label, as in `cup A`, and stays. ` Or:` only joins imported statements."""
    plain = re.sub(r"(?:^|(?<=[.:!?]))\s*An?\s+|\ban?\s+(?=\w)| Or:", " ", unicodedata.normalize("NFKC", text))
    return [stem(word) for word in _WORD.findall(plain.casefold()) if word not in _GRAMMAR]

"""Decides whether a changed answer only rewords the old outcome, or states another one."""

import re
import unicodedata
from collections.abc import Iterable

from casewright.core.stemming import stem

_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[-+<>]?\d+(?:[.,]\d+)*|[^\W\d_\u3040-\u30ff\u3400-\u9fff]+")
# A capital A inside a sentence is a label, as in `cup A`, and stays. ` Or:` only joins imported statements.
_ARTICLES = re.compile(r"(?:^|(?<=[.:!?]))\s*An?\s+|\ban?\s+(?=\w)| Or:")
_PASSIVE = re.compile(r"\b(?:is|are|was|were|be) (?=\w+ed\b)")
_GRAMMAR = {"the", "is", "are", "was", "were", "will", "be", "does", "do", "then", "now", *"了着的正"}
_MANNER = {"loudly", "softly", "quietly", "gently", "slowly", "quickly", "suddenly", "clearly", "visibly", "finally"}


def is_rewording(old: str, new: str, alternatives: Iterable[str]) -> bool:
    """Return whether `new` plainly states the outcome that `old` does, and none of the `alternatives`.

    It does if the two differ only in punctuation, letter case, articles and word endings, or if one of them only adds
    an adverb of manner.
    """
    if same_words(old, new):
        return True
    before, after = _words(old), _words(new)
    if not (before or after) or any(same_words(other, new) for other in alternatives):
        return False
    bare = [_stems(word for word in words if word not in _MANNER) for words in (before, after)]
    return bare[0] == bare[1] and (_MANNER.isdisjoint(before) or _MANNER.isdisjoint(after))


def same_words(one: str, other: str) -> bool:
    """Return whether two texts have words, and differ only in punctuation, letter case, articles and word endings."""
    return bool(stems := _stems(_words(one))) and stems == _stems(_words(other))


def _words(text: str) -> list[str]:
    plain = _PASSIVE.sub("being ", _ARTICLES.sub(" ", unicodedata.normalize("NFKC", text)).casefold())
    return [word for word in _WORD.findall(plain) if word not in _GRAMMAR]


def _stems(words: Iterable[str]) -> list[str]:
    return [stem(word) for word in words]

"""Finds text that the checker cannot read. It reads English and Chinese."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from casewright.audit.leaks.lexicon import Lexicon
from casewright.audit.leaks.tokenizer import HAN
from casewright.core.stemming import stem
from casewright.models.encoder import load_encoder

_SENTENCE = re.compile(r"[^\s.!?:;。！？；](?:[^.!?:;。！？；\n]|[.:](?=\w))*")
_HAN, _GREEK_WORD = re.compile(f"[{HAN}]"), re.compile(r"[\u0370-\u03ff\u1f00-\u1fff]{3}")
_SCRIPTS = ("LATIN", "CJK", "IDEOGRAPHIC", "MODIFIER", "GREEK")  # a Greek letter or two is a symbol
_CODE = re.compile(r"\d|\w[.:/_@#]\w")  # as in 'H2O', 'C:maj' and 'example.org'
_ABBREVIATIONS = "mm cm km kg mg ml ms hz khz db fps rpm mph vs etc"
_WORD, _ENDING = re.compile(rf"[^\W\d_{HAN}]{{2,}}"), re.compile(r"(?:n['’]t|['’](?:s|ll|re|ve))\b")
_SHORT = 3  # letters; the encoder also knows other languages' articles, so it proves nothing about short words
_UNLIKELY, _VERY_UNLIKELY = 0.1, 0.01  # probabilities that a text is English


class LanguageDetector:
    """Finds text that is neither English nor Chinese.

    A language identifier is asked only if many words are unknown to the lists and the encoder. By itself, it takes much
    short English for another language.
    """

    def __init__(self, lexicon: Lexicon, with_encoder: bool) -> None:
        listed = [*lexicon.grammar.model_dump().values(), *lexicon.meanings.model_dump().values(), lexicon.descriptions]
        words = set(_WORD.findall(" ".join([*listed, lexicon.glossary, _ABBREVIATIONS]).casefold()))
        self._stems, self._with_encoder = set(map(stem, words)), with_encoder

    def find_unreadable(self, text: str) -> re.Match[str] | None:
        """Find the first sentence in another language."""
        return next((each for each in _SENTENCE.finditer(text) if self._is_foreign([each[0]])), None)

    def find_unreadable_outcome(self, outcomes: Sequence[str]) -> str | None:
        """Find an outcome in another language. Single words are too short to tell, so they are also read together."""
        found = next(filter(self.find_unreadable, outcomes), None)
        return found or (" / ".join(outcomes) if len(outcomes) > 1 and self._is_foreign(outcomes) else None)

    def _is_foreign(self, parts: Sequence[str]) -> bool:
        parts = [unicodedata.normalize("NFKC", part) for part in parts]
        text = " ".join(parts)
        if not text.isascii() and _has_other_script(text):
            return True
        words = [word for part in parts for word in _plain_words(part)]
        unknown = sum(not self._knows(word) for word in words)
        if len(words) < 2 or 2 * unknown + 1 < len(words):
            return False
        mostly = unknown > 1 and 2 * unknown >= len(words)
        return _english_probability(_HAN.sub("", text)) < (_UNLIKELY if mostly else _VERY_UNLIKELY)

    def _knows(self, word: str) -> bool:
        if stem(word) in self._stems:
            return True
        return self._with_encoder and len(word) > _SHORT and load_encoder()[1].token_to_id(word) is not None


def _has_other_script(text: str) -> bool:
    letters = filter(str.isalpha, set(text))
    return bool(_GREEK_WORD.search(text)) or not all(unicodedata.name(c, "").startswith(_SCRIPTS) for c in letters)


def _plain_words(text: str) -> list[str]:
    """List the words in lower case, without codes, abbreviations and names."""
    chunks = (chunk for chunk in _ENDING.sub("", text).split() if not _CODE.search(chunk))
    words = [word for chunk in chunks for word in _WORD.findall(chunk)]
    if any(map(str.islower, words)):
        words = [word for at, word in enumerate(words) if word.islower() or (at == 0 and word.istitle())]
    elif len(words) == 2 and not text.isupper():  # a name; longer text is a title, or is in capitals
        return []
    return [word.lower() for word in words]


@lru_cache(maxsize=10_000)
def _english_probability(text: str) -> float:
    """Estimate the probability that a text is English."""
    return float(dict(load_identifier().rank(text))["en"])


@cache
def load_identifier() -> Any:
    """Load the model that comes with py3langid. That takes most of a second, so it waits until it is needed."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)

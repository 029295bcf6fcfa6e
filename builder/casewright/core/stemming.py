"""English word stems."""

from functools import lru_cache

import Stemmer


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    """A stemmer keeps state, so threads cannot share one."""
    return str(Stemmer.Stemmer("english", 0).stemWord(word))

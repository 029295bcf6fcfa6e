"""English word stems."""

from functools import lru_cache

import Stemmer


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    """Return a word's stem. Each call makes its own stemmer, which keeps state that threads cannot share."""
    return str(Stemmer.Stemmer("english", 0).stemWord(word))

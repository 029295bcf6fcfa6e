"""English word stems."""

from functools import lru_cache

import snowballstemmer


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    """A stemmer keeps state, so threads cannot share one."""
    return str(snowballstemmer.stemmer("english").stemWord(word))

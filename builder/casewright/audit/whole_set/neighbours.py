"""Finds pairs of similar vectors in less than quadratic time, with USearch's HNSW index."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

Pairs = Iterator[tuple[int, int]]
_EXACT = 12_288  # up to this many vectors, comparing every pair is quicker than building an index
_BLOCK = 256  # vectors that are looked up at once
_NEIGHBOURS = 16


def near_pairs(vectors: NDArray[np.floating], least_cosine: float) -> Pairs:
    """Yield the indices of unit vectors and of their nearest neighbours, if their cosine is high enough.

    The higher index comes first, and a pair may repeat. Vectors of zeros have no neighbours.
    """
    usable = np.flatnonzero(vectors.any(1))
    for start in range(0, len(usable), _EXACT):
        keys = usable[start : start + _EXACT]
        pairs = _exact_pairs(vectors[keys].astype(np.float32, copy=False), least_cosine)
        yield from ((int(keys[one]), int(keys[other])) for one, other in pairs)
    if len(usable) > _EXACT:
        yield from _indexed_pairs(vectors, usable, least_cosine)


def _exact_pairs(vectors: NDArray[np.float32], least_cosine: float) -> Pairs:
    """Compare each vector with all earlier ones, so the first of many near-copies still finds what lies near them."""
    for start in range(0, len(vectors), _BLOCK):
        for at, cosines in enumerate(vectors[start : start + _BLOCK] @ vectors[: start + _BLOCK].T, start):
            near = np.flatnonzero(cosines[:at] >= least_cosine)
            yield from ((at, other) for other in near[np.argsort(-cosines[near], kind="stable")[:_NEIGHBOURS]])


def _indexed_pairs(vectors: NDArray[np.floating], keys: NDArray[np.intp], least_cosine: float) -> Pairs:
    """Look each vector up in an index of them all. One thread builds it, which makes the result repeatable."""
    from usearch.index import Index

    index = Index(ndim=vectors.shape[1], metric="cos", dtype="bf16", expansion_add=128, expansion_search=96)
    for block in np.array_split(keys, len(keys) // _BLOCK + 1):
        index.add(block, vectors[block].astype(np.float32), threads=1)
    for key in keys.tolist():
        found = index.search(vector := vectors[key].astype(np.float32), _NEIGHBOURS + 1, threads=1).keys
        near = found[vectors[found] @ vector >= least_cosine].tolist()
        yield from ((max(key, other), min(key, other)) for other in near if other != key)

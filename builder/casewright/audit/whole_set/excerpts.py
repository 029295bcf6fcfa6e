"""Finds sounds that are excerpts of one recording."""

from collections.abc import Iterator, Sequence

import numpy as np

from casewright.audit.whole_set.neighbours import near_pairs
from casewright.media.features import SoundFingerprint

# Each is a cosine.
_SAME_PATCH = 0.9
_SAME_TIMBRE = 0.985  # two tunes on one instrument share resonances, and are mostly below this
_SAME_RESONANCES = 0.2
_SHARED_PATCHES = 2


def excerpt_pairs(prints: Sequence[SoundFingerprint | None]) -> Iterator[tuple[int, int]]:
    """Yield the indices of two sounds that share a stretch, or that have both the same timbre and resonances."""
    known = {at: each for at, each in enumerate(prints) if each}
    if len(known) < 2:
        return
    indices = list(known)
    owners = np.repeat(indices, [len(each.patches) for each in known.values()]).tolist()
    patches = np.concatenate([each.patches for each in known.values()])
    for one, other in sorted({(owners[a], owners[b]) for a, b in near_pairs(patches, _SAME_PATCH)}):
        if one != other and _overlap(known[one], known[other]):
            yield one, other
    for a, b in near_pairs(np.stack([each.timbre for each in known.values()]), _SAME_TIMBRE):
        one, other = indices[a], indices[b]
        if known[one].resonances.astype(np.float32) @ known[other].resonances >= _SAME_RESONANCES:
            yield one, other


def _overlap(one: SoundFingerprint, other: SoundFingerprint) -> bool:
    """Return whether two sounds share two patches, or the only one that either has."""
    same = one.patches.astype(np.float32) @ other.patches.T >= _SAME_PATCH
    return bool(min(same.any(0).sum(), same.any(1).sum()) >= min(_SHARED_PATCHES, *same.shape))

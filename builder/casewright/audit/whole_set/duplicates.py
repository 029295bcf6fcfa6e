"""Near-duplicate prompts and media, and the groups of cases that must stay in one fold."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from sklearn.feature_extraction import FeatureHasher
from sklearn.preprocessing import normalize

from casewright.audit.benchmark import AuditCase
from casewright.audit.leaks.tokenizer import HAN
from casewright.audit.media_scan import MediaScan
from casewright.audit.report import Duplicates
from casewright.audit.whole_set.excerpts import excerpt_pairs
from casewright.audit.whole_set.neighbours import near_pairs

K = TypeVar("K", bound=Hashable)
Cluster = list[int]  # the indices of cases
_WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
_SHARED_WORDS = 0.75  # of two prompts' words and word pairs
_SAME_MEDIA = {"image": 0.995, "audio": 0.98, "video": 0.995}  # the cosine of two signatures
_HASH_SIZE = 256
_CANDIDATE_COSINE = 0.7  # such prompts have a cosine of 0.86 or more, and hashing adds noise
_MAX_TWINS = 8
FOLDS = 5


def plain_words(text: str) -> list[str]:
    """Split a text into lower-case words. Each Chinese character is one word."""
    return _WORD.findall(text.casefold())


def twin_keys(cases: Sequence[AuditCase]) -> list[Hashable]:
    """Return a key for each case, which its twins share.

    Where no group is stated, a few cases with one prompt, one set of outcomes and different answers count as twins.
    """
    alike: dict[Hashable, Cluster] = defaultdict(list)
    for at, case in enumerate(cases):
        if not case.twin_group and case.text.alternatives:
            alike[case.text.prompt, frozenset([case.text.answer, *case.text.alternatives])].append(at)
    names: list[Hashable] = [case.twin_group or at for at, case in enumerate(cases)]
    for cluster in alike.values():
        if len(cluster) <= _MAX_TWINS and len({cases[at].text.answer for at in cluster}) > 1:
            for at in cluster:
                names[at] = cluster[0]
    return names


def similar_prompts(cases: Sequence[AuditCase]) -> list[Cluster]:
    """Return the clusters of cases whose prompts share most of their words and word pairs."""

    @lru_cache(maxsize=2048)
    def shingles(text: str) -> set[str]:
        words = text.split()
        return {*words, *map(" ".join, pairwise(words))}

    def confirmed(one: int, other: int) -> bool:
        ours, theirs = shingles(texts[one]), shingles(texts[other])
        return len(ours & theirs) >= _SHARED_WORDS * len(ours | theirs)

    same = _by_key((" ".join(plain_words(case.text.prompt)), at) for at, case in enumerate(cases))
    if not (texts := [text for text in same if text]):
        return []
    hashed = FeatureHasher(_HASH_SIZE, input_type="string", dtype=np.float32).transform(map(shingles, texts))
    candidates = near_pairs(normalize(hashed).toarray(), _CANDIDATE_COSINE)
    return _merge([same[text] for text in texts], [pair for pair in candidates if confirmed(*pair)])


def similar_media(cases: Sequence[AuditCase], scan: MediaScan) -> dict[str, list[Cluster]]:
    """Return the clusters of cases with nearly the same file or with excerpts of one recording, by kind of media."""
    clusters = {}
    for kind, threshold in _SAME_MEDIA.items():
        files = [
            (found, at)
            for at, case in enumerate(cases)
            for file in case.media.values()
            if file.kind == kind and (found := scan.of(file))
        ]
        if same := _by_key((file.sha256, at) for file, at in files):
            measures = list({file.sha256: file.measures for file, _ in files if file.measures}.values())
            copies = near_pairs(np.stack([each.signature for each in measures]), threshold)
            excerpts = excerpt_pairs([each.fingerprint for each in measures])
            clusters[kind] = _merge(list(same.values()), [*copies, *excerpts])
    return clusters


def across_groups(
    kind: str, clusters: Iterable[Cluster], cases: Sequence[AuditCase], twins: Sequence[Hashable]
) -> Iterator[Duplicates]:
    """Yield the clusters that span more than one twin group, the largest first."""
    for cluster in sorted(clusters, key=lambda each: -len(each)):
        if len({twins[at] for at in cluster}) > 1:
            yield Duplicates.model_validate({"kind": kind, "ids": [cases[at].text.id for at in cluster]})


def fold_groups(cases: Sequence[AuditCase], twins: Sequence[Hashable], media: Iterable[Cluster]) -> NDArray[np.int32]:
    """Return a group number for each case. Its twins share it, and so do the cases with its recording or its files.

    Files that tie together more than a fold's worth of a suite cannot be held out, so they are ignored. They are
    fixtures, such as one room or one stock sound, and not recordings.
    """
    recorded = _by_key((name, at) for at, case in enumerate(cases) for name in case.recordings).values()
    stated = [*_by_key(zip(twins, range(len(cases)), strict=True)).values(), *recorded]
    # Where a file is missing, its name still shows which cases share it.
    named = _by_key((file.name, at) for at, case in enumerate(cases) for file in case.media.values() if not file.path)
    firm, tied = (
        _components(len(cases), [pair for cluster in ties for pair in pairwise(cluster)])
        for ties in (stated, [*stated, *media, *named.values()])
    )
    suites = Counter(case.suite for case in cases)
    too_large = np.bincount(tied)[tied] > [suites[case.suite] / FOLDS for case in cases]
    return np.where(too_large, len(cases) + firm, tied).astype(np.int32)


def _by_key(pairs: Iterable[tuple[K, int]]) -> dict[K, Cluster]:
    clusters: dict[K, Cluster] = defaultdict(list)
    for key, at in pairs:
        clusters[key].append(at)
    return clusters


def _merge(copies: Sequence[Cluster], pairs: Sequence[tuple[int, int]]) -> list[Cluster]:
    """Join the clusters of exact copies that `pairs` link, and return those with more than one case."""
    numbers = _components(len(copies), pairs).tolist()
    merged = _by_key((number, at) for number, cluster in zip(numbers, copies, strict=True) for at in cluster)
    return [sorted(set(cluster)) for cluster in merged.values() if len(set(cluster)) > 1]


def _components(size: int, pairs: Sequence[tuple[int, int]]) -> NDArray[np.int32]:
    """Return the number of each node's connected component."""
    ends = np.array(pairs, int).reshape(-1, 2).T
    graph = coo_array((np.ones(len(pairs)), tuple(ends)), shape=(size, size))
    numbers: NDArray[np.int32] = connected_components(graph, directed=False)[1]
    return numbers

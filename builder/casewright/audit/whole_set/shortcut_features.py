"""Turns all that should not decide a case's answer into named yes-or-no features, in one set for each probe."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import isfinite

import numpy as np

from casewright.audit.benchmark import AuditCase
from casewright.audit.media_scan import MediaScan
from casewright.audit.whole_set.duplicates import plain_words
from casewright.definition.suites import TEXT, Suites

Features = list[list[str]]  # for each case
_CUTS = np.linspace(0, 1, 13)[1:-1]
_PERIODS = (2, 3, 4, 5)
PROMPT_TEXT, METADATA, ATTRIBUTES, NAMES, TAGS, ROW_ORDER = (
    "prompt text",
    "metadata",
    "attributes",
    "ids and file names",
    "media tags",
    "row order",
)
NUISANCES, ALONE = "nuisances", "alone"  # each follows an input's role


@dataclass(frozen=True)
class ProbeInput:
    """Which inputs are meant to decide the answer: the roles that the user `named`, or else what `suites` declare."""

    suites: Suites
    named: Collection[str]

    def decides(self, case: AuditCase, role: str, kind: str) -> bool:
        if self.named:
            return role in self.named
        if (name := self.suites.find(case.suite)) is None:
            return kind != TEXT
        suite = self.suites[name]
        if kind == TEXT:
            return TEXT in suite.decides
        if suite.together and len(case.media) > 1:
            return False
        if role in suite.inputs:
            return role in suite.decides
        return any(suite.inputs.get(each) == kind for each in suite.decides)  # a table names its columns freely

    def blind_text(self, case: AuditCase) -> str | None:
        """Return a case's prompt and control steps, or None if they are meant to decide."""
        return None if self.decides(case, "prompt", TEXT) else " ".join(case.text.by_step.values())


def feature_sets(
    cases: Sequence[AuditCase], indices: Sequence[int], scan: MediaScan, evidence: ProbeInput
) -> Iterator[tuple[str, Features]]:
    """Yield each probe's name, and its features for every case. `indices` are the cases' positions in the benchmark."""
    texts = [evidence.blind_text(case) or "" for case in cases]
    lengths = _quantile_features([{"a prompt's length": len(text)} if text else {} for text in texts])
    yield PROMPT_TEXT, [[*_terms("the prompt", text), *long] for text, long in zip(texts, lengths, strict=True)]
    yield METADATA, _metadata_features([case.metadata for case in cases])
    yield ATTRIBUTES, _metadata_features([case.attributes for case in cases])
    yield NAMES, [list(_name_features(case)) for case in cases]
    yield TAGS, [[t for pair in scan.tags(each).items() for t in _terms(*pair)] for each in cases]
    periods = [[f"row {at % every + 1} of every {every}" for every in _PERIODS] for at in indices]
    yield (
        ROW_ORDER,
        [a + b for a, b in zip(_quantile_features([{"a row number": at + 1} for at in indices]), periods, strict=True)],
    )
    for role in sorted({role for case in cases for role in case.media}):
        nuisances: list[Mapping[str, float]] = []
        content: list[Mapping[str, float]] = []
        for case in cases:
            file = case.media.get(role)
            found = file and (opened := scan.of(file)) and opened.measures
            nuisances.append(found.nuisances if found else {})
            content.append(found.content if file and found and not evidence.decides(case, role, file.kind) else {})
        yield f"{role} {NUISANCES}", _quantile_features(nuisances, f"{role} ")
        yield f"{role} {ALONE}", _quantile_features(content, f"{role} ")


def _terms(place: str, text: str) -> Iterator[str]:
    words = plain_words(text)
    return (f"'{term}' in {place}" for term in (*words, *map(" ".join, pairwise(words))))


def _name_features(case: AuditCase) -> Iterator[str]:
    """Yield the parts of a case's id and file names. They count from the end, where a class or variant mostly is."""
    names = {"the id": case.text.id} | {f"the name of the {r}": f.name for r, f in case.media.items()}
    for place, name in names.items():
        parts = re.findall(r"\d+|[^\W\d_]+", name.casefold())
        yield from (f"'{part}' as part {at} from the end of {place}" for at, part in enumerate(parts[::-1], start=1))
        yield from (f"'{part}' in {place}" for part in parts if not part.isdigit())


def _metadata_features(records: Sequence[Mapping[str, str]]) -> Features:
    numbers = _quantile_features([dict(_numbers(record.items())) for record in records])
    return [
        [*(f"{name} '{value}'" for name, value in r.items()), *cut] for r, cut in zip(records, numbers, strict=True)
    ]


def _numbers(cells: Iterable[tuple[str, str]]) -> Iterator[tuple[str, float]]:
    for name, text in cells:
        if re.fullmatch(r"-?\d+([.,]\d+)?(e[-+]?\d+)?", text) and isfinite(number := float(text.replace(",", "."))):
            yield name, number


def _quantile_features(records: Sequence[Mapping[str, float]], prefix: str = "") -> Features:
    """Turn each number into features: the quantiles that it is above, and those that it is not."""
    features: Features = [[] for _ in records]
    for name in dict.fromkeys(name for record in records for name in record):
        values = [record[name] for record in records if name in record]
        for edge in sorted(set(np.quantile(values, _CUTS, method="lower").tolist()) - {max(values)}):
            below, above = (f"{prefix}{name} up to {edge:.6g}", f"{prefix}{name} over {edge:.6g}")
            for own, record in zip(features, records, strict=True):
                if name in record:
                    own.append(above if record[name] > edge else below)
    return features

"""All that should not decide a case's answer, as named yes-or-no features, in one list for each classifier."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import isfinite
from typing import Literal

import numpy as np

from casewright.audit.benchmark import AuditCase
from casewright.audit.media_scan import MediaScan
from casewright.audit.whole_set.duplicates import plain_words
from casewright.core.case import MediaKind
from casewright.core.record import Record

Features = list[list[str]]  # for each case
_CUTS = np.linspace(0, 1, 13)[1:-1]
_PERIODS = (2, 3, 4, 5)


class DecidingInputs(Record):
    """A suite's entry in taxonomy/evidence.yaml."""

    decides: tuple[MediaKind | Literal["text"], ...] = ("image", "audio", "video")
    together: bool = False


def feature_sets(
    cases: Sequence[AuditCase],
    places: Sequence[int],
    scan: MediaScan,
    suites: Mapping[str, DecidingInputs],
    deciding: Collection[str],
) -> Iterator[tuple[str, Features]]:
    """`deciding` names the inputs that decide, in place of the suites' own declarations."""

    def decides(case: AuditCase, role: str, kind: str) -> bool:
        rule = suites.get(case.suite, DecidingInputs())
        if deciding:
            return role in deciding
        return kind in rule.decides and not (rule.together and kind != "text" and len(case.media) > 1)

    texts = ["" if decides(each, "prompt", "text") else " ".join(each.text.by_step.values()) for each in cases]
    lengths = _cut([{"a prompt's length": len(text)} if text else {} for text in texts])
    yield "prompt text", [[*_terms("the prompt", text), *long] for text, long in zip(texts, lengths, strict=True)]
    yield "metadata", _described([case.metadata for case in cases])
    yield "ids and file names", [list(_codes(case)) for case in cases]
    yield "media tags", [[t for pair in scan.tags(each).items() for t in _terms(*pair)] for each in cases]
    periods = [[f"row {at % every + 1} of every {every}" for every in _PERIODS] for at in places]
    yield "row order", [a + b for a, b in zip(_cut([{"a row number": at + 1} for at in places]), periods, strict=True)]
    for role in sorted({role for case in cases for role in case.media}):
        nuisances: list[Mapping[str, float]] = []
        content: list[Mapping[str, float]] = []
        for case in cases:
            file = case.media.get(role)
            found = file and (opened := scan.of(file)) and opened.measures
            nuisances.append(found.nuisances if found else {})
            content.append(found.content if file and found and not decides(case, role, file.kind) else {})
        yield f"{role} nuisances", _cut(nuisances, f"{role} ")
        yield f"{role} alone", _cut(content, f"{role} ")


def _terms(place: str, text: str) -> Iterator[str]:
    words = plain_words(text)
    return (f"'{term}' in {place}" for term in (*words, *map(" ".join, pairwise(words))))


def _codes(case: AuditCase) -> Iterator[str]:
    """Parts are counted from the end, where a class or a variant is mostly written."""
    names = {"the id": case.text.id} | {f"the name of the {r}": f.name for r, f in case.media.items()}
    for place, name in names.items():
        parts = re.findall(r"\d+|[^\W\d_]+", name.casefold())
        yield from (f"'{part}' as part {at} from the end of {place}" for at, part in enumerate(parts[::-1], start=1))
        yield from (f"'{part}' in {place}" for part in parts if not part.isdigit())


def _described(records: Sequence[Mapping[str, str]]) -> Features:
    numbers = _cut([dict(_numbers(record.items())) for record in records])
    return [
        [*(f"{name} '{value}'" for name, value in r.items()), *cut] for r, cut in zip(records, numbers, strict=True)
    ]


def _numbers(cells: Iterable[tuple[str, str]]) -> Iterator[tuple[str, float]]:
    for name, text in cells:
        if re.fullmatch(r"-?\d+([.,]\d+)?(e[-+]?\d+)?", text) and isfinite(number := float(text.replace(",", "."))):
            yield name, number


def _cut(records: Sequence[Mapping[str, float]], prefix: str = "") -> Features:
    """Each number as the quantiles that it is above, and those that it is not."""
    features: Features = [[] for _ in records]
    for name in dict.fromkeys(name for record in records for name in record):
        values = [record[name] for record in records if name in record]
        for edge in sorted(set(np.quantile(values, _CUTS, method="lower").tolist()) - {max(values)}):
            sides = (f"{prefix}{name} up to {edge:.6g}", f"{prefix}{name} over {edge:.6g}")
            for own, record in zip(features, records, strict=True):
                own += [sides[record[name] > edge]] if name in record else []
    return features

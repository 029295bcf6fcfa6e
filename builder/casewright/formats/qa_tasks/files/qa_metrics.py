"""Paired accuracy, for the tasks in this folder."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import prod
from typing import Any


def paired_accuracy(results: Iterable[Mapping[str, Any]]) -> float:
    """Return the share of twin groups in which every twin is right, or NaN if no group was asked whole.

    Each result has the question's `id`, `group` and number of `twins`, and whether it was `right`. Where a question
    was asked several times, `right` is the share of those times.
    """
    groups: dict[tuple[str, int], dict[str, float]] = defaultdict(dict)
    for result in results:
        groups[result["group"], result["twins"]][result["id"]] = result["right"]
    whole = [prod(own.values()) for (_, twins), own in groups.items() if len(own) == twins]
    return sum(whole) / len(whole) if whole else float("nan")

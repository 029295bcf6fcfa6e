"""Loads prompts/phrases.yaml: words for control keys, and the sentences that many recipes share."""

from collections.abc import Sequence
from itertools import cycle, groupby, islice, pairwise
from math import ceil
from pathlib import Path
from typing import Annotated

from pydantic import Field

from casewright.core.record import Record
from casewright.definition.loader import load_definition

PHRASES = "prompts/phrases.yaml"
_LONGEST_SENTENCE, _USUAL_SENTENCE = 4, 3  # moves


class Phrases(Record):
    """The contents of prompts/phrases.yaml, whose comments explain the fields."""

    keys: dict[str, str]
    repeats: dict[int, str]
    last: str
    openers: tuple[str, ...] = ()
    places: dict[str, str]
    prepositions: dict[str, str] = {}
    anchors_only: str
    stock: dict[str, Annotated[tuple[str, ...], Field(min_length=1)]] = {}

    def steps(self, keys: Sequence[str]) -> str:
        """Describe a sequence of control keys in words. A repeated key is named once, with its count."""
        steps = []
        for key, run in groupby(keys):
            words = self.keys.get(key) or " and ".join(self.keys.get(part, part) for part in key.split("+"))
            times = len(list(run))
            steps += [f"{words} {self.repeats[times]}"] if times in self.repeats else [words] * times
        if len(steps) <= _LONGEST_SENTENCE or len(self.openers) < 2:
            return self._in_one_sentence(steps)
        count, (*middle, final) = ceil(len(steps) / _USUAL_SENTENCE), self.openers
        ends = [ceil(len(steps) * at / count) for at in range(count + 1)]
        first, *later = (self._in_one_sentence(steps[start:end]) for start, end in pairwise(ends))
        openers = [*islice(cycle(middle), count - 2), final]
        return ". ".join([first, *(f"{opener}, {moves}" for opener, moves in zip(openers, later, strict=True))])

    def _in_one_sentence(self, steps: Sequence[str]) -> str:
        return ", ".join([*steps[:-1], f"{self.last} {steps[-1]}"] if len(steps) > 1 else steps)


def load_phrases(root: Path) -> Phrases:
    """Load the prompts/phrases.yaml that is in force."""
    return load_definition(root, PHRASES, Phrases)

"""Loads prompts/phrases.yaml: words for control keys, and the sentences that many recipes share."""

from collections.abc import Sequence
from itertools import accumulate, cycle, groupby, islice, pairwise
from math import ceil
from pathlib import Path
from typing import Annotated

from pydantic import Field

from casewright.core.controls import TURN
from casewright.core.record import Record
from casewright.definition.loader import load_definition
from casewright.workspace.defaults import DEFAULTS

PHRASES = "prompts/phrases.yaml"
_LONGEST_SENTENCE, _USUAL_SENTENCE = 4, 3  # moves
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Phrases(Record):
    """The contents of prompts/phrases.yaml, whose comments explain the fields."""

    keys: dict[str, str]
    repeats: dict[int, str]
    last: str
    openers: tuple[str, ...] = ()
    stretches: dict[str, Annotated[tuple[str, ...], Field(min_length=1)]] = {}
    bearings: dict[str, str] = {}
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
        return self._in_sentences([self._in_one_sentence(steps[part]) for part in self._split(len(steps))])

    def directions(self, keys: Sequence[str], bearings: Sequence[str] = (), landmark: str = "") -> str:
        """Describe a route as a person would give directions: in stretches, and with where a landmark then lies.

        `bearings` has the landmark's bearing after each key. A sentence ends with it if it has changed.
        """
        runs = [(key, len(list(run))) for key, run in groupby(keys)]
        stretches, ends = [self._stretch(*run) for run in runs], list(accumulate(count for _, count in runs))
        sentences, said = [], None
        for part in self._split(len(runs), longest=_USUAL_SENTENCE):
            bearing = self.bearings.get(bearings[ends[part.stop - 1] - 1]) if bearings else None
            cue = f", {bearing.replace('LANDMARK', landmark)}" if bearing and bearing != said else ""
            sentences.append(self._in_one_sentence(stretches[part]) + cue)
            said = bearing
        return self._in_sentences(sentences)

    def _stretch(self, key: str, count: int) -> str:
        """Word one key that is held for `count` chunks."""
        if not (wordings := self.stretches.get(key)):
            return self.steps([key] * count)
        number = _NUMBERS[count - 1] if count <= len(_NUMBERS) else str(count)
        wording = wordings[min(count, len(wordings)) - 1]
        return wording.replace("COUNT", number).replace("DEGREES", f"{count * TURN:g}")

    def _split(self, moves: int, longest: int = _LONGEST_SENTENCE) -> list[slice]:
        """Return the moves of each sentence."""
        count = 1 if moves <= longest or len(self.openers) < 2 else ceil(moves / _USUAL_SENTENCE)
        return [slice(*ends) for ends in pairwise(ceil(moves * at / count) for at in range(count + 1))]

    def _in_sentences(self, sentences: Sequence[str]) -> str:
        first, *later = sentences
        openers = [*islice(cycle(self.openers[:-1]), len(later) - 1), self.openers[-1]] if later else []
        return ". ".join([first, *(f"{opener}, {moves}" for opener, moves in zip(openers, later, strict=True))])

    def _in_one_sentence(self, steps: Sequence[str]) -> str:
        return ", ".join([*steps[:-1], f"{self.last} {steps[-1]}"] if len(steps) > 1 else steps)


def load_phrases(root: Path) -> Phrases:
    """Load the prompts/phrases.yaml that is in force. A stock phrase that it lacks is the default's."""
    own, default = (load_definition(each, PHRASES, Phrases) for each in (root, DEFAULTS))
    return own.replace(stock=default.stock | own.stock)

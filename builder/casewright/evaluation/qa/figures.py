"""The figures of the multiple-choice track: accuracy and paired accuracy, each beside its chance level."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from casewright.core.record import Record
from casewright.evaluation.qa.scored_replies import REFUSED, UNPARSED, UNSUPPORTED, ScoredReply
from casewright.evaluation.scoring.aggregate import LeaderboardEntry, Values
from casewright.evaluation.scoring.inputs import ScoreInputs
from casewright.evaluation.scoring.intervals import ClusterBootstrap, Estimate
from casewright.evaluation.scoring.subsets import Subsets, all_succeed


class QuestionPart(Record):
    """The figures of the questions that have a `value` in a `column`. Both are empty for all of the questions.

    `paired` is the share of twin groups with every twin right. `chance` and `paired_chance` are what guessing each
    question gives. Replies that are `unparsed` or `refused` count as not right.
    """

    column: str
    value: str
    accuracy: Estimate
    chance: float
    paired: Estimate | None
    paired_chance: float | None
    unparsed: int
    refused: int

    @property
    def label(self) -> str:
        """Its name in a table."""
        return (
            (self.value or "overall") if self.column in ("", "suite", "category") else f"{self.column} = {self.value}"
        )


class QuestionScores(Record):
    """A model's `parts`: overall, each suite with its categories, and the columns of `--by`.

    The `unsupported` questions were never asked, and are in no figure.
    """

    parts: tuple[QuestionPart, ...]
    unsupported: tuple[str, ...]


class QuestionSubsets:
    """The questions behind each of one entry's figures. The scorer and the report both take them from here."""

    def __init__(self, inputs: ScoreInputs, entry: LeaderboardEntry, values: Values) -> None:
        own = (each for each in inputs.replies if (each.model, each.ablation) == (entry.model, entry.ablation))
        self._replies: Mapping[str, ScoredReply] = {each.case_id: each for each in own}
        self._subsets, self._values = Subsets(inputs), values

    def parts(self, by: Sequence[str]) -> Iterator[tuple[tuple[str, str], Values]]:
        """Yield each part's column and value, with its questions' values."""
        yield ("", ""), self._values
        for suite, values in self._subsets.suites(self._values).items():
            yield ("suite", suite), values
            yield from ((("category", name), each) for name, each in self._subsets.categories(values).items())
        for column in (column for column in by if column not in ("suite", "category")):
            yield from (((column, value), each) for value, each in self._subsets.by(column, self._values).items())

    def whole_groups(self, values: Values) -> dict[str, Values]:
        """Return the twin groups that have different answers, and that are whole among these questions."""
        groups: dict[tuple[str, int], Values] = defaultdict(dict)
        for name, value in values.items():
            question = self._replies[name].question
            groups[question.case.group, question.twins][name] = value
        return {name: group for (name, size), group in groups.items() if len(group) == size}

    def scores(self, bootstrap: ClusterBootstrap, by: Sequence[str]) -> QuestionScores:
        """Compute every part's figures."""
        return QuestionScores(
            parts=tuple(self._part(*names, values, bootstrap) for names, values in self.parts(by)),
            unsupported=tuple(name for name, each in self._replies.items() if each.result == UNSUPPORTED),
        )

    def _part(self, column: str, value: str, values: Values, bootstrap: ClusterBootstrap) -> QuestionPart:
        chance = {name: 1 / len(self._replies[name].question.options) for name in values}
        results = [self._replies[name].result for name in values]
        groups = {min(group): group for group in self.whole_groups(values).values()}  # a group's cluster is its case's
        return QuestionPart(
            column=column,
            value=value,
            accuracy=bootstrap.rate(values),
            chance=round(fmean(chance.values()), 6),
            paired=bootstrap.rate({name: all_succeed(group) for name, group in groups.items()}) if groups else None,
            paired_chance=round(fmean(chance[name] ** len(each) for name, each in groups.items()), 6)
            if groups
            else None,
            unparsed=results.count(UNPARSED),
            refused=results.count(REFUSED),
        )

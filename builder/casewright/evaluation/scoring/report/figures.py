"""The rows behind each figure of the report."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from casewright.core.hashing import digest
from casewright.evaluation.qa.figures import QuestionPart, QuestionSubsets
from casewright.evaluation.scoring.aggregate import (
    BY_OUTCOME,
    BY_SKILLS,
    LeaderboardEntry,
    Values,
    aggregate_cases,
    track_titles,
)
from casewright.evaluation.scoring.inputs import Preference, ScoreInputs
from casewright.evaluation.scoring.judge_agreement import ComparisonScope, PanelComparison, PanelOverlap
from casewright.evaluation.scoring.report.rows import EvidenceCard, ReportRow, card_key, model_label, spaced, value_text
from casewright.evaluation.scoring.scores import (
    AblationEffect,
    JudgeAgreement,
    Leaderboard,
    ModelScores,
    PairwiseScores,
    SourceGap,
)
from casewright.evaluation.scoring.subsets import Subsets, all_succeed, differences, judged_by_all, repeated_verdicts
from casewright.workspace.votes import NOT_STATED, UNDECIDED


class FigureIndex:
    """The rows behind every figure on the page.

    The template calls one method for each figure that it prints. That lists its rows, and returns its link's id. Many
    figures share rows, so `rows` numbers each once, and `lists` holds each figure's title and row numbers.
    """

    def __init__(self, inputs: ScoreInputs) -> None:
        self._inputs, self._subsets, self.case_scores = inputs, Subsets(inputs), aggregate_cases(inputs)
        self._overlap, self._repeated = PanelOverlap(inputs, self.case_scores), repeated_verdicts(inputs)
        self._tracks = track_titles(inputs)
        self._split_by = cache(lambda entry, column: self._subsets.by(column, self.case_scores[entry].values))
        self._questions = cache(lambda entry: QuestionSubsets(inputs, entry, self.case_scores[entry].values))
        self._question_parts = cache(lambda entry, *by: dict(self._questions(entry).parts(by)))
        self.rows: dict[ReportRow, int] = {}
        self.lists: dict[str, dict[str, object]] = {}

    def overall(self, result: ModelScores, what: str = "overall") -> str:
        entry = _entry(result)
        return self._add(self._title(entry, what), self._cases(entry, self.case_scores[entry].values))

    def part(self, result: ModelScores, name: str) -> str:
        """List a suite, a category or a setting."""
        own, subsets = self.case_scores[entry := _entry(result)], self._subsets
        parts = subsets.settings(own) if entry.track == BY_SKILLS else subsets.categories(own.values)
        parts |= subsets.suites(own.values)
        return self._add(self._title(entry, spaced(name)), self._cases(entry, parts[name]))

    def by(self, result: ModelScores, column: str, value: str) -> str:
        """List the cases that have one value in a column."""
        values = self._split_by(entry := _entry(result), column)[value]
        return self._add(self._title(entry, f"{spaced(column)} {value}"), self._cases(entry, values))

    def values_of(self, results: Sequence[ModelScores], column: str) -> list[str]:
        """Return the values that any of these results has in a column, in order."""
        return list(self._inputs.columns.split(column, {name for result in results for name in result.cases}))

    def failures(self, result: ModelScores, kind: str) -> str:
        own = self.case_scores[entry := _entry(result)]
        values = {name: own.values[name] for name, each in own.failures.items() if each == kind}
        return self._add(self._title(entry, f"failures of the kind {spaced(kind)}"), self._cases(entry, values))

    def twins(self, result: ModelScores) -> str:
        entry = _entry(result)
        return self._twins(entry, self._subsets.twin_groups(self.case_scores[entry].values), "")

    def questions(self, result: ModelScores, part: QuestionPart, kind: str = "") -> str:
        """List the questions of a part, or those whose reply failed in one way."""
        entry, values = _entry(result), self._question_part(result, part)
        chosen = {
            name: x for name, x in values.items() if not kind or self.case_scores[entry].failures.get(name) == kind
        }
        return self._add(
            self._title(entry, f"{part.label}, {kind}" if kind else part.label), self._cases(entry, chosen)
        )

    def question_twins(self, result: ModelScores, part: QuestionPart) -> str:
        groups = self._questions(entry := _entry(result)).whole_groups(self._question_part(result, part))
        return self._twins(entry, groups, f"{part.label}, ")

    def _question_part(self, result: ModelScores, part: QuestionPart) -> Values:
        values: Values = self._question_parts(_entry(result), *result.by)[part.column, part.value]
        return values

    def _twins(self, entry: LeaderboardEntry, groups: Mapping[str, Values], scope: str) -> str:
        rows = []
        for name, group in sorted(groups.items()):
            words = {1.0: "every twin right", 0.0: "a twin fails", None: "undecided"}[right := all_succeed(group)]
            note = ", ".join(f"{case_id}: {value_text(BY_OUTCOME, value)}" for case_id, value in group.items())
            rows.append(
                ReportRow(
                    label=name,
                    note=note,
                    value=words,
                    number=right,
                    group=words,
                    cards=tuple(card_key(entry, case_id) for case_id in group),
                )
            )
        return self._add(self._title(entry, f"{scope}groups with every twin right"), rows)

    def spread(self, result: ModelScores) -> str:
        """List each case's values over the repeats."""
        entry, rows = _entry(result), []
        repeats = [values for _, values in sorted(self.case_scores[entry].repeats.items())]
        for name in judged_by_all(repeats):
            given = [values[name] or 0 for values in repeats]
            text, spread = ", ".join(value_text(entry.track, each) for each in given), max(given) - min(given)
            group = "repeats differ" if spread else "repeats agree"
            rows.append(
                ReportRow(
                    label=name,
                    note=self._category(name),
                    value=text,
                    number=spread,
                    group=group,
                    cards=(card_key(entry, name),),
                )
            )
        return self._add(self._title(entry, "spread over repeats"), rows)

    def place(self, board: Leaderboard, model: str) -> str:
        """List a model's values on the cases that its leaderboard rests on."""
        values = self.case_scores[entry := LeaderboardEntry(board.track, board.panel, model, "")].values
        common = {name: values[name] for name in self._common(board)}
        return self._add(self._title(entry, "cases that were judged for every model"), self._cases(entry, common))

    def lead(self, board: Leaderboard, model: str, other: str) -> str:
        """List the differences between two models of a leaderboard."""
        one, two = (LeaderboardEntry(board.track, board.panel, name, "") for name in (model, other))
        return self._add(self._title(one, f"against {other}"), self._changes(one, two, self._common(board)))

    def across(self, board: Leaderboard, what: str, ids: Sequence[str] | None = None) -> str:
        """List these cases with every model's value. With no `ids`, they are all that any model has."""
        entries, rows = _entries(board), []
        common = set(self._common(board))
        for name in sorted({name for e in entries for name in self.case_scores[e].values}) if ids is None else ids:
            own = {entry: self.case_scores[entry].values.get(name) for entry in entries}
            note = ", ".join(f"{entry.model}: {value_text(board.track, value)}" for entry, value in own.items())
            words = "judged for every model" if name in common else "left out"
            rows.append(
                ReportRow(
                    label=name,
                    note=note,
                    value=words,
                    number=None,
                    group=words,
                    cards=tuple(card_key(entry, name) for entry in entries),
                )
            )
        return self._add(f"{self.heading(board.track)}, by {board.panel}: {what}", rows)

    def agreement(self, agreement: JudgeAgreement) -> str:
        rows = []
        for (model, ablation, name), votes in sorted(self._repeated[agreement.panel].items()):
            text = f"{sum(votes)} of {len(votes)} say success"
            group = "split" if len(set(votes)) > 1 else "unanimous"
            cards = (EvidenceCard(agreement.panel, model, ablation, name),)
            rows.append(
                ReportRow(
                    label=name,
                    note=model_label(model, ablation),
                    value=text,
                    number=sum(votes) / len(votes),
                    group=group,
                    cards=cards,
                )
            )
        return self._add(f"Agreement of {agreement.panel}", rows)

    def ablation(self, delta: AblationEffect) -> str:
        entry = LeaderboardEntry(delta.track, delta.panel, delta.model, delta.ablation)
        ids = sorted(self._subsets.suites(self.case_scores[entry].values)[delta.suite])
        rows = self._changes(entry, entry._replace(ablation=""), ids)
        return self._add(self._title(entry, f"change in {delta.suite}"), rows)

    def sources(self, gap: SourceGap, *names: str) -> str:
        entry = LeaderboardEntry(gap.track, gap.panel, gap.model, "")
        parts = self._subsets.sources(self._subsets.categories(self.case_scores[entry].values)[gap.category])
        rows = (row._replace(group=f"{name}: {row.group}") for name in names for row in self._cases(entry, parts[name]))
        return self._add(self._title(entry, f"{spaced(gap.category)}, {' and '.join(names)} sources"), rows)

    def choices(self, of: PairwiseScores | PanelComparison, model: str | None = None) -> str:
        """List the A/B choices behind some strengths, or those in which `model` took part."""
        if isinstance(of, PairwiseScores):
            title, choices = f"A/B choices by {of.panel}", [p for p in self._inputs.preferences if p.panel == of.panel]
        else:
            title = f"A/B choices by {of.against} in {spaced(of.scope)}, on outputs scored by {of.panel}"
            choices = self._overlap.choices[ComparisonScope(of.panel, of.against, of.scope)]
        rows = (_choice(each) for each in choices if model in (None, each.first, each.second))
        return self._add(f"{title}: {model}" if model else title, sorted(rows, key=lambda row: row.label))

    def compared(self, comparison: PanelComparison, ties: bool = True) -> str:
        """List what a judge and other raters both judged. Accuracy leaves out the raters' `ties`."""
        scope = ComparisonScope(comparison.panel, comparison.against, comparison.scope)
        title = f"{scope.panel} against {scope.against}: {comparison.on} in {spaced(scope.scope)}"
        if comparison.on == "verdicts":
            return self._add(title, (self._compared_verdict(scope, *each) for each in self._overlap.verdicts[scope]))
        choices = sorted(self._overlap.choices[scope], key=lambda each: each.case_id)
        rows = (self._compared_choice(scope, each) for each in choices if ties or each.outcome != 0.5)
        return self._add(title if ties else f"{title} that were no tie", rows)

    def heading(self, track: str) -> str:
        """Name a track at the start of a heading. The names of a lab's own suites keep their letter case."""
        return track.capitalize() if self._tracks[track] == track else self._tracks[track]

    def _title(self, entry: LeaderboardEntry, what: str) -> str:
        return f"{model_label(entry.model, entry.ablation)}, {self._tracks[entry.track]}, by {entry.panel}: {what}"

    def _add(self, title: str, rows: Iterable[ReportRow]) -> str:
        """Record a figure's rows, and return its id. A link to it lasts until the figure has other cases."""
        rows = list(rows)
        name = f"f{digest(title, [row.label for row in rows])[:12]}"
        self.lists[name] = {"title": title, "rows": [self.rows.setdefault(row, len(self.rows)) for row in rows]}
        return name

    def _category(self, case_id: str) -> str:
        metadata = self._inputs.metadata[case_id]
        by_skills = metadata.suite in self._inputs.by_skills
        return spaced(self._inputs.family(metadata) if by_skills else f"{metadata.suite} {metadata.category}")

    def _common(self, board: Leaderboard) -> list[str]:
        return judged_by_all(self.case_scores[entry].values for entry in _entries(board))

    def _cases(self, entry: LeaderboardEntry, values: Values) -> Iterable[ReportRow]:
        own = self.case_scores[entry]
        for name, value in sorted(values.items()):
            text = value_text(entry.track, value)
            group = self._category(name) if entry.track == BY_SKILLS and value is not None else text
            if kind := own.failures.get(name):
                text = f"failure: kind {kind}" if kind in (UNDECIDED, NOT_STATED) else f"failure: {spaced(kind)}"
            yield ReportRow(
                label=name,
                note=self._category(name),
                value=text,
                number=value,
                group=group,
                cards=(card_key(entry, name),),
            )

    def _changes(self, one: LeaderboardEntry, other: LeaderboardEntry, ids: Iterable[str]) -> Iterable[ReportRow]:
        sides = {entry: self.case_scores[entry].values for entry in (one, other)}
        changes = differences(*sides.values())
        for name in ids:
            note = ", ".join(
                f"{model_label(e.model, e.ablation)}: {value_text(e.track, values.get(name))}"
                for e, values in sides.items()
            )
            change = changes[name]
            group = "not compared" if change is None else "higher" if change > 0 else "lower" if change else "the same"
            text = f"{change:+.3f}".replace("-", "−") if change and one.track == BY_SKILLS else group
            yield ReportRow(
                label=name,
                note=note,
                value=text,
                number=change,
                group=group,
                cards=(card_key(one, name), card_key(other, name)),
            )

    def _compared_verdict(self, scope: ComparisonScope, model: str, case_id: str) -> ReportRow:
        values = {panel: self._overlap.values[panel][model, case_id] for panel in (scope.panel, scope.against)}
        error = (self._overlap.probabilities[scope.panel][model, case_id] - values[scope.against]) ** 2
        said = ", ".join(f"{panel}: {value_text(BY_OUTCOME, value)}" for panel, value in values.items())
        words = "agrees" if values[scope.panel] == values[scope.against] else "disagrees"
        cards = tuple(EvidenceCard(panel, model, "", case_id) for panel in values)
        return ReportRow(
            label=case_id,
            note=f"{model}. {said}. Squared error {error:.3f}.",
            value=words,
            number=error,
            group=words,
            cards=cards,
        )

    def _compared_choice(self, scope: ComparisonScope, choice: Preference) -> ReportRow:
        scores = {m: self._overlap.probabilities[scope.panel][m, choice.case_id] for m in (choice.first, choice.second)}
        lead = scores[choice.first] - scores[choice.second]
        if choice.outcome == 0.5:
            words = "tie" if lead else "tie, and the judge draws"
        else:
            words = "the judge draws" if not lead else "agrees" if (lead > 0) == (choice.outcome > 0.5) else "disagrees"
        error = ((1 + lead) / 2 - choice.outcome) ** 2
        scored = ", ".join(f"{model} {score:.3f}" for model, score in scores.items())
        note = f"{choice.rater}: {_choice(choice).value}. Judge: {scored}. Squared error {error:.3f}."
        cards = tuple(EvidenceCard(scope.panel, model, "", choice.case_id) for model in scores)
        return ReportRow(label=choice.case_id, note=note, value=words, number=error, group=words, cards=cards)


def _entry(result: ModelScores) -> LeaderboardEntry:
    return LeaderboardEntry(result.track, result.panel, result.model, result.ablation)


def _entries(board: Leaderboard) -> list[LeaderboardEntry]:
    return [LeaderboardEntry(board.track, board.panel, place.model, "") for place in board.places]


def _choice(choice: Preference) -> ReportRow:
    models = sorted((choice.first, choice.second))
    words = "equal" if choice.outcome == 0.5 else f"{choice.first if choice.outcome else choice.second} is better"
    cards = tuple(EvidenceCard(choice.panel, model, "", choice.case_id) for model in models)
    return ReportRow(
        label=choice.case_id,
        note=f"{' against '.join(models)}, by {choice.rater}",
        value=words,
        number=None,
        group=words,
        cards=cards,
    )

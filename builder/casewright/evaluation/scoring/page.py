"""Scores as one HTML page. From a workspace, each opens down to its evidence, whose media stays in that workspace."""

import os
from collections import defaultdict
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, StrictUndefined

from casewright.core.case import Case, MediaFile
from casewright.core.hashing import digest
from casewright.core.results import Result
from casewright.core.store import Store
from casewright.evaluation.scoring.marks import MEASUREMENTS, Marks, SkillScore, Verdict, panel_of
from casewright.evaluation.scoring.scores import ModelScores, Scores

_TEMPLATE = Path(__file__).with_name("page.html.j2")


def page(scores: Scores, marks: Marks, store: Store | None, folder: Path) -> bytes:
    given: dict[tuple[str, str, str, str], list[SkillScore | Verdict]] = defaultdict(list)
    every: list[SkillScore | Verdict] = [*marks.skills, *marks.verdicts]
    for mark in every:
        given[mark.panel, mark.model, mark.ablation, mark.case_id].append(mark)
    trees = {(_panel(each), each.model, each.ablation, each.case_id): each for each in marks.trees}
    outputs = {(each.model, each.ablation, each.case_id): each for each in marks.trees}

    def branches(result: ModelScores) -> dict[str, list[dict[str, object]]]:
        """Its cases by category. People's verdicts are shown with the output, and not with a judge's reasons."""
        found: dict[str, list[dict[str, object]]] = {name: [] for name in (*result.settings, *result.categories)}
        for case_id, value in sorted(result.cases.items()):
            facts, key = marks.facts[case_id], (result.panel, result.model, result.ablation, case_id)
            tree = trees.get(key) or (
                (seen := outputs.get(key[1:])) and seen.replace(skills=(), plan=(), prediction="")
            )
            name = facts.category if result.settings else f"{facts.suite}/{facts.category}"
            found[name].append(
                {"id": case_id, "value": value, "marks": given[key], "tree": tree, "case": subject(tree)}
            )
        return {name: cases for name, cases in found.items() if cases}

    def subject(tree: Result | None) -> Case | None:
        return store.version(tree.output.subject) if store and tree and tree.output else None

    def address(file: MediaFile) -> str:
        return quote(Path(os.path.relpath(store.media.path(file), folder)).as_posix()) if store else ""

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update(address=address, zip=zip)
    template = environment.from_string(_TEMPLATE.read_text("utf-8"))
    text = template.render(scores=scores, branches=branches, anchor=lambda *parts: f"s{digest(*parts)[:10]}")
    return text.encode(errors="replace")


def _panel(result: Result) -> str:
    return panel_of("model", result.judge) if result.judge else MEASUREMENTS

"""Finds the cases of a release that no skill would score. A release's skills cannot be changed afterwards."""

from collections.abc import Iterator
from pathlib import Path

from casewright.core.errors import Refused, name_some
from casewright.definition.probes import Family
from casewright.definition.skills import ROUTED_PLAN_KEY, Skills
from casewright.release.inventory import ReleaseInventory
from casewright.workspace.store import Store


def check_scoring(root: Path, records: Store, inventory: ReleaseInventory, draft: bool) -> list[str]:
    """Return warnings about cases that would get no score. Unless it is a draft, refuse a category that gets none."""
    skills = Skills.load(root)
    skills.require_known(inventory.taxonomy)
    cases, known = dict(_unscored_cases(skills, records, inventory)), inventory.taxonomy.categories
    categories = [each for each in skills.unscored(inventory.taxonomy) if each in cases.values()]
    categories += sorted({(suite, name) for suite, name in cases.values() if name not in known.get(suite, {})})
    if categories and not draft:
        raise Refused(f"{skills.explain_unscored(categories)} No review round is lost by that.")
    warnings = [skills.explain_unscored(categories)] if categories else []
    if others := sorted(case_id for case_id, category in cases.items() if category not in categories):
        warnings.append(f"these cases get no score, since their controls never move the camera: {name_some(others)}")
    return warnings


def _unscored_cases(skills: Skills, records: Store, inventory: ReleaseInventory) -> Iterator[tuple[str, Family]]:
    for case_id, entry in inventory.entries.items():
        plan = skills.plan(records.case(case_id), records.metadata(ROUTED_PLAN_KEY.format(entry.content_hash)))
        if not skills.can_score(entry.suite, (line.role for line in plan if line.used)):
            yield case_id, (entry.suite, entry.category)

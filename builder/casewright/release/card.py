"""The dataset card and the Croissant record. Every figure in them is counted from the release."""

import io
import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from ruamel.yaml import YAML

from casewright.core.case import SUITES, Provenance
from casewright.core.errors import InputError
from casewright.core.files import read_text
from casewright.core.services import ROLES
from casewright.core.templates import render
from casewright.core.workspace import Workspace
from casewright.release.parquet import Table
from casewright.review import figures
from casewright.review.entries import Advice, Dispute, Edit
from casewright.review.gate import Standing
from casewright.review.policy import KINDS
from casewright.review.rounds import Review


def write_card(
    folder: Path,
    workspace: Workspace,
    review: Review,
    standings: Sequence[Standing],
    tables: Sequence[Table],
    version: str,
    draft: bool,
) -> None:
    dataset = workspace.config.dataset
    title = dataset.title or "Untitled benchmark"
    suites = {suite.lower() for suite in SUITES}
    values = {
        "title": title,
        "version": version,
        "draft": draft,
        "dataset": dataset,
        "tables": tables,
        "configs": [table.name for table in tables if table.name in suites],
        **_contents(workspace, review, standings),
        **_reviewing(review, standings),
    }
    header = {
        "pretty_name": title,
        **({"license": dataset.license.lower()} if dataset.license else {}),
        "tags": ["benchmark", "world-models", "casewright"],
        "configs": [
            {"config_name": table.name, "data_files": [{"split": "test", "path": table.path}]} for table in tables
        ],
    }
    front = io.StringIO()
    YAML().dump(header, front)
    card = _fill(workspace.root / "data_cards" / "README.md.j2", values)
    (folder / "README.md").write_bytes(f"---\n{front.getvalue()}---\n\n{card}\n".encode())
    template = workspace.root / "data_cards" / "croissant.json.j2"
    try:
        croissant = json.loads(_fill(template, values))
    except json.JSONDecodeError as error:
        raise InputError(f"{template} does not give valid JSON ({error}). Correct the template.") from None
    (folder / "croissant.json").write_bytes(json.dumps(croissant, indent=2).encode())


def _fill(template: Path, values: Mapping[str, object]) -> str:
    return render(read_text(template, 1), values, template, {"text": _as_text})


def _as_text(value: object) -> str:
    """Markdown that shows the value as it is, on one line."""
    return re.sub(r"([\\`*\[\]<>|#&~!$]|\b_|_\b)", r"\\\1", " ".join(str(value).split()))


def _contents(workspace: Workspace, review: Review, standings: Sequence[Standing]) -> dict[str, object]:
    cases = sorted(
        (standing.case for standing in standings), key=lambda case: (SUITES.index(case.suite), case.category)
    )
    counts = Counter((case.suite, case.category, case.provenance.source) for case in cases)
    twinned = Counter((case.suite, case.category, case.provenance.source) for case in cases if case.twin_group)
    released = Counter(case.suite for case in cases if case.provenance.recipe)
    quotas = {suite: int(workspace.store.fact(f"quota/{suite}") or 0) for suite in SUITES}
    credits = {credit.replace(item="", consent="") for case in cases for credit in case.provenance.credits}
    models = Counter((role, name) for case in cases for role, name in case.provenance.tools.items() if role in ROLES)
    return {
        "total": len(cases),
        "suites": {case.suite for case in cases},
        "edited": len(
            {e.case_id for e in review.log.entries if isinstance(e, Edit) and e.cause == "revised"}
            & {case.id for case in cases}
        ),
        "composition": [
            dict(zip(("suite", "category", "source"), key, strict=True)) | {"cases": count, "twinned": twinned[key]}
            for key, count in counts.items()
        ],
        "left_out": len(review.standings) - len(cases),
        "shortfalls": [
            {"suite": s, "asked": asked, "released": released[s]} for s, asked in quotas.items() if released[s] < asked
        ],
        "origins": list(Counter(_origin(case.provenance) for case in cases).items()),
        # Sorted, and without case ids: a recording's title beside its case would give the answer away.
        "credits": sorted(credits, key=lambda credit: (credit.collection, credit.author, credit.title, str(credit))),
        "models": sorted(models.items()),
        "rejections": Counter(item.rejection.name for item in workspace.store.stored() if item.rejection).most_common(),
        "audits": Counter(
            standing.audit.verdict if standing.audit else "not run" for standing in standings
        ).most_common(),
        "audit_tiers": Counter(tier for each in standings if each.audit for tier in each.audit.tiers).most_common(),
    }


def _origin(made: Provenance) -> tuple[str | None, ...]:
    licenses = ", ".join(sorted({credit.license or "not stated" for credit in made.credits}))
    return (
        made.source,
        made.quality,
        made.license or licenses or None,
        made.credit or ("see below" if made.credits else None),
    )


def _reviewing(review: Review, standings: Sequence[Standing]) -> dict[str, object]:
    counted = [verdict for standing in standings for verdict in standing.verdicts if verdict.round < review.round]
    entries = [entry for standing in standings for entry in review.log.about(standing.case.id)]
    return {
        "agreement": figures.agreement(v for each in figures.counted_by_round(review).values() for v in each),
        "guesses": figures.guesses(review, standings),
        "disputed": len({entry.case_id for entry in entries if isinstance(entry, Dispute)}),
        "advised": Counter(model for model, _ in {(e.model, e.case_id) for e in entries if isinstance(e, Advice)}),
        "policy": review.policy,
        "rounds": review.log.closings,
        "kinds": [
            {"kind": kind, "verdicts": len(reviewers), "reviewers": len(set(reviewers))}
            for kind in KINDS
            if (reviewers := [verdict.reviewer for verdict in counted if verdict.kind == kind])
        ],
        "log_length": len(review.log.entries),
        "log_head": review.log.head,
    }

"""An audit as one HTML page that needs no other file."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from jinja2 import Environment, StrictUndefined

from casewright.audit.benchmark import AuditCase
from casewright.audit.report import AuditReport
from casewright.workspace.records.audit import Verdict, split_by_findings

_TEMPLATE = Path(__file__).with_name("page.html.j2")
_MAX_ROWS = 1000  # of each verdict


def render_page(report: AuditReport, cases: Sequence[AuditCase]) -> bytes:
    """Render the report as HTML. `cases` are in the order of its audits."""
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["marked"] = split_by_findings
    rows = sorted(zip(report.audits, cases, strict=True), key=lambda row: (not row[0].findings, -row[0].score))
    text = environment.from_string(_TEMPLATE.read_text("utf-8")).render(
        report=report,
        counts=Counter(audit.verdict for audit in report.audits),
        rows={verdict: [row for row in rows if row[0].verdict == verdict] for verdict in get_args(Verdict)},
        prompts={case.text.id: case.text.prompt for case in cases},
        has_wrong_options=any(case.text.answer and case.text.alternatives for case in cases),
        most=_MAX_ROWS,
    )
    return text.encode(errors="replace")

"""Writes the page: tables of figures as HTML, and their cases as data, so that a large report opens quickly."""

import hashlib
from base64 import b64encode
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from casewright.evaluation.scoring.aggregate import BY_SKILLS
from casewright.evaluation.scoring.inputs import ScoreInputs
from casewright.evaluation.scoring.report.evidence import EvidenceDescriber, Json
from casewright.evaluation.scoring.report.figures import FigureIndex
from casewright.evaluation.scoring.report.rows import EvidenceCard
from casewright.evaluation.scoring.scores import Scores
from casewright.workspace.store import Store

_HERE = Path(__file__).parent


def render_page(scores: Scores, inputs: ScoreInputs, store: Store | None, folder: Path) -> bytes:
    """Render the page that is to be saved in `folder`. It allows its own script to run, and no other."""
    figures, script = FigureIndex(inputs), (_HERE / "page.js").read_text("utf-8")
    environment = Environment(
        loader=FileSystemLoader(_HERE), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["zip"] = zip
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    text = environment.get_template("page.html.j2").render(
        scores=scores,
        cases=figures,
        by_skills=BY_SKILLS,
        data=lambda: _page_data(figures, EvidenceDescriber(inputs, figures.case_scores, store, folder)),
        script=script,
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return text.encode(errors="replace")


def _page_data(figures: FigureIndex, describer: EvidenceDescriber) -> Json:
    """Gather what the figures open to. The template asks for it last, when it has named them all."""
    numbers: dict[EvidenceCard, int] = {}
    rows = [[*row[:-1], [numbers.setdefault(each, len(numbers)) for each in row.cards]] for row in figures.rows]
    described = [describer.describe(each) for each in numbers]
    return {"lists": figures.lists, "rows": rows, "cards": described, "subjects": describer.subjects}

"""The `score` command: computes figures from tables or a workspace, writes the page, and can reopen cases' review."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from casewright.core.errors import InputError
from casewright.evaluation.case_columns import Where, describe_where
from casewright.evaluation.qa.replies import holds_replies, import_replies
from casewright.evaluation.qa.scored_replies import write_reply_table
from casewright.evaluation.scoring.aggregate import BY_QUESTIONS
from casewright.evaluation.scoring.from_tables import read_score_tables, write_score_tables
from casewright.evaluation.scoring.from_workspace import load_score_inputs, results_folder
from casewright.evaluation.scoring.inputs import ScoreInputs
from casewright.evaluation.scoring.report.page import render_page
from casewright.evaluation.scoring.scorer import compute_scores
from casewright.evaluation.scoring.scores import Leaderboard, Scores
from casewright.io.files import require_writable, write_atomic
from casewright.review.reopen import reopen
from casewright.workspace.store import Store
from casewright.workspace.workspace import PathLike, Workspace, is_workspace

_REPORT = "report.html"


def score(
    source: PathLike,
    *more: PathLike,
    report: PathLike | None = None,
    without: Sequence[str] = (),
    by: Sequence[str] = (),
    where: Where | None = None,
    replies: Sequence[PathLike] = (),
    send_back: bool = False,
    encoding: str | None = None,
) -> Scores:
    """Score one or more tables, or a workspace and a version. A workspace always gets its tables and its page.

    `without` names models and judges to leave out. `send_back` reopens the review of the cases that every model passes,
    or that every model fails. `by` names columns to break the scores down by: attributes, scene axes or `source`.
    Left out, it is `difficulty` if the cases differ in that.
    `where` keeps to the cases with certain values in such columns, as in `{"lab": ["north", "south"]}`. `replies` are
    folders of `ask_questions` from outside the workspace, which then keeps them.
    """
    path = Path(report) if report else None
    if path and path.suffix.lower() != ".html":
        raise InputError(f"{path}: end the report's name in .html. For JSON, use --json.")
    if path:
        require_writable(path)
    if not is_workspace(Path(source)):
        if send_back or without:
            raise InputError("--send-back and --without need the workspace: `casewright score WS VERSION`.")
        if replies or any(map(holds_replies, map(Path, (source, *more)))):
            raise InputError("Replies are scored in their workspace: `casewright score WS VERSION --replies DIR`.")
        inputs = read_score_tables([Path(each) for each in (source, *more)], encoding)
        return _score_and_report(_chosen(inputs, where), None, path, by)
    if len(more) != 1:
        raise InputError(f"{source} is a workspace. Name one version after it.")
    with Workspace(source) as ws:
        version, left_out = str(more[0]), [without] if isinstance(without, str) else without
        notes = import_replies(ws, version, replies) if replies else []
        inputs, folder = load_score_inputs(ws, version, left_out), results_folder(ws.root, version)
        inputs.notes += notes
        if path and path.resolve().is_relative_to((ws.root / "releases").resolve()):
            raise InputError(f"{path} is among the releases, and a report shows the answers. Write it elsewhere.")
        scores = _score_and_report(_chosen(inputs, where), ws.store, path or folder / _REPORT, by)
        write_score_tables(inputs, folder)
        write_reply_table(inputs.replies, folder)
        if not send_back:
            return scores
        if not _video_boards(scores):
            raise InputError(
                "--send-back needs two models or more whose videos were judged alike. Evaluate another first."
            )
        unvalidated = sorted({each.panel for each in scores.results if each.unvalidated})
        cautions = (f"Cases were sent back on the word of {panel}, which is unvalidated." for panel in unvalidated)
        return scores.replace(sent_back=reopen(ws, _unanimous(scores), version), warnings=(*scores.warnings, *cautions))


def update_files(ws: Workspace, version: str) -> list[Path]:
    """Write a version's tables, and return their paths. A page from an earlier `score` is written again too."""
    inputs, folder = load_score_inputs(ws, version), results_folder(ws.root, version)
    tables = write_score_tables(inputs, folder)
    if (folder / _REPORT).exists():
        _score_and_report(inputs, ws.store, folder / _REPORT)
    return tables


def _chosen(inputs: ScoreInputs, where: Where | None) -> ScoreInputs:
    if not where:
        return inputs
    ids = dict.fromkeys((*inputs.metadata, *(each.case_id for each in inputs.preferences)))
    some = inputs.only(inputs.columns.select(where, ids))
    if not (some.replies or some.videos or some.skills or some.verdicts or some.preferences):
        raise InputError(f"--where: no model has been evaluated on a case with {describe_where(where)}.")
    return replace(some, title=f"{inputs.title}, cases with {describe_where(where)}")


def _score_and_report(inputs: ScoreInputs, store: Store | None, path: Path | None, by: Sequence[str] = ()) -> Scores:
    columns = dict.fromkeys(inputs.columns.find(name, "--by") for name in ([by] if isinstance(by, str) else by))
    if not columns and inputs.columns.varies("difficulty"):
        columns = {"difficulty": None}
    scores = compute_scores(inputs, list(columns))
    if path:
        write_atomic(path, render_page(scores, inputs, store, path.parent))
    return scores.replace(report=path and str(path))


def _unanimous(scores: Scores) -> Sequence[str]:
    return sorted({name for board in _video_boards(scores) for name in (*board.all_pass, *board.all_fail)})


def _video_boards(scores: Scores) -> list[Leaderboard]:
    """Return the leaderboards of videos. On questions, guessing alone makes many cases unanimous."""
    return [board for board in scores.leaderboards if board.track != BY_QUESTIONS]

"""Changes a workspace's rubric, and scores whatever it then holds."""

from ruamel.yaml import YAML

import casewright
from helpers import filled_sheet, read_csv, write_csv


def set_criteria(workspace, *names):
    rubric = YAML().load(path := workspace / "review" / "rubric.yaml")
    known = rubric["criteria"]
    rubric["criteria"] = {name: known.get(name, {"anchors": {1: "Not at all", 5: "Wholly"}}) for name in names}
    YAML().dump(rubric, path)


def scored_sheet(workspace, reviewer, changes=None, score="3"):
    """A sheet that accepts every case but for `changes`, with a score for each of the rubric's criteria."""
    criteria = casewright.review_status(workspace).criteria
    path = filled_sheet(workspace, reviewer)
    rows = [row | dict.fromkeys(criteria, score) | (changes or {}).get(row["case_id"], {}) for row in read_csv(path)]
    return write_csv(path, rows) if rows else path


def submit_scored(workspace, reviewer, changes=None, score="3"):
    path = scored_sheet(workspace, reviewer, changes, score)
    return casewright.submit_sheet(workspace, path, reviewer, kind="scripted")

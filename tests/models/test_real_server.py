"""The authors against SmolVLM, on six real first frames. With `-n0 -s`, it prints what became of each."""

import json
import os
import shutil

import pytest

import casewright
from casewright.core.case import Scene
from casewright.core.config import RunConfig
from casewright.core.errors import Rejection
from casewright.core.model_config import Roles
from casewright.definition.taxonomy import Taxonomy
from casewright.media import read_image
from casewright.models.models import Models
from casewright.sources.base import CaseRequest, SourceContext
from casewright.sources.vision.context import CandidateContext, VisionContext
from casewright.sources.vision.validator import ValidationItem, validate
from casewright.workspace.defaults import DEFAULTS
from helpers import cli, configure, write_csv

pytestmark = pytest.mark.slow


def built_from(picture, family, folder, **roles):
    """The check that rejected the picture, and why."""
    folder.mkdir()
    shutil.copy(picture, folder / "frame.png")
    table = write_csv(folder / "table.csv", [{"file": "frame.png", "category": family, "license": "apache-2.0"}])
    casewright.add_to_library(folder / "ws", table, local_only=True)
    cli("build", configure(folder / "ws", **roles), "--source", "library", expect=1)
    if any(case.category == family for case in casewright.list_cases(folder / "ws")):
        return "accepted", ""
    [case] = {case.reason: case for case in casewright.list_cases(folder / "ws", rejected=True)}.values()
    assert case.media["image"].is_file()
    return case.rejected_by, case.reason


def test_a_small_real_model_ends_in_recorded_rejects(outside_data, service, tmp_path):
    pytest.importorskip("transformers", reason="needs the `local` extra, and transformers[serving]")
    from local_server import serving

    casewright.import_cases(tmp_path / "known", outside_data / "harnesseval")
    fates, frames = {}, int(os.environ.get("CASEWRIGHT_TEST_FRAMES", 2))  # each takes a minute or two
    with serving(tmp_path) as role:
        real = role | {"max_tokens": 200, "repairs": 0}
        models = Models(tmp_path, Roles(planner=real), RunConfig())
        context = VisionContext(SourceContext(tmp_path, Taxonomy.load(DEFAULTS), models, ()))
        for case in casewright.list_cases(tmp_path / "known")[:frames]:
            picture, family = case.media["image"], case.category
            fates[family, "whole build"] = built_from(picture, family, tmp_path / family, planner=real)

            # The model may fail at the first question. So the planner also gets the authors' own list of things,
            # and the validator the authors' own case.
            things = [*case.anchors, case.target or "flag", "fan", "pole"]
            service.amend = lambda call, fields, things=things: "things" in fields and fields.update(things=things)
            roles = {"planner": real, "validator": service.role(local=True)}
            fates[family, "planner"] = built_from(picture, family, tmp_path / f"{family}-2", **roles)

            claim = ValidationItem(
                {"image": read_image(picture)}, case.target or things[0], {"action": case.prompt}, case.answer
            )
            try:
                validate(CandidateContext(context, CaseRequest("agentic", family, Scene(), 0, "draft"), ()), [claim])
                fates[family, "validator"] = ("accepted", "")
            except Rejection as why:
                fates[family, "validator"] = (why.check, why.reason)
    print(*(json.dumps([*key, *fate]) for key, fate in fates.items()), sep="\n")
    assert len(fates) == 3 * frames
    assert (tmp_path / "serve.log").read_text().count('/v1/chat/completions HTTP/1.1" 200') >= 3 * frames
    for stage in ("whole build", "planner", "validator"):
        assert any(check != "accepted" and reason for (_, each), (check, reason) in fates.items() if each == stage)

import pytest
from typer.testing import CliRunner

import casewright
from casewright.cli.build import app
from casewright.sources.base import SOURCES, Capability, Unsupported
from helpers import groups, json_lines, replace_in, submit
from tiny_source import Tiny, build_tiny

SHOWN = {"environment": ["kitchen", "workshop", "garden"], "foreground": ["bottle", "tin_can", "rope"]}


@SOURCES.register("narrow")
class Narrow(Tiny):
    def capability(self, suite, category):
        if suite != "ADR":
            raise Unsupported("it has no camera")
        return Capability(2, SHOWN)


def scenes(workspace):
    return {case.id: case.scene for case in casewright.list_cases(workspace)}


def test_a_dry_run_gives_coverage_and_why_each_category_has_no_source(tmp_path):
    options = ["--preset", "omni", "--suite", "ADR", "--suite", "AVIR", "--source", "narrow", "--dry-run", "--json"]
    done = CliRunner().invoke(app, ["build", str(tmp_path / "ws"), *options])
    planned = json_lines(done)
    assert {tuple(case) for case in planned} == {("suite", "category", "scene", "source", "difficulty")}
    assert {case["category"] for case in planned if case["source"]} == {"contact"}
    assert all(all(case["scene"].values()) for case in planned)
    assert "  AVIR making, 24 cases (narrow: it has no camera)\n" in done.stderr
    assert "ADR music, 12 cases (narrow: within what it can show, it needs 'instrument', which only" in done.stderr
    assert "that 16 sampled groups could hold (random sampling: " in done.stderr


@pytest.mark.slow
def test_a_slot_has_one_scene_whatever_the_quotas(tmp_path):
    def contact(**options):
        planned = casewright.plan_build(tmp_path / "ws", seed=0, sources=["tiny"], **options)
        return [case.scene for case in planned if case.category == "contact"]

    large = contact(suites=["ADR"], count=60)
    assert (large[:32], large[:2]) == (contact(preset="paper"), contact())


def test_a_build_reports_the_scenes_that_it_accepted(tiny):
    before, planned = scenes(tiny), casewright.estimate_build(tiny, suites=["ADR"]).coverage
    assert build_tiny(tiny).coverage == planned
    submit(tiny, "script-a", {groups(tiny)[0][0]: {"decision": "reject", "comment": "dull"}})
    replace_in(tiny / "casewright.yaml", "max_attempts: 30", "max_attempts: 1")
    assert (planned.whole.groups, build_tiny(tiny).coverage.whole.groups) == (3, 2)
    replace_in(tiny / "casewright.yaml", "max_attempts: 1", "max_attempts: 2")
    assert build_tiny(tiny).coverage == planned
    assert set(scenes(tiny).values()) == set(before.values())


def test_the_plot_keeps_apart_two_categories_of_one_name(tiny):
    (tiny / "taxonomy" / "presets.yaml").write_text("demo: {VDR: {animals: 2}, AVIR: {animals: 2}}")
    casewright.build(tiny, suites=["VDR", "AVIR"], sources=["tiny"], executor="inline")
    page = (tiny / "gallery.html").read_text("utf-8")
    assert all(f"<span>{name}</span>" in page for name in ("VDR animals", "AVIR animals", "contact"))


def test_what_no_source_can_show_is_reported_before_the_first_group(tiny):
    (tiny / "taxonomy" / "presets.yaml").write_text("demo: {ADR: {contact: 8, music: 2}}")
    lines = []
    options = {"suites": ["ADR"], "count": 12, "sources": ["narrow"], "executor": "inline"}
    casewright.build(tiny, **options, progress=lambda *report: lines.append(report[2]))
    assert lines[0].startswith("ADR music: left out, no configured source can show it")


def test_a_group_made_again_keeps_its_scene_when_the_taxonomy_has_changed(tiny):
    before, case = scenes(tiny), casewright.list_cases(tiny)[0]
    replace_in(tiny / "taxonomy" / "scenes.yaml", f"  {case.scene.density}:", "  renamed:")
    case.media["image"].unlink()
    assert casewright.build(tiny, suites=["ADR"], repair=True, executor="inline").made == 2
    assert scenes(tiny) == before


def test_a_group_whose_scene_its_source_has_lost_is_not_given_another(tiny, monkeypatch):
    case = casewright.list_cases(tiny)[0]
    case.media["image"].unlink()
    others = {"sparse", "moderate", "cluttered"} - {case.scene.density}
    monkeypatch.setattr(Tiny, "capability", lambda *_: Capability(2, {"density": others}))
    with pytest.raises(casewright.InputError, match=f"can no longer show the density {case.scene.density}"):
        casewright.build(tiny, suites=["ADR"], repair=True, executor="inline")

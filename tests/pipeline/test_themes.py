"""`build --where`."""

from collections import Counter

import pytest
from typer.testing import CliRunner

import casewright
from casewright.cli.build import app
from casewright.core.case import AXES
from casewright.core.errors import InputError
from casewright.sampling.slots import apportion_cases
from casewright.sampling.theme import Theme
from casewright.workspace.workspace import Workspace
from helpers import groups, hashes, json_lines, replace_in, submit
from staged import TAXONOMY


def build(root, **options):
    return casewright.build(root, suites=["adr"], executor="inline", **options)


def places(root):
    return {case.id: case.scene.environment for case in casewright.list_cases(root)}


def test_a_theme_is_read_as_it_is_typed():
    typed = ["Density=sparse", "environment=Living room", "environment=kitchen, office"]
    theme = Theme.parse(typed, TAXONOMY.axes, "--where")
    assert theme.values == {"environment": ("living_room", "kitchen", "office"), "density": ("sparse",)}
    assert Theme.parse(theme.values, TAXONOMY.axes, "--where") == theme


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("enviroment=kitchen", "unknown axis 'enviroment'. Did you mean 'environment'"),
        ("environment=kichen", "has no environment 'kichen'. Did you mean 'kitchen'"),
        ("foreground=kitchen", "Did you mean environment=kitchen"),
        ("environment=transitional", "environments of that kind: .*porch"),
        ("kitchen", "write AXIS=VALUE"),
        ("Difficulty=hard", "Choose levels with --difficulty"),
        ("density=,", "density has no value"),
    ],
)
def test_a_fault_in_a_theme_gets_a_suggestion(typed, message):
    with pytest.raises(InputError, match=message):
        Theme.parse([typed], TAXONOMY.axes, "--where")


def test_a_category_at_its_limit_leaves_its_share_to_the_others():
    even = dict.fromkeys("abc", 1)
    assert apportion_cases(9, even, lambda *_: 1, {"a": 1}) == {"a": 1, "b": 4, "c": 4}
    assert apportion_cases(3, even, lambda *_: 1, dict.fromkeys("abc", 0)) == even


def test_a_theme_is_saved_binds_only_new_cases_and_can_be_cleared(tiny):
    before, hashed = places(tiny), set(hashes(tiny))
    place = min({"kitchen", "office", "workshop", "laboratory"} - set(before.values()))
    done = build(tiny, count=10, where={"environment": place})
    assert Counter(places(tiny).values()) == Counter(before.values()) + Counter({place: 4})
    assert (done.coverage.whole.groups, done.where) == (2, {"environment": (place,)})
    assert "outside the theme: 6" in done.warnings[0]
    assert f"where: {{environment: [{place}]}}" in (tiny / "casewright.yaml").read_text()
    planned = Counter(case.scene.environment for case in casewright.plan_build(tiny, suites=["ADR"], count=12))
    assert planned == Counter(before.values()) + Counter({place: 6})
    assert build(tiny, where={}).coverage.whole.groups == 5
    assert hashed < set(hashes(tiny))
    with Workspace(tiny) as ws:
        assert ws.config.build.where == {}


@pytest.mark.slow
def test_an_earlier_case_is_repaired_in_its_own_scene_and_replaced_within_the_theme(tiny):
    before = places(tiny)
    place = min({"kitchen", "office", "workshop", "laboratory"} - set(before.values()))
    casewright.list_cases(tiny)[0].media["image"].unlink()
    assert build(tiny, where=[f"environment={place}"], repair=True).made == 2
    assert places(tiny) == before
    submit(tiny, "script-a", {groups(tiny)[0][0]: {"decision": "reject", "comment": "dull"}})
    build(tiny)
    assert [now for name, now in places(tiny).items() if name not in before] == [place, place]


@pytest.mark.slow
def test_a_count_is_met_when_the_theme_changes_and_leftover_cases_are_still_repaired(tiny):
    (tiny / "taxonomy" / "presets.yaml").write_text("demo: {ADR: {contact: 2, music: 2}}")
    done = build(tiny, count=8, where={"foreground": "bottle"})
    assert (done.cases, done.shortfalls) == (8, ())
    assert "ADR music gets no new cases" in done.warnings[0]
    assert build(tiny, where={"foreground": "guitar"}).made == 0
    assert build(tiny, where={}).made == 4
    for case in casewright.list_cases(tiny):
        case.media["image"].unlink()
    assert build(tiny, repair=True).made == 12


@pytest.mark.slow
def test_the_dry_run_keeps_to_every_axis_and_says_what_the_theme_rules_out(tmp_path):
    theme = dict(zip(AXES, ("kitchen", "ball", "table", "sparse", "cinematic", "third_person"), strict=True))
    options = [word for axis, name in theme.items() for word in ("--where", f"{axis}={name}")]
    command = ["build", str(tmp_path / "ws"), "--preset", "simulated", "--suite", "VDR", "--dry-run", "--json"]
    done = CliRunner().invoke(app, [*command, *options])
    served = [case for case in json_lines(done) if case["source"]]
    assert {case["category"] for case in served} == {"physics", "memory"}
    assert all(case["scene"] == theme for case in served)
    assert "VDR puzzles, 6 cases (sim: the theme has foreground=ball, and the foreground must be marble_" in done.stderr
    assert "Coverage within the theme: 100.0% of the 15 pairs" in done.stderr
    assert not (tmp_path / "ws").exists()


@pytest.mark.slow
def test_a_theme_in_the_configuration_is_checked_and_the_option_clears_it(tiny):
    replace_in(tiny / "casewright.yaml", "where: {}", "where: {environment: kitchen, foreground: [tractor]}")
    with pytest.raises(InputError, match="No scene is possible, since the theme has environment=kitchen, foreground="):
        build(tiny)
    replace_in(tiny / "casewright.yaml", "tractor", "traktor")
    with pytest.raises(InputError, match=r"casewright.yaml, build.where: .*Did you mean 'tractor'"):
        build(tiny)
    command = ["build", str(tiny), "--suite", "ADR", "--executor", "inline", "--clear-where"]
    assert CliRunner().invoke(app, command).exit_code == 0
    assert "where: {}" in (tiny / "casewright.yaml").read_text()

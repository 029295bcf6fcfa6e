"""The worked examples of docs/extending.md, and what a user is told when an edit asks for the impossible."""

import re
import shlex
from pathlib import Path

import pytest
from ruamel.yaml import YAML
from typer.testing import CliRunner

import casewright
from casewright.cli.build import app
from helpers import cli, configure, json_lines, replace_in
from plugins import install

GUIDE = (Path(__file__).parents[2] / "docs" / "extending.md").read_text("utf-8")


def add(path, text):
    """Put the lines under the top-level keys that they name, as someone with an editor would."""
    old = path.read_text("utf-8")
    for heading, key, lines in re.findall(r"^((\w+):\n)((?: .*\n)+)", text, re.MULTILINE):
        found = re.search(rf"^{key}:.*\n", old, re.MULTILINE)
        old = old[: found.end()] + lines + old[found.end() :] if found else old + heading + lines
    path.write_text(old, "utf-8")


def follow(section, workspace):
    """Make a section's edits. Its command is returned, for this workspace and with a seed."""
    text = GUIDE.partition(f"## {section}\n")[2].partition("\n## ")[0]
    for name, lines in re.findall(r"```\w+\n# (\S+)\n(.*?)```", text, re.DOTALL):
        path = (workspace if name.endswith(".yaml") else workspace.parent) / name
        if path.exists():
            add(path, lines)
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_text(lines, "utf-8")
    options = shlex.split(re.search(r"^casewright build ws ([^|\n]*)", text, re.MULTILINE)[1])
    return ["build", str(workspace), *options, "--seed", "0"]


@pytest.mark.slow
def test_a_new_place_and_thing_are_sampled(service, tmp_path):
    command = follow("Adding a value", configure(tmp_path / "ws", **service.roles()))
    scenes = [case["scene"] for case in json_lines(CliRunner().invoke(app, command))]
    assert {scene["midground"] for scene in scenes if scene["environment"] == "bakery"} == {"counter", "open_floor"}
    places = {scene["environment"] for scene in scenes if scene["foreground"] == "rolling_pin"}
    assert set() < places <= {"bakery", "kitchen", "cafe", "restaurant_kitchen"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("section", "suite", "category", "cases"),
    [("Adding a family", "agentic", "mirror_consistency", 2), ("Adding a subcategory", "MSR", "weighing", 8)],
)
def test_a_new_category_is_built_from_its_ideas(service, tmp_path, section, suite, category, cases):
    command = follow(section, workspace := configure(tmp_path / "ws", **service.roles()))
    service.amend = lambda call, fields: call.form == "RoutePlan" and fields.update(keys=["A", "A"])
    done = CliRunner().invoke(app, command)
    assert done.exit_code == 0, done.output
    assert [(case.suite, case.category) for case in casewright.list_cases(workspace)] == [(suite, category)] * cases
    pictures = " ".join(call.text for call in service.asked("/v1/images/generations"))
    ideas = YAML(typ="safe").load(workspace / "taxonomy" / "briefs.yaml")[suite][category]["ideas"]
    assert all(idea["shows"] in pictures for idea in ideas)


@pytest.mark.slow
def test_a_recipe_from_a_plug_in_builds_a_case(tmp_path):
    command = follow("Adding a recipe", workspace := casewright.init_workspace(tmp_path / "ws"))
    assert "unknown recipe 'slide_away'" in cli(*command, expect=2).stderr
    cli(*command, "--workers", 2, env=install(tmp_path / "slides"))
    [case] = casewright.list_cases(workspace)
    side = re.match(r"Slide the \w+ puck to the (left|right)\.", case.prompt)[1]
    assert f"further to the {side}" in case.answer and case.media["image"].exists()


def test_an_idea_is_used_only_for_the_foregrounds_that_it_suits(service, tmp_path):
    workspace = configure(tmp_path / "ws", **service.roles())
    ideas = "[{shows: About cords., suits: [cord]}, {shows: About a mug., suits: [mug]}]"
    (workspace / "taxonomy" / "briefs.yaml").write_text(f"agentic: {{intentional_transition: {{ideas: {ideas}}}}}")
    (workspace / "taxonomy" / "presets.yaml").write_text("demo: {agentic: {intentional_transition: 4}}")
    casewright.build(workspace, sources=["generated"], seed=0)
    asked = service.asked("/v1/images/generations")
    assert {re.search(r"in view: (\w+)\.\s+About (.*)\.", call.text).groups() for call in asked} == {
        ("mug", "a mug"),
        *((cord, "cords") for cord in ("rope", "cable", "ribbon")),
    }


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("categories", "[joint]", "[jiont]", r"MSR.articulation.needs: no value affords 'jiont'.*scenes.yaml.*'joint'"),
        (
            "categories",
            "[joint]",
            "[support, own_camera, fixed_camera]",
            r"categories.yaml, MSR.articulation.needs: .* its needs 'own_camera' \(from first_person\) and "
            r"'fixed_camera' \(from third_person\) never meet in one scene. Drop a need",
        ),
        ("scenes", "_person: {", "_person: {blocks: [joint], ", r"'joint' .* without first_person or third_person"),
        ("scenes", "outdoor, tags: [wild]", "outdoor", r"scenes.yaml, environment.forest: no midground fits it"),
        ("scenes", "fits: [farm]", "fits: [fram]", r"unknown name 'fram'. Did you mean 'farm'"),
        ("briefs", "suits: [wiper]", "suits: [wipper]", r"MSR.cleaning.ideas.2.suits: unknown name 'wipper'"),
    ],
)
def test_an_impossible_edit_is_named_before_anything_is_made(tmp_path, file, old, new, message):
    workspace = casewright.init_workspace(tmp_path / "ws", preset="omni")
    replace_in(workspace / "taxonomy" / f"{file}.yaml", old, new)
    with pytest.raises(casewright.InputError, match=message):
        casewright.build(workspace, sources=["library"])

"""Which skills a new family or suite takes, and which categories get none."""

import pytest

import casewright
from casewright.core.case import Case, Hidden, Inputs, Provenance, Scene
from casewright.definition.skills import Skills
from casewright.definition.taxonomy import Taxonomy
from casewright.workspace.defaults import DEFAULTS
from helpers import count_scripted, replace_in, review

SLIDE = ("agentic", "counter_slide")


def define(root, **lines):
    """Write the default files of these names, each with a line added under `agentic`."""
    (root / "taxonomy").mkdir(exist_ok=True)
    for name, line in lines.items():
        text = (DEFAULTS / f"taxonomy/{name}.yaml").read_text()
        (root / f"taxonomy/{name}.yaml").write_text(text.replace("\nagentic:\n", f"\nagentic:\n  {line}\n"))


def used(root, suite, category):
    hidden, provenance = Hidden(outcome="a", answer="a", salt="s"), Provenance(source="import")
    inputs = Inputs(prompt="Go.")
    case = Case(
        id="a", suite=suite, category=category, scene=Scene(), inputs=inputs, hidden=hidden, provenance=provenance
    )
    return [line.skill for line in Skills.load(root).plan(case) if line.used]


def unscored(root):
    skills, taxonomy = Skills.load(root), Taxonomy.load(root)
    skills.require_known(taxonomy)
    return skills.unscored(taxonomy)


@pytest.mark.parametrize(
    ("probe", "lines", "like"),
    [
        ("", {"recipes": "counter_slide: {shove: [mug]}"}, "physical_transition"),
        ("", {"briefs": "counter_slide: {probe: look_away, ideas: [{}]}"}, "offscreen_evolution"),
        ("", {"briefs": "counter_slide: {ideas: [{}]}"}, "intentional_transition"),
        (", probe: drift_resistance", {"recipes": "counter_slide: {shove: [mug]}"}, "drift_resistance"),
    ],
)
def test_a_new_family_takes_the_skills_of_its_kind_of_probe(tmp_path, probe, lines, like):
    define(tmp_path, categories=f"counter_slide: {{about: Slide it.{probe}}}", **lines)
    assert unscored(tmp_path) == []
    assert used(tmp_path, *SLIDE) == used(tmp_path, "agentic", like)


@pytest.mark.parametrize("recipes", ["{my_own: [mug]}", "{shove: [mug], tip_over: [mug]}"])
def test_a_family_of_no_evident_kind_is_named_with_the_remedy(tmp_path, recipes):
    define(tmp_path, categories="counter_slide: {about: Slide it.}", recipes=f"counter_slide: {recipes}")
    assert unscored(tmp_path) == [SLIDE]
    assert "give it a `probe`" in Skills.load(tmp_path).explain_unscored([SLIDE])


def test_a_misspelt_probe_is_refused(tmp_path):
    define(tmp_path, categories="counter_slide: {about: Slide it., probe: physical_transitions}")
    with pytest.raises(casewright.InputError, match=r"counter_slide.probe: .*Did you mean 'physical_transition'"):
        unscored(tmp_path)


@pytest.mark.parametrize("skills", [None, "{}"])
def test_suites_of_ones_own_need_no_edit_of_the_skills(tmp_path, skills):
    (folder := tmp_path / "taxonomy").mkdir()
    (folder / "suites.yaml").write_text("told: {inputs: {}, decides: text}")
    (folder / "categories.yaml").write_text("told: {falling: {about: Let it fall.}}")
    if skills:
        (folder / "skills.yaml").write_text(skills)
    assert unscored(tmp_path) == []
    assert used(tmp_path, "told", "falling") == ["task_success"]


def test_a_release_refuses_a_category_that_gets_no_score_and_a_draft_warns(walls):
    replace_in(walls / "taxonomy/skills.yaml", "families: [intentional_transition]", "families: [drift_resistance]")
    named = "No skill could score agentic/intentional_transition"
    assert any(named in each for each in casewright.pack_release(walls, "v1", draft=True).warnings)
    count_scripted(walls)
    review(walls, 10)
    with pytest.raises(casewright.Refused, match=named):
        casewright.pack_release(walls, "v1")
    replace_in(walls / "taxonomy/categories.yaml", "    usual: 51\n", "    probe: drift_resistance\n")
    assert not any("score" in each for each in casewright.pack_release(walls, "v1").warnings)

"""Recipes in suites that no code knows."""

from dataclasses import replace

import av
import pytest

import casewright
from casewright.core.errors import InputError
from casewright.definition.suites import SuiteDefinition
from casewright.sources.sim.proofs.required import required_claims
from casewright.sources.sim.recipe_media import CLIP_AND_SOUND, TWO_VIEWS, RecipeMedia, match_roles, misfit
from casewright.sources.sim.recipes import RECIPES
from casewright.sources.sim.source import Simulator
from casewright.sources.sim.take import SegmentationCache
from casewright.workspace.workspace import Workspace
from helpers import replace_in
from staged import TAXONOMY, own_taxonomy

HEARD = "{inputs: {mic: audio, front: image}, decides: [mic]}"
ALERT = "{sounding_alert: [kettle, microwave]}"


def suite(inputs, decides, **more):
    return SuiteDefinition(inputs=inputs, decides=decides, **more)


def workspace(tmp_path, declared, recipes):
    return own_taxonomy(casewright.init_workspace(tmp_path / "ws"), declared, recipes).root


def test_roles_match_by_name_and_then_by_kind_in_order():
    def matched(media, **inputs):
        return match_roles(media, suite(inputs, ["text"]))

    assert matched(TWO_VIEWS, front="image", top="image") == {"front": "view_1", "top": "view_2"}
    assert matched(TWO_VIEWS, top="image", view_1="image") == {"top": "view_2", "view_1": "view_1"}
    assert matched(CLIP_AND_SOUND, video="audio", audio="video") == {"video": "audio", "audio": "video"}


def test_the_claims_follow_from_what_a_suite_declares():
    def names(declared):
        return " ".join(claim.__name__ for claim in required_claims(declared))

    assert {name: names(each) for name, each in TAXONOMY.suites.items()} == {
        "agentic": "Visible",
        "MSR": "Happens Visible Ambiguous",
        "MSR3": "Happens Visible Ambiguous",
        "ADR": "Visible Audible TellsApart",
        "VDR": "Happens Visible NotYetShown Robust",
        "AVIR": "Happens Visible Audible TellsApart",
    }
    assert names(suite({"a": "image", "b": "image"}, ["a", "b"])) == "Happens Visible"
    assert names(suite({"film": "video"}, ["text", "film"])) == "Happens Visible NotYetShown Robust"
    assert names(suite({"mic": "audio"}, ["mic"])) == "Audible TellsApart"
    assert names(suite({}, ["text"])) == ""


@pytest.mark.parametrize(
    ("name", "declared", "message"),
    [
        ("shove", suite({}, ["text"]), "it makes 1 picture (image), and the suite mine takes no media"),
        ("pipe_drop", suite({"a": "image", "b": "image", "c": "image"}, ["a"]), "takes 3 pictures (a, b, c)"),
        ("beeped_ball", suite({"still": "image", "film": "video", "mic": "audio"}, ["mic"]), "1 picture, 1 clip and"),
        ("shove", suite({"frame": "image"}, ["frame"]), "Add `text` to the suite's `decides`"),
        ("knock_over", suite({"front": "image", "mic": "audio"}, ["front"]), "Add `mic` to the suite's `decides`"),
        ("knock_over", suite({"a": "image", "mic": "audio"}, ["a", "mic"], together=True), "`mic` alone decides"),
    ],
)
def test_a_misfit_is_explained(name, declared, message):
    recipe = RECIPES.get(name)
    assert message in misfit(recipe.media, recipe.cases, "mine", declared)


def test_a_workspace_with_only_its_own_suite_is_planned_from_a_count(tmp_path):
    root = workspace(tmp_path, HEARD, ALERT)
    (root / "taxonomy" / "categories.yaml").write_text("mine: {dogs: {about: Barks.}, things: {about: Things.}}")
    estimate = casewright.estimate_build(root, suites=["MINE"], count=9)
    assert [(case.suite, case.category, case.source) for case in estimate.planned] == 9 * [("mine", "things", "sim")]
    assert [warning for warning in estimate.warnings if warning.startswith("mine dogs gets no new cases")]
    with pytest.raises(InputError, match="--suite mine --count N"):
        casewright.plan_build(root, suites=["mine"])


@pytest.mark.slow
def test_a_default_suite_can_have_only_categories_of_its_own(tmp_path):
    folder = casewright.init_workspace(tmp_path / "ws") / "taxonomy"
    (folder / "categories.yaml").write_text("ADR: {appliances: {about: Appliances.}}")
    replace_in(folder / "recipes.yaml", "\nADR:\n", f"\nADR:\n  appliances: {ALERT}\n")
    assert {case.category for case in casewright.plan_build(folder.parent, suites=["adr"], count=4)} == {"appliances"}
    replace_in(folder / "recipes.yaml", "appliances:", "apliances:")
    with pytest.raises(InputError, match=r"Add it to categories.yaml. Did you mean 'appliances'"):
        casewright.plan_build(folder.parent)


@pytest.mark.slow
def test_a_misfit_is_refused_at_the_dry_run_even_if_the_recipe_declares_no_media(tmp_path, monkeypatch):
    root = workspace(tmp_path, HEARD, "{throw_lever: [lever]}")
    message = r"recipes.yaml, mine.things.throw_lever: it makes 1 picture \(image\), and the suite mine takes"
    with pytest.raises(InputError, match=message):
        casewright.estimate_build(root, count=2)
    undeclared = replace(RECIPES.get("throw_lever"), media=None)
    monkeypatch.setattr(RECIPES, "get", lambda *_: undeclared)
    assert len(casewright.plan_build(root, count=1)) == 1
    with pytest.raises(InputError, match=message):
        casewright.estimate_build(root, count=2)


@pytest.mark.slow
def test_a_recipe_that_declares_other_media_than_it_makes_is_caught(tmp_path):
    simulator = Simulator(own_taxonomy(tmp_path, "{inputs: {frame: image}, decides: text}", "{throw_lever: [lever]}"))
    request, recipe = simulator.trial("throw_lever")
    with pytest.raises(ValueError, match="a take has the inputs"):
        simulator.stage(request, SegmentationCache(), replace(recipe, media=RecipeMedia({"still": "image"})))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("declared", "recipes", "claim"),
    [
        ("{inputs: {front: image, top: image}, decides: [front, top], together: true}", "{chute_load: [wooden_block]}",
         "no_single_view_decides"),
        ("{inputs: {film: video}, decides: [text, film]}", "{mirror_bounce: [geometric_solids]}", "outcome_robust"),
        ("{inputs: {frame: image}, decides: text}", "{shove: [book]}", "outcome_happens"),
    ],
)  # fmt: skip
def test_a_draft_is_proved_under_the_suites_own_roles(tmp_path, declared, recipes, claim):
    simulator = Simulator(taxonomy := own_taxonomy(tmp_path, declared, recipes))
    drafts = (simulator.draft(simulator.trial(recipes[1:].partition(":")[0], seed)[0]) for seed in range(3))
    [spec, *_] = next(draft for draft in drafts if all(check.passed for check in draft.checks)).specs
    assert claim in spec.proof["claims"]
    assert list(spec.proof["claims"]["deciding_objects_visible"]["shown"]) == list(taxonomy.suites["mine"].inputs)
    assert (spec.controls, spec.camera_path) == ((), ())


@pytest.mark.slow
def test_an_own_suite_is_built_and_its_rollout_survives_a_change_to_its_list(tmp_path):
    root = workspace(tmp_path, HEARD.replace("]}", "], keeps_sound: true}"), ALERT)
    with Workspace(root) as ws:
        ws.save_build(ws.config.build.replace(seed=0))
    assert casewright.build(root, suites=["mine"], count=2, quality="draft", workers=1).made == 2
    with Workspace(root) as ws:
        cases = list(ws.store.cases())
    assert {case.hidden.outcome for case in cases} == {"kettle", "microwave"}
    assert {role: file.kind for role, file in cases[0].inputs.media.items()} == {"mic": "audio", "front": "image"}
    own_taxonomy(root, HEARD.replace("]}", "], keeps_sound: true}"), ALERT.replace("kettle", "kettle, telephone"))
    done = casewright.render_rollouts(root, tmp_path / "truth", ids=[cases[0].id], workers=1)
    with av.open(done.folder / f"{done.written[0]}.mp4") as video:
        assert video.streams.audio


@pytest.mark.slow
def test_the_dry_run_and_the_build_name_what_could_not_be_scored_or_would_leak(tmp_path):
    root = workspace(tmp_path, "{inputs: {frame: image}, decides: text, scoring: skills}", "{}")
    categories, recipes = root / "taxonomy" / "categories.yaml", root / "taxonomy" / "recipes.yaml"
    recipes.write_text("")

    def warnings():
        return " ".join(casewright.estimate_build(root, count=1).warnings)

    assert "No skill could score mine/things" in warnings()
    assert "No skill could score mine/things" in " ".join(casewright.build(root, count=1).warnings)
    recipes.write_text("mine: {things: {throw_lever: [lever]}}")
    assert "Give the category `hides: null`" in warnings()
    categories.write_text("mine: {things: {about: Things., probe: intentional_transition, hides: null}}")
    assert warnings() == ""

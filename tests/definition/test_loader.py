"""One lookup rule holds for every file of the definition, and word lists only add."""

import shutil

import pytest

import casewright
from casewright.audit.leaks.checker import LeakChecker, PromptCase
from casewright.definition.loader import built_in_word_lists
from casewright.definition.taxonomy import Taxonomy
from casewright.sources.vision.grounding import Grounding
from casewright.workspace.defaults import DEFAULTS, DEFINITION_FOLDERS
from helpers import replace_in

LEAK = PromptCase("a", "Make the kettle whistle.", "The kettle whistles.", ["The toaster pops."])


def test_a_workspace_with_no_definition_files_works_as_one_with_all(demo):
    def behaviour(version):
        plan = casewright.plan_build(demo, preset="simulated", count=4, speech=False)
        path = casewright.pack_release(demo, version, draft=True).path
        packed = {each.relative_to(path): each.read_bytes() for each in path.glob("definition/**/*.*")}
        return plan, packed, casewright.review_status(demo).round

    shutil.copy(DEFAULTS / "review/policy.yaml", demo / "review")
    whole = behaviour("v0")
    for folder in DEFINITION_FOLDERS:
        shutil.rmtree(demo / folder)
    assert behaviour("v1") == whole


@pytest.mark.parametrize("name", ["chinese", "events", "meanings", "things", "words"])
def test_neither_an_empty_list_nor_a_whole_copy_changes_the_checker(tmp_path, name):
    (path := tmp_path / f"prompts/leak/{name}.yaml").parent.mkdir(parents=True)
    for content in (b"", built_in_word_lists(f"prompts/leak/{name}.yaml").read_bytes()):
        path.write_bytes(content)
        assert LeakChecker(tmp_path).fingerprint == LeakChecker(DEFAULTS).fingerprint


def test_a_workspaces_weights_are_not_read(tmp_path):
    (path := tmp_path / "prompts/leak/weights.yaml").parent.mkdir(parents=True)
    path.write_text("{contrast: {bias: -9}, outcome: {}, sentences: {}}")
    reworded = PromptCase("a", "Let the kettle sing.", LEAK.answer, LEAK.alternatives)
    assert LeakChecker(tmp_path).audit(reworded).score == LeakChecker(DEFAULTS).audit(reworded).score > 0.8


def test_added_words_count_beside_the_built_in_ones(tmp_path):
    root = casewright.init_workspace(tmp_path / "ws")
    coined = PromptCase("a", "Show the zorblat.", LEAK.answer, LEAK.alternatives)
    assert LeakChecker(root).audit(coined).verdict == "clean"
    replace_in(root / "prompts/leak/things.yaml", "appliances: |\n", "appliances: |\n  kettle: zorblat\n")
    assert LeakChecker(root).audit(coined).verdict != "clean" and LeakChecker(root).audit(LEAK).verdict == "leak"

    replace_in(root / "prompts/grounding.yaml", "abstract: >-\n", "abstract: >-\n  zorblat\n")
    text = "The zorblat is near the camera, and the wombat is not."
    assert [len(Grounding(Taxonomy.load(each)).absent(text, [])) for each in (DEFAULTS, root)] == [2, 1]


@pytest.mark.parametrize(
    ("file", "text", "prompt"),
    [
        ("meanings", "synonyms: |\n  kettle, zorblax\n", "Show the zorblax."),
        ("meanings", "synonyms: |\n  Kettle；zorblax  # lab room\n", "Show the zorblax."),
        ("meanings", "synonyms: kettle zorb-lax\nforms:\n", "Show the zorb-lax."),
        ("things", "mine: |\n  kettle：zorblax,quux\n", "Show the zorblax."),
        ("chinese", "mine: 鼐鼒，鼒鼐 ＝ kettle\n", "展示鼐鼒。"),
    ],
)
def test_words_count_however_they_are_punctuated(tmp_path, file, text, prompt):
    case = PromptCase("a", prompt, LEAK.answer, LEAK.alternatives)
    assert LeakChecker(tmp_path).audit(case).score < 0.5
    (path := tmp_path / f"prompts/leak/{file}.yaml").parent.mkdir(parents=True)
    path.write_text(text, "utf-8")
    assert LeakChecker(tmp_path).audit(case).score >= 0.5
    assert LeakChecker(tmp_path).audit(PromptCase("a", "Show the room.", LEAK.answer, LEAK.alternatives)).score < 0.5


@pytest.mark.parametrize(
    ("text", "remedy"),
    [("task: [zorblax]\n", "indented lines"), ("task: >-\n  zorblax # mine\n  quux\n", "above the list's name")],
)
def test_a_word_list_that_cannot_be_read_is_refused(tmp_path, text, remedy):
    (path := tmp_path / "prompts/leak/words.yaml").parent.mkdir(parents=True)
    path.write_text(text, "utf-8")
    with pytest.raises(casewright.InputError, match=f"(?s)words.yaml.*line 1.*{remedy}"):
        LeakChecker(tmp_path)


@pytest.mark.parametrize("name", ["policy.yml", "Policy.YAML", "policy.yaml.txt"])
def test_a_misnamed_file_is_never_replaced_by_the_default(tiny, name):
    (tiny / "review/policy.yaml").rename(tiny / "review" / name)
    for command in (casewright.review_status, casewright.upgrade_workspace):
        with pytest.raises(casewright.InputError, match=rf"{name} is not read.*Rename it to policy\.yaml"):
            command(tiny)

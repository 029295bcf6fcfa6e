import pytest

from casewright import InputError
from casewright.definition.suites import Suites
from casewright.definition.taxonomy import Taxonomy


def write(root, **files):
    (root / "taxonomy").mkdir()
    for name, text in files.items():
        (root / "taxonomy" / f"{name}.yaml").write_text(text)
    return root


@pytest.mark.parametrize(
    "text",
    [
        "mine: {inputs: {front: image}, decides: [front]}",
        "mine: {inputs: {front: Image}, decides: Front}",
        "mine: {inputs: {Front: image}, decides: Front}",
    ],
)
def test_spellings_give_one_suite(tmp_path, text):
    suite = Suites.load(write(tmp_path, suites=text))["mine"]
    assert (suite.inputs, suite.decides) == ({"front": "image"}, ("front",))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: {inputs: {front: picture}, decides: front}", "'image', 'audio' or 'video'"),
        ("a: {inputs: {front: image}, decides: frnt}", "Did you mean 'front'"),
        ("a: {inputs: {answer: image}, decides: text}", "another meaning"),
        ("a: {inputs: {../x: image}, decides: text}", "cannot name a role"),
        ("a: {inputs: {}, decides: text, keeps_sound: true}", "exactly one"),
        ("a: {inputs: {}}", "decides"),
        ("../a: {inputs: {}, decides: text}", "cannot name a suite"),
        ("Answers: {inputs: {}, decides: text}", "table of its own"),
        ("a: {inputs: {}, decides: text}\nA: {inputs: {}, decides: text}", "letter case"),
    ],
)
def test_a_faulty_suite_is_refused_with_its_file(tmp_path, text, message):
    with pytest.raises(InputError) as caught:
        Suites.load(write(tmp_path, suites=text))
    said = " ".join([caught.value.message, *caught.value.problems])
    assert "suites.yaml" in said
    assert message in said


def test_the_other_files_may_name_default_suites_that_were_removed(tmp_path):
    root = write(tmp_path, suites="mine: {inputs: , decides: text, twins: 3}", categories="MINE: {a: {about: A.}}")
    taxonomy = Taxonomy.load(root)
    assert taxonomy.categories["mine"]["a"].group == 3
    assert taxonomy.preset("paper") == {}
    (root / "taxonomy/categories.yaml").write_text("mien: {a: {about: A.}}")
    with pytest.raises(InputError, match="unknown suite 'mien'"):
        Taxonomy.load(root)

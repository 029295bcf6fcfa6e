import json
import shutil

import pytest

import casewright
from casewright.core.hashing import digest, file_hash
from casewright.dataset.reader import ReleaseReader
from helpers import cli, groups, json_lines, replace_in, review
from releases import edit_manifest, forge, state
from tiny_source import build_tiny


@pytest.fixture
def alone(reviewed, tmp_path):
    """A release whose workspace is gone."""
    folder = shutil.move(casewright.pack_release(reviewed, "v1").path, tmp_path / "alone")
    shutil.rmtree(reviewed)
    return folder


def reword(listed):
    listed[0]["prompt"] = "Show the lid."


def reword_and_mend_the_hashes(folder):
    forge(folder, "adr", reword)
    case = next(ReleaseReader(folder).records())
    case = case.replace(inputs=case.inputs.replace(prompt="Show the lid."))
    forge(folder, "answers", lambda listed: listed[0].update(record=case.model_dump_json()))
    new = {"inputs_digest": case.inputs_digest, "content_hash": digest(case.inputs_digest, case.hidden_digest)}
    edit_manifest(folder, lambda manifest: manifest["cases"][case.id].update(new))


def drop_a_twin(folder):
    name = next(ReleaseReader(folder).records()).id
    for config in ("adr", "answers"):
        forge(folder, config, lambda listed: listed.pop(0))
    edit_manifest(folder, lambda manifest: manifest["cases"].pop(name))


def cut_the_last_round(folder):
    forge(folder, "review_log", lambda listed: listed.pop())
    head = list(ReleaseReader(folder).rows("review_log"))[-1]["hash"]
    edit_manifest(folder, lambda manifest: manifest.update(log_head=head))


def test_a_release_verifies_without_its_workspace(alone):
    [result] = json_lines(cli("verify", alone, "--json"))
    assert (result["ok"], result["cases"], result["counted_kinds"], result["notes"]) == (True, 6, ["scripted"], [])
    (alone / "README.md").write_text("Reviewed by experts.")
    assert "README.md was changed after packing" in cli("verify", alone, expect=1).stdout


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (lambda f: (f / "data" / "adr" / "test-00001.parquet").write_bytes(b""), "was added after packing"),
        (lambda f: (f / "croissant.json").unlink(), "croissant.json is missing"),
        (lambda f: replace_in(f / "definition/review/policy.yaml", "anyone ", "outsider "), "policy.yaml was changed"),
        (lambda f: forge(f, "adr", reword), "are not those that the manifest lists"),
        (lambda f: forge(f, "adr", lambda r: r[0].update(image=r[1]["image"])), "are not those that the manifest"),
        (lambda f: forge(f, "adr", lambda r: r.append(r[0])), "in a config twice"),
        (lambda f: forge(f, "adr", lambda r: r.pop()), "in the manifest, but in no config"),
        (lambda f: forge(f, "adr", lambda r: r[0].update(prompt=None)), "adr cannot be read"),
        (lambda f: forge(f, "answers", lambda r: r[0].update(answer="It flies.")), "its answer is not the one"),
        (lambda f: forge(f, "review_log", lambda r: r.pop(3)), "entry 4 is missing"),
        (lambda f: forge(f, "review_log", lambda r: r.pop()), "does not end where it should"),
        (lambda f: forge(f, "review_log", lambda r: r[2].update(line=r[3]["line"])), "entry 3 was altered"),
        (cut_the_last_round, "reviewed in 9 of 10 closed rounds"),
        (reword_and_mend_the_hashes, "edited after its last verdict"),
        (drop_a_twin, "its twins are missing"),
        (lambda f: edit_manifest(f, lambda m: m["cases"][min(m["cases"])].update(audit=None)), "no complete audit"),
    ],
)
def test_an_edit_is_found_even_if_the_hashes_are_updated(alone, tamper, cause):
    tamper(alone)
    result = casewright.verify_release(alone)
    assert not result.ok and cause in " ".join(result.problems)


@pytest.mark.slow
@pytest.mark.parametrize("with_digest", [True, False])
def test_a_manifest_must_agree_with_the_card_and_the_rows(built, tmp_path, with_digest):
    """Cards in the first releases of format 1 do not end with the manifest's digest."""
    workspace = shutil.copytree(built, tmp_path / "demo")
    state(
        workspace, title="Bench", authors=["Lab", "Other Lab"], license="cc-by-nc-4.0", date="2027-03-15", uses="Ours."
    )
    folder = casewright.pack_release(workspace, "v1", draft=True).path
    if not with_digest:
        (card := folder / "README.md").write_text(card.read_text().rpartition("<!--")[0])
        edit_manifest(folder, lambda manifest: manifest["files"].update({"README.md": file_hash(card)}))
    packed = (folder / "manifest.json").read_bytes()
    assert casewright.verify_release(folder).intact
    edits = [("dataset", "license", "mit"), ("dataset", "authors", ["Lab"]), ("dataset", "title", "Mine")]
    edits += [("", "version", "v2"), ("", "canary", "none"), ("build", "quality", "high"), ("", "draft", False)]
    edits += [("dataset", "date", "2020-01-01"), ("dataset", "uses", "Any."), ("", "log_length", 400)]
    for section, key, value in edits + [("dataset", "contact", "me"), ("", "left_out", ["x"])] * with_digest:
        edit_manifest(folder, lambda manifest: manifest.get(section, manifest).update({key: value}))  # noqa: B023
        result = casewright.verify_release(folder)
        assert not result.intact and (key in result.problems[0] or key in ("contact", "left_out")), key
        (folder / "manifest.json").write_bytes(packed)


@pytest.mark.slow
def test_the_gate_is_judged_with_the_answers_withheld(tiny, tmp_path):
    review(tiny, 9)
    draft = shutil.copytree(casewright.pack_release(tiny, "v1", draft=True, answers="withheld").path, tmp_path / "d")
    result = casewright.verify_release(draft)
    assert result.intact and not result.ok and "9 of 10 closed rounds" in result.problems[1]

    review(tiny, changes={groups(tiny)[0][0]: {"comment": "Fine."}})
    release = casewright.pack_release(tiny, "v1")
    public = shutil.copytree(release.path, tmp_path / "public")
    result = casewright.verify_release(public)
    assert result.ok and "answers were not given" in result.notes[0]
    assert casewright.verify_release(public, answers=release.answers).notes == ()
    with pytest.raises(casewright.InputError, match="different manifests"):
        casewright.verify_release(draft, answers=release.answers)
    with pytest.raises(casewright.InputError, match="they are withheld"):
        casewright.load_answers(public)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda manifest: manifest.update(format=2), "from a newer Casewright"),
        (lambda manifest: manifest["files"].update({"../../secret": ""}), "should match pattern"),
        (lambda manifest: manifest.clear(), "not the manifest of a Casewright release"),
    ],
)
def test_a_manifest_that_cannot_be_trusted_is_refused(alone, change, cause):
    edit_manifest(alone, change)
    with pytest.raises(casewright.InputError, match=cause):
        casewright.verify_release(alone)


@pytest.mark.slow
def test_diff_names_what_was_added_changed_and_removed_under_stable_ids(tiny):
    gone, reworded, same = groups(tiny)
    casewright.pack_release(tiny, "v1", draft=True)
    changes = {gone[0]: {"decision": "reject"}, reworded[0]: {"decision": "revise", "new_prompt": "Carry on."}}
    review(tiny, changes=changes)
    build_tiny(tiny)
    replace_in(tiny / "review" / "policy.yaml", "rounds: 10 ", "rounds: 11 ")
    casewright.pack_release(tiny, "v2", draft=True)
    [found] = json_lines(cli("diff", tiny, "v1", "v2", "--json"))
    [new] = (group for group in groups(tiny) if group not in (reworded, same))
    assert (set(found["added"]), set(found["removed"]), found["unchanged"]) == (set(new), set(gone), 2)
    assert (found["changed"], found["definition"]) == ({name: ["prompt"] for name in reworded}, ["review/policy.yaml"])
    assert json.dumps(casewright.diff_releases(tiny / "releases/v2", tiny / "releases/v1").added) == json.dumps(gone)

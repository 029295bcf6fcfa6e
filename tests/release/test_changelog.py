import json
import shutil

import pytest

import casewright
from helpers import by_id, cli, groups, replace_in, review, submit
from releases import files
from tiny_source import build_tiny

slow = pytest.mark.slow


def card(release):
    return (release.path / "README.md").read_text("utf-8")


def changes(folder):
    versions = json.loads((folder / "changelog.json").read_text())["versions"]
    return {each["version"]: {change["kind"]: change["ids"] for change in each["changes"]} for each in versions}


def withdraw(workspace, reason, at=0):
    pair = groups(workspace)[at]
    casewright.reopen_cases(workspace, pair[:1], reason=reason)
    submit(workspace, "script-a", {pair[0]: {"decision": "reject", "comment": "Only for the team."}})
    return pair


def test_the_next_card_says_what_was_withdrawn_and_why(reviewed):
    assert "Changelog" not in card(casewright.pack_release(reviewed, "v1"))
    pair = withdraw(reviewed, "The <b>sound</b> | is clipped.")
    text = card(casewright.pack_release(reviewed, "v2"))
    assert "Since v1: 0 added, 0 corrected, 2 withdrawn and 4 unchanged." in text and "for the team" not in text
    assert f"`{pair[0]}`, `{pair[1]}` | “The \\<b\\>sound\\</b\\> \\| is clipped.” Rejected in review. |" in text
    assert casewright.verify_release(reviewed, "v1").ok and casewright.verify_release(reviewed, "v2").ok


@slow
def test_all_versions_are_listed_in_the_order_of_packing_and_drafts_are_not(reviewed):
    first = casewright.pack_release(reviewed, "v9")
    corrected, kept, _ = groups(reviewed)
    casewright.reopen_cases(reviewed, corrected, reason="The wording misleads.")
    casewright.reopen_cases(reviewed, kept, reason="Is it audible?")
    assert "Reopened, and still in review" in card(casewright.pack_release(reviewed, "trial", draft=True))
    review(reviewed, changes={corrected[0]: {"decision": "revise", "new_prompt": "Go on."}})
    review(reviewed)
    casewright.pack_release(reviewed, "v10", finished_only=True)
    review(reviewed)
    second = casewright.pack_release(reviewed, "b")
    casewright.pack_release(reviewed, "a")
    assert [casewright.pack_release(reviewed, "b").digest for _ in range(2)] == [second.digest] * 2
    gone = withdraw(reviewed, "It is a duplicate.", 2)
    build_tiny(reviewed, 6)
    added = sorted(by_id(reviewed).keys() - {*corrected, *kept})
    review(reviewed, 10)
    last = casewright.pack_release(reviewed, "v11")
    assert list(changes(last.path).items()) == [
        ("v9", {}),
        ("v10", {"withdrawn": corrected, "confirmed": kept}),
        ("b", {"restored": corrected}),
        ("a", {}),
        ("v11", {"withdrawn": gone, "added": added}),
    ]
    assert "| Restored: the wording |" in card(last) and "Left out, since it was still in review." in card(last)
    said = cli("diff", reviewed, "v9", "v11").stdout
    assert f"~ {corrected[0]} (prompt): The wording misleads." in said and f"- {gone[0]}: It is a duplicate." in said
    assert casewright.verify_release(first.path).ok


@slow
@pytest.mark.parametrize("place", ["withheld", "lab/answers", "together"])
def test_a_reason_goes_only_where_the_answers_go(reviewed, place):
    casewright.pack_release(reviewed, "v1", answers=place)
    withdraw(reviewed, "In truth the zebra leaves.")
    done = casewright.pack_release(reviewed, "v2")
    public = {**files(done.path), "card of the answers": (done.answers / "README.md").read_bytes()}
    assert any(b"zebra" in data for data in public.values()) == (place == "together")
    assert "zebra" in (done.answers / "changelog.json").read_text() and casewright.verify_release(done.path).ok
    assert "zebra" in str(casewright.diff_releases("v1", "v2", workspace=reviewed).reasons)


@slow
@pytest.mark.parametrize(
    "reason", ["Ask script-a.", "From kim@lab.org.", "See /home/kim/notes.txt", "See https://lab.org/a?token=x1."]
)
def test_a_private_reason_is_nowhere_in_the_release(reviewed, reason):
    casewright.pack_release(reviewed, "v1")
    withdraw(reviewed, reason)
    done = casewright.pack_release(reviewed, "v2")
    assert not any(reason.split()[1].encode() in data for data in files(done.path).values())
    assert "left out for privacy" in card(done) and any("leaves out a reason" in each for each in done.warnings)


@slow
def test_an_unreadable_version_is_named_and_an_older_template_gets_the_changelog(reviewed):
    first = casewright.pack_release(reviewed, "v1")
    shutil.copytree(first.path, first.path.with_name("v0"))
    (first.path.with_name("v0") / "manifest.json").write_text("{")
    replace_in(reviewed / "data_cards" / "README.md.j2", "{{ changelog }}", "")
    done = casewright.pack_release(reviewed, "v2")
    assert "counted under a later one: v0." in card(done) and any(each.endswith(": v0") for each in done.warnings)
    assert casewright.verify_release(done.path).ok

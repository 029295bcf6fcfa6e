import copy
import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from PIL import Image

import casewright
from casewright import publish_release
from helpers import cli, footage, manifest, review, tone, write_csv
from releases import files, state
from stand_in_hub import READ_TOKEN, TOKEN, Repo

REPO, ANSWERS = "lab/bench", "lab/bench-answers"


def held(repo, revision="main"):
    return {name: data for name, data in repo.commits[repo.resolve(revision)].items() if name != ".gitattributes"}


def uploads(hub):
    return [path for _, path in hub.requests if re.search("/lfs/|/commit/|/preupload/", path)]


@pytest.fixture
def reviewed(reviewed):
    state(reviewed, license="cc-by-4.0")
    return reviewed


@pytest.fixture
def packed(reviewed):
    casewright.pack_release(reviewed, "v1")
    return reviewed


@pytest.mark.slow
def test_stale_files_go_and_a_tag_never_moves(packed, remote):
    remote.repos[REPO] = Repo(True, {"a" * 40: {"data/old.parquet": b"old", ".gitattributes": b""}}, {"v1": "a" * 40})
    with pytest.raises(casewright.Refused, match="Tags never move"):
        remote.call(publish_release, packed, "v1", REPO)
    folder = casewright.pack_release(packed, "v2").path
    for _ in range(2):
        done, repo = remote.call(publish_release, packed, "v2", REPO, replace_contents=True), remote.repos[REPO]
        assert (repo.tags, len(repo.commits)) == ({"v1": "a" * 40, "v2": done.commit}, 2)
    assert held(repo) == files(folder) and ".gitattributes" in repo.head


@pytest.mark.parametrize(
    "theirs", [{"README.md": b"Ours."}, {"manifest.json": b'{"format": 1}'}, {"manifest.json": b"["}]
)
def test_another_datasets_files_go_only_if_the_user_asks(packed, remote, theirs):
    remote.repos[REPO] = repo = Repo(True, {"a" * 40: {"train.csv": b"rows"} | theirs})
    for dry_run in (True, False):
        with pytest.raises(casewright.Refused, match="--replace-contents") as refusal:
            remote.call(publish_release, packed, "v1", REPO, dry_run=dry_run)
        assert refusal.value.problems == ["delete train.csv", f"overwrite {min(theirs)}"]
    planned = remote.call(publish_release, packed, "v1", REPO, replace_contents=True, dry_run=True)
    assert (planned.deleted, planned.replaced) == (("train.csv",), tuple(theirs))
    assert {method for method, _ in remote.requests} <= {"GET", "HEAD"}
    remote.call(publish_release, packed, "v1", REPO, replace_contents=True)
    assert held(repo) == files(packed / "releases" / "v1")


@pytest.mark.slow
def test_every_deletion_is_printed_before_it_is_made(packed, hub):
    hub.repos[REPO] = Repo(True, {"a" * 40: {f"part-{at}.csv": b"rows" for at in range(30)}})
    command = ("publish", packed, "v1", "--repo", REPO)
    assert cli(*command, "--dry-run", env=hub.env, expect=1).stderr.count("delete part-") == 30
    told = cli(*command, "--dry-run", "--replace-contents", env=hub.env).stdout
    assert told.count("delete part-") == 30 and "answers, 6 rows" in told
    hub.fault = lambda number, path: 403 if "/commit/" in path else None
    assert cli(*command, "--replace-contents", env=hub.env, expect=1).stderr.count("delete part-") == 30


def test_an_earlier_release_is_replaced_but_not_what_others_added_to_it(packed, remote):
    remote.call(publish_release, packed, "v1", REPO)
    casewright.pack_release(packed, "v2", answers="withheld")
    repo = remote.repos[REPO]
    first = repo.head
    other = json.loads(first["manifest.json"])
    other["canary"], other["dataset"]["title"] = "another", "Another benchmark"
    for added in ({"NOTES.md": b"Mine."}, {"README.md": b"Edited."}, {"manifest.json": json.dumps(other).encode()}):
        repo.push(first | added)
        with pytest.raises(casewright.Refused, match=f"(delete|overwrite) {min(added)}($|\n)"):
            remote.call(publish_release, packed, "v2", REPO)
    repo.push(first)
    assert remote.call(publish_release, packed, "v2", REPO).deleted == ("data/answers/test-00000.parquet",)


def test_answers_become_public_only_if_the_user_asks(packed, remote):
    for dry_run in (True, False):
        with pytest.raises(casewright.Refused, match=r"--answers ORG/NAME.*--answers withheld.*--with-answers"):
            remote.call(publish_release, packed, "v1", REPO, public=True, dry_run=dry_run)
    assert remote.requests == []
    remote.call(publish_release, packed, "v1", REPO, public=True, with_answers=True)
    assert not remote.repos[REPO].private


def test_a_card_that_the_hub_refuses_creates_no_repository(packed, remote):
    remote.fault = lambda number, path: 400 if path.endswith("validate-yaml") else None
    with pytest.raises(casewright.Refused, match="refuses the card's metadata"):
        remote.call(publish_release, packed, "v1", REPO)
    assert remote.repos == {}


def test_a_published_version_cannot_be_packed_with_other_content(packed, remote):
    remote.call(publish_release, packed, "v1", REPO)
    shutil.rmtree(packed / "releases")
    assert files(casewright.pack_release(packed, "v1").path) == held(remote.repos[REPO])
    shutil.rmtree(packed / "releases")
    state(packed, title="Another")
    with pytest.raises(casewright.InputError, match="a version never changes"):
        casewright.pack_release(packed, "v1")


def test_a_hub_revision_is_verified_loaded_and_compared(packed, remote):
    remote.call(publish_release, packed, "v1", REPO)
    assert remote.call(casewright.verify_release, f"{REPO}@v1").ok
    assert len(remote.call(casewright.load_answers, f"{REPO}@v1")) == 6
    assert remote.call(casewright.diff_releases, f"{REPO}@v1", packed / "releases" / "v1").unchanged == 6
    remote.repos[REPO].push(remote.repos[REPO].head | {"README.md": b"Edited on the Hub.", "extra.txt": b"?"})
    assert remote.call(casewright.verify_release, REPO).problems == (
        "lab/bench/README.md was changed after packing",
        "lab/bench/extra.txt was added after packing",
    )


@pytest.mark.parametrize(
    ("name", "existing", "options", "cause"),
    [
        (REPO, Repo(private=False), {}, "is public, which is more open than private. Pass --public"),
        (REPO, Repo(private=False, gated="manual"), {}, "is gated, which is more open than private"),
        (ANSWERS, Repo(private=False), {"public": True}, "is public, which is more open than private"),
        (ANSWERS, Repo(private=False), {"gate_answers": True}, "is public, which is more open than gated"),
        (ANSWERS, Repo(private=False, gated="auto"), {"gate_answers": True}, "open to whoever asks"),
    ],
)
def test_a_repository_more_open_than_was_asked_stops_it_before_any_write(
    reviewed, remote, name, existing, options, cause
):
    casewright.pack_release(reviewed, "v1", answers=ANSWERS)
    remote.repos[name] = existing
    with pytest.raises(casewright.Refused, match=cause):
        remote.call(publish_release, reviewed, "v1", REPO, **options)
    assert {method for method, _ in remote.requests} == {"GET"}


def test_answers_go_to_their_own_repository_which_is_gated_before_they_do(reviewed, remote):
    release = casewright.pack_release(reviewed, "v1", answers=ANSWERS)
    done = remote.call(publish_release, reviewed, "v1", REPO, public=True, gate_answers=True)
    cases, answers = remote.repos[REPO], remote.repos[ANSWERS]
    assert (cases.private, cases.gated, answers.private, answers.gated) == (False, False, False, "manual")
    assert (held(cases, "v1"), held(answers, "v1")) == (files(release.path), files(release.answers))
    assert (done.holds_answers, done.answers.commit) == (False, answers.tags["v1"])
    paths = [path for _, path in remote.requests]
    assert paths.index(f"/api/datasets/{ANSWERS}/settings") < paths.index(uploads(remote)[0])
    assert remote.call(casewright.verify_release, f"{REPO}@v1", answers=f"{ANSWERS}@v1").notes == ()
    with pytest.raises(casewright.InputError, match="holds only answers"):
        remote.call(casewright.load_answers, f"{ANSWERS}@v1")


def test_withheld_answers_stay_until_they_are_given_a_repository(reviewed, remote):
    casewright.pack_release(reviewed, "v1", answers="withheld")
    remote.call(publish_release, reviewed, "v1", REPO)
    assert list(remote.repos) == [REPO]
    remote.call(publish_release, reviewed, "v1", REPO, answers_repo=ANSWERS)
    assert remote.repos[ANSWERS].private and "v1" in remote.repos[ANSWERS].tags


def test_a_private_history_with_answers_is_never_opened(packed, remote):
    remote.call(publish_release, packed, "v1", REPO)
    casewright.pack_release(packed, "v2", answers="withheld")
    done = remote.call(publish_release, packed, "v2", REPO, public=True)
    warnings = " ".join(done.warnings)
    assert remote.repos[REPO].private and done.access == "private"
    assert "is private, and was left so" in warnings and "earlier commits of lab/bench hold answers" in warnings
    with pytest.raises(casewright.Refused, match="now keeps them apart"):
        publish_release(packed, "v1", "lab/other", dry_run=True)


@pytest.mark.parametrize(
    ("token", "exists", "status", "cause"),
    [
        ("", False, 2, "No Hugging Face token"),
        (f"{TOKEN}x", False, 1, "does not know your token"),
        (READ_TOKEN, False, 1, "read-only"),
        (READ_TOKEN, True, 1, "read-only"),
    ],
)
def test_a_missing_wrong_or_read_only_token_is_named_before_any_upload(packed, hub, token, exists, status, cause):
    hub.repos |= {REPO: Repo(True)} if exists else {}
    refusal = cli("publish", packed, "v1", "--repo", REPO, env=hub.env | {"HF_TOKEN": token}, expect=status)
    assert cause in refusal.stderr and "hf_standIn" not in refusal.stdout + refusal.stderr
    assert uploads(hub) == []


def test_a_commit_that_lands_without_a_reply_is_tagged_and_not_repeated(packed, remote):
    remote.fault = lambda number, path: "land" if "/commit/" in path else None
    with pytest.raises(casewright.ServiceError, match="safe to run the same command again"):
        remote.call(publish_release, packed, "v1", REPO)
    remote.requests.clear()
    done = remote.call(publish_release, packed, "v1", REPO)
    assert (uploads(remote), remote.repos[REPO].tags) == ([], {"v1": done.commit})


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["drop", 429, 500, "land", "moved"])
def test_a_fault_at_any_request_leaves_a_whole_release_and_a_second_run_finishes(packed, remote, kind):
    """A fault lasts for the rest of its run, so that the client's own retries cannot hide it."""
    remote.call(publish_release, packed, "v1", REPO)
    new = casewright.pack_release(packed, "v2", answers=ANSWERS)
    before, old = copy.deepcopy(remote.repos), held(remote.repos[REPO])
    wanted, theirs = {REPO: files(new.path), ANSWERS: files(new.answers)}, {"NOTES.md": b"A colleague's file."}

    def publish(fault=lambda number, path: None, **options):
        remote.requests, remote.fault = [], fault
        return remote.call(publish_release, packed, "v2", REPO, gate_answers=True, **options)

    def move_head(number, at):
        if number == at:
            remote.repos[REPO].push(remote.repos[REPO].head | theirs)

    publish()
    failures, requests = 0, len(remote.requests)
    for at in range(requests):
        remote.repos = copy.deepcopy(before)
        try:
            publish(lambda n, _, at=at: move_head(n, at) if kind == "moved" else kind if n >= at else None)
        except (casewright.ServiceError, casewright.Refused):
            failures += 1
        assert kind != "moved" or "NOTES.md" in remote.repos[REPO].head, at
        for name, repo in remote.repos.items():
            for commit in list(repo.commits)[1:]:  # the first is the empty repository's
                ours = {file: data for file, data in held(repo, commit).items() if file not in theirs}
                assert ours in (old, wanted[name]), at
            assert "v2" not in repo.tags or held(repo, "v2") == wanted[name], at
        if (answers := remote.repos.get(ANSWERS)) and held(answers):
            assert answers.gated == "manual", at
        publish(replace_contents=kind == "moved")
        assert {name: held(repo, "v2") for name, repo in remote.repos.items()} == wanted, at
        assert held(remote.repos[REPO], "v1") == old and remote.repos[ANSWERS].gated == "manual", at
    assert requests > 20
    assert 0 < failures < requests if kind == "moved" else failures == requests


LOAD_BOTH = """
import json, datasets
found = {}
for tag, config in (("v1", "adr"), ("v2", "adr"), ("v2", "agentic"), ("v1", "answers"), ("v2", "answers")):
    for streaming in (False, True):
        loaded = datasets.load_dataset("lab/bench", config, revision=tag, split="test", streaming=streaming)
        rows = [row for batch in loaded.with_format("arrow").iter(4) for row in batch.to_pylist()]
        sizes = [len(row["image"]["bytes"]) for row in rows if "image" in row]
        found.setdefault(f"{tag} {config}", []).append([sorted(row["id"] for row in rows), sorted(rows[0]), sizes])
print(json.dumps(found))
"""


@pytest.mark.slow
def test_two_versions_with_different_schemas_load_by_tag_and_streamed(packed, remote, tmp_path):
    def run(code):
        (elsewhere := tmp_path / "elsewhere").mkdir(exist_ok=True)
        return subprocess.check_output([sys.executable, "-c", code], env=os.environ | remote.env, cwd=elsewhere)

    remote.call(publish_release, packed, "v1", REPO)
    first = sorted(case.id for case in casewright.list_cases(packed))
    Image.new("RGB", (64, 48), "teal").save(tmp_path / "a.png")
    row = {"id": "c1", "category": "alerts", "prompt": "Go on.", "answer": "It rings.", "controls": "W"}
    row |= {"image": "a.png", "audio": tone(tmp_path / "a.wav").name, "continuation": footage(tmp_path / "a.mp4").name}
    casewright.import_cases(packed, write_csv(tmp_path / "own.csv", [row]), license="cc0-1.0", consent="no people")
    casewright.import_cases(packed, manifest(tmp_path / "source"), license="apache-2.0")
    review(packed, 10)
    state(packed, repo=REPO)
    folder = casewright.pack_release(packed, "v2").path
    remote.call(publish_release, packed, "v2", REPO)

    found = json.loads(run(LOAD_BOTH))
    assert all(whole == streamed for whole, streamed in found.values())
    ids, columns = ({name: both[0][at] for name, both in found.items()} for at in (0, 1))
    assert (ids["v1 adr"], ids["v2 adr"], ids["v2 agentic"]) == (first, sorted([*first, "c1"]), ["one", "two"])
    assert set(columns["v2 adr"]) - set(columns["v1 adr"]) == {"audio", "controls", "camera_path", "parameters"}
    assert set(columns["v2 answers"]) - set(columns["v1 answers"]) == {"continuation"}

    blocks = re.findall(r"```python\n(.*?)```", (folder / "README.md").read_text(), re.DOTALL)
    assert run("".join([*blocks, "print(len(cases), len(answers), media['image'].shape)"])) == b"2 9 (48, 64, 3)\n"

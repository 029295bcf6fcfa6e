"""A marker is planted wherever a user can type or leave a file, and every byte of the release is searched for it."""

import json
import re
import shutil
from pathlib import Path

import pyarrow.parquet
import pytest
from PIL import Image, PngImagePlugin

import casewright
from casewright.core.case import Credit, Provenance
from casewright.core.hashing import file_hash
from casewright.dataset.reader import ReleaseReader
from casewright.release import allow_list
from casewright.release.privacy import PrivateText, is_public_url
from casewright.workspace.defaults import DEFAULTS
from helpers import count_scripted, footage, manifest, review, sql, tone, write_csv
from releases import edit_manifest, forge, state

REVIEWERS = ("script XXreviewerone", "script XXreviewertwo")


def markers(*folders):
    """Those that are in any file's name or bytes. Parquet is compressed, so its cells are searched too."""
    planted, found = set(re.findall(rb"xx[a-z]{5,}", Path(__file__).read_bytes().lower())), set()
    for folder in folders:
        for path in (path for path in folder.rglob("*") if path.is_file()):
            cells = pyarrow.parquet.read_table(path).to_pylist() if path.suffix == ".parquet" else ""
            data = (path.read_bytes() + f"{cells} {path.relative_to(folder)}".encode()).lower()
            found.update(marker[2:].decode() for marker in planted if marker in data)
    return found


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    source = tmp_path_factory.mktemp("XXfolder")
    workspace = source / "XXworkspace"
    (tags := PngImagePlugin.PngInfo()).add_text("Comment", "XXpicturetag")
    Image.new("RGB", (64, 36), "teal").save(source / "XXpicturename.png", pnginfo=tags)
    credit = {"license": "cc-by-4.0", "consent": "yes", "consent_note": "XXconsentnote", "notes": "XXothercolumn"}
    own = {"category": "physical_transition", "prompt": "Go on XXprompt.", "answer": "The ice melts XXanswer."}
    own |= {"image": "XXpicturename.png", "alternatives": "It burns XXalternative.", "target": "XXtarget"} | credit
    rows = [
        own | {"id": "XXcaseid", "title": "XXtitle", "author": "XXauthor", "url": "https://example.org/XXaddress"},
        own | {"id": "c2", "title": "/data/XXpathtitle/a", "author": "", "url": "file:///XXfileurl/a.png"},
        own | {"id": "c3", "title": "", "author": "", "url": "\\\\nas\\XXshare"},
        own | {"id": "c4", "title": "", "author": "", "url": "https://me:XXpassword@example.org/"},
        own | {"id": "c5", "title": "XXrejectedtitle", "author": "", "url": "", "prompt": "Warm XXrejectedprompt."},
    ]
    episode = {"id": "XXepisodeid", "category": "physics", "cut": "0.6", "outcome": "The cup falls."}
    episode |= {"view_1": footage(source / "XXclipname.mp4", 1).name, "url": "http://10.0.0.7/XXintranet"}
    casewright.add_to_library(workspace, write_csv(source / "episodes.csv", [episode | credit]))
    casewright.build(workspace, executor="inline")
    casewright.import_cases(workspace, write_csv(source / "XXtable.csv", rows))
    outside = manifest(source / "outside", lambda cases: cases[0].update(annotator="XXoriginalrecord"))
    casewright.import_cases(workspace, outside, license="mit", consent="XXconsentoption")
    casewright.import_cases(workspace, outside, consent="no people")
    for name in (
        "review/reviewers.yaml",
        "taxonomy/scenes copy.yaml",
        "prompts/models/mine.j2",
        "prompts/cases/x.yaml",
    ):
        (workspace / name).write_text("prompts: [XXstrayfile]\n")
    for name in ("notes.txt", "data_cards/README.md", "taxonomy/.hidden.yaml", "review/XXstrayname.yaml"):
        (workspace / name).write_text("XXstrayfile\n")
    for name in ("review/policy.yaml", "prompts/cases/continuation.yaml", "casewright.yaml"):
        (workspace / name).write_text((workspace / name).read_text() + "# XXyamlcomment\n")
    (judge := workspace / "prompts/models/judge.j2").write_text("{# XXtemplatecomment #}\n" + judge.read_text())
    count_scripted(workspace)
    comments = {"XXcaseid": "XXplaincomment", "c2": "Ask XXReviewerOne.", "c3": "XXemail@example.org agreed"}
    comments |= {"c4": "See /home/XXcommentpath/a.png"}
    changes = {name: {"comment": text} for name, text in comments.items()}
    review(workspace, 1, REVIEWERS, changes | {"c5": {"decision": "reject", "comment": "XXrejection"}})
    review(workspace, 9, REVIEWERS)
    state(workspace, license="cc-by-4.0", description="XXdescription")
    return workspace


def test_a_release_holds_only_what_it_means_to(marked, tmp_path):
    workspace = shutil.copytree(marked, tmp_path / "XXcopied")
    release = casewright.pack_release(workspace, "v1", answers="withheld", ablations=True)
    public = {"caseid", "prompt", "title", "author", "address", "description"}
    assert markers(release.path) == public
    assert markers(release.answers) == public | {"answer", "alternative", "target", "plaincomment"}
    assert "an e-mail address or a local path: 3" in " ".join(release.warnings)
    assert casewright.publish_release(workspace, "v1", "lab/bench", public=True, dry_run=True).files
    assert {"consentnote", "originalrecord", "strayfile", "fileurl"} <= markers(workspace)  # the control


def test_a_library_files_name_is_not_its_published_title(tmp_path):
    rows = [{"file": tone(tmp_path / "XXsoundname.wav").name, "label": "clock_tick", "license": "mit"}]
    casewright.add_to_library(tmp_path / "ws", write_csv(tmp_path / "t.csv", rows))
    [item] = casewright.list_library(tmp_path / "ws")
    assert (item.credit.title, allow_list.public_credit(item.credit).title) == ("XXsoundname.wav", "")
    assert allow_list.public_credit(item.credit, referenced=True).title == "XXsoundname.wav"


def test_a_release_that_was_packed_with_private_contents_cannot_be_published(marked, tmp_path):
    workspace = shutil.copytree(marked, tmp_path / "ws")
    folder = casewright.pack_release(workspace, "v1").path

    def with_note(rows):
        for row in rows:
            record = json.loads(row["record"])
            for credit in record["provenance"]["credits"]:
                credit["consent"] = "form 4 signed"
            row["record"] = json.dumps(record)

    forge(folder, "answers", with_note)
    (folder / "definition/review/reviewers.yaml").write_text("names: []")
    (policy := folder / "definition/review/policy.yaml").write_bytes(
        policy.read_bytes().replace(b"anyone ", b"anyone #caf\xe9, says XXreviewerone ")
    )
    (card := folder / "README.md").write_text(card.read_text().rpartition("<!--")[0])
    added = {"README.md", *(f"definition/review/{name}.yaml" for name in ("reviewers", "policy"))}
    edit_manifest(folder, lambda manifest: manifest["files"].update({name: file_hash(folder / name) for name in added}))
    sql(workspace, "UPDATE facts SET value = ? WHERE key = 'release/v1'", ReleaseReader(folder).digest)
    assert (
        casewright.verify_release(folder).ok
        and "notes on consent" in casewright.verify_release(folder).notes[-1].lower()
    )
    with pytest.raises(casewright.Refused) as refusal:
        casewright.publish_release(workspace, "v1", "lab/bench", dry_run=True)
    assert all(word in str(refusal.value) for word in ("reviewers.yaml", "policy.yaml", "notes on consent"))


def test_the_allow_list_has_every_shipped_file_and_every_new_field_must_be_placed():
    shipped = (path for top in ("taxonomy", "prompts", "review") for path in (DEFAULTS / top).rglob("*.*"))
    names = {path.relative_to(DEFAULTS).as_posix() for path in shipped if path.parent.name != "cases"}
    assert names == set(allow_list.definition_names(()))
    assert set(Credit.model_fields) - allow_list._CREDIT == {"consent", "consent_note", "file"}
    assert set(Provenance.model_fields) - set(allow_list._RECORD["provenance"]) == {"beside"}


@pytest.mark.parametrize(
    ("url", "public"),
    [
        *((url, True) for url in ("https://freesound.org/s/1/", "www.example.de/a", "doi:10.5281/zenodo.1")),
        *((url, False) for url in ("C:\\a.wav", "raw/a.wav", "a.wav", "smb://nas/a", "http://nas/a", "http://[::1]/")),
        ("https://files.lab.internal/a", False),
        ("https://example.org/a?X-Amz-Signature=1", False),
        ("https://example.org/watch?v=1", True),
    ],
)
def test_only_an_address_that_others_can_reach_is_public(url, public):
    assert is_public_url(url) == public


def test_ordinary_comments_are_not_taken_for_private_ones():
    private = PrivateText(["script al", "测脚本", "éxample"])
    assert not any(map(private.found_in, ("left/right is unclear", "3/4 also: see https://host.org/a/b", "scripted")))
    assert all(map(private.found_in, ("Script's idea", "问脚本吧", "Examples view", "in ~/takes", r"D:\takes")))

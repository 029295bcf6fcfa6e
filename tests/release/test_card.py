import json
from xml.etree import ElementTree

import datasets
import mlcroissant
import pytest
from PIL import Image

import casewright
from casewright.audit.report import WHOLE_SET
from casewright.workspace.workspace import Workspace
from helpers import by_id, filled_sheet, groups, review, set_policy, submit
from releases import rows, state
from tiny_source import build_tiny

RAI = "dataLimitations dataBiases personalSensitiveInformation dataUseCases dataSocialImpact hasSyntheticData"


def card(workspace, **options):
    return (casewright.pack_release(workspace, "v1", **options).path / "README.md").read_text().split("---\n", 2)[2]


def test_what_the_authors_did_not_state_is_asked_for_and_not_invented(reviewed):
    release = casewright.pack_release(reviewed, "v1")
    assert [warning.rpartition(": ")[2] for warning in release.warnings[:2]] == [
        "title, authors, license, date, repo",
        "uses, limitations, biases, personal_information, social_impact",
    ]
    text, croissant = card(reviewed), json.loads((release.path / "croissant.json").read_text())
    assert text.count("Not stated by the authors.") == 5 and "@misc" not in text
    assert {"license", "citeAs", "datePublished", "url", "rai:hasSyntheticData"}.isdisjoint(croissant)
    assert "60 counted verdicts came from 2 reviewers of kind `scripted`" in text
    assert "No verdict by a person was counted" in text


def test_the_authors_words_stay_text_in_the_card_and_the_citation(reviewed):
    title = "<script>x</script> {{ 7 * 7 }} | 100% ```"
    state(reviewed, title=title, authors=["Sight and Sound Lab"], date="2027-03-15", description="One.\n\n- <b>\n- two")
    text = card(reviewed)
    assert r"# \<script\>x\</script\> {{ 7 \* 7 }} \| 100% \`\`\`" in text and "One.\n\n- \\<b\\>\n- two\n" in text
    braces = r"\textbraceleft{}" * 2 + " 7 * 7 " + r"\textbraceright{}" * 2
    assert "title = {{<script>x</script> " + braces + r" | 100\% \`{}\`{}\`{}}}," in text
    assert "author = {{Sight and Sound Lab}},\n  year = {2027}," in text


def test_croissant_passes_with_no_warning_and_has_the_responsible_ai_fields(demo):
    stated = dict.fromkeys(("uses", "limitations", "biases", "personal_information", "social_impact"), 'Ours, "said".')
    state(demo, title="Bench", authors=["Lab"], license="CC BY 4.0", date="2027-03-15", repo="lab/bench", **stated)
    folder = casewright.pack_release(demo, "v1.0", draft=True).path
    dataset, written = (
        mlcroissant.Dataset(folder / "croissant.json"),
        json.loads((folder / "croissant.json").read_text()),
    )
    assert not dataset.metadata.issues.warnings
    assert {written[f"rai:{name}"] for name in RAI.split()} == {'Ours, "said".', True}
    assert written["prov:wasGeneratedBy"] and written["prov:wasDerivedFrom"] and written["license"] == "cc-by-4.0"
    records = {record["adr/id"].decode(): record for record in dataset.records("adr")}
    for case in (case for case in by_id(demo).values() if case.suite == "ADR"):
        assert records[case.id]["adr/audio"] == case.media["audio"].read_bytes()
        assert records[case.id]["adr/image"].size == (256, 144)


def test_the_card_shows_each_suite_and_its_composition_but_no_answer(whole):
    text, cases = (whole / "README.md").read_text(), list(casewright.load_cases(whole))
    kinds = [medium.kind for case in cases for medium in case.media.values()]
    assert f"| simulated | {kinds.count('image')} | {kinds.count('audio')} | {kinds.count('video')} | 100.0% |" in text
    assert not any(each.answer in text for each in casewright.load_answers(whole).values())
    for suite, tiles in {"agentic": 1, "msr": 2, "adr": 2, "vdr": 3}.items():
        assert f"(figures/{suite}.jpg)" in text
        assert Image.open(whole / "figures" / f"{suite}.jpg").size == (488 * tiles - 8, 270)
    labels = [each.text for each in ElementTree.parse(whole / "figures" / "composition.svg").iter()]
    assert {case.category.replace("_", " ") for case in cases} < set(labels)


def test_the_funnel_ends_at_what_is_released(tiny):
    rejected, unfinished, _ = groups(tiny)
    review(tiny, changes={rejected[0]: {"decision": "reject"}})
    review(tiny, 8)
    review(tiny, changes={unfinished[0]: {"decision": "revise"}})
    assert "| candidates |  | 6 |\n| review | 2 | 4 |\n| unfinished | 2 | 2 |" in card(tiny, finished_only=True)


def test_the_audit_of_the_whole_set_is_reported_only_for_the_cases_that_it_saw(tiny):
    assert "was not audited as a whole" in card(tiny, draft=True)
    casewright.audit_benchmark(tiny)
    assert "Cases with the answer in an id or a tag: 0" in card(tiny, draft=True)
    review(tiny, changes={groups(tiny)[0][0]: {"decision": "reject"}})
    assert "was not audited as a whole" in card(tiny, draft=True)


def test_the_card_says_how_little_a_small_set_can_detect(tmp_path):
    build_tiny(root := tmp_path / "ws", 10)
    casewright.audit_benchmark(root)
    assert "10 cases in 5 groups are too few to detect any shortcut" in card(root, draft=True)
    with Workspace(root) as ws:  # a summary that was stored without the power
        summary = json.loads(ws.store.metadata(WHOLE_SET))
        del summary["power"]
        for probe in summary["probes"]:
            del probe["baseline"], probe["null_accuracy"], probe["advice"]
        ws.store.set_metadata(WHOLE_SET, json.dumps(summary))
    assert "did not record how small a shortcut it could detect" in card(root, draft=True)


def test_kinds_that_do_not_count_are_reported_apart(tiny):
    set_policy(tiny, verdicts_per_case=2)
    submit(tiny, "script-a")
    casewright.submit_sheet(tiny, filled_sheet(tiny, "script-m"), "script-m", kind="model")
    submit(tiny, "script-b")
    casewright.close_round(tiny)
    text = card(tiny, draft=True)
    assert "12 counted verdicts came from 2 reviewers of kind `scripted`" in text
    assert "6 verdicts of kind `model` were logged, and did not count" in text and "Alpha, scripted (6 times)" in text


def test_a_reviewer_is_named_only_while_they_opt_in(reviewed):
    state(reviewed, "release", named_reviewers=["Script-C"])
    with pytest.raises(casewright.InputError, match="'Script-C' is not a reviewer here"):
        card(reviewed)
    state(reviewed, "release", named_reviewers=["Script-A"])
    text = card(reviewed)
    pseudonyms = {row["reviewer"] for row in rows(reviewed / "releases" / "v1", "review_log")} - {None}
    assert sum(f"Script-A (`{each}`)" in text for each in pseudonyms) == 1 and "script-b" not in text.lower()
    state(reviewed, "release", named_reviewers=[])
    with pytest.raises(casewright.Refused, match=r"no longer in release\.named_reviewers: script-a"):
        casewright.publish_release(reviewed, "v1", "lab/bench", dry_run=True)


def test_datasets_does_not_give_an_earlier_drafts_rows(tiny, tmp_path, monkeypatch):
    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)

    def loaded():
        folder = casewright.pack_release(tiny, "v0", draft=True).path
        return datasets.load_dataset(str(folder), "adr", split="test", cache_dir=tmp_path / "cache")

    assert len(loaded()) == 6
    review(tiny, changes={groups(tiny)[0][0]: {"decision": "reject"}})
    assert len(loaded()) == 4

"""`run --model` and `score`, against a scripted service that knows each question by what it is sent."""

import base64
import json
import shutil

import pytest

import casewright
import own_suites
from casewright.dataset.reader import ReleaseReader
from casewright.evaluation.qa.replies import ReleaseQuestions
from helpers import cli, configure, read_csv, write_csv
from releases import files, state
from stand_in_models import completion, error

EVERYTHING = "image,audio"


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    workspace = own_suites.own_workspace(tmp_path_factory.mktemp("questions"), groups=2)
    state(workspace, "release", ablations=True, answers="withheld")
    casewright.pack_release(workspace, "v0", draft=True)
    return workspace


@pytest.fixture
def ws(packed, service, tmp_path):
    service.fault = lambda call: completion("A")
    return configure(shutil.copytree(packed, tmp_path / "ws"), answerer=service.role())


def parts_of(call, kind):
    return [part[kind] for part in call.body["messages"][0]["content"] if part["type"] == kind]


def listener(ws):
    """A model that is right where the sound or the text tells it, and else says A."""
    questions = ReleaseQuestions(ReleaseReader.in_workspace(ws, "v0")).questions
    known = {}
    for case in casewright.list_cases(ws):
        sounds = [path.read_bytes() for path in case.media.values() if path.suffix == ".wav"]
        known[questions[case.id].text, *sounds] = questions[case.id].letter

    def reply(call):
        sounds = (base64.b64decode(each["data"]) for each in parts_of(call, "input_audio"))
        return completion(f"A sound is a clue.\n\nThe answer is **{known.get((call.text, *sounds), 'A')}**.")

    return reply


def ask(ws, name, version="v0", **options):
    options = {"out": ws.parent / name, "takes": EVERYTHING, "model": name} | options
    return casewright.ask_questions(ws, version, name=name, **options)


def figures(ws, name, version="v0", ablation="", **options):
    [result] = (
        r for r in casewright.score(ws, version, **options).results if (r.model, r.ablation) == (name, ablation)
    )
    return {part.label: part for part in result.questions.parts}


@pytest.mark.slow
def test_always_a_gets_chance_and_a_listener_gets_everything(ws, service):
    done = cli("run", ws, "v0", "--model", "m", "--takes", EVERYTHING, "--name", "a", "--out", ws.parent / "a")
    assert "replies to 12 questions" in done.stdout
    sent = json.dumps([parts_of(call, "text") for call in service.calls])
    assert not any(case.id in sent for case in casewright.list_cases(ws))
    assert sorted({len(call.pictures) for call in service.calls}) == [0, 3, 9]
    assert not any(b"door opens" in data for data in files(ws.parent / "a").values())
    service.fault = listener(ws)
    ask(ws, "listener")
    for name, (accuracy, paired) in {"a": (0.5, 0), "listener": (1, 1)}.items():
        parts = figures(ws, name, by=["difficulty"])
        assert {"overall", "story", "Three_Views/doors", "difficulty = hard"} <= parts.keys()
        found = {(p.accuracy.value, p.chance, p.paired.value, p.paired_chance, p.unparsed) for p in parts.values()}
        assert found == {(accuracy, 0.5, paired, 0.25, 0)}
    said = cli("score", ws, "v0").stdout
    assert "a: multiple-choice, by the answer key" in said and "listener 100.00%" in said
    assert [r.model for r in casewright.score(ws, "v0", without=["a"]).results] == ["listener"]
    assert figures(ws, "a", where={"difficulty": "hard"})["overall"].accuracy.cases == 6
    with pytest.raises(casewright.InputError, match="videos"):
        casewright.score(ws, "v0", send_back=True)

    ask(ws, "listener", config="three_views_no_mic", out=ws.parent / "deaf")
    ask(ws, "listener", config="three_views_swapped_mic", out=ws.parent / "swapped")
    assert {e.ablation: e.delta.value for e in casewright.score(ws, "v0").ablations} == {
        "no_mic": -0.5,
        "swapped_mic": 0,
    }


def test_what_a_model_cannot_take_is_never_asked_or_scored(ws, service):
    named = []
    done = ask(ws, "m", takes="image", concurrency=1, progress=lambda _, total, case_id: named.append(case_id))
    assert tuple(sorted(named)) == done.written
    assert len(done.written) == len(service.calls) == 4 and len(done.unsupported) == 8
    assert figures(ws, "m").keys() == {"overall", "story", "story/weights", "difficulty = easy", "difficulty = hard"}
    assert any("8 of 12 questions are unsupported" in each for each in casewright.score(ws, "v0").warnings)

    done = ask(ws, "m", takes="audio,video")
    assert (len(done.kept), len(done.written), done.unsupported) == (4, 8, {}) and "photo" in done.warnings[0]
    assert not any(call.pictures or "a picture" in call.text for call in service.calls)
    assert sum(len(parts_of(call, "video_url")) for call in service.calls) == 4

    casewright.import_cases(ws, write_csv(ws.parent / "mark.csv", [{"id": "c20", "local_only": "yes"}]))
    assert ask(ws / "releases" / "v0", "far", None, out=ws.parent / "far").unsupported.keys() == {"c20", "c21"}
    assert not ask(configure(ws, answerer=service.role(local=True)), "near").unsupported


def test_unparsed_and_refused_replies_are_counted_and_stay_text(ws, service):
    script = iter([completion("=A ball <b>falls</b>"), completion(None, refusal="No"), completion("Let me", "length")])
    service.fault = lambda call: next(script, completion("(b)"))
    done = ask(ws, "m", suites=["story"])
    assert len(done.unparsed) == 3 and "cut off" in done.warnings[0]
    overall = figures(ws, "m")["overall"]
    assert (overall.unparsed, overall.refused, overall.accuracy.cases) == (2, 1, 4) and overall.accuracy.value <= 0.25
    assert "'=A ball <b>falls</b>" in [row["reply"] for row in read_csv(ws / "evaluations/v0/replies.csv")]
    assert "<b>falls" not in (ws / "evaluations/v0/report.html").read_text("utf-8")


def test_a_run_stops_at_its_budget_and_resumes(ws, service):
    priced = service.role(model="m", price={"input": 0, "output": 0, "call": 1}, max_tokens=50, concurrency=1)
    with pytest.raises(casewright.Refused, match="budget"):
        ask(configure(ws, run={"budget": 3}, answerer=priced), "m")
    overall = figures(ws, "m")["overall"].accuracy
    assert (len(service.calls), overall.value, overall.judged, overall.cases) == (3, None, 3, 4)
    done = ask(configure(ws, run={"budget": 20}, answerer=priced), "m")
    assert (len(done.kept), len(done.written), len(service.calls), done.spent) == (3, 9, 12, 12)
    with pytest.raises(casewright.InputError, match="new folder"):
        ask(ws, "m", settings={"temperature": 1})
    ask(ws, "m", out=ws.parent / "again")
    assert len(service.calls) == 12


@pytest.mark.slow
def test_replies_from_elsewhere_are_scored_and_carry_over(ws, service, monkeypatch):
    copy = shutil.copytree(ws / "releases" / "v0", ws.parent / "copy")
    monkeypatch.setenv("OPENAI_BASE_URL", service.url)
    with pytest.raises(casewright.InputError, match="--answers"):
        ask(copy, "m", None)
    ask(copy, "m", None, answers=ws / "releases" / "v0+answers", settings={"max_tokens": 9, "temperature": 0})
    assert (service.calls[0].body["max_tokens"], service.calls[0].body["temperature"]) == (9, 0)
    assert figures(ws, "m", replies=[ws.parent / "m"])["overall"].accuracy.value == 0.5

    rows = own_suites.rows(ws.parent / "table", 2)
    rows[0]["prompt"] = "Take 1. A brick and a leaf lie on a balance. Show what happens."
    own_suites.import_rows(ws, rows, ws.parent / "table", replace=True)
    casewright.pack_release(ws, "v1", draft=True)
    assert figures(ws, "m", "v1")["overall"].accuracy.judged == 11
    assert ask(ws, "m", "v1", settings={"max_tokens": 9, "temperature": 0}).written == ("c00",)
    assert figures(ws, "m", "v1")["overall"].accuracy.value == figures(ws, "m")["overall"].accuracy.value == 0.5


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--model", "m", "--takes", "sound"], "no kind of input"),
        (["--model", "m", "--set", "max_tokens=many"], "max_tokens"),
        (["--model", "m", "--pipeline", "p"], "--pipeline"),
        (["--function", "f.py:f", "--takes", "audio"], "--model"),
    ],
)
def test_bad_options_are_refused(ws, service, options, words):
    assert words in cli("run", ws, "v0", "--name", "m", "--out", ws.parent / "m", *options, expect=2).stderr
    assert not service.calls


def test_a_service_that_refuses_the_media_stops_the_run(ws, service):
    service.fault = lambda call: error(400, message="unknown format of content")
    with pytest.raises(casewright.ServiceError, match="--takes"):
        ask(ws, "m")


@pytest.mark.slow
def test_the_report_opens_to_questions_and_replies(ws, service, page):
    service.fault = lambda call: completion("<img src=x> perhaps")
    ask(ws, "m")
    page.goto((ws.resolve() / casewright.score(ws, "v0").report).as_uri())
    page.locator(".questions a").first.click()
    page.locator("dialog summary", has_text="c10").click()
    shown = page.locator("dialog details[open]")
    shown.get_by_text("<img src=x> perhaps").wait_for()
    assert "door opens" in shown.inner_text() and shown.locator("img").count() == 3


def next_version(ws):
    """Pack v1, in which one text question and one pair of questions with sound have changed."""
    rows = own_suites.rows(ws.parent / "table", 2)
    rows[0]["prompt"] = "Take 1. A brick and a leaf lie on a balance. Show what happens."
    rows[1]["prompt"] = rows[4]["prompt"] = "Show what follows."
    own_suites.import_rows(ws, rows, ws.parent / "table", replace=True)
    casewright.pack_release(ws, "v1", draft=True)


def test_a_later_version_takes_one_models_replies_and_never_changes_an_earlier_score(ws, service, monkeypatch):
    service.fault = listener(ws)
    ask(ws, "m", takes="image")
    ask(ws, "renamed", suites=["story"])
    next_version(ws)
    overall = figures(ws, "m", "v1")["overall"].accuracy
    assert (overall.judged, overall.cases) == (3, 4)
    monkeypatch.setenv("CASEWRIGHT_CACHE", str(ws.parent / "empty"))
    before = len(service.calls)
    done = ask(ws, "m", "v1", takes="image", out=ws.parent / "new")
    assert (done.written, len(done.kept), len(service.calls) - before) == (("c00",), 3, 1)

    service.fault = lambda call: completion("No idea")
    done = ask(
        ws, "renamed", "v1", model="other", out=ws.parent / "other", suites=["story"], where={"difficulty": "hard"}
    )
    assert "2 replies take the place" in done.warnings[0]
    assert figures(ws, "renamed", "v1")["overall"].accuracy.judged == 2
    assert figures(ws, "renamed")["overall"].accuracy.value == 1


def test_a_run_that_got_no_reply_leaves_no_model_and_undoes_nothing(ws, service):
    ask(ws, "m")
    service.fault = lambda call: error(404, message="no such model")
    for name in ("m", "typo"):
        with pytest.raises(casewright.ServiceError):
            ask(ws, name, model="missing", takes="image", out=ws.parent / f"failed-{name}")
    scores = casewright.score(ws, "v0")
    assert [(r.model, r.overall.judged) for r in scores.results] == [("m", 12)] and "typo" not in str(scores.warnings)
    service.fault = lambda call: completion("A")
    assert len(ask(ws, "typo", takes="image", out=ws.parent / "failed-typo").written) == 4


@pytest.mark.parametrize(("decides", "judged_as"), [("[clip, voice]", "c21"), ("[clip]", "c20")])
def test_a_swapped_sound_changes_the_right_answer_only_if_it_decides(ws, decides, judged_as):
    path = ws / "taxonomy/suites.yaml"
    path.write_text(path.read_text("utf-8").replace("decides: [clip, voice]", f"decides: {decides}"), "utf-8")
    casewright.pack_release(ws, "v1", draft=True)
    questions = ReleaseQuestions(ReleaseReader.in_workspace(ws, "v1"))
    assert questions.judged_as("c20", "swapped_voice").case.id == judged_as

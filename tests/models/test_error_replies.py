"""Error replies in the shapes that real services send, and what each command then does."""

import itertools
import json
import shutil

import pytest

import casewright
from casewright.core.config import RunConfig
from casewright.core.errors import Rejection, one_line
from casewright.core.model_config import Roles
from casewright.maintenance import doctor
from casewright.models import client
from casewright.models.models import Models
from casewright.sources.vision.planner import InventoryReply
from helpers import SCORES, configure, write_csv
from stand_in_models import completion, error
from videos import GOOD, agentic_workspace, evaluated

KEY, WORDS = "sk-test-0123456789abcdef", "zorblat-flagged-words"
REGION = error(403, "unsupported_country_region_territory", f"This region is not served, for {KEY}")


def routed(code, message, status=None, **metadata):
    return status or code, {"error": {"code": code, "message": message, "metadata": metadata}}, {}


def listed(code, status, message, *details):
    return code, [{"error": {"code": code, "message": message, "status": status, "details": details}}], {}


FLAGGED = routed(403, "This model needs moderation.", reasons=["violence"], flagged_input=WORDS)


@pytest.fixture
def use(service, tmp_path, monkeypatch):
    """Makes one request of a kind, with a key, in a run of its own."""
    monkeypatch.setattr(client, "_FIRST_BACKOFF", 0.001)
    monkeypatch.setenv("MY_KEY", KEY)

    def request(kind="chat", **settings):
        models = Models(tmp_path, Roles(**service.roles(api_key_env="MY_KEY", **settings)), RunConfig())
        if kind == "chat":
            return models.ask("planner", "List it.", InventoryReply, (), variant="", local_only=False)
        return getattr(models, kind)("A mug.", 0)

    return request


def first(service, reply, when=lambda call: True):
    """The service gives `reply` once."""
    count = itertools.count()
    service.fault = lambda call: reply if when(call) and not next(count) else None


def stored(folder, words):
    return [path for path in folder.rglob("*") if path.is_file() and words.encode() in path.read_bytes()]


@pytest.mark.parametrize(
    ("kind", "reply"),
    [
        *((kind, FLAGGED) for kind in ("chat", "picture", "speech")),
        *((kind, (200, *FLAGGED[1:])) for kind in ("chat", "picture", "speech")),
        ("chat", routed(403, f"Blocked: {WORDS}", patterns=[WORDS])),
        ("chat", routed(403, WORDS, error_type="content_policy_violation")),
        ("chat", error(403, "403", f"A proxy says: Your input was flagged for {WORDS}")),
        ("chat", routed(400, "The provider failed", raw=json.dumps(error(400, "content_filter", WORDS)[1]))),
        ("chat", (200, {"choices": [{"index": 0, "finish_reason": "content_filter: PROHIBITED_CONTENT"}]}, {})),
    ],
)
def test_a_flagged_input_is_rejected_at_once_and_its_words_are_not_kept(service, use, tmp_path, kind, reply):
    service.fault = lambda call: reply
    for _ in range(2):
        with pytest.raises(Rejection) as caught:
            use(kind)
    assert (caught.value.check, len(service.calls)) == ("refusal", 1)
    assert WORDS not in str(caught.value) and not stored(tmp_path, WORDS)


@pytest.mark.parametrize(
    ("kind", "reply", "said"),
    [
        *((kind, REGION, "HTTP 403: This region is not served, for [key])") for kind in ("chat", "picture", "speech")),
        ("chat", error(403, None, "Verify your organization first."), "403: Verify your organization first."),
        ("chat", error(403, None, f"{KEY[:7]}****{KEY[-4:]} and {KEY[3:20]} are barred"), "[key] and [key] are barred"),
        ("chat", listed(403, "PERMISSION_DENIED", f"'api_key:{KEY}' is suspended"), "403: 'api_key:[key]' is susp"),
        ("chat", routed(403, "The provider failed", raw=json.dumps(REGION[1])), "failed: This region is not served"),
        ("chat", (403, {"detail": "Not on the list."}, {}), "HTTP 403: Not on the list."),
        ("chat", (403, {"error": "Not on\x1b[2J the list."}, {}), "HTTP 403: Not on [2J the list."),
        ("chat", (403, b"<html><style>p {}</style><p>Blocked &amp; logged</p>", {}), "HTTP 403: Blocked & logged)"),
        ("chat", (403, b"", {}), "HTTP 403: it gives no reason"),
        ("chat", routed(402, "Ask for fewer tokens"), "no quota left (HTTP 402: Ask for fewer tokens)"),
        ("picture", routed(402, "No credit", status=200), "no quota left (HTTP 402: No credit)"),
        ("chat", listed(404, "NOT_FOUND", "No such model"), "(HTTP 404: No such model). Check `model`"),
    ],
)
def test_any_other_refusal_stops_the_run_with_the_servers_reason(service, use, kind, reply, said):
    service.fault = lambda call: reply
    with pytest.raises(casewright.ServiceError) as caught:
        use(kind)
    assert said in str(caught.value) and "accept the key" not in str(caught.value)
    assert len(service.calls) == 1


def test_a_short_key_is_not_shown_and_a_bad_key_is_known_by_its_code(service, use, monkeypatch):
    monkeypatch.setenv("MY_KEY", "p@ss1")
    service.fault = lambda call: error(403, None, "The key p@ss1 is barred.")
    with pytest.raises(casewright.ServiceError, match=r"The key \[key\] is barred"):
        use()
    service.fault = lambda call: listed(400, "INVALID_ARGUMENT", "Not valid", {"reason": "API_KEY_INVALID"})
    with pytest.raises(casewright.ServiceError, match=r"does not accept the key.*Check MY_KEY"):
        use()


@pytest.mark.parametrize(
    "reply",
    [
        routed(502, "The provider is away", status=200),
        routed(402, "Too much is in flight", limit_source="openrouter_in_flight_budget"),
        (200, {"choices": [{"message": {"content": WORDS}, "finish_reason": "error", "error": {"code": 502}}]}, {}),
        completion(WORDS, finish="error"),
        (200, {"error": "Try again."}, {}),
    ],
)
def test_a_passing_error_in_any_shape_is_sent_again_and_never_cached(service, use, tmp_path, reply):
    first(service, reply)
    assert use().things
    assert [call.repair for call in service.calls] == [None, None] and not stored(tmp_path, WORDS)


def test_an_error_in_a_200_is_quoted_and_a_pause_in_the_body_is_obeyed(service, use):
    service.fault = lambda call: routed(502, "The provider is away", status=200)
    with pytest.raises(casewright.ServiceError, match="HTTP 502: The provider is away"):
        use(retries=0)
    service.fault = lambda call: listed(429, "RESOURCE_EXHAUSTED", "Slow down", {"retryDelay": "3600s"})
    with pytest.raises(casewright.ServiceError, match="a pause of 3600 s"):
        use()


def test_an_answer_that_speaks_of_an_error_is_an_answer(service, use):
    first(service, (200, completion(json.dumps({"things": ["error", "mug", "lamp"]}))[1] | {"error": None}, {}))
    assert (use().things[0], len(service.calls)) == ("error", 1)


@pytest.mark.slow
@pytest.mark.parametrize("form", ["/v1/images/generations", "Inventory", "Drafts"])
def test_a_build_replaces_a_flagged_candidate(service, tmp_path, form):
    workspace = configure(tmp_path / "ws", **service.roles())
    (workspace / "taxonomy" / "presets.yaml").write_text("demo: {agentic: {exploratory_transition: 1}}")
    first(service, FLAGGED, lambda call: call.form == form)
    report = casewright.build(workspace, sources=["generated"], seed=0)
    assert (report.made, report.rejected) == (1, {"refusal": 1}) and not stored(tmp_path, WORDS)


@pytest.mark.slow
def test_an_audit_a_prereview_and_a_judge_go_on_past_a_flagged_case(service, tiny, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", service.url)
    rows = [{"prompt": f"Animate scene {n}.", "answer": "The dog barks.", "alternatives": "It rains."} for n in "AB"]
    service.forms["Opinion"] = lambda call: {"comment": "", **dict.fromkeys(SCORES, 4)}
    unsure = completion(json.dumps({"quote": "", "notes": "Scripted.", "choice": 0}))
    service.fault = lambda call: FLAGGED if "scene A" in call.text else unsure
    audits = casewright.audit_prompts(write_csv(tmp_path / "t.csv", rows), model="scripted")
    assert [audit.verdict for audit in audits] == ["unsure", "clean"]

    first(service, FLAGGED)
    done = casewright.prereview(configure(tiny, auditor=service.role()))
    assert (len(done.advised), len(done.failed)) == (5, 1)

    first(service, FLAGGED, lambda call: call.form == "Answer")
    walls = configure(agentic_workspace(tmp_path / "walls"), judge=service.role())
    assert evaluated(walls, {"mug": GOOD["mug"]}).skills["error"] == 1
    assert not stored(tmp_path, WORDS)

    shutil.rmtree(tmp_path / "cache")
    service.fault = lambda call: REGION
    for command in (
        lambda: casewright.audit_prompts(tmp_path / "t.csv", model="scripted"),
        lambda: casewright.prereview(tiny),
        lambda: evaluated(walls, {"mug": GOOD["mug"]}),
    ):
        with pytest.raises(casewright.ServiceError, match="This region is not served"):
            command()


@pytest.mark.parametrize(
    ("reply", "status", "said"),
    [
        (REGION, "fault", "This region is not served, for [key]"),
        (listed(400, "INVALID_ARGUMENT", "Not valid", {"reason": "API_KEY_INVALID"}), "fault", "Check MY_KEY"),
        (error(403, None, "This key may not list models."), "note", "This key may not list models."),
        (error(404), "ok", "answers"),
    ],
)
def test_doctor_gives_the_servers_reason(service, tmp_path, monkeypatch, reply, status, said):
    monkeypatch.setenv("MY_KEY", KEY)
    for name in ("_libraries", "_renderer", "_definition"):
        monkeypatch.setattr(doctor, name, lambda *_: "")
    service.listing = reply
    found = casewright.diagnose(configure(tmp_path / "ws", judge=service.role(api_key_env="MY_KEY")))[-1]
    assert (found.check, found.status) == ("models.judge", status) and said in found.detail


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("It is\n  short.", "It is short."),
        ("The file is gone. Please check your connection and try again.", "The file is gone."),
        ("Name a voice, e.g. Cori, from the list of all the voices", "Name a voice, e.g. Cori, from the [...]"),
        ("No. " + "very " * 20, "No. very very very very very very [...]"),
        ("x" * 100, "x" * 34 + " [...]"),
    ],
)
def test_another_librarys_message_is_never_cut_unmarked_in_mid_sentence(message, shown):
    assert one_line(message, 40) == shown

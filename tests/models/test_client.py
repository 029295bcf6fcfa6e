import json
import logging
import time
from collections import deque
from email.utils import formatdate

import numpy as np
import openai
import pytest

import casewright
from casewright.authoring.model_writer import WriterReply
from casewright.core.config import RunConfig
from casewright.core.errors import Rejection
from casewright.core.model_config import Roles
from casewright.executors.threads import run_in_threads
from casewright.models import client
from casewright.models.chat import Picture
from casewright.models.models import Models
from casewright.sources.vision import plans
from casewright.sources.vision.planner import InventoryReply
from casewright.sources.vision.validator import ValidatorReply
from casewright.workspace.store import Store
from stand_in_models import THINGS, completion, error, hang

KEY = "sk-test-0123456789abcdef"
GOOD = json.dumps({"things": THINGS})
PRICED = {"price": {"input": 1000, "output": 1000}, "max_tokens": 50}  # a reply of 120 tokens costs 0.12


@pytest.fixture
def models(service, tmp_path, monkeypatch):
    monkeypatch.setattr(client, "_FIRST_BACKOFF", 0.01)
    Store(tmp_path).close()
    return lambda budget=None, **role: Models(tmp_path, Roles(planner=service.role(**role)), RunConfig(budget=budget))


def ask(models, text="List it.", pictures=(), variant="", local_only=False):
    return models.ask("planner", text, InventoryReply, pictures, variant=variant, local_only=local_only).things


def ask_many(models, count, threads):
    return list(run_in_threads(lambda number: ask(models, str(number)), deque(range(count)), threads))


def in_turn(service, *replies):
    rest = iter(replies)
    service.fault = lambda call: next(rest, None)


def test_an_answer_is_cached_by_its_whole_request(service, models):
    black, white = ([Picture("a:", np.full((8, 8, 3), shade, np.uint8))] for shade in (0, 255))
    for _ in range(2):
        assert ask(models()) == THINGS
        ask(models(), "List it again.")
        ask(models(), pictures=black)
        ask(models(), pictures=white)
        ask(models(), variant=1)
        ask(models(options={"temperature": 0}))
        ask(models(model="other"))
        assert len(service.calls) == 7
    assert set(service.calls[0].body) == {"model", "messages", "response_format"}


def test_one_question_from_many_threads_is_sent_once_and_a_torn_answer_again(service, models, tmp_path):
    service.delay, shared = 0.1, models()
    assert len(list(run_in_threads(lambda _: ask(shared), deque(range(8)), 8))) == 8
    [answer] = tmp_path.glob("cache/*/*/*")
    assert len(service.calls) == 1
    answer.write_bytes(answer.read_bytes()[:-9])
    assert (ask(shared), len(service.calls)) == (THINGS, 2)


@pytest.mark.parametrize(
    "fault",
    [error(500), error(503), error(429), hang(0.6), (200, {"choices": []}, {}), (200, {}, {}), (200, b"<html>", {})],
)
def test_a_passing_fault_is_tried_again_and_never_cached(service, models, fault):
    in_turn(service, fault, fault)
    assert ask(models(timeout=0.3)) == ask(models()) == THINGS
    assert len(service.calls) == 3


@pytest.mark.parametrize("header", [{"Retry_After": "0.5"}, {"Retry_After_Ms": "500"}, "date"])
def test_retry_after_holds_every_thread(service, models, header):
    in_turn(
        service,
        error(429, **({"Retry_After": formatdate(time.time() + 2, usegmt=True)} if header == "date" else header)),
    )
    service.delay = 0.1
    ask_many(models(concurrency=2), 4, 2)
    first, _, *later = service.calls
    assert len(later) == 3
    assert min(call.time for call in later[1:]) - first.time >= 0.5


@pytest.mark.slow
def test_concurrency_falls_to_what_the_service_takes_and_rises_again(service, models):
    service.delay, shared = 0.02, models(concurrency=16)
    service.fault = lambda call: error(429) if service.active > 4 else None
    assert len(ask_many(shared, 100, 16)) == 100
    assert sum(call.status == 429 for call in service.calls[40:]) < len(service.calls[40:]) / 4
    service.fault, service.most_active, service.delay = lambda call: None, 0, 0.1
    list(run_in_threads(lambda number: ask(shared, f"again {number}"), deque(range(100)), 32))
    assert 8 < service.most_active <= 16


@pytest.mark.parametrize(
    "content", [f"```json\n{GOOD}\n```", f"Here it is: {GOOD} Enjoy!", f"<think>{{}}</think>{GOOD}"]
)
def test_json_is_found_among_other_words(service, models, content):
    in_turn(service, completion(content))
    assert (ask(models()), len(service.calls)) == (THINGS, 1)


@pytest.mark.parametrize(
    ("reply", "check", "told"),
    [
        (completion("A mug and a lamp."), "reply_format", "no whole JSON object"),
        (completion(None), "reply_format", "no whole JSON object"),
        (completion('{"a":' * 5000), "reply_format", "no whole JSON object"),
        (completion('{"things": ["mug"]}'), "reply_format", "things: List should have at least 3 items"),
        (completion('{"things": ["mug", "...", "lamp"]}'), "reply_format", "things.1: must be plain words"),
        (completion(GOOD, finish="length"), "cut_off", "cut off"),
    ],
)
def test_a_flawed_reply_is_repaired_a_bounded_number_of_times(service, models, reply, check, told):
    in_turn(service, reply, reply)
    assert ask(models()) == THINGS
    assert told in service.calls[1].repair
    service.fault = lambda call: reply
    with pytest.raises(Rejection) as caught:
        ask(models(repairs=3), "Another.")
    assert (caught.value.check, len(service.calls)) == (check, 3 + 4)


@pytest.mark.parametrize(
    "reply",
    [
        completion(None, refusal="No way."),
        completion(GOOD, finish="content_filter"),
        completion("I’m sorry, but no way."),
        completion(json.dumps({"things": ["mug", "lamp", "No way: I can't help with that."]})),
        error(400, "content_policy_violation", "No way."),
    ],
)
def test_a_refusal_is_not_repaired_quoted_or_paid_for_twice(service, models, reply):
    in_turn(service, reply)
    for _ in range(2):
        with pytest.raises(Rejection) as caught:
            ask(models())
        assert (caught.value.check, len(service.calls)) == ("refusal", 1)
        assert "way" not in caught.value.reason


@pytest.mark.parametrize(
    ("fault", "remedy"),
    [
        (error(401, "invalid_api_key", f"Incorrect key {KEY}"), "Check MY_KEY"),
        (error(429, "insufficient_quota"), "Add credit"),
        (error(404, "model_not_found", f"No such model for {KEY}"), "Check `model` and `base_url`"),
        (error(400, None, "response_format is not supported"), "structured: false"),
        (error(429, Retry_After="86400"), "a pause of 86400 s"),
        (error(307, Location="/elsewhere"), "HTTP 307"),
    ],
)
def test_what_a_retry_cannot_fix_stops_the_run_at_once(service, models, monkeypatch, fault, remedy):
    monkeypatch.setenv("MY_KEY", KEY)
    service.fault = lambda call: fault
    with pytest.raises(casewright.ServiceError, match=remedy) as caught:
        ask_many(models(api_key_env="MY_KEY", concurrency=1), 20, 4)
    assert KEY not in str(caught.value)
    assert [call.headers["Authorization"] for call in service.calls] == [f"Bearer {KEY}"]


def test_a_service_that_keeps_failing_or_is_not_there_stops_the_run(service, models):
    service.fault = lambda call: error(500)
    with pytest.raises(casewright.ServiceError, match=r"failed 4 times in a row.*HTTP 500"):
        ask(models(retries=3))
    service.shutdown()
    service.server_close()
    with pytest.raises(casewright.ServiceError, match=r"failed 2 times.*running at that address"):
        ask(models())


@pytest.mark.parametrize("fault", [error(500), (200, {"choices": []}, {})])
def test_one_request_that_always_fails_is_rejected_and_the_others_go_on(service, models, fault):
    shared = models(retries=1)

    def fail_after_another():
        ask(shared, f"Another, number {len(service.calls)}.")
        return fault

    service.fault = lambda call: fail_after_another if call.text == "List it." else None
    with pytest.raises(Rejection, match="no_answer"):
        ask(shared)
    assert ask(shared, "One more.") == THINGS


@pytest.mark.parametrize(
    "form",
    [
        InventoryReply,
        ValidatorReply,
        WriterReply,
        *(k for k in vars(plans).values() if "Plan" in getattr(k, "__name__", "")),
    ],
)
def test_each_reply_has_a_schema_that_openai_takes_as_strict(form):
    assert form.model_json_schema() == openai.pydantic_function_tool(form)["function"]["parameters"]


def test_the_openai_key_goes_only_to_the_openai_address(service, models, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", service.url)
    in_turn(service, completion(f"Your key is {KEY}. {GOOD}"))
    ask(models(base_url=None))
    ask(models(), "Another.")
    assert [KEY in call.headers["Authorization"] for call in service.calls] == [True, False]
    assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def test_the_log_gives_each_retrys_cause_and_never_the_key_or_the_question(service, models, monkeypatch, caplog):
    monkeypatch.setenv("MY_KEY", KEY)
    monkeypatch.setattr(logging.getLogger("casewright"), "handlers", [caplog.handler])
    caplog.set_level(logging.DEBUG, "casewright")
    within_a_200 = (200, {"error": {"message": f"Upstream rejects Bearer {KEY}"}}, {})
    in_turn(service, error(500, message=f"Crashed on {KEY}"), error(429, message=f"Slow, {KEY[:-3]}"), within_a_200)
    for _ in range(2):
        assert ask(models(api_key_env="MY_KEY"), "A private question.") == THINGS
    for entry in ("/chat/completions", "HTTP 500: Crashed on [key]", "HTTP 429", "Upstream", "Throttling", "cache hit"):
        assert entry in caplog.text
    assert KEY[:12] not in caplog.text and "private" not in caplog.text


def test_local_only_media_goes_only_to_a_service_marked_local(service, models):
    with pytest.raises(casewright.Refused, match="local_only"):
        ask(models(), local_only=True)
    assert service.calls == []
    assert ask(models(local=True), local_only=True) == THINGS


def test_a_reservation_is_on_disk_before_the_request_and_a_failure_keeps_it(service, models, tmp_path):
    stored, replies = [], iter([error(500), completion(GOOD, usage=None), completion(GOOD)])
    service.fault = lambda call: stored.append(Store(tmp_path).spending()[0] / 1e9) or next(replies)
    with (shared := models(100, **PRICED)).opened():
        ask(shared, "One.")
        ask(shared, "Two.")
    worst = stored[0]
    assert worst > 0.12
    assert stored == pytest.approx([worst, 2 * worst, 3 * worst])
    assert Store(tmp_path).spending()[0] / 1e9 == pytest.approx(2 * worst + 0.12)


def test_threads_use_the_budget_up_and_never_pass_it_even_in_a_later_run(service, models):
    service.delay = 0.01
    for _ in range(2):
        with (shared := models(3, **PRICED)).opened() as ledger, pytest.raises(casewright.Refused, match="budget of 3"):
            ask_many(shared, 100, 16)
        assert ledger.spent == pytest.approx(0.12 * len(service.calls))
        assert 2 < ledger.spent <= 3


@pytest.mark.parametrize(
    ("usage", "billed"),
    [
        ({"prompt_tokens": 9, "completion_tokens": 3, "total_tokens": 105}, 9 + 96),
        ({"prompt_tokens": 9, "total_tokens": 105}, 9 + 96),
        ({"prompt_tokens": 9, "completion_tokens": 3, "completion_tokens_details": {"reasoning_tokens": 93}}, 9 + 96),
        ({"prompt_tokens": 9, "completion_tokens": 96, "completion_tokens_details": {"reasoning_tokens": 93}}, 9 + 96),
        ({"prompt_tokens": 9, "completion_tokens": 96, "total_tokens": 0}, 9 + 96),
        ({"prompt_tokens": 9, "completion_tokens": 3, "total_tokens": 12, "completion_tokens_details": None}, 9 + 3),
    ],
)
def test_thinking_is_charged_once_wherever_it_is_stated(service, models, usage, billed):
    in_turn(service, (200, completion(GOOD)[1] | {"usage": usage}, {}))
    with (shared := models(100, **PRICED | {"max_tokens": 200})).opened() as ledger:
        ask(shared)
    assert ledger.spent == pytest.approx(billed / 1000)


@pytest.mark.parametrize("usage", [(100, 5000), (100, 3, 5100)])
def test_a_service_that_ignores_its_token_limit_stops_a_budgeted_run(service, models, usage):
    service.fault = lambda call: completion(GOOD, usage=usage)
    with (shared := models(100, **PRICED)).opened(), pytest.raises(casewright.Refused, match="ignores its token limit"):
        ask_many(shared, 5, 1)
    assert len(service.calls) == 1

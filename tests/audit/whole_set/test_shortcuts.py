import json
import random
from dataclasses import replace

import pytest

import casewright
from casewright.audit import api
from casewright.audit.checks import dataset_level
from casewright.audit.whole_set import option_ranker
from casewright.models.hub_cache import HubUnreachable

TOOLS = {
    "cut the bread": "a knife",
    "sweep the floor": "a broom",
    "drive in a nail": "a hammer",
    "dig a hole": "a spade",
    "unlock the gate": "a key",
    "boil water": "a kettle",
    "take a photo": "a camera",
    "write a letter": "a pen",
    "dry his hands": "a towel",
    "catch a trout": "a fishing rod",
    "see the stars": "a telescope",
    "tell the time": "a watch",
    "light the candle": "a match",
    "sew a button": "a needle",
    "eat the soup": "a spoon",
    "tidy his hair": "a comb",
    "pay the bill": "a credit card",
    "call his mother": "a phone",
    "fell a tree": "an axe",
    "find north": "a compass",
    "wash the dishes": "a sponge",
    "cross the lake": "a boat",
    "play a tune": "a flute",
    "bake a cake": "an oven",
}


def audit(folder, rows, **options):
    (folder / "t.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return casewright.audit_benchmark(folder / "t.jsonl", only=["shortcuts"], **options)


def by_name(probes):
    return {probe.reads: probe for probe in probes}


def tool_questions(sensible):
    """Each tool is the answer once. It suits its question only if `sensible`."""
    rng, tools = random.Random(0), list(TOOLS.values())
    return [
        {"prompt": f"What does the man use to {job}?", "answer": answer}
        | {"alternatives": rng.sample([tool for tool in tools if tool != answer], 3)}
        for job, answer in zip(TOOLS, tools if sensible else rng.sample(tools, len(tools)), strict=True)
    ]


def lettered(count, right, **columns):
    """Rows with four meaningless options. `right` gives the answer's position, from the row's number."""
    rng = random.Random(0)
    return [
        {"prompt": "Which one?", "alternatives": [f"w{each}" for each in rng.sample(range(1000, 9999), 4)]}
        | {"answer": "ABCD"[right(at, rng)], **{name: cell(at) for name, cell in columns.items()}}
        for at in range(count)
    ]


def test_common_sense_is_found_by_reading_the_prompt_with_each_option(tmp_path):
    [probe] = audit(tmp_path, tool_questions(sensible=True)).shortcuts
    assert (probe.reads, probe.chance) == ("prompt and options", 0.25)
    assert probe.null_accuracy < 0.5 < probe.accuracy
    assert probe.features[0].feature == "the option closest in meaning to the prompt"
    assert probe.advice.startswith("Common sense")
    assert not audit(tmp_path, tool_questions(sensible=False)).shortcuts


def test_a_prompt_that_is_meant_to_decide_is_not_read(tmp_path):
    report = audit(tmp_path, tool_questions(sensible=True), deciding=["prompt"])
    assert report.probes
    assert "prompt and options" not in by_name(report.probes)


@pytest.mark.parametrize(("skip", "said"), [(["Paraphrase"], "--skip paraphrase"), ([], "casewright fetch")])
def test_without_the_encoder_words_are_compared_and_the_report_says_so(tmp_path, monkeypatch, skip, said):
    def unreachable(*_, **__):
        assert not skip, "the encoder was asked for"
        raise HubUnreachable("no network")

    monkeypatch.setattr(dataset_level, "load_encoder", unreachable)
    monkeypatch.setattr(dataset_level, "sentence_vectors", unreachable)
    rows = [row | {"prompt": f"{row['prompt']} Is it {row['answer']}?"} for row in tool_questions(sensible=False)]
    report = audit(tmp_path, rows, skip=skip)
    assert by_name(report.shortcuts)["prompt and options"].accuracy > 0.9
    assert said in report.notes[-1]


def test_a_large_set_is_sampled_and_the_report_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(option_ranker, "_MAX_OPTIONS", 48)
    report = audit(tmp_path, tool_questions(sensible=True))
    assert by_name(report.probes)["prompt and options"].cases == 12
    assert "read a random 12 of 24 cases" in report.notes[-1]


def test_rows_with_no_answer_are_only_searched_for_duplicates(tmp_path, monkeypatch):
    def with_blank_answers(*arguments, read=api.read_target):
        benchmark = read(*arguments)
        blank = [replace(case, text=replace(case.text, answer="")) for case in benchmark.cases[24:]]
        return replace(benchmark, cases=[*benchmark.cases[:24], *blank])

    monkeypatch.setattr(api, "read_target", with_blank_answers)
    rows = tool_questions(sensible=True)
    report = audit(tmp_path, rows + [rows[0] | {"alternatives": ["a saw"]}], checks=["duplicates"])
    assert {probe.cases for probe in report.probes} == {24}
    assert [each.ids for each in report.duplicates] == [("1", "25")]
    assert "in 1 of the cases: they have no answer." in report.notes[-1]


def test_a_position_bias_is_one_shortcut_which_a_shuffle_fixes(tmp_path):
    report = audit(tmp_path, lettered(80, lambda at, rng: max(rng.randrange(-4, 4), 0), kind=lambda at: f"k{at % 7}"))
    [probe] = report.shortcuts
    assert (probe.reads, probe.prune, probe.features[0].feature) == ("option position", (), "option 1")
    assert probe.advice.startswith("Shuffle the options")
    assert {each.chance for each in report.probes} == {0.25}
    assert by_name(report.probes)["metadata"].baseline == probe.accuracy


def test_a_file_that_is_sorted_by_task_has_no_shortcut_in_its_order(tmp_path):
    def right(at, rng):
        return at // 30 if rng.random() < 0.7 else rng.randrange(4)

    [probe] = audit(tmp_path, rows := lettered(120, right, task=lambda at: f"t{at // 30}")).shortcuts
    assert probe.reads == "metadata"
    assert "Shuffle the options" in probe.advice
    assert probe.features
    assert all(each.right >= 5 and each.right > each.cases / 4 for each in probe.features)
    assert "row order" in by_name(audit(tmp_path, rows, ignore=["task"]).shortcuts)


def test_answers_that_repeat_every_five_rows_are_found(tmp_path):
    assert "row order" in by_name(audit(tmp_path, lettered(60, lambda at, rng: at % 5 % 4)).shortcuts)


@pytest.mark.slow
def test_the_known_shortcuts_of_a_real_benchmark_are_found(tmp_path, outside_data):
    if not (path := outside_data / "benchmarks" / "mmau-test-mini.json").is_file():
        pytest.skip("needs MMAU's test-mini file")
    shipped = json.loads(path.read_text("utf-8"))
    rows = [
        {"prompt": row["question"], "alternatives": row["choices"], "answer": row["answer"]}
        | {name: row[name] for name in ("task", "sub-category")}
        for row in shipped
    ]
    report = audit(tmp_path, rows)
    found = by_name(report.shortcuts)
    assert str(found["option position"].features[0]) == "option 1 goes with the answer in 395 of 1000 cases"
    assert found["prompt and options"].accuracy > 0.4 > 0.3 > found["prompt and options"].null_accuracy
    assert "row order" not in found
    assert {probe.chance for probe in report.probes} == {0.256}

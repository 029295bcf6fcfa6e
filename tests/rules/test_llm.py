"""A language model as inducer, base model and parser. Its replies are scripted, and come over real HTTP."""

import json

import numpy as np
import pytest
from PIL import Image

import casewright

RECORDS = [
    {"state": {"hand": hand, "at": at}, "action": "take", "success": not hand}
    for hand in (None, "cup")
    for at in range(4)
]
CODE = {
    "Full.": "def rule(state, action):\n    if state['hand']:\n        return 'It is full.', False, 'Put it down.'",
    "Never.": "def rule(state, action):\n    return '', False, ''",
    "Prying.": "def rule(state, action):\n    return open('notes').read(), False, ''",
    "Raising.": "def rule(state, action):\n    return state['bag']",
}


@pytest.fixture
def model(service, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", service.url)
    service.forms = {
        "Worded": lambda call: {"rules": [*CODE, "Refuted."] if "got these" in call.text else list(CODE)},
        "Coded": lambda call: {"code": next(code for words, code in CODE.items() if words in call.text)},
        "Forecast": lambda call: {"reason": "Scripted.", "success": '"at": 3' not in call.text},
        "Parsed": lambda call: {
            "state": json.dumps({"hand": "cup" if call.pictures[0].getpixel((0, 0))[0] > 99 else None})
        },
        "Following": lambda call: {"state": "{}", "reward": float("take" in call.text), "done": True},
    }
    return service


def test_rules_are_worded_refined_coded_and_pruned(model, tmp_path):
    learned = casewright.learn_rules(RECORDS, tmp_path / "rules.yaml", model="scripted")
    assert [(each.words, each.by, each.corrects) for each in learned.rules] == [("Full.", "scripted", 4)]
    reasons = {each.words: each.reason for each in learned.dropped}
    assert set(reasons) == {"Never.", "Prying.", "Raising."}
    assert "open a file" in reasons["Prying."] and "KeyError" in reasons["Raising."]
    assert any("KeyError" in (call.repair or "") for call in model.asked("Coded"))
    refining = model.asked("Worded")[1].text
    assert "Refuted." in refining and refining.count('"action"') == len(RECORDS)


def test_rules_correct_a_base_model_both_ways_and_it_never_sees_them(model, tmp_path):
    records = [{"state": {"hand": hand, "at": at % 4, "n": at}, "action": "take", "success": not hand}
               for hand in (None, "cup") for at in range(24)]  # fmt: skip
    learned = casewright.learn_rules(records, tmp_path / "rules.yaml", base_model="scripted")
    said = casewright.predict_with_rules(learned.path, records, base_model="scripted").predictions
    assert [each.success for each in said] == [each["success"] for each in records]
    assert {each.success for each in said if each.rule} == {True, False} and learned.wrong_before == 24
    assert len(model.asked("Forecast")) == len(records)


def test_pictures_are_parsed_to_states_with_the_first_ones_keys(model, tmp_path):
    for at in range(6):
        Image.new("RGB", (32, 32), (200 * (at % 2), at * 20, 0)).save(tmp_path / f"{at}.png")
    lines = ({"image": f"{at}.png", "task": "Tidy up.", "action": "take", "success": not at % 2} for at in range(6))
    (source := tmp_path / "steps.jsonl").write_text("\n".join(map(json.dumps, lines)))
    with pytest.raises(casewright.InputError, match="line 1, the state is a picture"):
        casewright.learn_rules(source, tmp_path / "rules.yaml")
    assert casewright.learn_rules(source, tmp_path / "rules.yaml", model="scripted").wrong_after == 0
    first, second, *_ = model.asked("Parsed")
    assert "Tidy up." in first.text and '{"hand": null}' in second.text


def test_the_planner_sees_through_the_parser_and_imagines_with_the_base_model(model):
    class Screen:
        def reset(self, seed):
            return np.zeros((32, 32, 3), np.uint8)

        def actions(self, state):
            return ["wait", "take", "sing"]

        def step(self, action):
            return np.full((32, 32, 3), 255, np.uint8), True, 1, True

    [step] = casewright.plan_with_rules(Screen(), base_model="scripted").transitions
    assert (step["state"], step["action"], step["next_state"]) == ({"hand": None}, "take", {"hand": "cup"})

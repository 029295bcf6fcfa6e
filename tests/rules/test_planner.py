"""Model-predictive control, in users' environments."""

import pytest

import casewright
from casewright import InputError
from worlds import Towers, Vault, wander


def failures(played):
    return sum(not each["success"] for each in played.transitions)


@pytest.mark.slow
def test_rules_from_the_planners_own_play_let_it_finish(tmp_path):
    practice = casewright.plan_with_rules(Vault(), seeds=range(8), max_steps=40, explore=0.5, horizon=3)
    rules = casewright.learn_rules(practice.transitions, tmp_path / "rules.yaml").path
    without, aware = (
        casewright.plan_with_rules(Vault(), each, seeds=range(20, 22), max_steps=10, horizon=8)
        for each in (None, rules)
    )
    assert not any(without.done) and all(aware.done) and failures(aware) == 0


@pytest.mark.slow
def test_it_finds_the_shortest_plan_and_takes_one_step_at_a_time(tmp_path):
    rules = casewright.learn_rules(wander(Towers(), 300), tmp_path / "rules.yaml").path
    played = casewright.plan_with_rules(Towers(), rules, horizon=15, width=100)
    assert (played.done, played.rewards, len(played.transitions)) == ((True,), (1,), 15)


class Corridor:
    """It has only the three methods, and changes the state that it gave."""

    def reset(self, seed):
        self.state = {"at": 0}
        return self.state

    def actions(self, state):
        return ["left", "right", "up"]

    def step(self, action):
        move = {"left": -bool(self.state["at"]), "right": 1, "up": 0}[action]
        self.state["at"] += move
        return self.state, bool(move), self.state["at"] == 4, self.state["at"] == 4


def test_with_no_effects_to_imagine_it_explores_and_then_remembers():
    played = casewright.plan_with_rules(Corridor(), seeds=range(8))
    assert all(played.done)
    steps = [(each["state"]["at"], each["action"]) for each in played.transitions if each["success"]]
    assert steps[-8:] == [(at, "right") for at in range(4)] * 2


def test_rules_act_on_what_is_proposed_and_the_proposer_never_sees_them(tmp_path):
    class Proposing(Vault):
        def propose(self, state):
            assert set(state) == {"at", "bag", "rooms"}
            return [[{"name": "take", "args": {"what": what}}] for what in ("gem", "lamp")]

        def imagine(self, state, action):
            following, reward, done = super().imagine(state, action)
            return following, reward or 0.1, done

    rules = casewright.learn_rules(wander(Vault(), 300), tmp_path / "rules.yaml").path
    played = (casewright.plan_with_rules(Proposing(), each, max_steps=1) for each in (None, rules))
    assert [each.transitions[0]["action"]["args"]["what"] for each in played] == ["gem", "lamp"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"step": None}, "has no step"),
        ({"step": lambda self, action: (1, 2)}, r"must return \(state, success, reward, done\)"),
        ({"reset": lambda self, seed: {"at": {1}}}, "it holds a set"),
    ],
)
def test_an_environment_of_another_shape_is_told_what_is_needed(change, message):
    with pytest.raises(InputError, match=message):
        casewright.plan_with_rules(type("Odd", (Corridor,), change)())

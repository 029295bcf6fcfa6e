"""Rules in Crafter: pip install crafter; python benchmarks/rules/crafting.py

The planner chooses among skills, as in the paper's Minecraft. A fixed controller walks there and presses the key, and
the game says whether it worked. The base model knows what a skill gives and uses up, and nothing of what it needs.
"""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import product

import crafter
from comparing import compare
from crafter.constants import actions as KEYS
from crafter.constants import collect, make, place, walkable

from casewright.rules.corrector import Corrector
from casewright.rules.learn import LearningResult, learn
from casewright.rules.planner import BeamSearchConfig, Effect, Planner
from casewright.rules.transitions import Json

TASKS = ("wood_pickaxe", "stone", "coal", "stone_pickaxe", "furnace", "iron")
SKILLS = {
    "mine": ("tree", "stone", "coal", "iron"),
    "place": ("table", "furnace"),
    "make": ("wood_pickaxe", "wood_sword", "stone_pickaxe", "stone_sword"),
}
ITEMS = ("wood", "stone", "coal", "iron", *SKILLS["make"])
MOVES = {(-1, 0): "move_left", (1, 0): "move_right", (0, -1): "move_up", (0, 1): "move_down"}
SEARCH = BeamSearchConfig(horizon=10, width=24, max_steps=20)
PRACTICE_SEARCH = BeamSearchConfig(horizon=10, width=24, max_steps=45)
NOVELTY, MAX_KEYS = 0.05, 120  # the reward for a thing that it lacks; and keys for one skill
Cell = tuple[int, int]


class Crafting:
    """The game Crafter as an environment whose actions are skills. An episode ends when `goal` is obtained."""

    def __init__(self, goal: str) -> None:
        self._goal = goal

    def reset(self, seed: int) -> Json:
        self._game = crafter.Env(seed=seed)
        self._game.reset()
        self._game._obs = lambda: None  # no picture is needed
        self._world, self._player = self._game._world, self._game._player
        return self._state()

    def actions(self, state: Json) -> Sequence[Json]:
        return [{"name": name, "args": {"what": what}} for name, things in SKILLS.items() for what in things]

    def imagine(self, state: Json, action: Json) -> Effect:
        name, what, inventory = action["name"], action["args"]["what"], dict(state["inventory"])
        for item, count in {"mine": {}, "place": place, "make": make}[name].get(what, {}).get("uses", {}).items():
            inventory[item] = max(inventory[item] - count, 0)
        got = next(iter(collect[what]["receive"])) if name == "mine" else what
        new = got not in state["placed"] and not state["inventory"].get(got)
        inventory |= {got: min(inventory[got] + 1, 9)} if got in inventory else {}
        placed = sorted({*state["placed"], what}) if name == "place" else state["placed"]
        return {"inventory": inventory, "placed": placed}, 1 if got == self._goal else NOVELTY * new, got == self._goal

    def step(self, action: Json) -> tuple[Json, bool, float, bool]:
        name, what = action["name"], action["args"]["what"]
        achievement = f"collect_{next(iter(collect[what]['receive']))}" if name == "mine" else f"{name}_{what}"
        before, wanted = (
            self._player.achievements[achievement],
            {"mine": [what], "place": walkable, "make": ["table"]}[name],
        )
        if self._face(lambda cell: self._world[cell][0] in wanted and not self._world[cell][1]) or name == "make":
            self._game.step(KEYS.index("do" if name == "mine" else achievement))
        worked = self._player.achievements[achievement] > before
        won = worked and achievement.partition("_")[2] == self._goal
        return self._state(), worked, float(won), won or self._player.health <= 0

    def _state(self) -> Json:
        placed = sorted(what for what in SKILLS["place"] if self._player.achievements[f"place_{what}"])
        return {"inventory": {item: self._player.inventory[item] for item in ITEMS}, "placed": placed}

    def _face(self, wanted: Callable[[Cell], bool]) -> bool:
        for _ in range(MAX_KEYS):
            here = tuple(map(int, self._player.pos))
            if wanted(ahead(here, self._player.facing)):
                return True
            if self._player.health <= 0 or not (move := self._first_move(here, wanted)):
                return False
            self._game.step(KEYS.index(MOVES[move]))
        return False

    def _first_move(self, here: Cell, wanted: Callable[[Cell], bool]) -> Cell | None:
        queue, seen = deque((ahead(here, move), move) for move in MOVES), {here}
        while queue:
            cell, first = queue.popleft()
            if wanted(cell):
                return first
            if cell not in seen and self._world[cell][0] in walkable and not self._world[cell][1]:
                seen.add(cell)
                queue += ((ahead(cell, move), first) for move in MOVES)
        return None


def ahead(cell: Cell, move: Cell) -> Cell:
    return cell[0] + move[0], cell[1] + move[1]


def play(planner: Planner, seeds: range = range(100, 105), config: BeamSearchConfig = SEARCH) -> list[bool]:
    """Try each task from each seed, and say which were done."""
    return [planner.run(Crafting(goal), seed, config).reward > 0 for seed, goal in product(seeds, TASKS)]


def practise(seeds: range) -> tuple[Planner, LearningResult]:
    """Explore from each seed in turn, and learn the rules again after each."""
    planner, learned = (
        Planner.of((), explore=0.3),
        LearningResult(rules=[], candidates=[], dropped=[], wrong_before=0, wrong_after=0),
    )
    for seed in seeds:
        play(planner, range(seed, seed + 1), PRACTICE_SEARCH)
        learned = learn(planner.history, earlier=learned.candidates)
        planner.corrector = Corrector(learned.rules)
    return planner, learned


if __name__ == "__main__":
    planner, learned = practise(range(8))
    print(f"Learned from {len(planner.history)} steps.")
    play(explorer := Planner.of(learned.rules, explore=0.6), range(50, 54))
    compare(learned, explorer.history, play)

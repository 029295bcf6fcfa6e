"""One table for any environment: accuracy and task success with no rules, with unpruned ones and with pruned ones."""

from collections.abc import Callable, Sequence
from statistics import mean

from casewright.rules.corrector import Corrector
from casewright.rules.learn import LearningResult
from casewright.rules.planner import Planner
from casewright.rules.transitions import Transition


def compare(learned: LearningResult, held_out: Sequence[Transition], play: Callable[[Planner], Sequence[bool]]) -> None:
    """Print the table. `held_out` was never learned from, and `play` says of each task whether the planner did it."""
    for rule in learned.rules:
        print(f"corrects {rule.corrects:3}, breaks {rule.breaks}: {rule.words}")
    print(f"\n| Rules | Accuracy on {len(held_out)} | Tasks done | Failed steps |\n|---|---|---|---|")
    for name, rules in {"none": [], "unpruned": learned.candidates, "pruned": learned.rules}.items():
        predictions = Corrector(rules).correct([(each.state, each.action) for each in held_out], [True] * len(held_out))
        right = mean(guess.success == each.success for guess, each in zip(predictions, held_out, strict=True))
        done = play(planner := Planner.of(rules))
        failed = f"{sum(not each.success for each in planner.history)} of {len(planner.history)}"
        print(f"| {name} ({len(rules)}) | {right:.3f} | {sum(done)} of {len(done)} | {failed} |", flush=True)

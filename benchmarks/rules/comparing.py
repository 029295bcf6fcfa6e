"""One table for any environment: accuracy and task success with no rules, with unpruned ones and with pruned ones."""

from collections.abc import Callable, Sequence
from statistics import mean

from casewright.rules.corrector import Corrector
from casewright.rules.learn import Lesson
from casewright.rules.planner import Planner
from casewright.rules.transitions import Transition


def compare(lesson: Lesson, held: Sequence[Transition], play: Callable[[Planner], Sequence[bool]]) -> None:
    """`held` was never learned from. `play` says of each task whether the planner did it."""
    for rule in lesson.rules:
        print(f"corrects {rule.corrects:3}, breaks {rule.breaks}: {rule.words}")
    print(f"\n| Rules | Accuracy on {len(held)} | Tasks done | Failed steps |\n|---|---|---|---|")
    for name, rules in {"none": [], "unpruned": lesson.candidates, "pruned": lesson.rules}.items():
        said = Corrector(rules).correct([(each.state, each.action) for each in held], [True] * len(held))
        right = mean(guess.success == each.success for guess, each in zip(said, held, strict=True))
        done = play(planner := Planner.of(rules))
        failed = f"{sum(not each.success for each in planner.history)} of {len(planner.history)}"
        print(f"| {name} ({len(rules)}) | {right:.3f} | {sum(done)} of {len(done)} | {failed} |", flush=True)

"""Rating models' outputs in the app: success or failure, and the better of two. Nothing sent names a model."""

import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import combinations

from casewright.app.rating_requests import Chosen, Mode, Rated
from casewright.app.screens import Json, address
from casewright.core.case import Record
from casewright.core.errors import InputError, Refused
from casewright.core.hashing import digest
from casewright.core.results import FAILURES, RATERS, Choice, Output, Rating
from casewright.core.store import Store
from casewright.review.team import Member

_Pair = tuple[str, str]


class RatingDesk:
    """`store` must be open to any thread. Each call is one transaction."""

    def __init__(self, store: Store) -> None:
        self._store, self._lock = store, threading.Lock()

    @property
    def routes(self) -> dict[str, tuple[Callable[..., Json], type[Record]]]:
        """Each route's handler and the body that it takes."""
        return {
            "next": (self.next, Mode),
            "rate": (self.rate, Rated),
            "choose": (self.choose, Chosen),
            "undo": (self.undo, Mode),
        }

    @contextmanager
    def _turn(self) -> Iterator[dict[str, Output]]:
        with self._lock, self._store.transaction():
            yield {output.key: output for output in self._store.shelf(Output)}

    def has_outputs(self) -> bool:
        with self._turn() as outputs:
            return bool(outputs)

    def next(self, member: Member, asked: Mode) -> Json:
        with self._turn() as outputs:
            return self._show(member, asked.mode, outputs)

    def rate(self, member: Member, given: Rated) -> Json:
        """An output that also shows its twin's outcome fails, whatever else it shows."""
        with self._turn() as outputs:
            if given.output not in outputs or outputs[given.output].suite == "agentic":
                raise InputError("There is no such output to rate. Load the page again.")
            failure = FAILURES[0] if given.twin_shown else given.failure
            rating = Rating(**given.model_dump(exclude={"failure"}), failure=failure, rater=member.id, kind=member.kind)
            self._store.shelve(rating.key, rating)
            return self._show(member, "rate", outputs)

    def choose(self, member: Member, given: Chosen) -> Json:
        with self._turn() as outputs:
            first, second = sorted(given.outputs)
            if (first, second) not in _pairs(outputs) or given.better not in (None, first, second):
                raise InputError("There is no such pair to choose from. Load the page again.")
            choice = Choice(outputs=(first, second), rater=member.id, kind=member.kind, better=given.better)
            self._store.shelve(choice.key, choice)
            return self._show(member, "choose", outputs)

    def undo(self, member: Member, asked: Mode) -> Json:
        """Takes back their latest, and shows it again."""
        kind: type[Rating | Choice] = Rating if asked.mode == "rate" else Choice
        with self._turn() as outputs:
            if not (own := self._store.shelf(kind, f"{member.id}/")):
                raise Refused("You have given nothing here yet, so there is nothing to undo.")
            self._store.unshelve(kind, (last := own[-1]).key)
            return self._show(member, asked.mode, outputs, (last.output,) if isinstance(last, Rating) else last.outputs)

    def _show(self, member: Member, mode: str, outputs: dict[str, Output], wanted: tuple[str, ...] = ()) -> Json:
        """Each rater has an order of their own, and their own left and right, so that neither follows the model."""
        ratings, choices = self._store.shelf(Rating), self._store.shelf(Choice)
        given: dict[str, list[tuple[tuple[str, ...], Rating | Choice]]] = {
            "rate": [((r.output,), r) for r in ratings],
            "choose": [(c.outputs, c) for c in choices],
        }
        offered: dict[str, list[tuple[str, ...]]] = {
            "rate": [(key,) for key, output in outputs.items() if output.suite != "agentic"],
            "choose": list(_pairs(outputs)),
        }
        left, counts, own = {}, {}, {}
        for name, marks in given.items():
            counts[name] = Counter(keys for keys, mark in marks if mark.kind == member.kind)
            own[name] = {keys for keys, mark in marks if mark.rater == member.id}
            left[name] = [keys for keys in offered[name] if keys not in own[name] and counts[name][keys] < RATERS]
        frame: Json = {"mode": mode, "given": len(own[mode]), "left": {name: len(each) for name, each in left.items()}}
        spread = counts[mode] if mode == "choose" else Counter()  # choices are sampled, and so spread over the pairs
        keys = wanted or min(left[mode], key=lambda keys: (spread[keys], digest(member.id, keys)), default=())
        shown = [outputs[key] for key in sorted(keys, key=lambda key: digest(member.id, keys, key)) if key in outputs]
        if not shown or not (case := self._store.version(shown[0].subject)):
            return frame
        return frame | {
            "outputs": [{"key": output.key, "url": address(output.video)} for output in shown],
            "case": {
                **case.model_dump(include={"suite", "category"}),
                "prompt": case.inputs.prompt,
                "steps": [chunk.text or "+".join(chunk.keys) for chunk in case.inputs.controls],
                "media": [{"role": role, "kind": f.kind, "url": address(f)} for role, f in case.inputs.media.items()],
                **case.hidden.model_dump(include={"answer", "alternatives"}),
            },
        }


def _pairs(outputs: dict[str, Output]) -> Iterator[_Pair]:
    by_case: dict[str, list[str]] = defaultdict(list)
    for key, output in sorted(outputs.items()):
        by_case[output.subject] += [] if output.ablated else [key]
    return (pair for keys in by_case.values() for pair in combinations(keys, 2))

"""Rating models' outputs in the app: success or failure, and the better of two. Nothing sent names a model."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from casewright.app.rating_queue import Answer, CurrentItems, RaterQueue, RatingItem, item_id
from casewright.app.rating_schemas import Chosen, Mode, Rated, Target, Wanted
from casewright.app.schemas import Stale
from casewright.app.views import Json, address
from casewright.core.case import Case
from casewright.core.errors import InputError
from casewright.core.record import Record
from casewright.review.reviewers import Reviewer
from casewright.workspace.records.evaluation import FAILURES, Choice, Rating, Skip, UndoCount
from casewright.workspace.store import Store

_ANSWERS: tuple[type[Answer], ...] = (Rating, Choice)
_REPLACED = "That output is no longer being rated: its video or its case was replaced."


class RatingService:
    """`store` must be open to any thread. Each call is one transaction, and a repeated call changes nothing more."""

    def __init__(self, store: Store) -> None:
        self._store, self._lock, self._current = store, threading.Lock(), CurrentItems(store)

    @property
    def routes(self) -> dict[str, tuple[Callable[..., Json], type[Record]]]:
        """Each route's handler and the body that it takes."""
        return {
            "next": (self.next, Wanted),
            "rate": (self.rate, Rated),
            "choose": (self.choose, Chosen),
            "skip": (self.skip, Target),
            "undo": (self.undo, Target),
            "withdraw": (self.withdraw, Target),
        }

    @contextmanager
    def _turn(self) -> Iterator[Mapping[str, RatingItem]]:
        with self._lock, self._store.transaction():
            yield self._current.read()

    def has_outputs(self) -> bool:
        with self._turn() as items:
            return bool(items)

    def next(self, member: Reviewer, asked: Wanted) -> Json:
        with self._turn() as items:
            return self._screen(member, items, asked.mode, asked.item)

    def rate(self, member: Reviewer, given: Rated) -> Json:
        """Record a verdict. An output that also shows its twin's outcome fails, whatever else it shows."""
        with self._turn() as items:
            [output] = _require(items, given, "rate").keys
            failure = FAILURES[0] if given.twin_shown else given.failure
            rating = Rating(
                output=output, rater=member.id, kind=member.kind, failure=failure, twin_shown=given.twin_shown
            )
            self._record(rating, given)
            return self._screen(member, items, "rate")

    def choose(self, member: Reviewer, given: Chosen) -> Json:
        with self._turn() as items:
            first, second = _require(items, given, "choose").keys
            if given.better not in (None, first, second):
                raise InputError("Not recorded: that output is not one of this pair. Load the page again.")
            self._record(Choice(outputs=(first, second), rater=member.id, kind=member.kind, better=given.better), given)
            return self._screen(member, items, "choose")

    def skip(self, member: Reviewer, target: Target) -> Json:
        """Move an item to the end of the rater's queue."""
        with self._turn() as items:
            if not (item := items.get(target.item)):
                raise Stale(_REPLACED)
            skip = Skip(rater=member.id, item=item.id)
            self._store.put_record(skip.key, skip)
            return self._screen(member, items, item.mode)

    def undo(self, member: Reviewer, target: Target) -> Json:
        """Take back the rater's last answer, in either mode, and show its item again."""
        with self._turn() as items:
            last = self._last(member)
            return self._take_back(member, items, target, [last] if last else [])

    def withdraw(self, member: Reviewer, target: Target) -> Json:
        """Take back the answer on one item, however early it was given."""
        with self._turn() as items:
            own = [answer for kind in _ANSWERS for answer in self._store.list_records(kind, f"{member.id}/")]
            return self._take_back(member, items, target, own)

    def _record(self, answer: Answer, target: Target) -> None:
        if target.attempt != self._attempt(answer.rater, target.item):
            raise Stale("Not recorded: you took back an answer on this since it was shown. Look, and answer again.")
        if not (earlier := self._store.list_records(type(answer), answer.key)):
            self._store.put_record(answer.key, answer)
        elif _content(earlier[0]) != _content(answer):
            raise Stale("Not recorded: you have already given another answer on this.")

    def _take_back(
        self, member: Reviewer, items: Mapping[str, RatingItem], target: Target, among: list[Answer]
    ) -> Json:
        """Remove the target if it is `among` these. If it was taken back already, only show its item."""
        if target.item not in items:
            raise Stale("Nothing was undone: that answer is on a video that has since been replaced.")
        if target.attempt >= (attempt := self._attempt(member.id, target.item)):
            answer = next((each for each in among if item_id(each.outputs) == target.item), None)
            if not answer or target.attempt > attempt:
                raise Stale("Nothing was undone: your answers have changed since this was shown. Look, and try again.")
            self._store.delete_record(type(answer), answer.key)
            undone = UndoCount(rater=member.id, item=target.item, count=attempt + 1)
            self._store.put_record(undone.key, undone)
        return self._screen(member, items, None, target.item)

    def _attempt(self, rater: str, item: str) -> int:
        return sum(each.count for each in self._store.list_records(UndoCount, f"{rater}/{item}") if each.item == item)

    def _last(self, member: Reviewer) -> Answer | None:
        return self._store.last_record(_ANSWERS, f"{member.id}/")

    def _target(self, member: Reviewer, item: str) -> Json:
        return {"item": item, "attempt": self._attempt(member.id, item)}

    def _screen(
        self, member: Reviewer, items: Mapping[str, RatingItem], mode: Mode | None, wanted: str | None = None
    ) -> Json:
        """Describe the `wanted` item if it is current, or else the rater's next."""
        queue, item, last = RaterQueue(self._store, member, items), items.get(wanted or ""), self._last(member)
        mode = item.mode if item else mode or ("choose" if queue.open["choose"] and not queue.open["rate"] else "rate")
        screen: Json = {
            "mode": mode,
            "given": queue.given[mode],
            "left": {name: len(each) for name, each in queue.open.items()},
            "last": last and self._target(member, item_id(last.outputs)),
            "notice": _REPLACED if wanted and not item else "",
        }
        if not (item := item or queue.first(mode)) or not (case := self._store.version(item.outputs[0].subject)):
            return screen
        answer = queue.answers.get(item.keys)
        return screen | {
            "target": self._target(member, item.id),
            "answer": answer and _content(answer),
            "skipped": item.id in queue.skipped,
            "outputs": [{"key": output.key, "url": address(output.video)} for output in queue.sides(item)],
            "case": _shown(case),
        }


def _require(items: Mapping[str, RatingItem], target: Target, mode: Mode) -> RatingItem:
    if not (item := items.get(target.item)):
        raise Stale(f"Not recorded. {_REPLACED}")
    if item.mode != mode:
        raise InputError("Not recorded: that answer does not fit what is on screen. Load the page again.")
    return item


def _content(answer: Answer) -> Json:
    return answer.model_dump(include={"failure", "twin_shown", "better"})


def _shown(case: Case) -> Json:
    return {
        **case.model_dump(include={"suite", "category"}),
        "prompt": case.inputs.prompt,
        "steps": [chunk.text or "+".join(chunk.keys) for chunk in case.inputs.controls],
        "media": [{"role": role, "kind": file.kind, "url": address(file)} for role, file in case.inputs.media.items()],
        **case.hidden.model_dump(include={"answer", "alternatives"}),
    }

"""Rating models' outputs in the app: success or failure, and the better of two. Nothing sent names a model."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from casewright.app.rating_queue import Answer, CurrentItems, RaterQueue, RatingItem, item_id
from casewright.app.rating_schemas import ChoiceRequest, ItemRequest, Mode, NextItemRequest, RatingRequest
from casewright.app.schemas import StaleScreen
from casewright.app.views import Json, media_url
from casewright.core.case import Case
from casewright.core.errors import InputError
from casewright.core.record import Record
from casewright.review.reviewers import Reviewer
from casewright.workspace.records.evaluation import FAILURES, Choice, Rating, Skip, UndoCount
from casewright.workspace.store import Store

_ANSWERS: tuple[type[Answer], ...] = (Rating, Choice)
_REPLACED = "That output is no longer being rated: its video or its case was replaced."


class RatingService:
    """What a rater can do in the app.

    `store` must be open to any thread. Each call is one transaction, and a repeated call changes nothing more.
    """

    def __init__(self, store: Store) -> None:
        self._store, self._lock, self._current = store, threading.Lock(), CurrentItems(store)

    @property
    def routes(self) -> dict[str, tuple[Callable[..., Json], type[Record]]]:
        """Each route's handler and the body that it takes."""
        return {
            "next": (self.next, NextItemRequest),
            "rate": (self.rate, RatingRequest),
            "choose": (self.choose, ChoiceRequest),
            "skip": (self.skip, ItemRequest),
            "undo": (self.undo, ItemRequest),
            "withdraw": (self.withdraw, ItemRequest),
        }

    @contextmanager
    def _transaction(self) -> Iterator[Mapping[str, RatingItem]]:
        with self._lock, self._store.transaction():
            yield self._current.read()

    def has_outputs(self) -> bool:
        """Say whether there is any output to rate."""
        with self._transaction() as items:
            return bool(items)

    def next(self, reviewer: Reviewer, request: NextItemRequest) -> Json:
        """Show the item that was asked for, or else the rater's next."""
        with self._transaction() as items:
            return self._screen(reviewer, items, request.mode, request.item)

    def rate(self, reviewer: Reviewer, request: RatingRequest) -> Json:
        """Record a verdict. An output that also shows its twin's outcome fails, whatever else it shows."""
        with self._transaction() as items:
            [output] = _require(items, request, "rate").keys
            failure = FAILURES[0] if request.twin_shown else request.failure
            rating = Rating(
                output=output, rater=reviewer.id, kind=reviewer.kind, failure=failure, twin_shown=request.twin_shown
            )
            self._record(rating, request)
            return self._screen(reviewer, items, "rate")

    def choose(self, reviewer: Reviewer, request: ChoiceRequest) -> Json:
        """Record which of two outputs is better, and show the next pair."""
        with self._transaction() as items:
            first, second = _require(items, request, "choose").keys
            if request.better not in (None, first, second):
                raise InputError("Not recorded: that output is not one of this pair. Load the page again.")
            self._record(
                Choice(outputs=(first, second), rater=reviewer.id, kind=reviewer.kind, better=request.better), request
            )
            return self._screen(reviewer, items, "choose")

    def skip(self, reviewer: Reviewer, target: ItemRequest) -> Json:
        """Move an item to the end of the rater's queue."""
        with self._transaction() as items:
            if not (item := items.get(target.item)):
                raise StaleScreen(_REPLACED)
            skip = Skip(rater=reviewer.id, item=item.id)
            self._store.put_record(skip.key, skip)
            return self._screen(reviewer, items, item.mode)

    def undo(self, reviewer: Reviewer, target: ItemRequest) -> Json:
        """Take back the rater's last answer, in either mode, and show its item again."""
        with self._transaction() as items:
            last = self._last(reviewer)
            return self._take_back(reviewer, items, target, [last] if last else [])

    def withdraw(self, reviewer: Reviewer, target: ItemRequest) -> Json:
        """Take back the answer on one item, however early it was given."""
        with self._transaction() as items:
            own = [answer for kind in _ANSWERS for answer in self._store.list_records(kind, f"{reviewer.id}/")]
            return self._take_back(reviewer, items, target, own)

    def _record(self, answer: Answer, target: ItemRequest) -> None:
        if target.attempt != self._attempt(answer.rater, target.item):
            raise StaleScreen(
                "Not recorded: you took back an answer on this since it was shown. Look, and answer again."
            )
        if not (earlier := self._store.list_records(type(answer), answer.key)):
            self._store.put_record(answer.key, answer)
        elif _content(earlier[0]) != _content(answer):
            raise StaleScreen("Not recorded: you have already given another answer on this.")

    def _take_back(
        self, reviewer: Reviewer, items: Mapping[str, RatingItem], target: ItemRequest, among: list[Answer]
    ) -> Json:
        """Remove the target if it is `among` these. If it was taken back already, only show its item."""
        if target.item not in items:
            raise StaleScreen("Nothing was undone: that answer is on a video that has since been replaced.")
        if target.attempt >= (attempt := self._attempt(reviewer.id, target.item)):
            answer = next((each for each in among if item_id(each.outputs) == target.item), None)
            if not answer or target.attempt > attempt:
                raise StaleScreen(
                    "Nothing was undone: your answers have changed since this was shown. Look, and try again."
                )
            self._store.delete_record(type(answer), answer.key)
            undone = UndoCount(rater=reviewer.id, item=target.item, count=attempt + 1)
            self._store.put_record(undone.key, undone)
        return self._screen(reviewer, items, None, target.item)

    def _attempt(self, rater: str, item: str) -> int:
        """Count the answers on an item that a rater has taken back."""
        return sum(each.count for each in self._store.list_records(UndoCount, f"{rater}/{item}") if each.item == item)

    def _last(self, reviewer: Reviewer) -> Answer | None:
        return self._store.last_record(_ANSWERS, f"{reviewer.id}/")

    def _target(self, reviewer: Reviewer, item: str) -> Json:
        return {"item": item, "attempt": self._attempt(reviewer.id, item)}

    def _screen(
        self, reviewer: Reviewer, items: Mapping[str, RatingItem], mode: Mode | None, wanted: str | None = None
    ) -> Json:
        """Describe the `wanted` item if it is current, or else the rater's next."""
        queue, item, last = RaterQueue(self._store, reviewer, items), items.get(wanted or ""), self._last(reviewer)
        if item:
            mode = item.mode
        elif not mode:
            mode = "choose" if queue.open["choose"] and not queue.open["rate"] else "rate"
        screen: Json = {
            "mode": mode,
            "given": queue.given[mode],
            "left": {name: len(each) for name, each in queue.open.items()},
            "last": last and self._target(reviewer, item_id(last.outputs)),
            "notice": _REPLACED if wanted and not item else "",
        }
        if not (item := item or queue.first(mode)) or not (case := self._store.version(item.outputs[0].subject)):
            return screen
        answer = queue.answers.get(item.keys)
        return screen | {
            "target": self._target(reviewer, item.id),
            "answer": answer and _content(answer),
            "skipped": item.id in queue.skipped,
            "outputs": [{"key": output.key, "url": media_url(output.video)} for output in queue.sides(item)],
            "case": _shown(case),
        }


def _require(items: Mapping[str, RatingItem], target: ItemRequest, mode: Mode) -> RatingItem:
    if not (item := items.get(target.item)):
        raise StaleScreen(f"Not recorded. {_REPLACED}")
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
        "media": [
            {"role": role, "kind": file.kind, "url": media_url(file)} for role, file in case.inputs.media.items()
        ],
        **case.hidden.model_dump(include={"answer", "alternatives"}),
    }

"""What there is to rate, and in which order each rater gets it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from casewright.app.rating_schemas import Mode
from casewright.core.hashing import digest, sha256
from casewright.dataset.current_results import ResultHistory
from casewright.dataset.manifest import DEFINITION, MANIFEST, release_folder, release_folders
from casewright.definition.suites import Suites
from casewright.review.reviewers import Reviewer
from casewright.workspace.records.evaluation import RATERS, Choice, Output, Rating, Result, Skip
from casewright.workspace.store import Store
from casewright.workspace.votes import needs_rater

Answer = Rating | Choice


@dataclass(frozen=True)
class RatingItem:
    """One output to rate, or two to choose between, in the order of their keys."""

    id: str
    outputs: tuple[Output, ...]
    keys: tuple[str, ...]

    @property
    def mode(self) -> Mode:
        return "rate" if len(self.outputs) == 1 else "choose"


def item_id(keys: Iterable[str]) -> str:
    """Derive the id that the page's address holds. It names no model."""
    return digest(*keys)[:16]


class CurrentItems:
    """The items on which an answer would count in some version's scores."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._revision: object = None
        self._items: dict[str, RatingItem] = {}

    def read(self) -> Mapping[str, RatingItem]:
        """Return them by id. Results are read again only after an evaluation, or a change to a release."""
        manifests = [folder / MANIFEST for folder in release_folders(self._store.root)]
        revision = self._store.records_revision(Result), [(path, path.stat().st_mtime_ns) for path in manifests]
        if revision != self._revision:
            self._items, self._revision = {item.id: item for item in self._all()}, revision
        return self._items

    def _all(self) -> Iterator[RatingItem]:
        for version, results in ResultHistory(self._store).versions().items():
            suites = Suites.load(release_folder(self._store.root, version) / DEFINITION)
            by_outcome = {name for name, suite in suites.items() if suite.scoring == "outcome"}
            singles = [(output,) for output in results.outputs() if output.suite in by_outcome]
            pairs = [(one.output, other.output) for _, one, other in results.pairs() if one.output and other.output]
            for outputs in (*singles, *pairs):
                keys = tuple(output.key for output in outputs)
                yield RatingItem(item_id(keys), outputs, keys)


class RaterQueue:
    """One rater's items. Only raters of the same kind count towards an item's ratings, since kinds are never pooled."""

    def __init__(self, store: Store, reviewer: Reviewer, items: Mapping[str, RatingItem]) -> None:
        self._rater = reviewer.id
        self.skipped = {
            skip.item: place for place, skip in enumerate(store.list_records(Skip, f"{reviewer.id}/"), start=1)
        }
        self.answers: dict[tuple[str, ...], Answer] = {}
        self._ratings: dict[tuple[str, ...], list[Rating]] = defaultdict(list)
        self._choices: dict[tuple[str, ...], int] = defaultdict(int)
        given: list[Answer] = [*store.list_records(Rating), *store.list_records(Choice)]
        for answer in given:
            if answer.rater == reviewer.id:
                self.answers[answer.outputs] = answer
            elif answer.kind == reviewer.kind and isinstance(answer, Rating):
                self._ratings[answer.outputs].append(answer)
            elif answer.kind == reviewer.kind:
                self._choices[answer.outputs] += 1
        self.open: dict[Mode, list[RatingItem]] = {"rate": [], "choose": []}
        self.given: dict[Mode, int] = {"rate": 0, "choose": 0}
        for item in items.values():
            if item.keys in self.answers:
                self.given[item.mode] += 1
            elif self._needs_answer(item):
                self.open[item.mode].append(item)

    def _needs_answer(self, item: RatingItem) -> bool:
        if item.mode == "rate":
            return needs_rater(self._ratings[item.keys])
        return self._choices[item.keys] < RATERS

    def first(self, mode: Mode) -> RatingItem | None:
        """Pick the next item. Skipped ones come last, and choices are spread over the pairs."""

        def place(item: RatingItem) -> tuple[int, int, str]:
            return self.skipped.get(item.id, 0), self._choices[item.keys], sha256(f"{self._rater}{item.id}".encode())

        return min(self.open[mode], key=place, default=None)

    def sides(self, item: RatingItem) -> list[Output]:
        """Order an item's outputs left and right. The order differs by rater, and does not depend on the model."""
        return sorted(item.outputs, key=lambda output: digest(self._rater, item.keys, output.key))

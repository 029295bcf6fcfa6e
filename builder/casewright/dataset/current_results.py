"""Finds which of a workspace's stored results are current. Scores and rating queues both start from here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations

from casewright.core.errors import InputError
from casewright.core.unicode_names import unify_spellings
from casewright.dataset.manifest import Manifest, read_manifest, release_folder
from casewright.workspace.records.evaluation import Output, Result
from casewright.workspace.store import Store

_WITH_FILE = ("evaluated", "corrupt")


@dataclass(frozen=True)
class VersionResults:
    """One release's results, split by whether they still count.

    `latest` has one result for each slot, and names the video in use there. `current` has every judge's result on those
    videos. `replaced` are results on other videos, and `outdated` are on cases that the release no longer has.
    """

    latest: dict[tuple[str, str, str], Result]
    current: list[Result]
    replaced: list[Result]
    outdated: list[Result]

    def outputs(self) -> Iterator[Output]:
        """Yield the videos that are in use."""
        return (result.output for result in self.latest.values() if result.output)

    def pairs(self) -> Iterator[tuple[tuple[str, str], Result, Result]]:
        """Yield each pair of different videos for one case: their output keys in sorted order, then their results."""
        by_case: dict[str, list[tuple[str, Result]]] = defaultdict(list)
        for result in self.latest.values():
            if result.output and not result.ablation:
                by_case[result.case_id].append((result.output.key, result))
        for videos in by_case.values():
            for (first, one), (second, other) in combinations(sorted(videos, key=lambda each: each[0]), 2):
                if first != second:
                    yield (first, second), one, other


def stored_results(store: Store, version: str) -> list[Result]:
    """List a version's results, oldest first, with one spelling for each model and each judge."""
    return _spelled_alike(store.list_records(Result, f"{version}\n"))


def supersedes(result: Result, earlier: Result | None) -> bool:
    """Return whether a result replaces an earlier one.

    A video that is missing or stale does not undo an earlier file's result for the same content.
    """
    keeps_earlier = earlier and earlier.status in _WITH_FILE and earlier.content_hash == result.content_hash
    return result.status in _WITH_FILE or not keeps_earlier


def split_results(stored: Sequence[Result], manifest: Manifest) -> VersionResults:
    """Split `stored_results` by the cases that their release has now, and the videos that were evaluated last."""
    hashes = {case_id: entry.content_hash for case_id, entry in manifest.cases.items()}
    subjects, released, outdated = set(hashes.values()), list[Result](), list[Result]()
    for result in stored:
        same_subject = not result.output or result.output.subject in subjects  # a swapped sound's subject is the twin
        (released if same_subject and hashes.get(result.case_id) == result.content_hash else outdated).append(result)
    latest: dict[tuple[str, str, str], Result] = {}
    for result in released:
        if supersedes(result, latest.get(result.slot)):
            latest[result.slot] = result
    current, replaced = list[Result](), list[Result]()
    for result in released:
        (current if _video(result) == _video(latest[result.slot]) else replaced).append(result)
    return VersionResults(latest, current, replaced, outdated)


def all_versions(store: Store) -> dict[str, VersionResults]:
    """Split the results of every version. One whose release is gone cannot be scored, and is left out."""
    by_version: dict[str, list[Result]] = defaultdict(list)
    for result in store.list_records(Result):
        by_version[result.version].append(result)
    found = {}
    for version, stored in by_version.items():
        with suppress(InputError):
            found[version] = split_results(_spelled_alike(stored), read_manifest(release_folder(store.root, version)))
    return found


def _spelled_alike(stored: Sequence[Result]) -> list[Result]:
    """Give each model and judge one spelling. Where two results then have one key, `supersedes` chooses."""
    models, judges = unify_spellings(r.model for r in stored), unify_spellings(r.judge for r in stored)
    results: dict[str, Result] = {}
    for result in stored:
        if (models[result.model], judges[result.judge]) != (result.model, result.judge):
            result = result.replace(model=models[result.model], judge=judges[result.judge])
        if supersedes(result, results.get(result.key)):
            results.pop(result.key, None)
            results[result.key] = result
    return list(results.values())


def _video(result: Result) -> str:
    """Identify the video that a result is about. It is '' if there was none to read."""
    return result.output.key if result.output else "corrupt" if result.status == "corrupt" else ""

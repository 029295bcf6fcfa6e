"""Finds which of a workspace's results are current in each version. Scores and rating queues start from here."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations, filterfalse, takewhile

from casewright.core.errors import InputError
from casewright.core.unicode_names import unify_spellings
from casewright.dataset.manifest import PACKED, Manifest, read_manifest, release_folder, release_folders
from casewright.workspace.records.evaluation import Output, Result
from casewright.workspace.store import Store

EARLIER_VERSIONS = "earlier_versions/{}"  # the metadata key that names the versions whose results carry over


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


class ResultHistory:
    """All of a workspace's results, oldest first, with one spelling for each model and each judge."""

    def __init__(self, store: Store) -> None:
        self._store, self._by_version = store, defaultdict[str, list[Result]](list)
        self._manifests: dict[str, Manifest | None] = {}
        self.results = _spelled_alike(store.list_records(Result))
        for result in self.results:
            self._by_version[result.version].append(result)

    def on(self, manifest: Manifest) -> list[Result]:
        """List a release's own results, after those of earlier versions on the cases that have the same content."""
        version, is_released = manifest.version, _release_test(manifest)
        earlier = versions_before(self._store, version)
        carried = [
            r.replace(version=version, carried_from=r.carried_from or r.version)
            for r in self.results
            if r.version in earlier and r.carried_from != version and is_released(r) and _has_config(manifest, r)
        ]
        own = self._by_version[version]
        return _one_for_each_key([*filterfalse(is_released, own), *carried, *filter(is_released, own)])

    def earlier(self, version: str, model: str, ablation: str, judge: str) -> list[Result]:
        """List one judge's results for a model on the versions before this one, whatever became of their cases."""
        results = (result for each in versions_before(self._store, version) for result in self._by_version[each])
        return [r for r in results if (r.model, r.ablation, r.judge) == (model, ablation, judge)]

    def manifest(self, version: str) -> Manifest | None:
        """Return a version's manifest, or None if its release is gone."""
        if version not in self._manifests:
            self._manifests[version] = None
            with suppress(InputError):
                self._manifests[version] = read_manifest(release_folder(self._store.root, version))
        return self._manifests[version]

    def versions(self) -> dict[str, VersionResults]:
        """Split the results of every version that has any. One whose release is gone cannot be scored."""
        names = (folder.name for folder in release_folders(self._store.root)) if self.results else ()
        manifests = {name: manifest for name in names if (manifest := self.manifest(name))}
        return {name: split_results(stored, each) for name, each in manifests.items() if (stored := self.on(each))}

    def taken_from(self, draft: str) -> Iterator[Result]:
        """Yield the results that finished releases take over from a draft, and do not yet hold themselves."""
        for version in (folder.name for folder in release_folders(self._store.root)):
            if (
                draft in versions_before(self._store, version)
                and (manifest := self.manifest(version))
                and not manifest.draft
            ):
                stored, own = (
                    self.on(manifest),
                    {result.slot for result in self._by_version[version] if result.has_file},
                )
                yield from (result for result in stored if result.carried_from and result.slot not in own)


def versions_before(store: Store, version: str) -> list[str]:
    """List the versions that there were when this one was packed, oldest first."""
    if (recorded := store.metadata(EARLIER_VERSIONS.format(version))) is not None:
        return recorded.split()
    packed = store.metadata_names(PACKED.format(""))
    return list(takewhile(lambda each: each != version, packed))


def note_earlier_versions(store: Store, version: str, manifest_hash: str) -> None:
    """Record which versions there are as this one is packed. A draft that is packed again stays among them."""
    if store.metadata(PACKED.format(version)) == manifest_hash:
        return
    packed = store.metadata_names(PACKED.format(""))
    for at, each in enumerate(packed):
        if store.metadata(EARLIER_VERSIONS.format(each)) is None:
            store.set_metadata(EARLIER_VERSIONS.format(each), " ".join(packed[:at]))
    store.set_metadata(EARLIER_VERSIONS.format(version), " ".join(each for each in packed if each != version))


def supersedes(result: Result, earlier: Result | None) -> bool:
    """Return whether a result replaces an earlier one.

    A video that is missing or stale does not undo an earlier file's result for the same content.
    """
    keeps_earlier = earlier and earlier.has_file and earlier.content_hash == result.content_hash
    return result.has_file or not keeps_earlier


def split_results(stored: Sequence[Result], manifest: Manifest) -> VersionResults:
    """Split results by the cases that their release has now, and the videos that were evaluated last."""
    is_released = _release_test(manifest)
    released, outdated = list(filter(is_released, stored)), list(filterfalse(is_released, stored))
    latest: dict[tuple[str, str, str], Result] = {}
    for result in released:
        if supersedes(result, latest.get(result.slot)):
            latest[result.slot] = result
    current, replaced = list[Result](), list[Result]()
    for result in released:
        (current if _video(result) == _video(latest[result.slot]) else replaced).append(result)
    return VersionResults(latest, current, replaced, outdated)


def _release_test(manifest: Manifest) -> Callable[[Result], bool]:
    """Return a test of whether a release has a result's case, with the same content."""
    hashes = {case_id: entry.content_hash for case_id, entry in manifest.cases.items()}
    subjects = set(hashes.values())  # a swapped sound's subject is the twin
    return lambda r: hashes.get(r.case_id) == r.content_hash and (not r.output or r.output.subject in subjects)


def _has_config(manifest: Manifest, result: Result) -> bool:
    return (
        not result.ablation or f"{manifest.cases[result.case_id].suite.lower()}_{result.ablation}" in manifest.configs
    )


def _spelled_alike(stored: Sequence[Result]) -> list[Result]:
    """Give each model and judge one spelling."""
    models, judges = unify_spellings(r.model for r in stored), unify_spellings(r.judge for r in stored)
    return _one_for_each_key(
        r
        if (models[r.model], judges[r.judge]) == (r.model, r.judge)
        else r.replace(model=models[r.model], judge=judges[r.judge])
        for r in stored
    )


def _one_for_each_key(stored: Iterable[Result]) -> list[Result]:
    """Where two results have one key, `supersedes` chooses."""
    results: dict[str, Result] = {}
    for result in stored:
        if supersedes(result, results.get(result.key)):
            results.pop(result.key, None)
            results[result.key] = result
    return list(results.values())


def _video(result: Result) -> str:
    """Identify the video that a result is about. It is '' if there was none to read."""
    return result.output.key if result.output else "corrupt" if result.status == "corrupt" else ""

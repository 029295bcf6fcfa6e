"""What differs between two releases, by their manifests."""

from collections.abc import Iterator
from dataclasses import dataclass

from casewright.dataset.manifest import DEFINITION
from casewright.dataset.reader import ReleaseReader
from casewright.release.changelog import Changelog, changed_parts
from casewright.workspace.workspace import PathLike


@dataclass(frozen=True)
class Difference:
    """The differences between two releases.

    `changed` says what changed in each case: its `evidence` (media, keys or outcome), `prompt` or `answer`.
    `reasons` says why a case was changed, removed or reviewed again, as far as the later release's changelog does.

    `definition` names the files of the taxonomy, the prompts and the policy that differ. `notes` are on all else.
    """

    old: str
    new: str
    added: tuple[str, ...]
    removed: tuple[str, ...]
    changed: dict[str, tuple[str, ...]]
    reasons: dict[str, tuple[str, ...]]
    unchanged: int
    definition: tuple[str, ...]
    notes: tuple[str, ...]


def diff_releases(old: PathLike, new: PathLike, *, workspace: PathLike | None = None) -> Difference:
    """Compare two releases. Each is a folder or ORG/NAME@VERSION, or else a version of `workspace`."""
    one, two = (
        ReleaseReader.in_workspace(workspace, str(each)) if workspace else ReleaseReader(each) for each in (old, new)
    )
    before, after = one.manifest, two.manifest
    kept = [case_id for case_id in after.cases if case_id in before.cases]
    changes = {case_id: tuple(changed_parts(before.cases[case_id], after.cases[case_id])) for case_id in kept}
    files = {name for name, _ in before.files.items() ^ after.files.items() if name.startswith(f"{DEFINITION}/")}
    return Difference(
        old=one.name,
        new=two.name,
        added=tuple(case_id for case_id in after.cases if case_id not in before.cases),
        removed=tuple(case_id for case_id in before.cases if case_id not in after.cases),
        changed={case_id: what for case_id, what in changes.items() if what},
        reasons=_reasons(one, two),
        unchanged=sum(not what for what in changes.values()),
        definition=tuple(sorted(name.removeprefix(f"{DEFINITION}/") for name in files)),
        notes=tuple(_notes(one, two)),
    )


def _notes(one: ReleaseReader, two: ReleaseReader) -> Iterator[str]:
    """Yield the differences outside the cases. A revision on the Hub is not downloaded to be checked."""
    before, after = one.manifest, two.manifest
    for each in (each for each in (one, two) if not each.on_hub and each.altered_files()):
        yield f"{each.name} is not as its manifest says, so this may miss changes. See `casewright verify`"
    if before.answers != after.answers:
        yield f"the answers' place went from {before.answers} to {after.answers}"
    for word, names in (
        ("added", after.configs.keys() - before.configs),
        ("removed", before.configs.keys() - after.configs),
    ):
        if names:
            yield f"configs {word}: {', '.join(sorted(names))}"
    if stated := [key for key, value in after.dataset if value != getattr(before.dataset, key)]:
        yield f"the card differs in: {', '.join(stated)}"


def _reasons(one: ReleaseReader, two: ReleaseReader) -> dict[str, tuple[str, ...]]:
    """Say why each case changed, from the changelog of the later release. It is empty if neither follows the other."""
    for earlier, later in ((one, two), (two, one)):
        versions = changelog.versions if (changelog := Changelog.of(later)) else ()
        names = [each.version for each in versions]
        if earlier.manifest.canary == later.manifest.canary and earlier.manifest.version in names[:-1]:
            found: dict[str, tuple[str, ...]] = {}
            since = versions[names.index(earlier.manifest.version) + 1 :]
            for change in (change for version in since for change in version.changes):
                for case_id in change.ids if change.reasons or change.causes else ():
                    found[case_id] = tuple(dict.fromkeys((*found.get(case_id, ()), *change.reasons, *change.causes)))
            return found
    return {}

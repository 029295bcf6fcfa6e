"""What a commit would remove from a repository on the Hub, and how much of that Casewright did not put there."""

import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from casewright.core.errors import Refused
from casewright.core.hashing import file_hash
from casewright.dataset.manifest import CARD, MANIFEST, Manifest


@dataclass(frozen=True)
class RepoChanges:
    """The files that a commit deletes, and those that it writes over. The `foreign` ones are not this benchmark's."""

    deleted: tuple[str, ...] = ()
    replaced: tuple[str, ...] = ()
    foreign: tuple[str, ...] = ()


class ForeignFiles(Refused):
    """Publishing would remove files that are not this benchmark's. Its text lists every one."""

    def __str__(self) -> str:
        return "\n".join([self.message, *(f"  - {problem}" for problem in self.problems)])


def changes_to(
    present: Collection[str], new: Collection[str], own: Manifest, fetch: Callable[[str], Path]
) -> RepoChanges:
    """Compare a repository's `present` files, which `fetch` downloads, with those of a new release."""
    listed = _earlier_release(fetch(MANIFEST), own) if MANIFEST in present else {}
    ours = {*listed, MANIFEST} if listed else set()
    if CARD in ours and CARD in present and file_hash(fetch(CARD)) not in listed[CARD]:
        ours.remove(CARD)  # it was edited on the Hub
    return RepoChanges(
        deleted=tuple(sorted(name for name in present if name not in new)),
        replaced=tuple(sorted(name for name in present if name in new)),
        foreign=tuple(sorted(name for name in present if name not in ours)),
    )


def foreign_files_error(repo: str, changes: RepoChanges) -> ForeignFiles:
    """Make the error that lists the files which publishing would delete or overwrite."""
    return ForeignFiles(
        f"{repo} holds files that are not from a release of this benchmark, so nothing was uploaded. Choose another "
        "repository, or pass --replace-contents to make these changes:",
        (
            f"{word} {name}{'' if name in changes.foreign else ' (from the earlier release)'}"
            for word, names in (("delete", changes.deleted), ("overwrite", changes.replaced))
            for name in names
            if word == "delete" or name in changes.foreign
        ),
    )


def _earlier_release(path: Path, own: Manifest) -> Mapping[str, set[str]]:
    """Return the hashes that each file can have, if the manifest is of a release with the same canary or title."""
    try:
        theirs = json.loads(path.read_bytes())
        same = theirs["canary"] == own.canary or theirs["dataset"]["title"] == own.dataset.title
        lists = (theirs["files"], theirs["answer_files"]) if same else ()
        return {name: {each[name] for each in lists if name in each} for files in lists for name in files}
    except (ValueError, LookupError, TypeError, RecursionError):
        return {}

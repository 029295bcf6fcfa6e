"""A workspace: one folder with its configuration, its benchmark definition and its store."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from casewright.core.config import BuildConfig, Config, ReleaseConfig
from casewright.core.errors import InputError, Refused
from casewright.core.record import Record
from casewright.io.documents import edited_yaml, load_yaml
from casewright.io.files import write_atomic
from casewright.workspace.defaults import DEFINITION_FOLDERS, copy_defaults
from casewright.workspace.store import DATABASE, Store

PathLike = str | Path
CONFIG, GALLERY = "casewright.yaml", "gallery"


def is_workspace(root: Path) -> bool:
    """Return whether a folder holds a casewright.yaml."""
    return (root / CONFIG).is_file()


def fresh_seed() -> int:
    """Draw a random seed that is too long to guess."""
    return secrets.randbits(128)


class Workspace:
    """An open workspace, with its `config` and its `store`. Use it as a context manager, which closes the store."""

    def __init__(self, root: PathLike, any_thread: bool = False) -> None:
        self.root = Path(root)
        if not is_workspace(self.root):
            raise InputError(
                f"{root} is not a workspace: it has no {CONFIG}. Check the path, or build or import first."
            )
        self.config = load_yaml(self.root / CONFIG, Config)
        if not (self.root / DATABASE).is_file():
            raise InputError(f"{self.root / DATABASE} is missing. Restore it from a copy, or start a new workspace.")
        self.store = Store(self.root, any_thread)

    @classmethod
    def create(cls, root: Path, build: BuildConfig) -> Self:
        """Create a workspace in a new or empty folder.

        The configuration is written last, so a creation that was interrupted can simply be repeated.
        """
        own_names = (*DEFINITION_FOLDERS, DATABASE, ".")
        if root.exists() and (
            not root.is_dir() or not all(entry.name.startswith(own_names) for entry in root.iterdir())
        ):
            what = "is a workspace already" if is_workspace(root) else "exists and is not an empty folder"
            raise InputError(f"{root} {what}. Choose a new folder.")
        with _locked(root):
            if is_workspace(root):
                raise Refused(f"Another command has just created {root}. Run this one again.")
            copy_defaults(root)
            Store(root).close()
            write_atomic(
                root / CONFIG, edited_yaml(Path(__file__).with_name(CONFIG), "build", build.non_default_fields())
            )
        return cls(root)

    @classmethod
    def open_or_create(cls, root: Path, build: BuildConfig) -> Self:
        return cls(root) if is_workspace(root) else cls.create(root, build)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.store.close()

    @property
    def title(self) -> str:
        return self.config.dataset.title or self.root.resolve().name

    def save_build(self, build: BuildConfig) -> None:
        self._save("build", self.config.build, build)

    def save_release(self, release: ReleaseConfig) -> None:
        self._save("release", self.config.release, release)

    def _save(self, section: str, old: Record, new: Record) -> None:
        """Write the changed keys of one section to casewright.yaml, and keep its comments."""
        before: Mapping[str, object] = old.model_dump(mode="json")
        if changes := {key: value for key, value in new.model_dump(mode="json").items() if value != before[key]}:
            write_atomic(self.root / CONFIG, edited_yaml(self.root / CONFIG, section, changes))
            self.config = self.config.replace(**{section: new})

    def exclusive(self) -> AbstractContextManager[None]:
        """Lock out the other commands that change the workspace. Reviews may go on."""
        return _locked(self.root)


@contextmanager
def _locked(root: Path) -> Iterator[None]:
    """Hold the workspace's lock. The system releases it when the process ends, however that happens."""
    try:
        with FileLock(root / ".lock", blocking=False):
            yield
    except Timeout:
        raise Refused(f"Another command, such as a build or an evaluation, is changing {root}. Wait for it.") from None

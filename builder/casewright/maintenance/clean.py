"""Removes media that no record refers to, and files that interrupted commands left behind."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from casewright.release.pack import PACKING
from casewright.workspace.media_store import MEDIA
from casewright.workspace.workspace import GALLERY, PathLike, Workspace


@dataclass(frozen=True)
class CleanReport:
    """The files that `clean_workspace` removed, or would remove in a dry run, and their total size."""

    files: tuple[Path, ...]
    bytes: int
    dry_run: bool


def clean_workspace(workspace: PathLike, *, dry_run: bool = False) -> CleanReport:
    """Remove a workspace's unused files.

    The media of rejected cases, of earlier versions, of the library and of evaluations is in use, and stays.
    """
    with Workspace(workspace) as ws, ws.exclusive(), ws.store.transaction():
        found = find_unused_files(ws)
        size = sum(path.stat().st_size for path in found)
        if not dry_run:
            for path in found:
                path.unlink()
            shutil.rmtree(ws.root / PACKING, ignore_errors=True)
    return CleanReport(tuple(found), size, dry_run)


def find_unused_files(ws: Workspace) -> list[Path]:
    """List the unused files. Only files with names that Casewright gives are ever included."""
    used = ws.store.referenced_hashes()
    media = (path for path in ws.root.glob(f"{MEDIA}/??/{'[0-9a-f]' * 64}.*") if path.stem not in used)
    patterns = (".*.partial", f"{GALLERY}/.*.partial", f"{MEDIA}/??/.*.partial", f"{PACKING}/**/*")
    return sorted(path for path in (*media, *(p for each in patterns for p in ws.root.glob(each))) if path.is_file())

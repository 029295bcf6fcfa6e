"""Joins a command's options with what a workspace has saved, and creates workspaces."""

from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from casewright.core.case import SUITES, parse_suites
from casewright.core.config import MAX_COUNT, BuildConfig, Quality
from casewright.core.errors import InputError, suggest
from casewright.core.workspace import DEFAULTS, PathLike, Workspace, definition_root, fresh_seed, is_workspace
from casewright.sampling.taxonomy import Taxonomy


def init_workspace(workspace: PathLike, *, preset: str = "demo") -> Path:
    """Create a workspace with its own editable copy of the default benchmark definition."""
    Taxonomy.load(DEFAULTS).preset(preset)
    with Workspace.create(Path(workspace), BuildConfig(seed=fresh_seed(), preset=preset)) as ws:
        return ws.root


def resolve(
    root: Path, preset: str | None, suites: Sequence[str], count: int | None, seed: int | None, quality: str | None
) -> BuildConfig:
    """The saved configuration, with the options applied. Suites add to those saved; a preset resets the quotas."""
    chosen = parse_suites(suites)
    if quality is not None and quality not in get_args(Quality):
        raise InputError(f"Unknown quality '{quality}'. {suggest(quality, get_args(Quality))}")
    if count is not None and not 1 <= count <= MAX_COUNT:
        raise InputError(f"--count must be from 1 to {MAX_COUNT:,}.")
    if seed is not None and seed < 0:
        raise InputError("--seed must be 0 or more.")
    build = BuildConfig(seed=fresh_seed(), suites=() if chosen else None)
    if is_workspace(root):
        with Workspace(root) as ws:
            build = ws.config.build
    if preset is not None:
        build = build.replace(preset=preset, suites=() if chosen else None, counts={})
    saved = Taxonomy.load(definition_root(root)).preset(build.preset) if build.suites is None else build.suites
    if not chosen <= set(saved):
        build = build.replace(suites=tuple(suite for suite in SUITES if suite in chosen or suite in saved))
    if count is not None:
        build = build.replace(counts=build.counts | {suite: count for suite in SUITES if suite in (chosen or saved)})
    return build.replace(seed=build.seed if seed is None else seed, quality=quality or build.quality)

"""Joins a command's options with what a workspace has saved, and creates workspaces."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isfinite
from pathlib import Path
from typing import Self, get_args

from casewright.core.case import SUITES, parse_suites
from casewright.core.config import MAX_COUNT, BuildConfig, Config, Quality
from casewright.core.errors import InputError, suggest
from casewright.definition.taxonomy import EMPTY, Taxonomy
from casewright.workspace.budget import spent_in
from casewright.workspace.records.library import Item
from casewright.workspace.store import StoredCase
from casewright.workspace.workspace import DEFAULTS, PathLike, Workspace, definition_root, fresh_seed, is_workspace


@dataclass(frozen=True)
class Saved:
    """What a workspace holds. One that does not exist yet has no configuration."""

    root: Path
    config: Config | None = None
    library: Sequence[Item] = ()
    cases: Sequence[StoredCase] = ()
    spent: float = 0

    @classmethod
    def read(cls, root: Path, cases: bool = True) -> Self:
        if not is_workspace(root):
            return cls(root)
        with Workspace(root) as ws:
            return cls(root, ws.config, ws.store.items(), [*ws.store.stored()] if cases else (), spent_in(ws.store))


def init_workspace(workspace: PathLike, *, preset: str = "demo") -> Path:
    """Create a workspace with its own editable copy of the default benchmark definition."""
    Taxonomy.load(DEFAULTS).preset(preset)
    with Workspace.create(Path(workspace), BuildConfig(seed=fresh_seed(), preset=preset)) as ws:
        return ws.root


def resolve(
    saved: Saved,
    preset: str | None,
    suites: Sequence[str],
    count: int | None,
    seed: int | None,
    quality: str | None = None,
    sources: Sequence[str] = (),
    budget: float | None = None,
    speech: bool | None = None,
) -> Config:
    """The saved configuration, with the options applied. Suites add to those saved; a preset resets the counts."""
    chosen = parse_suites(suites)
    if quality is not None and quality not in get_args(Quality):
        raise InputError(f"Unknown quality '{quality}'. {suggest(quality, get_args(Quality))}")
    if count is not None and not 1 <= count <= MAX_COUNT:
        raise InputError(f"--count must be from 1 to {MAX_COUNT:,}.")
    if seed is not None and seed < 0:
        raise InputError("--seed must be 0 or more.")
    if budget is not None and not (isfinite(budget) and budget >= 0):
        raise InputError("--budget must be an amount of 0 or more, in the currency of your prices.")
    config = saved.config or Config(build=BuildConfig(seed=fresh_seed(), suites=() if chosen else None))
    build = config.build
    if preset is not None:
        if preset != EMPTY == build.preset and build.sources == ("library",):
            build = build.replace(sources=("library", "sim"))  # a preset asks for more than the library holds
        build = build.replace(preset=preset, suites=() if chosen else None, counts={})
    built = Taxonomy.load(definition_root(saved.root)).quotas(build) if build.suites is None else build.suites
    if not chosen <= set(built):
        build = build.replace(suites=tuple(suite for suite in SUITES if suite in chosen or suite in built))
    if count is not None:
        build = build.replace(counts=build.counts | {suite: count for suite in SUITES if suite in (chosen or built)})
    if sources:
        build = build.replace(sources=(sources,) if isinstance(sources, str) else tuple(dict.fromkeys(sources)))
    if speech is not None:
        build = build.replace(speech=speech)
    return config.replace(
        build=build.replace(seed=build.seed if seed is None else seed, quality=quality or build.quality),
        run=config.run if budget is None else config.run.replace(budget=budget),
    )

"""Joins a command's options with what a workspace has saved, and creates workspaces."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isfinite
from pathlib import Path
from typing import Self, get_args

from casewright.core.config import MAX_COUNT, BuildConfig, Config, Quality
from casewright.core.errors import InputError, suggest
from casewright.definition.suites import Suites
from casewright.definition.taxonomy import EMPTY_PRESET, Taxonomy
from casewright.sampling.difficulty import parse_difficulties
from casewright.sampling.theme import Theme, Where
from casewright.workspace.budget import spent_in
from casewright.workspace.defaults import upgrade_notice
from casewright.workspace.records.library import LibraryItem
from casewright.workspace.store import StoredCase
from casewright.workspace.workspace import CONFIG, Workspace, fresh_seed, is_workspace


@dataclass(frozen=True, kw_only=True)
class BuildOptions:
    """The options that say what to build. Those left out keep the workspace's saved values."""

    preset: str | None = None
    suites: Sequence[str] = ()
    count: int | None = None
    seed: int | None = None
    quality: str | None = None
    sources: Sequence[str] = ()
    speech: bool | None = None
    budget: float | None = None
    where: Where | None = None
    difficulty: Sequence[str] = ()


@dataclass(frozen=True)
class SavedState:
    """What a workspace holds. One that does not exist yet has no configuration."""

    root: Path
    config: Config | None = None
    library: Sequence[LibraryItem] = ()
    cases: Sequence[StoredCase] = ()
    spent: float = 0
    warnings: tuple[str, ...] = ()

    @classmethod
    def read(cls, root: Path, cases: bool = True) -> Self:
        """Read a workspace, if it exists. With `cases` false, its cases are left out to save memory."""
        if not is_workspace(root):
            return cls(root)
        with Workspace(root) as ws:
            return cls(
                root=root,
                config=ws.config,
                library=ws.store.items(),
                cases=[*ws.store.stored_cases()] if cases else (),
                spent=spent_in(ws.store),
                warnings=(notice,) if (notice := upgrade_notice(root)) else (),
            )


def with_declared_suites(build: BuildConfig, suites: Suites, root: Path) -> BuildConfig:
    """Spell the suites of a configuration as taxonomy/suites.yaml does. Raise `InputError` for an unknown one."""
    place = f"{root / CONFIG}, build"
    listed = suites.keyed(dict.fromkeys(build.suites or ()), f"{place}.suites")
    return build.replace(
        suites=None if build.suites is None else tuple(listed),
        counts=suites.keyed(build.counts, f"{place}.counts"),
        quotas=suites.keyed(build.quotas, f"{place}.quotas"),
    )


def apply_options(saved: SavedState, options: BuildOptions) -> Config:
    """Apply a command's options to the saved configuration.

    Suites add to those saved, a preset resets the counts, and a theme or a difficulty replaces the saved one.
    """
    taxonomy = Taxonomy.load(saved.root)
    chosen = set(taxonomy.suites.parse(options.suites))
    if options.quality is not None and options.quality not in get_args(Quality):
        raise InputError(f"Unknown quality '{options.quality}'. {suggest(options.quality, get_args(Quality))}")
    if options.count is not None and not 1 <= options.count <= MAX_COUNT:
        raise InputError(f"--count must be from 1 to {MAX_COUNT:,}.")
    if options.seed is not None and options.seed < 0:
        raise InputError("--seed must be 0 or more.")
    if options.budget is not None and not (isfinite(options.budget) and options.budget >= 0):
        raise InputError("--budget must be an amount of 0 or more, in the currency of your prices.")
    config = saved.config or Config(build=BuildConfig(seed=fresh_seed(), suites=() if chosen else None))
    build = with_declared_suites(config.build, taxonomy.suites, saved.root)
    if options.preset is not None:
        if build.preset == EMPTY_PRESET and options.preset != EMPTY_PRESET and build.sources == ("library",):
            build = build.replace(sources=("library", "sim"))  # a preset asks for more than the library holds
        build = build.replace(preset=options.preset, suites=() if chosen else None, counts={})
    built = (*taxonomy.quotas(build), *build.counts) if build.suites is None else build.suites
    if options.count is not None and not (chosen or built):  # no quota says which suites the count is for
        chosen = {suite for suite, categories in taxonomy.categories.items() if categories}
    if not chosen <= set(built):
        build = build.replace(suites=tuple(suite for suite in taxonomy.suites if suite in chosen or suite in built))
    if options.count is not None:
        build = build.replace(
            counts=build.counts | {suite: options.count for suite in taxonomy.suites if suite in (chosen or built)}
        )
    if options.sources:
        build = build.replace(
            sources=(options.sources,) if isinstance(options.sources, str) else tuple(dict.fromkeys(options.sources))
        )
    if options.where is not None:
        build = build.replace(where=dict(Theme.parse(options.where, taxonomy.axes, "--where").values))
    if options.difficulty:
        build = build.replace(difficulty=parse_difficulties(options.difficulty))
    if options.speech is not None:
        build = build.replace(speech=options.speech)
    return config.replace(
        build=build.replace(
            seed=build.seed if options.seed is None else options.seed, quality=options.quality or build.quality
        ),
        run=config.run if options.budget is None else config.run.replace(budget=options.budget),
    )

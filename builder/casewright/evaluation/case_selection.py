"""Checks the options that `run` and `evaluate` share: the model's name, and which cases to use."""

from collections.abc import Collection

from casewright.core.errors import InputError, suggest
from casewright.dataset.reader import ReleaseReader
from casewright.evaluation.case_columns import CaseColumns, Where
from casewright.workspace.store import Store

_LONGEST_NAME = 100


def check_model_name(name: str) -> str:
    """Return a model's name, stripped and checked. One that is typed in full width has full-width spaces too."""
    if not (name := name.strip()) or not name.replace("\u3000", " ").isprintable() or len(name) > _LONGEST_NAME:
        raise InputError(f"--name must be the model's name, on one line of at most {_LONGEST_NAME} characters.")
    return name


def select_configs(release: ReleaseReader, suites: Collection[str], config: str | None) -> dict[str, str]:
    """Map each chosen config's name to its ablation, such as `no_prompt`, or to '' for a suite as it is."""
    known = release.suites_and_ablations
    if config and suites:
        raise InputError("--config names its suite already. Leave out --suite.")
    named = sorted(suite.lower() for suite in release.definitions.parse(suites)) if suites else release.suites
    for name in (chosen := [config.lower()] if config else named):
        if name not in known:
            raise InputError(f"{release.name} has no cases under '{name}'. {suggest(name, known)}")
    return {name: _ablation(release, name) for name in chosen}


def select_cases(release: ReleaseReader, where: Where, store: Store | None) -> Collection[str]:
    """Return the ids of the cases that meet the conditions. `store` is that of the release's workspace, if known."""
    if not where:
        return release.manifest.cases
    if not release.has_answers:
        raise InputError(f"--where needs the answers, which {release.name} does not hold. Use --suite instead.")
    return CaseColumns.of(release.records(), store).select(where, release.manifest.cases)


def _ablation(release: ReleaseReader, config: str) -> str:
    """Take its suite's name off a config's. Both can hold underscores, so the suite is that of its first case."""
    if config in release.suites:
        return ""
    release.require_intact(config)
    first = next(release.rows(config, ["id"]))["id"]
    return config.removeprefix(f"{release.manifest.cases[first].suite.lower()}_")

"""Checks the options that `run` and `evaluate` share: the model's name, and which cases to use."""

from collections.abc import Collection

from casewright.core.errors import InputError, suggest
from casewright.dataset.reader import ReleaseReader

_LONGEST_NAME = 100


def check_model_name(name: str) -> str:
    """Return a model's name, stripped and checked. One that is typed in full width has full-width spaces too."""
    if not (name := name.strip()) or not name.replace("\u3000", " ").isprintable() or len(name) > _LONGEST_NAME:
        raise InputError(f"--name must be the model's name, on one line of at most {_LONGEST_NAME} characters.")
    return name


def select_configs(release: ReleaseReader, suites: Collection[str], config: str | None) -> dict[str, str]:
    """Map each chosen config's name to its ablation, such as `no_audio`, or to '' for a suite as it is."""
    known = release.suites_and_ablations
    if config and suites:
        raise InputError("--config names its suite already. Leave out --suite.")
    chosen = [config.lower()] if config else sorted(suite.lower() for suite in suites) or release.suites
    for name in chosen:
        if name not in known:
            raise InputError(f"{release.name} has no cases under '{name}'. {suggest(name, known)}")
    return {name: name.partition("_")[2] for name in chosen}

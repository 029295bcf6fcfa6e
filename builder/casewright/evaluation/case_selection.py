"""The options that `run` and `evaluate` share."""

from collections.abc import Collection

from casewright.core.errors import InputError, suggest
from casewright.dataset.reader import ReleaseReader

_LONGEST_NAME = 100


def model_name(name: str) -> str:
    """Check a model's name. One that is typed in full width has full-width spaces too."""
    if not (name := name.strip()) or not name.replace("\u3000", " ").isprintable() or len(name) > _LONGEST_NAME:
        raise InputError(f"--name must be the model's name, on one line of at most {_LONGEST_NAME} characters.")
    return name


def select_configs(release: ReleaseReader, suites: Collection[str], config: str | None) -> dict[str, str]:
    """Each config's name, and its ablation, such as `no_audio`, or '' for a suite as it is."""
    known = release.suites_and_ablations
    if config and suites:
        raise InputError("--config names its suite already. Leave out --suite.")
    chosen = [config.lower()] if config else sorted(suite.lower() for suite in suites) or release.suites
    for name in chosen:
        if name not in known:
            raise InputError(f"{release.name} has no cases under '{name}'. {suggest(name, known)}")
    return {name: name.partition("_")[2] for name in chosen}

"""Finds a diffusers pipeline's files, in a folder or in the Hub's cache."""

import json
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from casewright.core.errors import InputError, missing_extra
from casewright.core.model_config import GeneratorSettings
from casewright.models.hub_cache import HubModel
from casewright.workspace.workspace import is_workspace

_INDEX, _WEIGHTS = "model_index.json", (".safetensors", ".bin")
_SHARD = re.compile(r"-\d+-of-(\d+)")


@dataclass(frozen=True, kw_only=True)
class HubPipeline(HubModel):
    """A diffusers pipeline on the Hub."""

    def cached(self) -> Path | None:
        """Look for the pipeline in the cache. diffusers is not used, since it can contact the Hub even when offline."""
        from huggingface_hub import errors, get_cached_repo_tree, try_to_load_from_cache

        try:
            index = try_to_load_from_cache(self.repo, _INDEX, revision=self.revision)
        except errors.HFValidationError:
            raise InputError(f"'{self.repo}' is neither a folder nor a name on the Hub. {self.advice}.") from None
        if not isinstance(index, str):
            return None
        folder = Path(index).parent
        try:
            listed = [folder / file.path for file in get_cached_repo_tree(self.repo, revision=folder.name)]
        except errors.CachedRepoTreeNotFoundError:  # every download of a whole pipeline leaves one
            return None
        try:
            parts = (
                [path for path in listed if path.is_relative_to(folder / name)] for name in component_classes(folder)
            )
        except ValueError as error:
            raise self.damaged(error) from None
        return folder if all(map(_is_whole, parts)) else None

    def _download(self) -> Path:
        """Let diffusers choose the files, since a repository often holds its weights in several formats."""
        if not diffusers_installed():
            raise InputError(f"{self.title} {missing_extra('local')}")
        from diffusers import DiffusionPipeline
        from huggingface_hub import hf_hub_download

        hf_hub_download(self.repo, _INDEX, revision=self.revision)  # diffusers would hide why this one fails
        return Path(DiffusionPipeline.download(self.repo, revision=self.revision))


def diffusers_installed() -> bool:
    """Return whether the packages that pipelines need are installed."""
    return all(map(find_spec, ("torch", "diffusers", "transformers")))


def folder_of(root: Path, generator: GeneratorSettings) -> Path | None:
    """Return the folder that `model` names, or None for a name on the Hub. A relative one starts at `root`."""
    folder = root / Path(generator.model).expanduser()
    if not folder.is_dir() and generator.model.startswith((".", "/", "~")):
        raise InputError(f"{folder}: no such folder. Check `model` under `models:` in casewright.yaml.")
    return folder if folder.is_dir() else None


def hub_pipeline(root: Path, generator: GeneratorSettings) -> HubPipeline | None:
    """Return the pipeline on the Hub that `model` names, or None for a folder."""
    return None if folder_of(root, generator) else _on_the_hub(root, generator)


def pipeline_folder(root: Path, generator: GeneratorSettings) -> Path:
    """Return the folder to load a pipeline from, after a download if it needs one."""
    return folder_of(root, generator) or _on_the_hub(root, generator).folder()


def component_classes(folder: Path) -> dict[str, str]:
    """Return the class name of each of a pipeline's components, such as `vae`."""
    index = json.loads((folder / _INDEX).read_bytes())
    return {name: entry[1] for name, entry in index.items() if isinstance(entry, list) and entry[1:] and entry[1]}


def _is_whole(files: Collection[Path]) -> bool:
    """Return whether a component has the files that it needs, of those on the Hub. One form of weights is enough."""
    if not (weights := [path for path in files if path.suffix in _WEIGHTS]):
        return all(path.is_file() for path in files)
    present = [path.name for path in weights if path.is_file()]
    shards = Counter(int(found[1]) for name in present if (found := _SHARD.search(name)))
    indexed = any(".index." in path.name and path.is_file() for path in files)
    complete = indexed and all(count >= total for total, count in shards.items()) if shards else bool(present)
    return complete and all(path.is_file() for path in files if path.name == "config.json")


def _on_the_hub(root: Path, generator: GeneratorSettings) -> HubPipeline:
    """Describe a pipeline on the Hub.

    `root` can be a workspace that does not name it, since `run --pipeline` looks from the working directory.
    """
    named = () if generator.revision else ("--pipeline", generator.model)
    return HubPipeline(
        title=f"The pipeline {generator.model}",
        repo=generator.model,
        revision=generator.revision,
        arguments=(str(root), *named) if is_workspace(root) else ("--pipeline", generator.model),
        advice="Check its name and revision",
    )

"""Downloads in advance the models that later commands need, so that those can run with no network."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.core.errors import CasewrightError, ServiceError
from casewright.core.model_config import GeneratorSettings
from casewright.definition.taxonomy import Taxonomy
from casewright.models import encoder
from casewright.models.backends.piper import hub_voice
from casewright.models.entailment import CHINESE, ENGLISH
from casewright.models.hub_cache import HubModel, HubUnreachable, cache_folder
from casewright.models.models import Models
from casewright.models.pipeline_files import hub_pipeline
from casewright.workspace.defaults import DEFAULTS
from casewright.workspace.workspace import PathLike, Workspace


@dataclass(frozen=True)
class FetchedModel:
    """One model that is now in the cache. `downloaded` is false if it was there already."""

    title: str
    repo: str
    folder: Path
    downloaded: bool


@dataclass(frozen=True)
class FetchReport:
    """The result of `fetch_models`. `cache` is the folder to copy to a machine with no network."""

    cache: Path
    models: tuple[FetchedModel, ...]


def fetch_models(
    workspace: PathLike | None = None, *, chinese: bool = False, speech: bool = False, pipelines: Sequence[str] = ()
) -> FetchReport:
    """Download the leak check's models, and the voices and diffusers pipelines that a workspace names.

    The options add what an audit of Chinese, `build --speech` and `run --pipeline` need. A model that is in the cache
    costs no request. One that fails does not keep the others from being fetched.
    """
    wanted = list(_requested_by_options(Path(workspace or DEFAULTS), chinese, speech, pipelines))
    if workspace is not None:
        with Workspace(workspace) as ws:
            wanted += configured_models(ws)
    fetched, problems = [], []
    for model in {(model.title, model.revision): model for model in wanted}.values():
        try:
            folder = model.cached()
            fetched.append(FetchedModel(model.title, model.repo, folder or model.folder(), downloaded=not folder))
        except HubUnreachable:
            raise
        except CasewrightError as error:
            problems.append(error.message)
    if problems:
        raise ServiceError("Every model is fetched but these:", problems)
    return FetchReport(cache_folder(), tuple(fetched))


def configured_models(ws: Workspace) -> Iterator[HubModel]:
    """Yield each model on the Hub that casewright.yaml asks for."""
    if ws.config.build.speech:
        yield from _voices(ws.root)
    yield from Models(ws.root, ws.config.models, ws.config.run).downloads()


def _requested_by_options(root: Path, chinese: bool, speech: bool, pipelines: Sequence[str]) -> Iterator[HubModel]:
    yield from (encoder.FILES, ENGLISH.files)
    if chinese:
        yield CHINESE.files
    if speech:
        yield from _voices(root)
    for name in [pipelines] if isinstance(pipelines, str) else pipelines:
        if model := hub_pipeline(Path.cwd(), GeneratorSettings(backend="diffusers", model=name)):
            yield model


def _voices(root: Path) -> Iterator[HubModel]:
    from casewright.sources.sim.audio.speech import load_script

    for name in load_script(Taxonomy.load(root)).voices:
        if voice := hub_voice(root, GeneratorSettings(backend="piper", model=name)):
            yield voice

"""The `diffusers` backend: pictures, sounds and videos from diffusers pipelines."""

from collections.abc import Iterator

from casewright.core.errors import Rejection, missing_extra
from casewright.core.model_config import GeneratorSettings
from casewright.media import Blob, Pixels, decode_image
from casewright.media.sound import Sound, decode_sound
from casewright.models.backends import BACKENDS
from casewright.models.backends.base import Backend, BackendContext, MediaRequest
from casewright.models.backends.diffusers_batch import GPU_BATCH, DiffusionBatcher
from casewright.models.backends.diffusers_pipelines import BLANK
from casewright.models.hub_cache import HubModel
from casewright.models.pipeline_files import diffusers_installed, hub_pipeline

__all__ = ["BLANK", "DiffusersBackend"]


@BACKENDS.register("diffusers")
class DiffusersBackend(Backend):
    """A diffusers pipeline. All roles share one `DiffusionBatcher`, which loads each pipeline once and caches."""

    roles = ("image", "edit", "sound", "video")
    is_local = True
    settings: GeneratorSettings

    @property
    def concurrency(self) -> int:
        """A full batch for each host. Edits are never batched."""
        return 1 if self.section == "edit" else (self.settings.batch or GPU_BATCH) * len(self._batcher.hosts)

    def problems(self) -> list[str]:
        return [] if diffusers_installed() else [missing_extra("local")]

    def downloads(self) -> Iterator[HubModel]:
        if pipeline := hub_pipeline(self.context.root, self.settings):
            yield pipeline

    def close(self) -> None:
        self._batcher.close()

    def picture(self, request: MediaRequest) -> Pixels:
        return decode_image(self._make(request))

    def sound(self, request: MediaRequest) -> Sound:
        return decode_sound(self._make(request))

    def video(self, request: MediaRequest) -> Blob:
        return Blob.of(self._make(request), "video", "mp4")

    @property
    def _batcher(self) -> DiffusionBatcher:
        return self.context.shared(_new_batcher)

    def _make(self, request: MediaRequest) -> bytes:
        role = request.role
        answer = self._batcher.make(role, self.settings, request.prompt, request.seed, request.source)
        if answer == BLANK:
            raise Rejection("generated", f"the {role} pipeline's output is not finite, or its safety checker hid it")
        return answer


def _new_batcher(context: BackendContext) -> DiffusionBatcher:
    return DiffusionBatcher(context.root, context.cache, context.cancellation, context.executor)

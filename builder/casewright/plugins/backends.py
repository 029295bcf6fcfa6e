"""Everything that a plug-in needs to add a model backend, which `backend: NAME` in casewright.yaml then selects.

Subclass `CachedBackend`, list its `roles`, implement `chat` or `generate`, and register it with `BACKENDS.register`.
"""

from casewright.core.errors import InputError, Rejection, ServiceError
from casewright.core.model_config import CHAT_ROLES, MEDIA_ROLES
from casewright.media import decode_image, encode_image, encode_sound, encode_video
from casewright.models.backends import BACKENDS
from casewright.models.backends.base import BackendStatus, ChatRequest, MediaRequest
from casewright.models.backends.cached import CachedBackend
from casewright.models.hub_cache import HubFiles

__all__ = [
    "BACKENDS",
    "CHAT_ROLES",
    "MEDIA_ROLES",
    "BackendStatus",
    "CachedBackend",
    "ChatRequest",
    "HubFiles",
    "InputError",
    "MediaRequest",
    "Rejection",
    "ServiceError",
    "decode_image",
    "encode_image",
    "encode_sound",
    "encode_video",
]

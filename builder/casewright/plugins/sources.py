"""The imports for a plug-in that adds a source of cases, for `casewright build --source NAME`.

Write a class with the three methods of `Source`, and decorate it with `@register_source("NAME")`. The build creates it
with a `SourceContext`. Put the templates for its prompts and answers in the workspace, in prompts/cases/RECIPE.yaml.
A task rejects a candidate by returning a failed `Check`, or by raising `Rejection`. Other exceptions stop the build.

examples/plugins/source/ is a complete plug-in.
"""

from casewright.core.case import Check, Chunk, Credit, Pose, Scene, Suite
from casewright.core.errors import InputError, Rejection
from casewright.media import Blob, Pixels, encode_image, encode_sound, encode_video
from casewright.models.costs import Call
from casewright.sources.base import (
    Capability,
    CaseRequest,
    CaseSpec,
    GroupDraft,
    Media,
    Source,
    SourceContext,
    Task,
    Unsupported,
)
from casewright.sources.checked_source import register_source

__all__ = [
    "Blob",
    "Call",
    "Capability",
    "CaseRequest",
    "CaseSpec",
    "Check",
    "Chunk",
    "Credit",
    "GroupDraft",
    "InputError",
    "Media",
    "Pixels",
    "Pose",
    "Rejection",
    "Scene",
    "Source",
    "SourceContext",
    "Suite",
    "Task",
    "Unsupported",
    "encode_image",
    "encode_sound",
    "encode_video",
    "register_source",
]

"""Sets up a model that a command names: the auditor, the judge, the reasoner, or the answerer under test."""

from collections.abc import Mapping
from typing import Literal

from pydantic import JsonValue, ValidationError

from casewright.core.config import RunConfig
from casewright.core.errors import InputError
from casewright.core.model_config import ModelSettings, Roles
from casewright.io.documents import validate
from casewright.models.models import Models
from casewright.workspace.defaults import DEFAULTS
from casewright.workspace.workspace import Workspace


def models_for_role(
    ws: Workspace | None,
    role: Literal["auditor", "judge", "reasoner", "answerer"],
    name: str | None,
    concurrency: int | None,
    options: Mapping[str, JsonValue] | None = None,
) -> Models | None:
    """Return `Models` in which the model `name` serves one role, or None if there is no name.

    casewright.yaml gives the role's address and settings. Its price holds only for the model that it names.
    `options` are those of --set, which go with each request.
    """
    if not name:
        if concurrency is not None:
            option = "--judge" if role == "judge" else "--model"
            raise InputError(f"--concurrency is for requests to a model. Add {option}, or leave it out.")
        return None
    saved = ws.config.models.of(role) if ws else None
    settings = saved.model_dump(exclude=set() if saved.model == name else {"price"}) if saved else {}
    settings |= {} if concurrency is None else {"concurrency": concurrency}
    try:
        service = ModelSettings.model_validate(settings | {"model": name})
    except ValidationError:
        raise InputError("--concurrency must be from 1 to 512.") from None
    if options:
        limits = {key: value for key, value in options.items() if key in ("max_tokens", "max_completion_tokens")}
        others = service.options | {key: value for key, value in options.items() if key not in limits}
        service = validate(service.model_dump() | limits | {"options": others}, ModelSettings, "--set")
    models = Models(
        ws.root if ws else DEFAULTS, Roles.model_validate({role: service}), ws.config.run if ws else RunConfig()
    )
    models.require([role])
    return models

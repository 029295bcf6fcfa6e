"""The model that examines cases, for `audit` and `review prereview`."""

from pydantic import ValidationError

from casewright.core.config import RunConfig
from casewright.core.errors import InputError
from casewright.core.services import Roles, Service
from casewright.core.workspace import DEFAULTS, Workspace
from casewright.models import Models


def auditor_models(ws: Workspace | None, name: str | None, concurrency: int | None) -> Models | None:
    """`models.auditor` gives the address and the settings. Its price holds only for the model that it names."""
    if not name:
        if concurrency is not None:
            raise InputError("--concurrency is for requests to a model. Add --model, or leave it out.")
        return None
    saved = ws.config.models.auditor if ws else None
    settings = saved.model_dump(exclude=set() if saved.model == name else {"price"}) if saved else {}
    settings |= {} if concurrency is None else {"concurrency": concurrency}
    try:
        service = Service.model_validate(settings | {"model": name})
    except ValidationError:
        raise InputError("--concurrency must be from 1 to 512.") from None
    models = Models(ws.root if ws else DEFAULTS, Roles(auditor=service), ws.config.run if ws else RunConfig())
    models.require(["auditor"])
    return models

"""The backends that run models. Each file here that registers a class in `BACKENDS` adds one, as a plug-in does."""

from casewright.core.errors import InputError
from casewright.core.model_config import ModelSettings, Role
from casewright.core.registry import Registry
from casewright.models.backends.base import Backend, BackendContext, plugin_errors

BACKENDS: Registry[type[Backend]] = Registry("model backend", __name__)


def create_backend(section: Role, settings: ModelSettings, context: BackendContext) -> Backend:
    """Create the backend that a section of `models:` names. Raises `InputError` if it cannot serve that section."""
    name, place = settings.backend, f"models.{section} in casewright.yaml"
    kind = BACKENDS.get(name, place)
    if not _is_backend(kind):
        raise InputError(f"{place}: the model backend '{name}' is no subclass of CachedBackend. Fix its plug-in.")
    with plugin_errors(section, settings):
        if section not in kind.roles:
            able = [each for each in BACKENDS if _is_backend(other := BACKENDS.get(each)) and section in other.roles]
            raise InputError(f"{place}: {name} cannot serve this role. Its backend must be {' or '.join(able)}.")
        backend = kind(section, settings, context)
        if backend.is_local is not True and settings.local:
            raise InputError(f"{place}: the backend {name} does not say that it runs locally. Remove `local: true`.")
    return backend


def _is_backend(entry: object) -> bool:
    return isinstance(entry, type) and issubclass(entry, Backend)

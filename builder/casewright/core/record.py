"""The base class of every stored or validated record."""

from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """An immutable pydantic model that refuses unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    def replace(self, **changes: Any) -> Self:
        """Return a copy with some fields changed. The new values are not validated."""
        return self.model_copy(update=changes)

    def non_default_fields(self) -> dict[str, Any]:
        """Return the fields that differ from their defaults.

        Hashes use these, so that adding a field leaves old hashes as they are.
        """
        return self.model_dump(mode="json", exclude_defaults=True)


class StoredRecord(Record):
    """A record that the store files under its `KIND`. Workspaces hold that name, so it must never change."""

    KIND: ClassVar[str]

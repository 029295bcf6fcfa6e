"""What a workspace's library holds."""

from typing import Literal

from casewright.core.case import Credit, MediaFile, Suite
from casewright.core.hashing import digest
from casewright.core.record import Record


class LibraryItem(Record):
    """A sound's audible event, a picture, a whole clip, or an episode that is already cut.

    `label` is a sound's name in taxonomy/sounds.yaml. The fields after it are an episode's. `built_as` is the
    version from which its case was built, if that case has followed a change of wording since.
    """

    id: str
    kind: Literal["sound", "picture", "clip", "episode"]
    suite: Suite
    category: str
    files: dict[str, MediaFile]
    credit: Credit
    label: str = ""
    reference: dict[str, MediaFile] = {}
    outcome: str = ""
    alternatives: tuple[str, ...] = ()
    prompt: str = ""
    controls: tuple[str, ...] = ()
    twin_group: str = ""
    built_as: str = ""

    @property
    def version(self) -> str:
        """Changes with whatever a case takes from the item, other than its credit."""
        return self.built_as or digest(
            {key: value for key, value in self.non_default_fields().items() if key != "credit"}
        )

    def differences(self, other: "LibraryItem") -> set[str]:
        """Name the fields that a case takes from an item, and in which the two differ."""
        return {name for name, value in self if value != getattr(other, name)} - {"credit", "built_as"}

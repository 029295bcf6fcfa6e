"""The record of one item in a workspace's library."""

from typing import Literal

from casewright.core.case import Credit, MediaFile, Suite
from casewright.core.hashing import digest
from casewright.core.record import Record


class LibraryItem(Record):
    """A piece of real media: a sound's audible event, a picture, a whole clip, or an episode that is already cut.

    `label` is a sound's name in taxonomy/sounds.yaml. The fields after it are for episodes. If an item was reworded and
    its case was updated in place, `built_as` is the version from which that case was first built.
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
        """A hash of all that a case takes from the item, other than its credit."""
        return self.built_as or digest(
            {key: value for key, value in self.non_default_fields().items() if key != "credit"}
        )

    def differences(self, other: "LibraryItem") -> set[str]:
        """Name the fields that a case takes from an item, and in which the two differ."""
        return {name for name, value in self if value != getattr(other, name)} - {"credit", "built_as"}

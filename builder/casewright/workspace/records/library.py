"""The record of one item in a workspace's library."""

from collections.abc import Sequence
from typing import Literal

from casewright.core.case import Credit, MediaFile, Suite
from casewright.core.hashing import digest
from casewright.core.record import Record

_UNVERSIONED = ("credit", "attributes")  # cases follow these in place, and keep their rounds


class LibraryItem(Record):
    """A piece of real media: a sound's audible event, a picture, a whole clip, or an episode that is already cut.

    - `label` is a sound's name in taxonomy/sounds.yaml.
    - `shows` names the things or sounds of that file that a picture shows, and `recordings` holds the ids of the sounds
      that it is paired with, one for each twin.
    - The fields from `reference` to `twin_group` are for episodes. `outcome` is the table's `answer`.
    - `attributes` holds its table's other columns.
    - If an item was reworded and its case was updated in place, `built_as` is the version from which that case was
      first built.
    """

    id: str
    kind: Literal["sound", "picture", "clip", "episode"]
    suite: Suite
    category: str
    files: dict[str, MediaFile]
    credit: Credit
    label: str = ""
    shows: tuple[str, ...] = ()
    recordings: tuple[str, ...] = ()
    reference: dict[str, MediaFile] = {}
    outcome: str = ""
    alternatives: tuple[str, ...] = ()
    prompt: str = ""
    controls: tuple[str, ...] = ()
    target: str = ""
    anchors: tuple[str, ...] = ()
    twin_group: str = ""
    attributes: dict[str, str] = {}
    built_as: str = ""

    @property
    def version(self) -> str:
        """A hash of all that a case takes from the item, other than its credit and attributes."""
        return self.built_as or digest(
            {key: value for key, value in self.non_default_fields().items() if key not in _UNVERSIONED}
        )

    def differences(self, other: "LibraryItem") -> set[str]:
        """Name the fields that a case takes from an item, and in which the two differ."""
        return {name for name, value in self if value != getattr(other, name)} - {*_UNVERSIONED, "built_as"}


def case_attributes(items: Sequence[LibraryItem]) -> dict[str, str]:
    """Return the attributes of a case that is made from these items. Where they differ, the first item's count."""
    return dict(sorted({name: value for item in reversed(items) for name, value in item.attributes.items()}.items()))

"""What a workspace's library holds."""

from typing import Literal

from casewright.core.case import Credit, MediaFile, Record, Suite
from casewright.core.hashing import digest


class Item(Record):
    """A sound's audible event, a picture, a whole clip, or an episode that is already cut.

    `label` is a sound's name in taxonomy/sounds.yaml. The fields after it are an episode's.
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

    @property
    def version(self) -> str:
        """Changes with whatever a case takes from the item, other than its credit."""
        return digest({key: value for key, value in self.essentials().items() if key != "credit"})

"""Keeps the further things that a recipe picks, beside the scene's foreground, to its category's foregrounds."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Companions:
    """The limits on the further things of one twin group.

    `unlisted` may not be used. If any of `preferred` will do, no other is used. `left_out` collects what these limits
    kept from the recipe. A case stores that, so that it can be staged again after the lists have changed.
    """

    unlisted: Collection[str] = ()
    preferred: Collection[str] = ()
    left_out: set[str] = field(default_factory=set)

    def among(self, names: Iterable[str]) -> list[str]:
        """Return those of `names` that may be used, in their order."""
        offered = list(names)
        listed = [name for name in offered if name not in self.unlisted]
        kept = [name for name in listed if name in self.preferred] or listed
        self.left_out.update(name for name in offered if name not in kept)
        return kept

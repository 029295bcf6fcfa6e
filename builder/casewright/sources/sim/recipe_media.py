"""What a recipe gives a model, and how that maps to the roles of a suite."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from casewright.core.case import MediaKind
from casewright.definition.suites import TEXT, SuiteDefinition
from casewright.io.templates import join_words
from casewright.sources.sim.take import Clip, Shot, Still, Take


@dataclass(frozen=True)
class RecipeMedia:
    """What a recipe's takes give a model, in the terms of taxonomy/suites.yaml, for `@recipe(media=...)`.

    `inputs` maps each role in `Take.inputs` to "image", "audio" or "video". `decides` has the roles in which twins
    differ, or "text", and is empty if that is not known. With `together`, none of those roles decides alone.
    """

    inputs: Mapping[str, MediaKind]
    decides: tuple[str, ...] = ()
    together: bool = False

    @classmethod
    def of(cls, take: Take) -> Self:
        """Return the roles that a take has."""
        return cls({role: _kind(shot) for role, shot in take.inputs.items()})


FIRST_FRAME = RecipeMedia({"image": "image"}, (TEXT,))
TWO_VIEWS = RecipeMedia({"view_1": "image", "view_2": "image"}, ("view_1", "view_2"), together=True)
THREE_VIEWS = RecipeMedia(
    {"view_1": "image", "view_2": "image", "view_3": "image"}, ("view_1", "view_2", "view_3"), together=True
)
PICTURE_AND_SOUND = RecipeMedia({"image": "image", "audio": "audio"}, ("audio",))
CLIP = RecipeMedia({"video": "video"}, ("video",))
CLIP_AND_SOUND = RecipeMedia({"video": "video", "audio": "audio"}, ("video", "audio"), together=True)


def misfit(media: RecipeMedia, cases: int, name: str, suite: SuiteDefinition) -> str | None:
    """Say why a recipe that makes groups of `cases` cannot serve the suite `name`, with the remedy, if it cannot."""
    if sorted(media.inputs.values()) != sorted(suite.inputs.values()):
        return (
            f"it makes {_describe(media.inputs)}, and the suite {name} takes {_describe(suite.inputs)}. Choose a "
            "recipe with the same kinds of media, or change the suite's `inputs` in suites.yaml."
        )
    if cases == 1 or not media.decides:
        return None
    roles = {own: role for role, own in match_roles(media, suite).items()} | {TEXT: TEXT}
    deciding = [roles[own] for own in media.decides]
    if lacking := [role for role in deciding if role not in suite.decides]:
        return (
            f"its twins differ in {_quoted(deciding)}, and the suite {name} is decided by {_quoted(suite.decides)}. "
            f"Add {_quoted(lacking)} to the suite's `decides` in suites.yaml, or choose another recipe."
        )
    if suite.together and len(set(suite.decides) - {TEXT}) > 1 and not media.together:
        return (
            f"{_quoted(deciding)} alone decides its answer, and the suite {name} says that no input does. Take "
            "`together` out of the suite in suites.yaml, or choose another recipe."
        )
    return None


def match_roles(media: RecipeMedia, suite: SuiteDefinition) -> dict[str, str]:
    """Return the recipe's role for each of the suite's, which must be of the same kinds.

    Roles match by name where both name and kind are the same, and the rest by kind, in order.
    """
    same = {role for role, kind in suite.inputs.items() if media.inputs.get(role) == kind}
    free, matched = [own for own in media.inputs if own not in same], {}
    for role, kind in suite.inputs.items():
        if role in same:
            matched[role] = role
        else:
            matched[role] = next(own for own in free if media.inputs[own] == kind)
            free.remove(matched[role])
    return matched


def in_suite(take: Take, suite: SuiteDefinition) -> Take:
    """Return a take with the suite's names for its roles, and in the suite's order."""
    roles = match_roles(RecipeMedia.of(take), suite)
    return replace(
        take,
        inputs={role: take.inputs[own] for role, own in roles.items()},
        shows={role: take.shows.get(own, ()) for role, own in roles.items()} if take.shows else {},
        withholds={role: take.withholds.get(own, ()) for role, own in roles.items()},
    )


def _kind(shot: Shot) -> MediaKind:
    return "image" if isinstance(shot, Still) else "video" if isinstance(shot, Clip) else "audio"


def _describe(inputs: Mapping[str, MediaKind]) -> str:
    nouns, kinds = {"image": "picture", "video": "clip", "audio": "sound"}, list(inputs.values())
    counted = [f"{n} {noun}{'s' if n > 1 else ''}" for kind, noun in nouns.items() if (n := kinds.count(kind))]  # type: ignore[arg-type]
    return f"{join_words(counted)} ({', '.join(inputs)})" if inputs else "no media"


def _quoted(roles: tuple[str, ...] | list[str]) -> str:
    return join_words(f"`{role}`" for role in roles)

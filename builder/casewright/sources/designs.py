"""The five designs of case that models can generate or plan, and the suites that each one fits.

A design is chosen from what a suite declares, and never from its name or from the names of its roles.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from casewright.core.case import MediaKind, Suite
from casewright.definition.suites import TEXT, SuiteDefinition, Suites
from casewright.io.templates import join_words
from casewright.media import Blob

Design = Literal["first_frame", "two_views", "heard_source", "continuation", "clip_with_sound"]
_NOUNS: Mapping[MediaKind, str] = {"image": "picture", "video": "clip", "audio": "sound"}


@dataclass(frozen=True)
class _Shape:
    """The kinds of media that a design makes, and those of them that differ between its twins."""

    kinds: tuple[MediaKind, ...]
    varied: tuple[MediaKind, ...]
    about: str


_SHAPES: Mapping[Design, _Shape] = {
    "first_frame": _Shape(("image",), (), "one picture, with `controls` or a text that decides"),
    "two_views": _Shape(("image", "image"), ("image",), "two pictures that both decide"),
    "heard_source": _Shape(("image", "audio"), ("audio",), "one picture and one sound that decides alone"),
    "continuation": _Shape(("video",), ("video",), "one clip that decides"),
    "clip_with_sound": _Shape(("video", "audio"), ("video", "audio"), "one clip and one sound that both decide"),
}


def design_of(suite: SuiteDefinition) -> Design | None:
    """Return the design that fits a suite, or None."""
    for design, shape in _SHAPES.items():
        if Counter(shape.kinds) == Counter(suite.inputs.values()):
            varied = {role for kind in shape.varied for role in suite.roles(kind)}
            if not varied:
                return design if suite.controls or TEXT in suite.decides else None
            gives_itself_away = suite.together and len(varied) == 1 and len(suite.decides) > 1
            return design if varied <= set(suite.decides) and not gives_itself_away else None
    return None


def suites_of(suites: Suites, design: Design) -> list[Suite]:
    """Return the suites that a design fits, in the order of their file."""
    return [name for name, suite in suites.items() if design_of(suite) == design]


def describe(design: Design) -> str:
    """Say what a suite must declare for a design to fit it."""
    return _SHAPES[design].about


def why_none_fits(suite: SuiteDefinition) -> str:
    """Say, in a clause, why no design fits a suite, and what to do."""
    counts, remedy = Counter(suite.inputs.values()), "so import its cases or add them to the library as episodes"
    if near := next((shape for shape in _SHAPES.values() if Counter(shape.kinds) == counts), None):
        return f"the generator for these inputs makes {near.about}, which is not what suites.yaml declares, {remedy}"
    media = join_words(f"{n} {_NOUNS[kind]}{'s' if n > 1 else ''}" for kind, n in counts.items())
    return f"no generator makes cases with {media or 'no input media'}, {remedy}"


def in_roles(suite: SuiteDefinition, media: Mapping[str, Blob]) -> dict[str, Blob]:
    """Give files the suite's roles, by kind and in order. A rejected candidate's other files keep their names."""
    free = {kind: iter(suite.roles(kind)) for kind in _NOUNS}
    named = {next(free[blob.file.kind], name): blob for name, blob in media.items()}
    return {role: named[role] for role in suite.inputs if role in named} | named

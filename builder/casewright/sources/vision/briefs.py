"""Loads taxonomy/briefs.yaml: what the image model and the planner are asked for in each category."""

from collections.abc import Mapping, Sequence
from typing import Literal

from casewright.core.case import Suite
from casewright.core.errors import InputError
from casewright.core.record import Record
from casewright.definition.loader import definition_path, load_definition
from casewright.definition.probes import default_taxonomy
from casewright.definition.suites import TEXT, SuiteDefinition
from casewright.definition.taxonomy import Axes, Category, Taxonomy
from casewright.io.documents import load_yaml
from casewright.sources.base import CaseRequest
from casewright.sources.designs import Design, design_of

FILE = "briefs.yaml"
_DEFAULT_IDEAS = "prompts/default_briefs.yaml"
Probe = Literal["short_route", "long_route", "round_trip", "look_away", "action", "control"]


class Idea(Record):
    """One way to make a category's cases: what the picture `shows`, and the `design` for the planner.

    `suits` names foregrounds, or what they afford. `task` and `audio` are for a clip with a sound.
    """

    shows: str = ""
    design: str = ""
    suits: tuple[str, ...] = ()
    task: Literal["contradiction", "audio_continuation"] = "contradiction"
    audio: Literal["speech", "sound"] = "speech"

    def is_for(self, axes: Axes, foreground: str) -> bool:
        """Return whether the idea suits a foreground."""
        affords = axes.foreground[foreground].affords if foreground in axes.foreground else ()
        return not self.suits or not {foreground, *affords}.isdisjoint(self.suits)


_Ideas = dict[Design, tuple[Idea, ...]]


class Brief(Record):
    """A category's ideas.

    `probe` is the form that plans from a first frame must have. `captions` are the words that assign a listed clip to
    the category.
    """

    ideas: tuple[Idea, ...] = ()
    probe: Probe = "action"
    captions: str = ""


def load_briefs(taxonomy: Taxonomy) -> dict[Suite, dict[str, Brief]]:
    """Load the briefs by suite and category, and check the names in them.

    A lab's own category gets a default brief. A default category whose brief was deleted is meant to have none.
    """
    written, usual = _written_briefs(taxonomy), load_definition(taxonomy.root, _DEFAULT_IDEAS, _Ideas)
    briefs: dict[Suite, dict[str, Brief]] = {}
    for suite, categories in taxonomy.categories.items():
        if not (design := design_of(taxonomy.suites[suite])):
            continue
        for name, category in categories.items():
            brief = written.get(suite, {}).get(name)
            if not brief and name in default_taxonomy().categories.get(suite, {}):
                continue
            brief = brief or Brief(probe=_usual_probe(taxonomy.suites[suite], category), captions=name)
            if not brief.ideas:
                brief = brief.replace(ideas=_usual_ideas(taxonomy, usual, design, category))
            briefs.setdefault(suite, {})[name] = brief
    return briefs


def why_probe_misfits(probe: Probe, suite: SuiteDefinition) -> str | None:
    """Say why a suite cannot hold the cases of a probe that starts from a first frame, or return None if it can."""
    if probe in ("action", "control"):
        return None if TEXT in suite.decides else f"the probe `{probe}` needs `text` in the suite's `decides`"
    return None if suite.controls else f"the probe `{probe}` needs a suite with `controls: true`"


def _written_briefs(taxonomy: Taxonomy) -> dict[Suite, dict[str, Brief]]:
    """Read briefs.yaml, without the default suites and categories that a lab has removed."""
    path = taxonomy.path(FILE)
    words = sorted({word for name, value in taxonomy.axes.foreground.items() for word in (name, *value.affords)})
    briefs = {}
    for suite, written in taxonomy.suites.keyed(load_yaml(path, dict[str, dict[str, Brief]]), path).items():
        known, default = (each.categories.get(suite, {}) for each in (taxonomy, default_taxonomy()))
        taxonomy.require_known(FILE, suite, (name for name in written if name not in default), known)
        briefs[suite] = {name: brief for name, brief in written.items() if name in known}
        for name, brief in briefs[suite].items():
            for at, idea in enumerate(brief.ideas):
                taxonomy.require_known(FILE, f"{suite}.{name}.ideas.{at}.suits", idea.suits, words)
    return briefs


def _usual_probe(suite: SuiteDefinition, category: Category) -> Probe:
    """Return the probe of a category with no brief. An instruction states its outcome, and a control value does not."""
    if category.probe:
        for briefs in _written_briefs(default_taxonomy()).values():
            if category.probe in briefs:
                return briefs[category.probe].probe
    if TEXT not in suite.decides:
        return "short_route"
    return "control" if category.hides else "action"


def _usual_ideas(
    taxonomy: Taxonomy, usual: Mapping[Design, Sequence[Idea]], design: Design, category: Category
) -> tuple[Idea, ...]:
    if not usual.get(design):
        raise InputError(f"{definition_path(taxonomy.root, _DEFAULT_IDEAS)} has no ideas for {design}. Put one back.")
    return tuple(
        idea.replace(**{key: getattr(idea, key).replace("{about}", category.about) for key in ("shows", "design")})
        for idea in usual[design]
    )


def choose_idea(ideas: Sequence[Idea], axes: Axes, request: CaseRequest) -> Idea:
    """Return a request's idea. Slots take in turn the ideas that suit their foreground.

    If none suits, the result is an empty idea, which adds nothing to the models' prompts.
    """
    suited = [idea for idea in ideas if idea.is_for(axes, str(request.scene.foreground))]
    return suited[request.turn % len(suited)] if suited else Idea()

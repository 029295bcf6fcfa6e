"""The fields of a HarnessEval-W manifest that Casewright reads, in each spelling that their evaluator takes."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, JsonValue

from casewright.core.case import ID_PATTERN, TEXT_LIMIT, Chunk
from casewright.formats.answer_joining import as_sentences

_Text = Annotated[str, Field(max_length=TEXT_LIMIT)]
_Id = Annotated[str, Field(pattern=ID_PATTERN)]


def as_list(value: Any) -> Any:
    """Wrap a single object or string in a list, since a manifest may give either."""
    return [value] if isinstance(value, dict | str) else value


class _Key(BaseModel):
    action: str | None = None
    text: _Text = ""


_Keys = Annotated[list[_Key], BeforeValidator(as_list)]
_Texts = Annotated[list[_Text], BeforeValidator(as_list)]


class _Step(_Key):
    controls: _Keys = []


class _Chunk(BaseModel):
    chunk_id: _Id | None = None
    text: _Text = ""
    actions: _Keys = []
    controls: _Keys = []
    action: _Step = _Step()

    @property
    def keys(self) -> tuple[str, ...]:
        pressed = self.action.controls or self.controls or [*self.actions, self.action]
        return tuple(each.action for each in pressed if each.action)

    @property
    def words(self) -> str:
        return " ".join(each.text for each in (*self.actions, self.action) if each.text) or self.text


class _Variant(BaseModel):
    action_id: JsonValue = None
    text: _Text = ""


class _Action(_Variant):
    action: str | None = None
    chunks: list[_Chunk] = []
    parameters: dict[str, JsonValue] = {}
    selected_variant: _Variant | None = None
    variants: list[_Variant] = []

    @property
    def prompt(self) -> str:
        """The text of the variant that is selected, or else the action's own."""
        named = (variant for variant in self.variants if variant.action_id == self.action_id)
        return (self.selected_variant or next(named, self)).text or self.text

    @property
    def steps(self) -> tuple[Chunk, ...]:
        """The chunks. An action that is one key, with no chunks, is one step."""
        chunks = [_Chunk(actions=[_Key(action=self.action)])] if self.action and not self.chunks else self.chunks
        return tuple(
            Chunk(id=chunk.chunk_id or f"c{number:02}", keys=chunk.keys, text=chunk.words)
            for number, chunk in enumerate(chunks, start=1)
        )


class _Interaction(BaseModel):
    action: _Action


class _Observation(BaseModel):
    path: str


def _as_observation(value: Any) -> Any:
    return {"path": value} if isinstance(value, str) else value


class _Tags(BaseModel):
    scene: str | None = None
    foreground: str | None = None
    midground: str | None = None
    density: str | None = None
    appearance: str | None = None
    perspective: str | None = None


class _World(BaseModel):
    initial_observation: Annotated[_Observation, BeforeValidator(_as_observation)]
    source_tags: _Tags = _Tags()


class _Taxonomy(BaseModel):
    probe_family: str


class _Offscreen(BaseModel):
    target_process: str | None = None
    expected_evolution: _Texts = []


class _Hidden(BaseModel):
    stable_anchors: list[str] = []
    target_entity: str | None = None
    alternatives: list[_Text] = []
    expected_outcome: _Texts = []
    offscreen_evolution_spec: _Offscreen = _Offscreen()


class _Physics(BaseModel):
    expected_transition: _Text = ""


class _Counterfactual(BaseModel):
    group_id: _Id
    variant_index: int


class HarnessEntry(BaseModel):
    """One case of a manifest."""

    case_id: _Id
    taxonomy: _Taxonomy
    world: _World
    interaction: _Interaction
    non_model_facing: _Hidden = _Hidden()
    physics: _Physics = _Physics()
    counterfactual: _Counterfactual | None = None

    @property
    def outcome(self) -> str:
        """All that the record says must happen, or nothing."""
        hidden = self.non_model_facing
        evolution = hidden.offscreen_evolution_spec.expected_evolution
        return as_sentences([*hidden.expected_outcome, *evolution, self.physics.expected_transition])


class HarnessManifest(BaseModel):
    """A HarnessEval-W manifest.json."""

    dataset_id: str | None = None
    cases: list[HarnessEntry] = Field(min_length=1)

"""Reads the model-labelled examples in benchmarks/examples/."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from ruamel.yaml import YAML

from casewright.audit.leaks.tokenizer import has_chinese

EXAMPLES = Path(__file__).parents[1] / "examples"


@dataclass(frozen=True)
class Example:
    """One labelled prompt. `fair` holds the clean prompts that were written for the same outcomes."""

    file: str
    topic: str
    kind: str
    prompt: str
    answer: str
    alternatives: tuple[str, ...]
    leak: bool
    fair: tuple[str, ...]

    @property
    def outcomes(self) -> tuple[str, ...]:
        return (self.answer, *self.alternatives)

    @property
    def chinese(self) -> bool:
        return any(map(has_chinese, (self.prompt, *self.outcomes)))

    @property
    def held_out(self) -> bool:
        """Whether its topic is one of the sixth that the sentence models are not trained on."""
        return hashlib.sha256(self.topic.casefold().replace(" ", "_").encode()).digest()[0] % 6 == 0


def load_examples() -> list[Example]:
    """Return every labelled prompt."""
    return [
        Example(
            file=path.stem,
            topic=scenario["topic"],
            kind=kind,
            prompt=prompt,
            answer=scenario["answer"],
            alternatives=tuple(scenario["alternatives"]),
            leak=label == "leak",
            fair=tuple(text for _, text in scenario["clean"] if text != prompt),
        )
        for path in sorted(EXAMPLES.glob("*.yaml"))
        for scenario in YAML(typ="safe").load(path)
        for label in ("leak", "clean")
        for kind, prompt in scenario[label]
    ]

"""The templates in prompts/models/, which hold every word that is sent to a model."""

import json
from pathlib import Path

from casewright.definition.loader import definition_paths
from casewright.io.files import read_text
from casewright.io.templates import render


class Prompts:
    """A workspace's templates for models. `texts` has their sources by name."""

    def __init__(self, root: Path) -> None:
        self._paths = definition_paths(root, "prompts/models/*.j2")
        self.texts = {name: read_text(path, 1) for name, path in self._paths.items()}

    def fill(self, name: str, /, **values: object) -> str:
        """Render the template of this name."""
        return render(self.texts[name], values, self._paths[name], {"words": _words, "quoted": _quoted}).strip()


def _words(name: str) -> str:
    return name.replace("_", " ")


def _quoted(text: str) -> str:
    """Quote a text on one line, so that a user's words cannot pass for part of the question."""
    return json.dumps(text, ensure_ascii=False)

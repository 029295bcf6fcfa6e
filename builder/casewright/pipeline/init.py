"""The public `init_workspace` function."""

from pathlib import Path

from casewright.core.config import BuildConfig
from casewright.definition.taxonomy import Taxonomy
from casewright.workspace.defaults import DEFAULTS
from casewright.workspace.workspace import PathLike, Workspace, fresh_seed


def init_workspace(workspace: PathLike, *, preset: str = "demo") -> Path:
    """Create a workspace with its own editable copy of the default benchmark definition."""
    Taxonomy.load(DEFAULTS).preset(preset)
    with Workspace.create(Path(workspace), BuildConfig(seed=fresh_seed(), preset=preset)) as ws:
        return ws.root

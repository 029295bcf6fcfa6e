"""The decorators of the physical and the offscreen recipes, and what the offscreen ones share."""

from collections.abc import Callable

from casewright.sources.sim import validator as v
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.levels import Ladder
from casewright.sources.sim.proofs.course import Happens, Robust
from casewright.sources.sim.proofs.visibility import Offscreen
from casewright.sources.sim.recipe_media import FIRST_FRAME, RecipeMedia
from casewright.sources.sim.recipes import SIDES, RecipeFunction, recipe
from casewright.sources.sim.recipes.events.staging import look_away
from casewright.sources.sim.room import Stage
from casewright.sources.sim.routes import Route

Decorator = Callable[[RecipeFunction], RecipeFunction]
_DECIDING_FRAME = RecipeMedia({"image": "image"}, ("image",))
_AWAY_SECONDS = 5


def physical(levels: Ladder, *foregrounds: str) -> Decorator:
    """Register a recipe whose twins share a first frame, and differ in a physical value that the prompt states.

    What the value must be compared with is only in the picture. Every outcome is a colour or a side that the picture
    assigns, so no value predicts one outcome across twin groups.
    """
    return recipe(
        v.anchors_visible, claims=(Happens, Robust), foregrounds=foregrounds, media=FIRST_FRAME, levels=levels
    )


def offscreen(levels: Ladder, foreground: str) -> Decorator:
    """Register a recipe in which something runs by itself while the camera looks away.

    The first frame decides where it ends. Twins share their prompt and route, and differ in that frame.
    """
    return recipe(
        v.anchors_visible,
        v.path_free,
        v.leaves_and_returns,
        claims=(Happens, Offscreen),
        foregrounds=(foreground,),
        perspective="first_person",
        media=_DECIDING_FRAME,
        levels=levels,
    )


def glance_away(stage: Stage, camera: Camera, side: int) -> Route:
    """Return a route that turns to this side at once, and is back at its first view after five seconds."""
    return look_away(stage, camera, _AWAY_SECONDS, SIDES[side], brief=True)


def endings(stage: Stage, count: int) -> list[int]:
    """Return which of this many possible endings each twin has."""
    return [int(index) for index in stage.rng.permutation(count)[: stage.level.cases]]

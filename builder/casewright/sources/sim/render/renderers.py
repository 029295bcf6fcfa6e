"""Chooses how a world's frames are made: a cartoon is drawn, and any other world is traced."""

from collections.abc import Iterator, Sequence

from casewright.media import Pixels
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.drawing.painter import Painter
from casewright.sources.sim.render.engine import SCALAR
from casewright.sources.sim.render.frames import FrameRenderer
from casewright.sources.sim.render.moving_camera import moving_frames
from casewright.sources.sim.render.tiles import RenderQuality
from casewright.sources.sim.world import State, World

Renderer = FrameRenderer | Painter


def renderer_for(
    world: World, camera: Camera, grade: RenderQuality, variant: str = SCALAR, start: State | None = None
) -> Renderer:
    """Return a maker of frames from one fixed camera. Its first shows the world as it starts, or in state `start`."""
    if world.style:
        return Painter(world, camera, grade.size, start)
    return FrameRenderer(world, camera, grade, variant, start)


def frames_along(
    world: World, cameras: Sequence[Camera], states: Sequence[State], grade: RenderQuality, variant: str
) -> Iterator[Pixels]:
    """Yield a frame for each camera and state. A cartoon's camera never moves."""
    if world.style:
        return Painter(world, cameras[0], grade.size).frames(states)
    return moving_frames(world, cameras, states, grade, variant)

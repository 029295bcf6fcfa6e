"""Draws the frames of a cartoon: it writes each as SVG, which resvg turns into pixels."""

import io
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from importlib.metadata import version
from itertools import takewhile

import numpy as np
import resvg_py
from PIL import Image
from scipy import ndimage

from casewright.media import Pixels
from casewright.sources.sim.assets.meshes import Array, moved
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.drawing.figure import PIXEL, Figure
from casewright.sources.sim.drawing.shapes import HEIGHT, WIDTH
from casewright.sources.sim.drawing.styles import STYLES, Style
from casewright.sources.sim.world import Body, State, World

_AXES = PIXEL * np.array([(0, 0, 0), (1, 0, 0), (0, 0, -1)])  # a figure's origin, and a pixel right and down from it


def drawing_tools() -> dict[str, str]:
    """Return the versions of the vector library and of its binding, for a case's provenance."""
    return {"resvg": resvg_py.__resvg_version__, "resvg-py": version("resvg-py")}


class Painter:
    """A maker of frames of a world of figures, in the world's style. It is used as a `FrameRenderer` is."""

    def __init__(self, world: World, camera: Camera, size: tuple[int, int], start: State | None = None) -> None:
        self._world, self._camera, self._size, self._start = world, camera, size, start or {}
        self._style = STYLES[str(world.style)]
        self._backgrounds: dict[tuple[Body, ...], Image.Image] = {}

    @property
    def first(self) -> Pixels:
        """The pixels of the first frame."""
        return self.still(self._start)

    def still(self, state: State) -> Pixels:
        """Return the picture of a state. The fixed bodies that lie behind all others are drawn only once."""
        bodies = [body for body in self._world.bodies.values() if self._in_frame(body, state)]
        bodies.sort(key=lambda body: -state.get(body.name, body.pose)[1, 3])
        behind = tuple(takewhile(lambda body: not body.moves, bodies))
        if behind not in self._backgrounds:
            self._backgrounds[behind] = self._drawn(behind, state)
        picture = Image.alpha_composite(self._backgrounds[behind], self._drawn(bodies[len(behind) :], state))
        pixels = np.asarray(picture.convert("RGB"))
        return (pixels * _grain(self._style, self._size)).clip(0, 255).astype(np.uint8) if self._style.grain else pixels

    def frames(self, states: Iterable[State]) -> Iterator[Pixels]:
        """Yield a frame for each state."""
        return map(self.still, states)

    def _in_frame(self, body: Body, state: State) -> bool:
        corners = self._camera.project(body.corners(state))
        return bool((corners.max(0) > -0.02).all() and (corners.min(0) < 1.02).all())

    def _drawn(self, bodies: Sequence[Body], state: State) -> Image.Image:
        groups = []
        for body in bodies:
            origin, right, down = self._camera.project(moved(_AXES, state.get(body.name, body.pose))) * (WIDTH, HEIGHT)
            matrix = " ".join(f"{value:.4f}" for value in (*right - origin, *down - origin, *origin))
            groups.append(f'<g transform="matrix({matrix})">{_svg(body.prop, self._style)}</g>')
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self._size[0]}" height="{self._size[1]}" '
            f'viewBox="0 0 {WIDTH} {HEIGHT}" stroke-linejoin="round" stroke-linecap="round">{"".join(groups)}</svg>'
        )
        return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg, skip_system_fonts=True))).convert("RGBA")


@lru_cache(maxsize=64)
def _svg(figure: Figure, style: Style) -> str:
    return "".join(style.draw(shape, figure.scenery) for shape in figure.shapes)


@lru_cache(maxsize=4)
def _grain(style: Style, size: tuple[int, int]) -> Array:
    """Return the brightness of the paper or board at each pixel. It is the same surface at every size."""
    noise = np.random.default_rng(0).normal(size=(HEIGHT, WIDTH))
    marks = ndimage.convolve(noise, np.eye(style.streak)[::-1]) / np.sqrt(style.streak)
    surface = Image.fromarray((1 + style.grain * marks).astype(np.float32))
    return np.asarray(surface.resize(size, Image.Resampling.BILINEAR))[..., None]

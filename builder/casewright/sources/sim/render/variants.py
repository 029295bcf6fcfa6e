"""Chooses the Mitsuba variant that renders.

A variant that does not work can abort its process, so a child process tries it first. When this module is run as a
program, it is that child.
"""

import subprocess
import sys
from functools import cache

from casewright.core.config import Quality, Renderer
from casewright.core.errors import ServiceError
from casewright.sources.sim.render.engine import SCALAR

VARIANTS = {"cuda": "cuda_ad_rgb", "vector": "llvm_ad_rgb", "scalar": SCALAR}
_NEEDS = {
    "cuda": "an NVIDIA GPU whose driver has OptiX",
    "vector": "LLVM 19 or later (`apt-get install libllvm19`)",
}
_PROBE_TIMEOUT = 120  # seconds


def choose(renderer: Renderer, quality: Quality, patches: bool = False) -> str:
    """Return the variant for a `renderer` setting, or raise `ServiceError` if it does not work here.

    "auto" is the first that works, for whole frames of high quality. Otherwise it is the scalar variant: compiling a
    kernel costs more than it saves on fewer samples, or on the `patches` of a fixed camera's clip.
    """
    if renderer == "auto":
        return next(filter(works, VARIANTS.values())) if quality == "high" and not patches else SCALAR
    if not works(VARIANTS[renderer]):
        raise ServiceError(
            f"The {renderer} renderer does not work on this machine. It needs {_NEEDS[renderer]}. "
            "Or set build.renderer to auto in casewright.yaml."
        )
    return VARIANTS[renderer]


@cache
def works(variant: str) -> bool:
    """Return whether a variant works on this machine. The answer is cached."""
    return variant == SCALAR or probe(variant)


def probe(variant: str) -> bool:
    """Try a variant in a child process, and return whether it works."""
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__, variant], capture_output=True, timeout=_PROBE_TIMEOUT
        )
    except subprocess.TimeoutExpired:
        return False
    return child.returncode == 0


def _matches_scalar(variant: str) -> bool:
    """Return whether a variant draws a small lit scene as the scalar variant does."""
    import numpy as np

    from casewright.sources.sim.assets import materials
    from casewright.sources.sim.camera import Camera
    from casewright.sources.sim.render.frames import FrameRenderer
    from casewright.sources.sim.render.tiles import RenderQuality
    from casewright.sources.sim.world import Lamp, Prop, World

    world, block = World(lamps=[Lamp((0, -1, 2), 0.2, (200, 200, 200))]), Prop("block")
    block.box((1, 1, 0.2), (0, 0, 0), materials.OAK)
    world.place(block)
    camera, grade = (
        Camera.facing((0, 0, 0), 2, 70, -40),
        RenderQuality(width=64, height=40, samples=4, bounces=2, fps=1, denoiser="Fast"),
    )
    tried, trusted = (FrameRenderer(world, camera, grade, each).first.astype(float) for each in (variant, SCALAR))
    return bool(np.abs(tried - trusted).mean() < 0.2 * trusted.mean())


if __name__ == "__main__":
    sys.exit(not _matches_scalar(sys.argv[1]))

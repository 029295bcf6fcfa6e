"""Which of Mitsuba's variants renders. One that does not work can abort its process, so a child tries it first.

Run as a module, this is that child.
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
_PATIENCE = 120  # seconds


def choose(renderer: Renderer, quality: Quality, patches: bool = False) -> str:
    """`auto` is the first that works. But neither a draft nor the `patches` of a fixed camera's clip repay a kernel."""
    if renderer == "auto":
        return SCALAR if quality == "draft" or patches else next(filter(works, VARIANTS.values()))
    if not works(VARIANTS[renderer]):
        raise ServiceError(
            f"The {renderer} renderer does not work on this machine. It needs {_NEEDS[renderer]}. "
            "Or set build.renderer to auto in casewright.yaml."
        )
    return VARIANTS[renderer]


@cache
def works(variant: str) -> bool:
    return variant == SCALAR or probe(variant)


def probe(variant: str) -> bool:
    try:
        child = subprocess.run([sys.executable, "-P", "-m", __name__, variant], capture_output=True, timeout=_PATIENCE)
    except subprocess.TimeoutExpired:
        return False
    return child.returncode == 0


def _agrees(variant: str) -> bool:
    """Whether it draws a small lit scene as the scalar variant does."""
    import numpy as np

    from casewright.sources.sim.assets import materials
    from casewright.sources.sim.camera import Camera
    from casewright.sources.sim.render.frames import Film
    from casewright.sources.sim.render.tiles import Grade
    from casewright.sources.sim.world import Lamp, Prop, World

    world, block = World(lamps=[Lamp((0, -1, 2), 0.2, (200, 200, 200))]), Prop("block")
    block.box((1, 1, 0.2), (0, 0, 0), materials.OAK)
    world.place(block)
    camera, grade = Camera.facing((0, 0, 0), 2, 70, -40), Grade(64, 36, 4, 2, 1, "Fast")
    tried, trusted = (Film(world, camera, grade, each).first.astype(float) for each in (variant, SCALAR))
    return bool(np.abs(tried - trusted).mean() < 0.2 * trusted.mean())


if __name__ == "__main__":
    sys.exit(not _agrees(sys.argv[1]))

"""The registry of props. `@PROPS.register(name)` adds a function that builds a `Prop` from a random generator."""

from collections.abc import Callable

import numpy as np

from casewright.core.registry import Registry
from casewright.sources.sim.world import Prop

Rng = np.random.Generator
PROPS: Registry[Callable[[Rng], Prop]] = Registry("prop", __name__)

"""The props that taxonomy/sim.yaml can name. Each is built from the group's random stream."""

from collections.abc import Callable

import numpy as np

from casewright.core.registry import Registry
from casewright.sources.sim.world import Prop

Rng = np.random.Generator
PROPS: Registry[Callable[[Rng], Prop]] = Registry("prop", __name__)

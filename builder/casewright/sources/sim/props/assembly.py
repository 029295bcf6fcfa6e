"""A thing whose pieces move as it makes its sound."""

from dataclasses import dataclass, field, replace

from casewright.sources.sim.assets.meshes import Array, Vector, merge, pose
from casewright.sources.sim.world import ORIGIN, Prop


@dataclass(frozen=True, eq=False)
class Assembly:
    """An object with moving pieces, for a `SoundMaker`: a `frame`, and the pieces that `piece` adds to it.

    Each piece has its origin at its joint, and a pose in the frame.
    """

    frame: Prop
    pieces: dict[str, tuple[Prop, Array]] = field(default_factory=dict)

    def piece(self, name: str, at: Vector, turn: Vector = ORIGIN) -> Prop:
        """Add an empty piece with its joint at `at`, and return it as a prop to build on."""
        self.pieces[name] = (Prop(name, passable=True), pose(at, turn))
        return self.pieces[name][0]

    def whole(self) -> Prop:
        """Return the frame and its pieces as one rigid prop."""
        p = replace(self.frame, parts={material: list(meshes) for material, meshes in self.frame.parts.items()})
        for piece, placed in self.pieces.values():
            for material, meshes in piece.parts.items():
                p.add(merge(meshes).placed(placed), material)
        return p

"""Grids of coloured things with three look-alikes among them, and descriptions that single out one look-alike."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from casewright.sources.sim.assets.materials import PAINTS
from casewright.sources.sim.props import Rng

Cell = tuple[int, int]  # a row, from the top or the back, and a column, from the left; or a step between two cells
_COUNTS = {2: "two", 3: "three"}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_IN_A_ROW = ("left-hand", "middle", "right-hand")
_STEPS = [(0, way * count) for way in (-1, 1) for count in (1, 2, 3)] + [(-1, 0), (1, 0), (-2, 0), (2, 0)]


@dataclass(frozen=True)
class Description:
    """The way to a look-alike: it is one `step` from the only thing of a `colour`.

    With `beside`, a step and a second colour, it is the only thing of its colour at that step from one of the second.
    """

    step: Cell
    colour: str
    beside: tuple[Cell, str] | None = None


@dataclass(frozen=True)
class Grid:
    """The colour of the thing in each cell, or None for a look-alike. The rows are `stacked`, or else lie flat."""

    rows: int
    columns: int
    colours: Mapping[Cell, str | None]
    stacked: bool

    @property
    def alike(self) -> list[Cell]:
        return sorted(cell for cell, colour in self.colours.items() if colour is None)

    def name(self, cell: Cell, noun: str) -> str:
        """Name a look-alike by its place, for the answer."""
        if self.rows == 1:
            return f"{_IN_A_ROW[self.alike.index(cell)]} {noun}"
        first, last = ("top", "bottom") if self.stacked else ("back", "front")
        row = {0: first, self.rows - 1: last}.get(cell[0], "middle")
        return f"{noun} {_ORDINALS[cell[1]]} from the left in the {row} row"

    def relation(self, step: Cell) -> str:
        """Word a step, as in "two places to the left of"."""
        down, across = step
        if across:
            way, unit = f"to the {'left' if across < 0 else 'right'} of", "places"
        else:
            way, unit = (("above", "below") if self.stacked else ("behind", "in front of"))[down > 0], "rows"
        count = abs(down + across)
        return f"{_COUNTS[count]} {unit} {way}" if count > 1 else f"directly {way}"

    def wording(self, description: Description, noun: str) -> dict[str, str]:
        """Return a prompt's `landmark`, which is a coloured `noun`, and the look-alike's `relation` to it."""
        landmark = f"{description.colour} {noun}"
        if description.beside:
            step, colour = description.beside
            landmark += f" that is {self.relation(step)} a {colour} {noun}"
        return {"landmark": landmark, "relation": self.relation(description.step)}

    def descriptions(self, cell: Cell, relations: int) -> Iterator[Description]:
        """Yield the descriptions, with one relation or two, that fit only this look-alike and need every relation."""
        for step in _STEPS:
            if not (colour := self._from(cell, step)):
                continue
            same = [each for each, own in self.colours.items() if own == colour]
            if relations == 1 and len(same) == 1:
                yield Description(step, colour)
            if relations == 2 and sum(self._from(each, step) == colour for each in self.alike) > 1:
                for further in _STEPS:
                    other = self._from(_back(cell, step), further)
                    if other and other != colour and sum(self._from(each, further) == other for each in same) == 1:
                        yield Description(step, colour, (further, other))

    def _from(self, cell: Cell, step: Cell) -> str | None:
        """Return the colour of the thing from which this step leads to the cell."""
        return self.colours.get(_back(cell, step))


def _back(cell: Cell, step: Cell) -> Cell:
    return cell[0] - step[0], cell[1] - step[1]


def described_grid(rng: Rng, shape: Cell, stacked: bool, relations: int) -> tuple[Grid, dict[Cell, Description]]:
    """Return a random grid of this many rows and columns, and a description of each of its three look-alikes."""
    cells, paints = list(product(range(shape[0]), range(shape[1]))), list(PAINTS)
    while True:
        colours: dict[Cell, str | None] = {cell: paints[rng.integers(len(paints))] for cell in cells}
        colours.update((cells[index], None) for index in rng.permutation(len(cells))[: len(_IN_A_ROW)])
        grid = Grid(*shape, colours, stacked)
        found = {cell: list(grid.descriptions(cell, relations)) for cell in grid.alike}
        if all(found.values()):
            return grid, {cell: each[rng.integers(len(each))] for cell, each in found.items()}

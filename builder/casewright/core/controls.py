"""The control keys, and how they move the camera."""

from collections.abc import Iterator, Sequence
from math import cos, radians, sin
from typing import Literal, get_args

from casewright.core.case import Chunk, Pose

CHUNK_SECONDS = 1.0
STRIDE, TURN = 0.5, 45.0  # metres and degrees in one chunk
STAY = "stay"
Key = Literal["W", "A", "S", "D", "left", "right", "W+left", "W+right", "stay"]
KEYS: tuple[str, ...] = get_args(Key)
_MOVES = {"W": 0, "A": 90, "S": 180, "D": -90}
_TURNS = {"left": TURN, "right": -TURN}
_TILTS = {"up": 15.0, "down": -15.0}  # only imported cases have these keys
NOMINAL_POSE = Pose(time=0, position=(0, 0, 1.5), yaw=90, pitch=0, fov=60)  # for a picture whose camera is not known


def camera_stops(keys: Sequence[str], x: float, y: float, yaw: float) -> Iterator[tuple[float, float, float]]:
    """Yield the camera's x, y and yaw after each chunk. A move with a turn follows the heading half way through."""
    for chunk in keys:
        turn = sum(_TURNS.get(key, 0) for key in chunk.split("+"))
        for key in chunk.split("+"):
            if key in _MOVES:
                heading = radians(yaw + turn / 2 + _MOVES[key])
                x, y = x + STRIDE * cos(heading), y + STRIDE * sin(heading)
        yaw += turn
        yield x, y, yaw


def nominal_path(keys: Sequence[str]) -> tuple[Pose, ...]:
    """Return the poses before and after each chunk, for a camera that starts at the nominal pose."""
    (x, y, z), path = NOMINAL_POSE.position, [NOMINAL_POSE]
    for chunk, (east, north, yaw) in zip(keys, camera_stops(keys, x, y, NOMINAL_POSE.yaw), strict=True):
        pitch = min(max(path[-1].pitch + sum(_TILTS.get(key, 0) for key in chunk.split("+")), -90), 90)
        position = (round(east, 3) + 0.0, round(north, 3) + 0.0, z)
        path.append(NOMINAL_POSE.replace(time=len(path) * CHUNK_SECONDS, position=position, yaw=yaw % 360, pitch=pitch))
    return tuple(path)


def chunks(keys: Sequence[str]) -> tuple[Chunk, ...]:
    """Return a numbered chunk for each key."""
    return tuple(Chunk(id=f"c{index:02}", keys=(key,)) for index, key in enumerate(keys, start=1))


def top_down_view(path: Sequence[Pose]) -> list[dict[str, float]]:
    """Place poses on a top-down map 100 units wide, rotated so that the first pose faces up the page."""
    turn = radians(90 - path[0].yaw)
    points = [
        (x * cos(turn) - y * sin(turn), -x * sin(turn) - y * cos(turn)) for x, y, _ in (pose.position for pose in path)
    ]
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    scale = 64 / max(right - left, bottom - top, 1)
    return [
        {
            "x": round(50 + (x - (left + right) / 2) * scale, 1),
            "y": round(50 + (y - (top + bottom) / 2) * scale, 1),
            "turn": round(path[0].yaw - pose.yaw, 1),
        }
        for (x, y), pose in zip(points, path, strict=True)
    ]

"""Renders a take's reference rollout: the video that a perfect model would make, with its poses and masks."""

import io
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np
from PIL import Image, ImageDraw

from casewright import media
from casewright.core.controls import CHUNK_SECONDS
from casewright.media import Pixels
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import Motion, shifted
from casewright.sources.sim.proofs.tracks import tracks
from casewright.sources.sim.render.renderers import frames_along
from casewright.sources.sim.render.segmentation import Mask, Segmenter
from casewright.sources.sim.render.tiles import RenderQuality
from casewright.sources.sim.sound import RATE, SimulatedSound
from casewright.sources.sim.take import Clip, Still, Take


@dataclass(frozen=True)
class Rollout:
    """A reference rollout, as the contents of an MP4, a JSON and an NPZ file."""

    video: bytes
    poses: bytes
    masks: bytes


def render_rollout(take: Take, grade: RenderQuality, variant: str) -> Rollout:
    """Render a take's reference rollout, without sound.

    Several views are placed side by side. A contradiction is circled in red.
    """
    start, end = _time_span(take)
    count = max(round((end - start) * grade.fps), ceil(_heard_after_clip(take) * grade.fps), 1)
    times = [start + frame / grade.fps for frame in range(count)]
    views = _cameras(take, times)
    names = ["", *sorted({body.label for body in take.motion.world.bodies.values()})]
    masks = np.array([_masks(take, time, [view[at] for view in views], names) for at, time in enumerate(times)])
    states = [take.motion.at(time) for time in times]
    rendered = zip(*(frames_along(take.motion.world, view, states, grade, variant) for view in views), strict=True)
    frames: Iterator[Pixels] = map(np.hstack, rendered)
    if take.annotates:
        frames = map(_with_red_circle, frames, masks == names.index(str(take.target)))
    cameras = [[each.pose(round(time, 4)).model_dump() for time, each in zip(times, v, strict=True)] for v in views]
    poses = {"fps": grade.fps, "start": start, "cameras": cameras, "bodies": tracks(take.motion, grade.fps)}
    np.savez_compressed(packed := io.BytesIO(), labels=np.array(names), masks=masks)
    return Rollout(media.encode_video(frames, grade.fps).data, json.dumps(poses).encode(), packed.getvalue())


def _time_span(take: Take) -> tuple[float, float]:
    shots = take.inputs.values()
    if take.route:
        return 0, take.route.seconds
    if clip := next((shot for shot in shots if isinstance(shot, Clip)), None):
        return (0, clip.seconds) if take.annotates else (clip.seconds, take.motion.seconds)
    return 0, max(
        [take.motion.seconds, *(len(shot.samples) / RATE for shot in shots if isinstance(shot, SimulatedSound))]
    )


def _heard_after_clip(take: Take) -> float:
    """Return the length in seconds of the sound that a continuation must last for."""
    shots = take.inputs.values()
    if take.annotates or not any(isinstance(shot, Clip) for shot in shots):
        return 0
    return max((len(shot.samples) / RATE for shot in shots if isinstance(shot, SimulatedSound)), default=0)


def _cameras(take: Take, times: Sequence[float]) -> list[list[Camera]]:
    """Return the camera at each time, for each view."""
    if not take.route:
        shots = (shot for shot in take.inputs.values() if isinstance(shot, Still | Clip))
        return [[_camera_at(shot, take.motion, time) for time in times] for shot in shots]
    stops = take.route.cameras
    yaws = np.unwrap([each.yaw for each in stops], period=360)
    columns = np.column_stack([[each.position for each in stops], yaws]).T
    path = np.array([np.interp(times, np.arange(len(stops)) * CHUNK_SECONDS, column) for column in columns]).T
    return [[Camera.at(row[:3], row[3], stops[0].pitch, stops[0].fov) for row in path]]


def _camera_at(shot: Still | Clip, motion: Motion, time: float) -> Camera:
    camera = shot.camera
    if isinstance(shot, Clip) or not shot.mount:
        return camera
    return Camera.at(camera.position + shifted(motion.at(time), shot.mount), camera.yaw, camera.pitch, camera.fov)


def _masks(take: Take, time: float, cameras: Sequence[Camera], names: Sequence[str]) -> np.ndarray:
    segmenter = Segmenter(take.motion.world, take.motion.at(time))
    return np.searchsorted(names, np.hstack([segmenter.view(camera).labels for camera in cameras])).astype(np.uint16)


def _with_red_circle(pixels: Pixels, mask: Mask) -> Pixels:
    if not mask.any():
        return pixels
    points, image = (np.argwhere(mask)[:, ::-1] + 0.5) * len(pixels) / len(mask), Image.fromarray(pixels)
    middle = (points.min(0) + points.max(0)) / 2
    radius = np.linalg.norm(points - middle, axis=1).max() + 0.03 * len(pixels)
    ImageDraw.Draw(image).ellipse([*(middle - radius), *(middle + radius)], outline="red", width=len(pixels) // 70)
    return np.asarray(image)

"""Sounds for tests, and how well a video's track keeps one."""

import io

import av
import numpy as np

from casewright.media.sound import Sound


def hum(seconds, pitch=300, rate=16_000, channels=1):
    """A rising tone, so that no stretch of it is like another."""
    time = np.arange(round(seconds * rate)) / rate
    return Sound(np.tile(0.3 * np.sin(2 * np.pi * pitch * time * (1 + time))[:, None], channels), rate)


def likeness(sound, video):
    """The correlation of a sound with a video's track, in which whatever is missing counts as silence."""
    with av.open(io.BytesIO(video)) as file:
        mono = av.AudioResampler("dbl", "mono", sound.rate)
        heard = [part.to_ndarray()[0] for frame in (*file.decode(audio=0), None) for part in mono.resample(frame)]
    track = np.concatenate([*heard, np.zeros(len(sound.samples))])[: len(sound.samples)]
    return np.corrcoef(sound.samples.mean(1), track)[0, 1]

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casewright.core.errors import Rejection
from casewright.media.sound import Sound, audible_event, decode_sound, levelled


def sine(seconds, level=0.3, rate=16_000, before=0.0, after=0.0, hertz=440):
    wave = level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)
    return Sound(np.pad(wave, (round(before * rate), round(after * rate)))[:, None], rate)


def test_the_event_is_found_wherever_it_lies():
    assert audible_event(sine(1.2, before=7, after=3)).seconds == pytest.approx(1.2, abs=0.03)
    murmur, shout = sine(20, 0.02), sine(2, 0.5)
    event = audible_event(Sound(np.concatenate([murmur.samples, shout.samples, murmur.samples]), 16_000))
    assert event.seconds == pytest.approx(4, abs=0.03)
    assert (event.samples**2).sum() > (shout.samples**2).sum()


@pytest.mark.parametrize(
    ("sound", "reason"),
    [
        (sine(3, 0), "silent"),
        (sine(3, 0.001), "silent"),
        (Sound(np.full((16_000, 1), 0.5), 16_000), "silent"),
        (sine(0.2, after=4), "mostly silence"),
        (Sound(sine(3, 2).samples.clip(-1, 1), 16_000), "clipped"),
    ],
)
def test_silence_and_clipping_are_refused(sound, reason):
    with pytest.raises(Rejection, match=reason):
        audible_event(sound)


SOUNDS = st.builds(sine, st.floats(0.5, 4), st.floats(0.01, 0.99), st.sampled_from([8000, 22_050, 44_100, 96_000]))


@settings(max_examples=20)
@given(SOUNDS, SOUNDS, st.booleans())
def test_twins_come_out_with_one_length_rate_and_loudness(first, second, spike):
    samples = first.samples.copy()
    samples[len(samples) // 2] += spike
    one, other = (decode_sound(blob.data) for blob in levelled([Sound(samples, first.rate), second]))
    assert (one.rate, one.samples.shape) == (other.rate, other.samples.shape)
    assert one.rate == min(first.rate, second.rate, 44_100)
    assert one.samples.std() == pytest.approx(other.samples.std(), rel=0.01)
    for track in (one.samples, other.samples):
        assert np.abs(track).max() < 0.9
        assert track[-one.rate // 50 :].any()  # padding is not digital silence


def test_channels_in_opposite_phase_are_not_taken_for_silence():
    wave = 0.4 * np.sin(np.arange(16_000) / 5)
    assert audible_event(Sound(np.stack([wave, -wave], 1), 16_000)).samples.max() > 0.39

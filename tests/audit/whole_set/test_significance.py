import numpy as np
import pytest

from casewright.audit.whole_set.significance import detectable_gain, margin_of


@pytest.mark.parametrize(
    ("groups", "twins", "in_group", "chance"), [(20, 1, 1, 0.25), (400, 1, 1, 0.25), (40, 2, 1, 0.5), (50, 1, 8, 0.2)]
)
def test_the_stated_gain_is_detected_four_times_in_five(groups, twins, in_group, chance):
    rng, alpha, numbers = np.random.default_rng(0), 0.01, np.arange(groups).repeat(twins * in_group)

    def detected(gain):
        draws = (rng.random((400, groups * in_group)) < chance + gain).repeat(twins, axis=1) - chance
        return np.mean([gains.mean() > margin_of(gains, numbers, alpha) for gains in draws])

    gain = detectable_gain([twins] * groups * in_group, groups, chance, alpha)
    assert detected(gain) == pytest.approx(0.8, abs=0.06)
    assert detected(0.7 * gain) < 0.6


def test_a_few_groups_can_detect_nothing():
    assert detectable_gain([2] * 5, 5, 0.5, 0.005) is None

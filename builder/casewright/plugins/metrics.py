"""What a metric plug-in imports. A skill in taxonomy/skills.yaml uses a metric by naming it under `measurements`."""

from casewright.evaluation.metrics.base import METRICS, Measurement, MetricInput, ramp
from casewright.evaluation.metrics.video_features import VideoFeatures
from casewright.media import Pixels

__all__ = ["METRICS", "Measurement", "MetricInput", "Pixels", "VideoFeatures", "ramp"]

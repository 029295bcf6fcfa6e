"""A source of twins with pictures of noise, which builds in milliseconds and in this process."""

import ctypes
from functools import partial

import numpy as np

import casewright
from casewright.executors.base import EXECUTORS, Executor
from casewright.media import encode_image
from casewright.sources.base import SOURCES, Capability, CaseSpec, GroupDraft, Media, Task
from helpers import count_scripted

OUTCOMES = ("The marble drops into the tray.", "The lid swings shut.")


@SOURCES.register("tiny")
class Tiny:
    def __init__(self, context):
        pass

    def capability(self, suite, category):
        return Capability(len(OUTCOMES))

    def items(self, suite, category):
        return {}

    def task(self, request):
        return Task(partial(draft, request.seed))


@SOURCES.register("brittle")
class Brittle(Tiny):
    """The third candidate that it plans dies in native code, each time it is tried."""

    planned = 0

    def task(self, request):
        self.planned += 1
        return Task(partial(ctypes.string_at, 0)) if self.planned == 3 else super().task(request)


def draft(seed):
    noise = np.random.default_rng(seed).integers(0, 256, (len(OUTCOMES), 48, 64, 3), np.uint8)
    specs = [CaseSpec(outcome, {"lucky": seed % 2}, {"outcome": outcome}) for outcome in OUTCOMES]
    return GroupDraft(
        "tiny", specs, (), {}, render=lambda: [Media({"image": encode_image(pixels)}) for pixels in noise]
    )


EXECUTORS.register("inline")(Executor)


def init_tiny(root):
    """With a policy that counts scripted verdicts."""
    casewright.init_workspace(root)
    count_scripted(root)
    prompts = [f"Continue from this picture, take {number}." for number in range(30)]
    (root / "prompts" / "cases" / "tiny.yaml").write_text(f"prompts: {prompts}\n")


def build_tiny(root, count=None):
    if not root.exists():
        init_tiny(root)
    return casewright.build(root, suites=["ADR"], count=count, sources=["tiny"], executor="inline")

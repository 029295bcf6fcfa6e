"""The format `harnesseval`: HarnessEval-W's manifest and skill plans."""

from casewright.formats.base import Format, register_format
from casewright.formats.harnesseval.reader import is_manifest, read_benchmark
from casewright.formats.harnesseval.writer import write_benchmark

register_format(
    Format(
        name="harnesseval",
        recognize=is_manifest,
        read=read_benchmark,
        write=write_benchmark,
        suites=("agentic",),
        priority=1,
    )
)

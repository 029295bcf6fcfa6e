"""The format `h3-reason`: MiniMax-H3-Reason's dataset layout."""

from casewright.formats.base import Format, register_format
from casewright.formats.h3_reason.limits import SUITES
from casewright.formats.h3_reason.reader import H3ReasonReader, dataset_root
from casewright.formats.h3_reason.writer import write_dataset

register_format(
    Format(
        name="h3-reason",
        recognize=lambda path: dataset_root(path) is not None,
        read=H3ReasonReader,
        write=write_dataset,
        suites=SUITES,
        priority=2,  # its cases.jsonl and dataset.json also look like a table and a manifest
    )
)

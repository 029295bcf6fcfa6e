"""Opens each media file of a benchmark once, for its tags and its measures."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.audit.benchmark import Attachment, Member
from casewright.core.case import MediaKind
from casewright.core.errors import InputError
from casewright.core.hashing import file_hash
from casewright.executors.threads import run_in_threads
from casewright.media.measures import Measures, measure
from casewright.media.tags import read_tags

_THREADS = 4  # decoders release the interpreter's lock


@dataclass(frozen=True)
class Inspected:
    sha256: str
    tags: dict[str, str]
    measures: Measures | None


class Inspection:
    """A file that does not decode is left out, and `notes` says so."""

    def __init__(self, members: Sequence[Member], measured: bool, advance: Callable[[int, int], None]) -> None:
        def inspect(job: tuple[Path, MediaKind]) -> Inspected | str:
            try:
                return Inspected(file_hash(job[0]), read_tags(*job), measure(*job) if measured else None)
            except InputError as error:
                return error.message.partition(": ")[2]

        owners = {
            (file.path, file.kind): f"the {role} of {member.subject.id}"
            for member in members
            for role, file in member.media.items()
            if file.path
        }
        self._files: dict[Path | None, Inspected] = {}
        faults = []
        for done, (job, result) in enumerate(run_in_threads(inspect, deque(owners), _THREADS), start=1):
            if isinstance(result, str):
                faults.append(f"{owners[job]}: {result}")
            else:
                self._files[job[0]] = result
            advance(done, len(owners))
        self.notes = [f"{len(faults)} media files could not be checked, such as {min(faults)}"] if faults else []

    def of(self, file: Attachment) -> Inspected | None:
        return self._files.get(file.path)

    def tags(self, member: Member) -> dict[str, str]:
        """By role and name, such as 'image tag Title'."""
        opened = ((role, self.of(file)) for role, file in member.media.items())
        return {f"{role} tag {name}": text for role, file in opened if file for name, text in file.tags.items()}

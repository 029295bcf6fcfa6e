"""Recognises a video that was evaluated before its case's inputs were corrected, when no run record says so."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from casewright.core.case import Case, MediaFile
from casewright.workspace.records.evaluation import EvaluatedFile, Result
from casewright.workspace.store import Store


@dataclass(frozen=True)
class EarlierVideos:
    """The videos that were evaluated for one case, by any model.

    `accepted` has the hashes of the files for its present inputs, and `outdated` those for other inputs. `copies` are
    the stored copies for other inputs, by which the same frames are known in another file.
    """

    accepted: frozenset[str]
    outdated: frozenset[str]
    copies: tuple[MediaFile, ...]


class VideoHistory:
    """All videos that a workspace has evaluated, in any version."""

    def __init__(self, store: Store, results: Iterable[Result]) -> None:
        self._store = store
        self._files: dict[tuple[str, str], list[EvaluatedFile]] = defaultdict(list)
        self._results: dict[tuple[str, str], list[Result]] = defaultdict(list)
        for file in store.list_records(EvaluatedFile):
            self._files[file.case_id, file.ablation].append(file)
        for result in results:
            self._results[result.case_id, result.ablation].append(result)

    def of(self, blank: Result, subject: Case, input_hash: str) -> EarlierVideos:
        """Return the earlier videos for a result's case. `subject` is the case that its video is judged against."""
        files, copies = self._files[blank.case_id, blank.ablation], dict[bool, list[MediaFile]]({False: [], True: []})
        for result in self._results[blank.case_id, blank.ablation]:
            if output := result.output:
                copies[self._has_inputs(result, subject, input_hash)].append(output.video)
        return EarlierVideos(
            accepted=frozenset(file.video_hash for file in files if file.input_hash == input_hash),
            outdated=frozenset(file.video_hash for file in files if file.input_hash != input_hash),
            copies=tuple(dict.fromkeys(copy for copy in copies[False] if copy not in copies[True])),
        )

    def _has_inputs(self, result: Result, subject: Case, input_hash: str) -> bool:
        if result.run:
            return result.run.input_hash == input_hash
        if not result.output or result.output.subject == subject.content_hash:
            return True
        earlier = self._store.version(result.output.subject)
        return earlier is None or earlier.inputs == subject.inputs

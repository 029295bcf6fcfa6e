"""Checks a release by itself: its files, its cases, its review log and the gate."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from casewright.core.case import Case, Hidden, Inputs, Provenance, Scene, by_group
from casewright.core.errors import InputError, Refused, list_by_cause, sentence
from casewright.core.hashing import digest
from casewright.dataset.manifest import ANSWERS, COMMENTS, LOG, CaseEntry
from casewright.dataset.reader import ReleaseReader
from casewright.release.allow_list import private_contents
from casewright.release.manifest_checks import find_disagreements, has_digest
from casewright.release.privacy import PrivateText
from casewright.review.log import parse_note
from casewright.review.log_reader import LogReader
from casewright.workspace.records.audit import Audit
from casewright.workspace.workspace import PathLike

DRAFT = "it is a draft. Finish the review, and release again without --draft"


@dataclass(frozen=True)
class Verification:
    """The result of verifying a release.

    It is `intact` if it agrees with itself, and `ok` if it also passes the gate and may be published.

    `digest` is its manifest's SHA-256, which covers all the rest. `notes` say what could not be checked, and what it
    holds that should have stayed private.
    """

    target: str
    version: str
    ok: bool
    intact: bool
    digest: str
    cases: int
    log_head: str
    counted_kinds: tuple[str, ...]
    problems: tuple[str, ...]
    notes: tuple[str, ...]


class _DigestCase(Case):
    """A case without its hidden part, whose digests come from the manifest."""

    entry: CaseEntry

    @property
    def inputs_digest(self) -> str:
        return self.entry.inputs_digest

    @property
    def hidden_digest(self) -> str:
        return self.entry.hidden_digest

    @property
    def evidence_hash(self) -> str:
        return self.entry.evidence_hash


def verify_release(target: PathLike, version: str | None = None, *, answers: PathLike | None = None) -> Verification:
    """Check a release's folder, ORG/NAME@VERSION on the Hub, or a workspace's `version`. Faults are in the result."""
    return verify_packed(
        ReleaseReader(target, answers) if version is None else ReleaseReader.in_workspace(target, version)
    )


def verify_packed(release: ReleaseReader) -> Verification:
    """Verify a release that is already open."""
    manifest, cases, kinds = release.manifest, dict[str, _DigestCase](), tuple[str, ...]()
    damage, blockers = release.altered_files(), list[str]()
    try:
        if not damage:
            damage = list_by_cause(_read_cases(release, cases))
        if not damage:
            with LogReader(release.name) as log:
                rows = release.rows(LOG, ["seq", "line", "hash"]) if LOG in manifest.configs else ()
                log.read(((row["seq"], row["line"], row["hash"]) for row in rows), manifest.log_head)
                damage = list_by_cause(_check_comments(release, log))
                blockers, kinds = _check_gate(release, log, cases)
            damage += find_disagreements(release)
    except (InputError, Refused) as error:
        damage = [error.message, *error.problems]
    draft = [DRAFT] if manifest.draft else []
    problems = (*damage, *draft, *blockers, *manifest.obstacles)
    notes = []
    if not release.has_answers:
        notes.append("The answers were not given, so they and the twin groups were not checked.")
    if not damage and release.references:
        notes.append("Media that is published as a reference was checked only by its stated hash.")
    if not damage and not has_digest(release):  # it was packed before there was an allow-list
        recipes = [PurePosixPath(name).stem for name in manifest.files if "/prompts/cases/" in name]
        notes += map(sentence, private_contents(release, recipes, PrivateText(())))
    return Verification(
        target=release.name,
        version=manifest.version,
        ok=not problems,
        intact=not damage,
        digest=release.digest,
        cases=len(manifest.cases),
        log_head=manifest.log_head,
        counted_kinds=kinds,
        problems=problems,
        notes=tuple(notes),
    )


def _read_cases(release: ReleaseReader, cases: dict[str, _DigestCase]) -> Iterator[tuple[str, list[str]]]:
    """Fill `cases`, and yield the ids at fault with their causes."""
    entries, blank = release.manifest.cases, Hidden(outcome="", answer="", salt="")
    for config in release.suites:
        for row in release.input_rows(config):
            if row.id in cases or row.id not in entries:
                yield row.id, ["in a config twice, or not in the manifest"]
                continue
            suite = entries[row.id].suite if entries[row.id].suite.lower() == config else config
            parts = {"id": row.id, "suite": suite, "category": row.category, "hidden": blank}
            parts |= {"scene": Scene(), "provenance": Provenance(source="")}
            case = _DigestCase.model_validate(
                parts | {"inputs": Inputs(prompt=row.inputs.prompt), "entry": entries[row.id]}
            )
            shown = Case.model_validate(parts | {"inputs": row.inputs})
            listed = (case.inputs_digest, case.entry.content_hash, case.entry.suite, case.entry.category)
            if (shown.inputs_digest, case.content_hash, shown.suite, shown.category) != listed:
                yield row.id, ["its prompt, media or controls are not those that the manifest lists"]
            cases[row.id] = case
    yield from ((case_id, ["in the manifest, but in no config"]) for case_id in entries if case_id not in cases)
    if release.has_answers:
        yield from _check_answers(release, cases)


def _check_answers(release: ReleaseReader, cases: dict[str, _DigestCase]) -> Iterator[tuple[str, list[str]]]:
    unseen, rows = set(cases), release.rows(ANSWERS, ["id", "answer", "alternatives", "twin_group"])
    for row, whole in zip(rows, release.records(), strict=True):
        stated = (whole.id, whole.hidden.answer, list(whole.hidden.alternatives), whole.twin_group)
        case = cases[whole.id] if whole.id in unseen else None
        unseen.discard(whole.id)
        hashes = case and (case.content_hash, case.evidence_hash)
        if case and stated == tuple(row.values()) and hashes == (whole.content_hash, whole.evidence_hash):
            cases[case.id] = case.replace(twin_group=whole.twin_group)
        else:
            yield whole.id, ["its answer is not the one that the manifest lists"]
    yield from ((case_id, ["it has no answer"]) for case_id in sorted(unseen))


def _check_comments(release: ReleaseReader, log: LogReader) -> Iterator[tuple[str, list[str]]]:
    given = release.has_answers and COMMENTS in release.manifest.configs
    for row in release.rows(COMMENTS) if given else ():
        logged = {getattr(entry, "note", None) for entry in log.about(row["case_id"])}
        if digest(row["record"]) not in logged or parse_note(row["record"]).comment != row["comment"]:
            yield row["case_id"], ["a comment on it is not the one in the log"]


def _check_gate(
    release: ReleaseReader, log: LogReader, cases: Mapping[str, _DigestCase]
) -> tuple[list[str], tuple[str, ...]]:
    """Return what keeps the gate closed, and the kinds of reviewer whose verdicts counted."""
    gate, blockers, kinds = log.gate(release.definition), [], set[str]()
    for group in by_group(cases.values()).values():
        audits = dict(_audits(cases[case.id] for case in group))
        for status in gate.judge(((case, log.about(case.id)) for case in group), audits):
            blockers.append((status.case.id, status.blockers))
            kinds.update(verdict.kind for verdict in status.verdicts)
    return list_by_cause(blockers) if cases else ["it has no cases"], tuple(sorted(kinds))


def _audits(cases: Iterable[_DigestCase]) -> Iterator[tuple[str, Audit]]:
    for case in cases:
        if verdict := case.entry.audit:
            complete, checker = bool(case.entry.checker), case.entry.checker or ""
            audit = Audit(id=case.id, verdict=verdict, score=0, findings=(), complete=complete, fingerprint=checker)
            yield case.content_hash, audit

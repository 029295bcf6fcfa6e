"""Checks whether a packed release may be published, given all that its workspace knows now."""

from collections.abc import Iterator, Sequence

from casewright.core.case import Case
from casewright.core.config import TOGETHER
from casewright.core.errors import Refused, list_by_cause, name_some
from casewright.core.hashing import file_hash
from casewright.core.licenses import HUB_LICENSES, explain_unlisted_license
from casewright.dataset.manifest import MANIFEST, PACKED, PUBLISHED, Manifest, release_folder
from casewright.dataset.reader import ReleaseReader
from casewright.definition.taxonomy import Taxonomy
from casewright.release.allow_list import private_contents, private_text, public_credit
from casewright.release.license_check import LicenseChecker, credited_works
from casewright.release.manifest_checks import card_header
from casewright.release.verify import verify_packed
from casewright.review.gate import closed_gate_error, list_blockers
from casewright.review.reviewers import reviewer_key
from casewright.review.rounds import Review
from casewright.workspace.workspace import Workspace


def require_publishable(ws: Workspace, version: str, public_at: str | None, with_answers: bool) -> ReleaseReader:
    """Return the release, or raise `Refused` with all that stops it. `public_at` is a repository to be public."""
    folder, review = release_folder(ws.root, version), Review.read(ws)
    if not folder.is_dir() and review.unfinished:
        raise closed_gate_error({each.case.id: each.blockers for each in review.unfinished}, len(review.statuses))
    if (folder / MANIFEST).is_file() and file_hash(folder / MANIFEST) != ws.store.metadata(PACKED.format(version)):
        problems = [
            f"{folder / MANIFEST} is not the one that this workspace packed. Delete the folder and release again"
        ]
    else:
        release = ReleaseReader.in_workspace(ws.root, version)
        problems = [*verify_packed(release).problems, *_since_packing(ws, release.manifest, review)]
        if not problems:
            cases = [review.statuses[case_id].case for case_id in release.manifest.cases]
            problems += _out_of_date(ws, release, cases)
            if public_at:
                problems += _unfit_for_public(release, cases, public_at, with_answers)
    if problems:
        raise Refused(f"{version} cannot be published:", dict.fromkeys(problems))
    return release


def _since_packing(ws: Workspace, manifest: Manifest, review: Review) -> Iterator[str]:
    """Yield what has happened in the workspace since packing that blocks the release."""
    last = next(ws.store.log_lines(after=manifest.log_length - 1), None)
    if manifest.log_length and (last and last[2]) != manifest.log_head:
        yield "the review log was rewritten after this release was packed"
    if rejected := [case_id for case_id in manifest.cases if case_id not in review.statuses]:
        yield f"rejected since this release was packed: {name_some(rejected)}"
    statuses = [review.statuses[case_id] for case_id in manifest.cases if case_id in review.statuses]
    if changed := [s.case.id for s in statuses if s.content_hash != manifest.cases[s.case.id].content_hash]:
        yield f"changed since this release was packed, so a new version is needed: {name_some(changed)}"
    if not manifest.obstacles and (private := [each.case.id for each in statuses if each.case.local_only]):
        yield f"marked local_only since this release was packed, so they cannot go to the Hub: {name_some(private)}"
    if not manifest.answers_apart and ws.config.release.answers != TOGETHER:
        yield (
            "it holds the answers, and casewright.yaml now keeps them apart. Pack it again, or set release.answers "
            f"to {TOGETHER}"
        )
    still_named = set(map(reviewer_key, ws.config.release.named_reviewers))
    if withdrawn := set(map(reviewer_key, manifest.reviewers.values())) - still_named:
        yield f"it names reviewers who are no longer in release.named_reviewers: {', '.join(sorted(withdrawn))}"
    if not manifest.draft:
        yield from list_blockers(statuses)


def _out_of_date(ws: Workspace, release: ReleaseReader, cases: Sequence[Case]) -> Iterator[str]:
    """Yield what the release would state wrongly or should not hold. A published tag cannot be changed."""
    manifest, again = release.manifest, f"Delete {release.folder}, and release again"
    licensing, now = LicenseChecker(ws.root, Taxonomy.load(ws.root), manifest.dataset.license), {c.id: c for c in cases}
    yield from list_by_cause(((case.id, licensing.obstacles(case)) for case in cases), ", ".join)
    packed = release.records() if release.has_answers else ()
    if changed := [case.id for case in packed if _credits(case) != _credits(now[case.id])]:
        yield f"a licence or a credit has changed since packing. {again}: {name_some(changed)}"
    if manifest.dataset != ws.config.dataset and not ws.store.metadata(PUBLISHED.format(manifest.version)):
        yield f"`dataset:` in casewright.yaml has changed since packing, so the card has the old text. {again}"
    if (license := card_header(release).get("license")) and license not in HUB_LICENSES:
        yield f"{explain_unlisted_license(str(license))}. {again}"
    private = private_text(ws.store, ws.config.release.named_reviewers)
    for found in private_contents(release, {case.provenance.recipe for case in cases}, private):
        yield f"{found}. {again}, which leaves that out"


def _credits(case: Case) -> list[object]:
    return [public_credit(work).replace(item="", collection="") for work in credited_works(case)]


def _unfit_for_public(release: ReleaseReader, cases: Sequence[Case], repo: str, with_answers: bool) -> Iterator[str]:
    manifest = release.manifest
    if not (manifest.answers_apart or with_answers):
        yield (
            f"it holds the answers, which anyone could then read and train on. Delete {release.folder}, and release "
            "again with --answers ORG/NAME for a private or gated repository of their own, or with --answers withheld. "
            "Or leave out --public. To make them public all the same, add --with-answers"
        )
    if drafts := [case.id for case in cases if case.provenance.quality == "draft"]:
        yield (
            "media of draft quality is meant for tests, and cannot be public. Build at standard quality in a new "
            f"workspace, or leave out --public: {name_some(drafts)}"
        )
    if not manifest.dataset.license:
        yield "it states no licence, so it cannot be public. Set dataset.license, delete its folder, and release again"
    if manifest.dataset.repo and manifest.dataset.repo.casefold() != repo.casefold():
        yield f"its card is for {manifest.dataset.repo}. Publish it there, or leave out --public"

"""Decides what a gallery shows: all cases in WS/gallery.html, or those of a review sheet beside it."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from casewright.core.case import Case, MediaFile
from casewright.core.errors import InputError, Refused
from casewright.core.hashing import digest
from casewright.definition.suites import Suites
from casewright.review.gallery.charts import Distribution
from casewright.review.gallery.page import GalleryCard, Page, assets_digest
from casewright.review.gate import CaseStatus
from casewright.review.reopen import reasons_shown
from casewright.review.rounds import Review
from casewright.review.snapshot import ReviewSnapshot
from casewright.workspace.store import Store
from casewright.workspace.workspace import GALLERY, PathLike, Workspace

logger = logging.getLogger(__name__)

# Past either limit, the workspace's gallery links to its media. The bytes are those of clips and sounds.
EMBEDDED_CASES, EMBEDDED_BYTES = 1000, 2**30
_DIGEST_KEY = "gallery"  # the metadata key for a digest of what the gallery last showed


def write_gallery(workspace: PathLike) -> Path:
    """Bring the gallery up to date, and return its path."""
    with Workspace(workspace) as ws:
        ws.store.media.require(ws.store.cases())
        return refresh_gallery(ws)


def refresh_gallery(ws: Workspace) -> Path:
    """Write the workspace's gallery, unless nothing that it shows has changed."""
    store, path = ws.store, ws.root / f"{GALLERY}.html"
    changes = store.last_change(), store.last_audit()
    (round_number, statuses), suites = _statuses(ws), Suites.load(ws.root)
    titles = [(name, suite.title, suite.task) for name, suite in suites.items()]
    shown = digest(assets_digest(), ws.title, titles, *changes, round_number, statuses)
    if store.metadata(_DIGEST_KEY) == shown and path.is_file():
        return path
    logger.info("Writing %s", path)
    store.media.require(store.cases())
    counts, rejections, played = Distribution(suites), Counter[tuple[str, str, str]](), set[MediaFile]()
    groups, linked = dict[tuple[tuple[int, str], str, str], list[str]](), store.count() > EMBEDDED_CASES
    for item in store.stored_cases():
        case, why = item.case, item.rejection
        if why:
            rejections[case.category, why.name, why.reason] += 1
        else:
            counts.add(case)
            groups.setdefault((suites.position(case.suite), case.category, case.group), []).append(case.id)
            played.update(file for file in case.files if file.kind != "image" and not linked)
    Page(
        title=ws.title,
        total=sum(map(len, groups.values())),
        round=round_number,
        suites=suites,
        linked=linked or sum(store.media.path(file).stat().st_size for file in played) > EMBEDDED_BYTES,
        charts=counts.charts(),
        rejections=rejections.most_common(),
    ).write(path, _cards(store, (ids for _, ids in sorted(groups.items())), statuses), store.media)
    for stale in ws.root.glob(f"{GALLERY}/[0-9]*.html"):  # such a page may show a case that was withdrawn since
        stale.unlink()
    store.set_metadata(_DIGEST_KEY, shown)
    return path


def sheet_gallery(ws: Workspace, path: Path, review: Review, statuses: Sequence[CaseStatus]) -> Path:
    """Write cases in the order given, with their media, the rubric and the round's focus.

    The page is sent out, so it has no verdict, and no attribute, which may be a private note.
    """
    cards = (
        GalleryCard(
            _without_attributes(each.case), each.audit, review.status(each), reasons_shown(review, each.case.id)
        )
        for each in statuses
    )
    groups = (list(group) for _, group in groupby(cards, lambda card: card.case.group))
    page = Page(ws.title, len(statuses), review.round, review.gate.suites, rubric=review.rubric, policy=review.policy)
    page.write(path, groups, ws.store.media)
    return path


def _without_attributes(case: Case) -> Case:
    return case.replace(provenance=case.provenance.replace(attributes={}))


def _statuses(ws: Workspace) -> tuple[int | None, dict[str, str]]:
    """Return the open round and each case's status, or neither if the review log or the policy cannot be read.

    The whole review is loaded only if the open round has an objection, since only it knows which of those may be shown.
    """
    statuses, objected = dict[str, str](), False
    try:
        with ReviewSnapshot.of_copy(ws) as snapshot:
            for each, *_ in snapshot.judged():
                statuses[each.case.id] = each.label(each.objections)
                if objected := any(verdict.decision != "accept" for verdict in each.pending):
                    break
        if not objected:
            return snapshot.round, statuses
        review = Review.read(ws)
    except (InputError, Refused) as error:
        logger.info("The gallery shows no review statuses: %s", error)
        return None, {}
    return review.round, {case_id: review.status(each) for case_id, each in review.statuses.items()}


def _cards(store: Store, groups: Iterable[Sequence[str]], statuses: Mapping[str, str]) -> Iterator[list[GalleryCard]]:
    for ids in groups:
        cases = sorted(map(store.case, ids), key=lambda case: case.hidden.outcome)
        yield [GalleryCard(case, store.audit(case.content_hash), statuses.get(case.id, "unknown")) for case in cases]

"""Reviewers: their opaque ids, and the personal links with which they sign in to the app."""

import secrets
import unicodedata

from casewright.core.errors import InputError, Refused, suggest
from casewright.core.hashing import sha256
from casewright.core.record import Record, StoredRecord
from casewright.definition.review_policy import ReviewerKind
from casewright.io.shell import command
from casewright.review import assignments
from casewright.workspace.store import Store

_LONGEST_NAME = 100


class Reviewer(Record):
    """A reviewer who was given a link, or revoked. A `lead` may close rounds in the app."""

    id: str
    name: str
    kind: ReviewerKind
    lead: bool = False
    revoked: bool = False


class WrittenName(StoredRecord):
    """A reviewer's name as it was first given, with its capitals."""

    KIND = "WrittenName"

    reviewer: str
    name: str


def reviewer_key(name: str) -> str:
    """Normalise a name, so that one person is one reviewer however it is capitalised or spaced."""
    key = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    if not key or not key.isprintable() or not key[0].isalpha() or len(key) > _LONGEST_NAME:
        raise InputError(
            f"{name[:200]!r} cannot be a reviewer's name. Start with a letter, and use {_LONGEST_NAME} at most."
        )
    return key


def enrol(store: Store, name: str) -> str:
    """Return a reviewer's opaque id, and create one if they have none."""
    key = reviewer_key(name)
    if key not in store.reviewers():
        store.add_reviewer(key, f"r-{secrets.token_hex(6)}")
    reviewer_id = store.reviewers()[key]
    if not store.reviewer_record(WrittenName, reviewer_id, ""):
        store.put_reviewer_record(reviewer_id, "", WrittenName(reviewer=reviewer_id, name=" ".join(name.split())))
    return reviewer_id


def names(store: Store) -> dict[str, str]:
    """Return the reviewers' names by opaque id."""
    keys = {reviewer_id: key for key, reviewer_id in store.reviewers().items()}
    written = {each.reviewer: each.name for each in store.reviewer_records(WrittenName)}
    return keys | written | {reviewer.id: reviewer.name for reviewer in store.links(Reviewer)}


def find_by_name(store: Store, name: str) -> Reviewer | None:
    """Return the record of a reviewer who was given a link or revoked, or None."""
    return next((each for each in store.links(Reviewer) if reviewer_key(each.name) == reviewer_key(name)), None)


def require_active(store: Store, name: str) -> Reviewer | None:
    """Refuse a reviewer who was revoked, and return their link's record if they have one."""
    reviewer = find_by_name(store, name)
    if reviewer and reviewer.revoked:
        remedy = command("review", "invite", store.root, "--reviewer", reviewer.name)
        raise Refused(f"{reviewer.name} was revoked, and can no longer review. To take them back, run `{remedy}`.")
    return reviewer


def invite(store: Store, name: str, kind: ReviewerKind | None, lead: bool | None) -> tuple[Reviewer, str]:
    """Give a reviewer a new link secret, which ends any earlier one and is not stored.

    A `kind` or `lead` of None stays as it was.
    """
    old = find_by_name(store, name) or Reviewer(id=enrol(store, name), name=" ".join(name.split()), kind="person")
    reviewer = old.replace(kind=kind or old.kind, lead=old.lead if lead is None else lead, revoked=False)
    secret = secrets.token_urlsafe(32)
    store.put_link(reviewer.id, sha256(media_token(secret).encode()), reviewer)
    return reviewer, secret


def revoke(store: Store, name: str) -> Reviewer:
    """End a reviewer's link, their lease and their use of sheets."""
    known = names(store)
    if not (reviewer_id := store.reviewers().get(reviewer_key(name))):
        remedy = suggest(name, list(known.values())) if known else "Nobody has had a link or a sheet yet."
        raise InputError(f"'{name}' has no link, and has had no sheet. {remedy}")
    reviewer = find_by_name(store, name) or Reviewer(id=reviewer_id, name=known[reviewer_id], kind="person")
    reviewer = reviewer.replace(revoked=True)
    store.put_link(reviewer_id, None, reviewer)
    assignments.release_lease(store, reviewer_id)
    assignments.end_sheet(store, reviewer_id)
    return reviewer


def media_token(secret: str) -> str:
    """Derive the token that a browser's cookie holds from a link's secret.

    A cookie goes to every port of a host, so it must not be enough to give verdicts.
    """
    return sha256(secret.encode())


def find_by_token(store: Store, token: str) -> Reviewer | None:
    """Return the reviewer whose link has this media token, or None."""
    return next(iter(store.links(Reviewer, sha256(token.encode()))), None)

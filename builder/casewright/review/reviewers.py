"""Reviewers: their opaque ids, and the personal links with which they sign in to the app."""

import secrets
import unicodedata

from casewright.core.errors import InputError, Refused, suggest
from casewright.core.hashing import sha256
from casewright.core.record import Record, StoredRecord
from casewright.definition.review_policy import Kind
from casewright.io.shell import command
from casewright.review import assignments
from casewright.workspace.store import Store

_LONGEST_NAME = 100


class Reviewer(Record):
    """A reviewer who was given a link, or revoked. A `lead` may close rounds in the app."""

    id: str
    name: str
    kind: Kind
    lead: bool = False
    revoked: bool = False


class WrittenName(StoredRecord):
    """A reviewer's name as it was first given, with its capitals."""

    KIND = "WrittenName"

    reviewer: str
    name: str


def reviewer_key(name: str) -> str:
    """One person is one reviewer, however their name is capitalised or spaced."""
    key = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    if not key or not key.isprintable() or not key[0].isalpha() or len(key) > _LONGEST_NAME:
        raise InputError(
            f"{name[:200]!r} cannot be a reviewer's name. Start with a letter, and use {_LONGEST_NAME} at most."
        )
    return key


def enrol(store: Store, name: str) -> str:
    """The reviewer's opaque id."""
    key = reviewer_key(name)
    if key not in store.reviewers():
        store.add_reviewer(key, f"r-{secrets.token_hex(6)}")
    reviewer = store.reviewers()[key]
    if not store.reviewer_record(WrittenName, reviewer, ""):
        store.put_reviewer_record(reviewer, "", WrittenName(reviewer=reviewer, name=" ".join(name.split())))
    return reviewer


def names(store: Store) -> dict[str, str]:
    """By opaque id."""
    keys = {reviewer: key for key, reviewer in store.reviewers().items()}
    written = {each.reviewer: each.name for each in store.reviewer_records(WrittenName)}
    return keys | written | {member.id: member.name for member in store.links(Reviewer)}


def member_named(store: Store, name: str) -> Reviewer | None:
    return next((each for each in store.links(Reviewer) if reviewer_key(each.name) == reviewer_key(name)), None)


def require_active(store: Store, name: str) -> Reviewer | None:
    """Refuse a reviewer who was revoked, and return their link's record if they have one."""
    member = member_named(store, name)
    if member and member.revoked:
        remedy = command("review", "invite", store.root, "--reviewer", member.name)
        raise Refused(f"{member.name} was revoked, and can no longer review. To take them back, run `{remedy}`.")
    return member


def invite(store: Store, name: str, kind: Kind | None, lead: bool | None) -> tuple[Reviewer, str]:
    """A new secret, which ends any earlier one and is not stored. What is not given stays as it was."""
    old = member_named(store, name) or Reviewer(id=enrol(store, name), name=" ".join(name.split()), kind="person")
    member = old.replace(kind=kind or old.kind, lead=old.lead if lead is None else lead, revoked=False)
    secret = secrets.token_urlsafe(32)
    store.put_link(member.id, sha256(media_pass(secret).encode()), member)
    return member, secret


def revoke(store: Store, name: str) -> Reviewer:
    """End a reviewer's link, their hold and their use of sheets."""
    known = names(store)
    if not (reviewer := store.reviewers().get(reviewer_key(name))):
        remedy = suggest(name, list(known.values())) if known else "Nobody has had a link or a sheet yet."
        raise InputError(f"'{name}' has no link, and has had no sheet. {remedy}")
    member = member_named(store, name) or Reviewer(id=reviewer, name=known[reviewer], kind="person")
    store.put_link(reviewer, None, member := member.replace(revoked=True))
    assignments.release(store, reviewer)
    assignments.end_sheet(store, reviewer)
    return member


def media_pass(secret: str) -> str:
    """What a browser's cookie holds. A cookie goes to every port of a host, so it must not be able to give verdicts."""
    return sha256(secret.encode())


def holder(store: Store, its_pass: str) -> Reviewer | None:
    return next(iter(store.links(Reviewer, sha256(its_pass.encode()))), None)

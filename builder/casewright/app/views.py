"""What a browser is sent about a case. What a reviewer must not see yet is left out here, and not hidden there."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise
from math import dist
from pathlib import Path

from casewright.app.blind import BlindQuestion
from casewright.core.case import Case, MediaFile, Pose
from casewright.core.controls import camera_stops, top_down_view
from casewright.core.errors import InputError
from casewright.media.video import Footage
from casewright.review.disagreement import disputed_verdicts, rulings
from casewright.review.drafts import Drafts
from casewright.review.entries import Adjudication, Guess, Note, Verdict
from casewright.review.gate import CaseStatus
from casewright.review.media_edits import clip_roles, continuations, croppable
from casewright.review.reopen import reasons_shown
from casewright.review.requirements import Need
from casewright.review.reviewers import Reviewer, names
from casewright.review.rounds import Review
from casewright.workspace.records.audit import Audit, split_by_findings
from casewright.workspace.store import Store

Json = dict[str, object]


def media_url(file: MediaFile) -> str:
    """Return a media file's URL, relative to the page."""
    return f"media/{file.sha256}.{file.format}"


def blind_screen(store: Store, question: BlindQuestion) -> Json:
    """Describe a blind question. The media is included only at the `media` stage."""
    case = question.case_status.case
    shown = {
        "id": case.id,
        "content_hash": question.case_status.content_hash,
        "suite": case.suite,
        **marked_words(case, None),
    }
    if question.stage == "media":
        shown |= {"media": _media(store, case.inputs.media), "route": _route(case)}
    asked = {"stage": question.stage, "stages": question.stages, "text_decides": question.text_decides}
    return {**asked, "case": shown, "options": question.options}


def review_screen(review: Review, reviewer: Reviewer, case_status: CaseStatus, need: Need | None) -> Json:
    """Describe a case for judging, with its twins, its history and the reviewer's drafts."""
    case, store, log = case_status.case, review.store, review.log
    group, entries, requirements = review.groups[case.group], log.about(case.id), review.requirements[case.id]
    own = [e for e in entries if isinstance(e, Verdict) and e.reviewer == reviewer.id and log.is_current(e)]
    given, drafts = log.given(review.round, reviewer.id, reviewer.kind), Drafts(store, reviewer.id)
    on_twins = [given[each.case.id] for each in group if each is not case_status and each.case.id in given]
    guesses = [entry for entry in entries if isinstance(entry, Guess) and entry.reviewer == reviewer.id]
    return {
        "stage": "review",
        "case": _case_details(store, case_status),
        "twins": [_case_details(store, each) for each in group if each is not case_status],
        "place": group.index(case_status) + 1,
        "need": need,
        "reopened": reasons_shown(review, case.id),
        "rounds": case_status.rounds,
        "turn": len(log.turns(case.id, reviewer.id)),
        "dispute": _dispute(review, reviewer, case_status),
        "last": _changes_since(store, own[-1], case_status) if own else None,
        "start": _starting_scores(review, case_status, own, on_twins),
        "drafts": drafts.on(case.id),
        "carried": drafts.carried(case.id),
        "asked_of_twins": [change for verdict in on_twins for change in log.note(verdict).changes()],
        "guesses": {guess.stage: guess.right for guess in guesses if guess.round == review.round},
        "advice": requirements.advice
        and {"model": requirements.advice.model, "comment": log.note(requirements.advice).comment},
        "history": _history(review, case_status),
        "can": {"crop": croppable(case), "cut": bool(clip_roles(case)), "new_media": store.is_sampled(case.id)},
    }


def _dispute(review: Review, reviewer: Reviewer, case_status: CaseStatus) -> Json | None:
    """Describe the disagreement about the case's group.

    `taken` says that this reviewer's verdict cannot settle it, and `shared` that another has ruled on a twin.
    """
    if not (dispute := review.requirements[case_status.case.id].dispute):
        return None
    group = review.groups[case_status.case.group]
    adjudicators = {verdict.reviewer for verdict in rulings(group)}
    if case_status.dispute:
        taken = any(verdict.reviewer != reviewer.id for verdict in case_status.pending[:1])
    else:
        taken = bool(adjudicators) and reviewer.id not in adjudicators
    about = {"round": dispute.round, "cause": dispute.cause, "about_twin": not case_status.dispute}
    return about | {"taken": taken, "shared": bool(adjudicators - {reviewer.id})}


def _history(review: Review, case_status: CaseStatus) -> list[Json]:
    """List closed rounds' verdicts, the latest first. In an adjudication, the objections to twins are among them."""
    log, case, group = review.log, case_status.case, review.groups[case_status.case.group]
    entries, places = log.about(case.id), {each.case.id: place for place, each in enumerate(group, 1)}
    verdicts = [e for e in entries if isinstance(e, Verdict) and e.round < review.round and log.is_current(e)]
    if dispute := review.requirements[case.id].dispute:
        verdicts += (v for v in disputed_verdicts(group, dispute) if v.case_id != case.id and v.decision != "accept")
    overruled = {(e.round, who) for e in entries if isinstance(e, Adjudication) for who in e.overruled}
    called = names(review.store) if verdicts else {}
    return [
        {
            **verdict.model_dump(include={"round", "kind", "decision"}),
            "scores": {name: verdict.scores.get(name) for name in review.gate.closed[verdict.round].criteria},
            "reviewer": called.get(verdict.reviewer, verdict.reviewer),
            "twin": None if verdict.case_id == case.id else places[verdict.case_id],
            "overruled": (verdict.round, verdict.reviewer) in overruled,
            "note": as_form(note := log.note(verdict)),
            "changes": note.changes(),
        }
        for verdict in reversed(verdicts)
    ]


def marked_words(case: Case, audit: Audit | None) -> Json:
    """Return the prompt and the steps, in pieces that say whether a finding quotes them."""
    findings = audit.findings if audit else ()
    return {
        "prompt": split_by_findings(case.inputs.prompt, findings),
        "steps": [
            {"id": chunk.id, "keys": chunk.keys, "text": split_by_findings(chunk.text, findings, chunk.id)}
            for chunk in case.inputs.controls
        ],
        "audit": audit and {"verdict": audit.verdict, "findings": list(map(str, findings))},
    }


def as_form(note: Note) -> Json:
    """Return a note as the page's form holds it."""
    return note.model_dump(exclude={"files"})


def _case_details(store: Store, case_status: CaseStatus) -> Json:
    case = case_status.case
    follows = {after: role for role, after in (continuations(case) or {}).items()}
    return {
        **case.model_dump(include={"id", "suite", "category", "scene"}),
        **case.hidden.model_dump(include={"answer", "alternatives", "target", "anchors", "checks"}),
        **marked_words(case, case_status.audit),
        "content_hash": case_status.content_hash,
        "source": case.provenance.source,
        "attributes": case.provenance.attributes,
        "credits": [each.model_dump(include={"title", "author", "license"}) for each in case.provenance.credits],
        "parameters": case.inputs.parameters,
        "media": _media(store, case.inputs.media),
        "reference": [
            each | {"follows": follows.get(str(each["role"]))} for each in _media(store, case.hidden.reference)
        ],
        "route": _route(case),
    }


def _starting_scores(
    review: Review, case_status: CaseStatus, own: Sequence[Verdict], on_twins: Sequence[Verdict]
) -> Json | None:
    """Return the reviewer's own scores to start from. A case that has changed since they saw it is scored anew."""
    if own and own[-1].content_hash == case_status.content_hash:
        note = review.log.note(own[-1]) if own[-1].round == review.round else Note()
        return {"scores": own[-1].scores, "note": as_form(note), "from": f"round {own[-1].round}"}
    return {"scores": on_twins[-1].scores, "note": as_form(Note()), "from": "its twin"} if on_twins else None


def _changes_since(store: Store, verdict: Verdict, case_status: CaseStatus) -> Json:
    """Describe what has changed in a case since the reviewer's last verdict on it."""
    same = verdict.content_hash == case_status.content_hash
    old = None if same else store.version(verdict.content_hash)
    changes = list(_differences(store, old, case_status.case)) if old else []
    return {"round": verdict.round, "decision": verdict.decision, "unchanged": same, "changes": changes}


def _differences(store: Store, old: Case, new: Case) -> Iterator[Json]:
    def texts(case: Case) -> dict[str, str]:
        steps = {f"step {chunk.id}": " ".join([*chunk.keys, chunk.text]) for chunk in case.inputs.controls}
        hidden = {"answer": case.hidden.answer, "other outcomes": " / ".join(case.hidden.alternatives)}
        return {"prompt": case.inputs.prompt, **steps, **hidden}

    before, after = texts(old), texts(new)
    for what in before | after:
        if before.get(what) != after.get(what):
            yield {"what": what, "words": list(_word_changes(before.get(what, ""), after.get(what, "")))}
    if gone := {role: file for role, file in old.inputs.media.items() if new.inputs.media.get(role) != file}:
        yield {"what": " and ".join(gone).replace("_", " "), "was": _media(store, gone)}


def _word_changes(old: str, new: str) -> Iterator[tuple[str, str]]:
    before, after = (re.findall(r"\w+\s*|\W\s*", text, re.ASCII) for text in (old, new))
    for kind, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        gone, come = "".join(before[start:end]), "".join(after[new_start:new_end])
        pieces = [("same", come)] if kind == "equal" else [("removed", gone), ("added", come)]
        yield from (piece for piece in pieces if piece[1])


def _media(store: Store, files: Mapping[str, MediaFile]) -> list[Json]:
    shown: list[Json] = []
    for role, file in files.items():
        shown.append({"role": role, "kind": file.kind, "url": media_url(file)})
        if file.kind == "video":
            with suppress(InputError):  # the page says that a file does not load, and the reviewer can go on
                shown[-1] |= _timing(store.media.path(file))
    return shown


@lru_cache(maxsize=1024)
def _timing(path: Path) -> Json:
    footage = Footage(path)
    return {"fps": float(footage.fps), "frames": round(footage.seconds * footage.fps)}


def _route(case: Case) -> Json | None:
    """Describe the camera's path from above. A case with keys and no camera path gets the path that they stand for."""
    path = list(case.inputs.camera_path)
    if not path and any(chunk.keys for chunk in case.inputs.controls):
        places = [(0.0, 0.0, 0.0), *camera_stops(["+".join(chunk.keys) for chunk in case.inputs.controls], 0, 0, 0)]
        path = [Pose(time=at, position=(x, y, 0), yaw=yaw, pitch=0, fov=60) for at, (x, y, yaw) in enumerate(places)]
    if not path:
        return None
    metres = sum(dist(one.position, other.position) for one, other in pairwise(path))
    return {"stops": top_down_view(path), "metres": round(metres, 1) if case.inputs.camera_path else None}

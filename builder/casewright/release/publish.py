"""Publishing: the release is verified, the workspace is asked once more, and only then does anything leave."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from casewright.core.config import TOGETHER, WITHHELD, Access, repo_name
from casewright.core.errors import InputError, Refused
from casewright.core.hashing import file_hash
from casewright.core.manifest import MANIFEST, Manifest, answers_folder, release_folder
from casewright.core.release_reader import Packed
from casewright.core.workspace import PathLike, Workspace
from casewright.release.licensing import works
from casewright.release.pack import PACKED, PUBLISHED
from casewright.release.verify import verified
from casewright.review.gate import blocking, closed_gate, some_of
from casewright.review.rounds import Review
from casewright.review.team import reviewer_key


@dataclass(frozen=True)
class Publication:
    """`files` gives each file's size in bytes. After a dry run, `commit` and `url` are None.

    `answers` is the publication of the answers, if they go to a repository of their own.
    """

    repo: str
    tag: str
    access: Access
    files: dict[str, int]
    commit: str | None = None
    url: str | None = None
    holds_answers: bool = True
    answers: "Publication | None" = None
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Part:
    folder: Path
    files: dict[str, str]
    repo: str
    access: Access
    remedy: str


def publish_release(
    workspace: PathLike,
    version: str,
    repo: str,
    *,
    public: bool = False,
    answers_repo: str | None = None,
    gate_answers: bool = False,
    dry_run: bool = False,
) -> Publication:
    """Upload a release as one commit and a tag. Raises `Refused`, with what is missing, until the gate is open."""
    for name in filter(None, (repo or " ", answers_repo)):
        try:
            repo_name(name)
        except ValueError:
            raise InputError(f"'{name}' is not a repository name. Write it as ORG/NAME.") from None
    with Workspace(workspace) as ws, ws.exclusive():
        release = _cleared(ws, version, repo if public else None)
        parts = _parts(release, repo, public, answers_repo, gate_answers)
        warnings, sent = list(_warnings(release.manifest, repo)), dict[str, tuple[Access, str | None, str]]()
        if not dry_run:
            from casewright.release.hub import Upload

            # The answers go first, so that a published card never points to answers that are not there.
            uploads = [Upload(p.folder, p.files, p.repo, version, p.access, p.remedy) for p in reversed(parts)]
            for step in (Upload.look, Upload.prepare, Upload.send):
                for upload in uploads:
                    step(upload)
            ws.store.set_fact(PUBLISHED.format(version), release.digest)
            sent = {upload.repo: (upload.access, upload.commit, upload.url) for upload in uploads}
            warnings += [warning for upload in uploads for warning in upload.warnings]
    done = []
    for part in parts:
        access, commit, url = sent.get(part.repo, (part.access, None, None))
        sizes = {name: (part.folder / name).stat().st_size for name in part.files}
        done.append(Publication(part.repo, version, access, sizes, commit, url))
    own, *apart = done
    holds = not release.manifest.answers_apart
    return replace(own, holds_answers=holds, answers=next(iter(apart), None), warnings=tuple(warnings))


def _cleared(ws: Workspace, version: str, public_at: str | None) -> Packed:
    folder, review = release_folder(ws.root, version), Review.read(ws)
    if not folder.is_dir() and review.unfinished:
        raise closed_gate({each.case.id: each.blockers for each in review.unfinished}, len(review.standings))
    if (folder / MANIFEST).is_file() and file_hash(folder / MANIFEST) != ws.store.fact(PACKED.format(version)):
        problems = [
            f"{folder / MANIFEST} is not the one that this workspace packed. Delete the folder and release again"
        ]
    else:
        release = Packed.in_workspace(ws.root, version)
        problems = [*verified(release).problems, *_since_packing(ws, release.manifest, review)]
        problems = problems or [*_out_of_date(ws, release, review), *_unfit_for_public(release.manifest, public_at)]
    if problems:
        raise Refused(f"{version} cannot be published:", dict.fromkeys(problems))
    return release


def _since_packing(ws: Workspace, manifest: Manifest, review: Review) -> Iterator[str]:
    """What the workspace has learnt that the release cannot know."""
    last = next(ws.store.log_lines(after=manifest.log_length - 1), None)
    if manifest.log_length and (last and last[2]) != manifest.log_head:
        yield "the review log was rewritten after this release was packed"
    if rejected := [case_id for case_id in manifest.cases if case_id not in review.standings]:
        yield f"rejected since this release was packed: {some_of(rejected)}"
    standings = [review.standings[case_id] for case_id in manifest.cases if case_id in review.standings]
    if changed := [s.case.id for s in standings if s.content_hash != manifest.cases[s.case.id].content_hash]:
        yield f"changed since this release was packed, so a new version is needed: {some_of(changed)}"
    if not manifest.obstacles and (private := [each.case.id for each in standings if each.case.local_only]):
        yield f"marked local_only since this release was packed, so they cannot go to the Hub: {some_of(private)}"
    if not manifest.answers_apart and ws.config.release.answers != TOGETHER:
        yield (
            "it holds the answers, and casewright.yaml now keeps them apart. Pack it again, or set release.answers "
            f"to {TOGETHER}"
        )
    if withdrawn := {*map(reviewer_key, manifest.reviewers.values())} - {
        *map(reviewer_key, ws.config.release.named_reviewers)
    }:
        yield f"it names reviewers who are no longer in release.named_reviewers: {', '.join(sorted(withdrawn))}"
    yield from () if manifest.draft else blocking(standings)


def _out_of_date(ws: Workspace, release: Packed, review: Review) -> Iterator[str]:
    """A tag is for good, so what the card would state wrongly is refused before there is one."""
    again = f"Delete {release.folder}, and release again"
    cases = release.records() if release.has_answers else ()
    if changed := [case.id for case in cases if works(case) != works(review.standings[case.id].case)]:
        yield f"a licence, a credit or a consent has changed since packing. {again}: {some_of(changed)}"
    if release.manifest.dataset != ws.config.dataset and not ws.store.fact(PUBLISHED.format(release.manifest.version)):
        yield f"`dataset:` in casewright.yaml has changed since packing, so the card has the old text. {again}"


def _unfit_for_public(manifest: Manifest, repo: str | None) -> Iterator[str]:
    if repo and not manifest.dataset.license:
        yield "it states no licence, so it cannot be public. Set dataset.license, delete its folder, and release again"
    if repo and manifest.dataset.repo and manifest.dataset.repo.casefold() != repo.casefold():
        yield f"its card is for {manifest.dataset.repo}. Publish it there, or leave out --public"


def _parts(release: Packed, repo: str, public: bool, answers_repo: str | None, gated: bool) -> list[_Part]:
    """The release's own folder, and then its answers' if they are to go."""
    manifest, last = release.manifest, {MANIFEST: release.digest}
    holds = "" if manifest.answers_apart else "The release holds the answers. "
    remedy = f"{holds}Pass --public if that is meant."
    own = _Part(release.folder, manifest.files | last, repo, "public" if public else "private", remedy)
    theirs = answers_repo or (None if manifest.answers in (TOGETHER, WITHHELD) else manifest.answers)
    if (answers_repo or gated) and not manifest.answers_apart:
        raise InputError(
            f"{manifest.version} was packed with its answers inside. Delete {release.folder}, and release it again "
            "with --answers ORG/NAME."
        )
    if not theirs:
        if gated:
            raise InputError("--gate-answers needs a repository for them. Add --answers-repo ORG/NAME.")
        return [own]
    if theirs.casefold() == repo.casefold():
        raise InputError(f"{repo} is also the answers' repository. Give the cases another.")
    if not release.has_answers:
        raise InputError(f"{answers_folder(release.folder)} is missing. Run the same `casewright release` again.")
    remedy = "Close it in its settings on the Hub, or name another with --answers-repo."
    remedy += "" if gated else " For one with manual approval, pass --gate-answers."
    access: Access = "gated" if gated else "private"
    return [own, _Part(answers_folder(release.folder), manifest.answer_files | last, theirs, access, remedy)]


def _warnings(manifest: Manifest, repo: str) -> Iterator[str]:
    if not manifest.dataset.license:
        yield "it states no licence, so nobody else may use it"
    if manifest.dataset.repo != repo:
        named = manifest.dataset.repo or "no repository"
        yield f"the card's loading code and citation name {named}, since dataset.repo was not {repo}"

"""Publishing: the gate is checked once more, and only then does anything leave the machine."""

import re
from dataclasses import dataclass
from pathlib import Path

from casewright.core.errors import InputError, Refused
from casewright.core.release_reader import MANIFEST, Manifest, altered_files, file_hash, read_manifest, release_folder
from casewright.core.workspace import PathLike, Workspace
from casewright.release.pack import closed_gate, packed_hash
from casewright.review.gate import blocking, some_of
from casewright.review.rounds import Review


@dataclass(frozen=True)
class Publication:
    """`files` gives each file's size in bytes. After a dry run, `commit` and `url` are None."""

    repo: str
    tag: str
    files: dict[str, int]
    commit: str | None
    url: str | None


def publish_release(
    workspace: PathLike, version: str, repo: str, *, public: bool = False, dry_run: bool = False
) -> Publication:
    """Upload a release as one commit and a tag. Raises `Refused`, with what is missing, until the gate is open."""
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", repo, re.ASCII):
        raise InputError(f"'{repo}' is not a repository name. Write it as ORG/NAME.")
    with Workspace(workspace) as ws, ws.exclusive():
        folder, review = release_folder(ws.root, version), Review.read(ws)
        if not folder.is_dir():
            if review.unfinished:
                raise closed_gate(review)
            raise InputError(f"{folder} does not exist. Run `casewright release {ws.root} {version}` first.")
        manifest = read_manifest(folder)
        if problems := _obstacles(ws, folder, manifest, review):
            raise Refused(f"{version} cannot be published:", problems)
        files = {name: (folder / name).stat().st_size for name in (*manifest.files, MANIFEST)}
        if dry_run:
            return Publication(repo, version, files, None, None)
        from casewright.release.hub import upload

        return Publication(repo, version, files, *upload(folder, list(files), repo, version, public))


def _obstacles(ws: Workspace, folder: Path, manifest: Manifest, review: Review) -> list[str]:
    if file_hash(folder / MANIFEST) != packed_hash(ws, folder.name):
        return [f"{folder / MANIFEST} is not the one that this workspace packed. Delete the folder and release again"]
    problems = altered_files(folder, manifest)
    if manifest.draft:
        problems.append("it is a draft. Finish the review, and release again without --draft")
    if manifest.log_length and review.log.hashes[manifest.log_length - 1 :][:1] != [manifest.log_head]:
        problems.append("the review log was rewritten after this release was packed")
    if rejected := [case_id for case_id in manifest.cases if case_id not in review.standings]:
        problems.append(f"rejected since this release was packed: {some_of(rejected)}")
    standings = [review.standings[case_id] for case_id in manifest.cases if case_id in review.standings]
    if changed := [
        each.case.id for each in standings if each.case.content_hash != manifest.cases[each.case.id].content_hash
    ]:
        problems.append(f"changed since this release was packed, so a new version is needed: {some_of(changed)}")
    cases = [each.case for each in standings]
    if private := [case.id for case in cases if case.local_only]:
        problems.append(
            f"marked local_only, so they cannot go to the Hub. Reject them, and release again: {some_of(private)}"
        )
    if borrowed := [case.id for case in cases if not all(credit.redistributable for credit in case.provenance.credits)]:
        problems.append(
            "made from videos with no licence to pass them on. Reject them, or add their list again with --license, "
            f"and release again: {some_of(borrowed)}"
        )
    return problems + blocking(standings)

"""What a release may hold of a workspace. A file or a field that is not named here is never packed."""

import json
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from casewright.core.case import Case, Credit
from casewright.core.errors import name_some
from casewright.dataset.manifest import COMMENTS, DEFINITION
from casewright.dataset.reader import ReleaseReader
from casewright.definition.loader import definition_path
from casewright.io.files import read_text
from casewright.io.yaml_comments import comments, without_comments
from casewright.release.changelog import Changelog
from casewright.release.privacy import PrivateText, has_local_path, is_public_url
from casewright.review.reviewers import reviewer_key
from casewright.workspace.defaults import DEFAULTS
from casewright.workspace.store import Store

_DEFINITION = {
    "taxonomy/{}.yaml": "briefs categories presets recipes rules scenes sim skills sounds suites",
    "prompts/{}.yaml": "default_briefs grounding phrases spoken",
    "prompts/leak/{}.yaml": "chinese events meanings things words",
    "prompts/models/{}.j2": "blind edit image inventory judge planner predict prereview question repair route "
    "rules_code rules_effect rules_induce rules_parse rules_refine rules_succeeds sound sufficiency validator video "
    "writer",
    "review/{}.yaml": "policy rubric",
}
PUBLIC_ATTRIBUTES = ("difficulty",)  # any other may be a note or a name, and needs `release.attributes`
_IN_OLDER_RELEASES = ("prompts/leak/weights.yaml", "taxonomy/evidence.yaml")
_CREDIT = {"item", "title", "author", "license", "url", "collection", "changes", "local_only", "redistributable"}
_ORIGINAL = {"case": "task", "sound": "description"}  # all that evaluation needs of an imported record
_RECORD = {
    **dict.fromkeys(("id", "suite", "category", "scene", "twin_group", "inputs", "hidden"), True),
    "provenance": {
        **dict.fromkeys(("source", "recipe", "quality", "seed", "tools", "license", "credit"), True),
        **dict.fromkeys(("original", "take", "rules", "uncorrected", "attributes"), True),
        "credits": {"__all__": _CREDIT},
    },
}
_FILE_NAME = re.compile(r".*\.[a-z][a-z0-9]{1,3}|.*\.3gp", re.IGNORECASE)
_TEMPLATE_COMMENT = re.compile(r"(?<=\{#)([-+]?)(.*?)([-+]?)(?=#\})", re.DOTALL)


def definition_names(recipes: Collection[str | None]) -> list[str]:
    """Name the files of the definition that Casewright reads, with the wording of these recipes alone."""
    fixed = (pattern.format(stem) for pattern, stems in _DEFINITION.items() for stem in stems.split())
    return [*fixed, *(f"prompts/cases/{recipe}.yaml" for recipe in sorted(filter(None, recipes)))]


def definition_file(root: Path, name: str) -> bytes | None:
    """Return a file of the definition without the user's own comments."""
    if not (path := definition_path(root, name)).is_file():
        return None
    text, shipped = read_text(path, 1), _default_text(name)
    if text == shipped:
        return text.encode()
    if name.endswith(".j2"):
        return _TEMPLATE_COMMENT.sub(lambda m: m[0] if m[0] in shipped else f"{m[1]} {m[3]}", text).encode()
    return without_comments(text, keep={match[0].rstrip() for match in comments(shipped)}).encode()


def public_credit(credit: Credit, referenced: bool = False) -> Credit:
    """Return a credit without notes, local paths, private addresses or the name of the user's own file.

    A `referenced` work keeps its file's name, by which readers find their own copy.
    """
    names = {name: "" for name in ("title", "author", "collection") if has_local_path(getattr(credit, name))}
    if not (referenced or names.get("collection", credit.collection)) and _FILE_NAME.fullmatch(credit.title):
        names["title"] = ""
    url = credit.url if is_public_url(credit.url) else ""
    return Credit(**credit.model_dump(include=_CREDIT)).replace(**names, url=url)


def public_record(case: Case, referenced: bool, attributes: Collection[str]) -> str:
    """Return a case as JSON for the answers, with only the named attributes."""
    made, credits = case.provenance, []
    for credit in (public_credit(each, referenced) for each in made.credits):
        named_by_user = credit.item.startswith("episode/")
        credits.append(credit.replace(item=f"episode/{case.id}") if named_by_user else credit)
    original = {
        name: {field: part.get(field)}
        for name, field in _ORIGINAL.items()
        if isinstance(part := made.original.get(name), dict)
    }
    name = None if has_local_path(made.credit or "") else made.credit
    kept = {key: value for key, value in made.attributes.items() if key in attributes}
    made = made.replace(credits=tuple(credits), original=original, credit=name, attributes=kept)
    unused = {} if kept else {"provenance": {"attributes"}}
    return case.replace(provenance=made).model_dump_json(include=_RECORD, exclude=unused)  # type: ignore[arg-type]


def private_text(store: Store, named_reviewers: Collection[str]) -> PrivateText:
    """Return a detector of private text, which knows every reviewer who did not agree to be named."""
    return PrivateText(store.reviewers().keys() - set(map(reviewer_key, named_reviewers)))


def private_contents(release: ReleaseReader, recipes: Collection[str | None], private: PrivateText) -> Iterator[str]:
    """Say what a packed release holds that the allow-list, or the present list of reviewers, would keep back."""
    manifest, prefix = release.manifest, f"{DEFINITION}/"
    packed = [name.removeprefix(prefix) for name in manifest.files if name.startswith(prefix)]
    if strays := sorted(set(packed).difference(definition_names(recipes), _IN_OLDER_RELEASES)):
        yield f"it holds files that are no part of the definition: {name_some(strays)}"
    if noted := [name for name in packed if name not in strays and _has_private_comment(release, name, private)]:
        yield f"comments that name a person or a local path are in {name_some(noted)}"
    changes = changelog.changes() if (changelog := Changelog.of(release)) else ()
    if noted := [each for change in changes if private.found_in(list(change.reasons)) for each in change.ids]:
        yield f"the changelog names a reviewer, an e-mail address or a local path, on {name_some(noted)}"
    if not release.has_answers:
        return
    referenced = {case_id for case_id, _ in release.references}
    if noted := [case.id for case in release.records() if _has_private_field(case, case.id in referenced, private)]:
        yield f"notes on consent, local paths or file names are in the records of {name_some(noted)}"
    rows = release.rows(COMMENTS, ["case_id", "record"]) if COMMENTS in manifest.configs else ()
    if noted := sorted({row["case_id"] for row in rows if private.found_in(json.loads(row["record"]))}):
        yield f"it holds comments that name a reviewer, an e-mail address or a local path, on {name_some(noted)}"


def _default_text(name: str) -> str:
    return read_text(DEFAULTS / name, 1) if (DEFAULTS / name).is_file() else ""


def _has_private_comment(release: ReleaseReader, name: str, private: PrivateText) -> bool:
    shipped = _default_text(name)
    text = (release.folder / DEFINITION / name).read_text("utf-8", errors="replace")
    return any(each not in shipped and private.found_in(each) for each in re.findall(r"(?<!\S)\{?#.*\S", text))


def _has_private_field(case: Case, referenced: bool, private: PrivateText) -> bool:
    made = case.provenance
    changed = any(public_credit(each, referenced) != each.replace(consent="") for each in made.credits)
    return changed or PrivateText(()).found_in([made.original, made.beside])

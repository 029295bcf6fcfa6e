"""Checks that what a manifest states agrees with the release's card, its Croissant record and its rows."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from casewright.core.config import DatasetConfig
from casewright.core.hashing import digest
from casewright.core.licenses import license_id
from casewright.dataset.manifest import CARD, CROISSANT, LOG, MANIFEST
from casewright.dataset.reader import ReleaseReader
from casewright.release.citation import hub_page, semantic_version

UNTITLED = "Untitled benchmark"
_DIGEST_LINE = re.compile(r"<!-- Digest of manifest\.json, less its lists of files: (\w+) -->\s*\Z")
_STATEMENTS = {
    "uses": "rai:dataUseCases",
    "limitations": "rai:dataLimitations",
    "biases": "rai:dataBiases",
    "personal_information": "rai:personalSensitiveInformation",
    "social_impact": "rai:dataSocialImpact",
    "description": "description",
}


def digest_line(manifest_json: str) -> str:
    """Return the card's last line. The manifest lists the card's hash, so the card covers all but those lists."""
    stated = {key: value for key, value in json.loads(manifest_json).items() if key not in ("files", "answer_files")}
    return f"<!-- Digest of manifest.json, less its lists of files: {digest(stated)} -->"


def has_digest(release: ReleaseReader) -> bool:
    """Return whether the card ends with the manifest's digest, which older releases lack."""
    return bool(_DIGEST_LINE.search(release.text(CARD)))


def card_header(release: ReleaseReader) -> Mapping[str, Any]:
    """Return the card's YAML metadata, which is empty if it cannot be read."""
    try:
        header = YAML(typ="safe").load(release.text(CARD).partition("\n---\n")[0])
    except YAMLError:
        return {}
    return header if isinstance(header, dict) else {}


def find_disagreements(release: ReleaseReader) -> Iterator[str]:
    """Yield each disagreement. The files' hashes must have been checked."""
    if missing := [name for name in (CARD, CROISSANT) if name not in release.manifest.files]:
        yield f"{MANIFEST} does not list {' or '.join(missing)}"
        return
    line = _DIGEST_LINE.search(release.text(CARD))
    digest_matches = line and line[0].strip() == digest_line(release.text(MANIFEST))
    on_card = [*_against_header(release), *(() if digest_matches else _against_croissant(release))]
    for where, keys in (("the card", on_card), ("the rows", list(_against_rows(release)))):
        if keys:
            yield f"{MANIFEST} disagrees with {where} on: {', '.join(dict.fromkeys(keys))}"
    if line and not digest_matches:
        yield f"{MANIFEST} was changed after packing: it does not have the digest that the card states"


def _against_header(release: ReleaseReader) -> Iterator[str]:
    header, dataset = card_header(release), release.manifest.dataset
    shown = header.get("license_name") or header.get("license")
    if (license_id(str(shown)) if shown else None) != (dataset.license or None):
        yield "license"
    if header.get("pretty_name") != (dataset.title or UNTITLED):
        yield "title"
    if "\n> **Draft.** " in release.text(CARD) and not release.manifest.draft:
        yield "draft"


def _against_croissant(release: ReleaseReader) -> Iterator[str]:
    """Yield the keys on which the Croissant record differs. Its template is the user's, so it may lack any."""
    try:
        record = dict(json.loads(release.text(CROISSANT)))
    except (ValueError, TypeError):
        record = {}
    dataset: DatasetConfig = release.manifest.dataset
    if isinstance(people := record.get("creator"), list):
        record["creator"] = tuple(each.get("name") if isinstance(each, dict) else each for each in people)
    stated = {
        "version": ("version", semantic_version(release.manifest.version)),
        "authors": ("creator", dataset.authors),
        "date": ("datePublished", str(dataset.date)),
        "repo": ("url", dataset.repo and hub_page(dataset.repo)),
        **{key: (field, text) for key, field in _STATEMENTS.items() if (text := getattr(dataset, key))},
    }
    yield from (key for key, (field, value) in stated.items() if record.get(field, value) != value)


def _against_rows(release: ReleaseReader) -> Iterator[str]:
    manifest = release.manifest
    for name, config in manifest.configs.items():
        if release.has_answers or manifest.answer_files.keys().isdisjoint(config.files):
            canaries = [row["canary"] == manifest.canary for row in release.rows(name, ["canary"])]
            if not all(canaries):
                yield "canary"
            if len(canaries) != config.rows:
                yield f"the number of rows in {name}"
    if manifest.log_length != (manifest.configs[LOG].rows if LOG in manifest.configs else 0):
        yield "log_length"
    qualities = {case.provenance.quality for case in release.records()} - {None} if release.has_answers else set()
    if qualities and manifest.build.get("quality") not in list(qualities):
        yield "quality"

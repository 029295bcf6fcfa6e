"""The dataset card and the Croissant record. Every figure in them is counted from the release."""

import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from ruamel.yaml import YAML

from casewright.core.config import WITHHELD
from casewright.core.errors import InputError, name_some
from casewright.core.hashing import digest
from casewright.core.model_config import ROLES
from casewright.dataset.manifest import ANSWERS, CARD, COMMENTS, CROISSANT, LOG, REFERENCES, Manifest
from casewright.definition.loader import definition_path
from casewright.definition.review_policy import REVIEWER_KINDS
from casewright.io.files import read_text, write_atomic
from casewright.io.templates import render
from casewright.media import Blob
from casewright.release import card_images
from casewright.release.allow_list import private_text
from casewright.release.card_images import ChartPanel
from casewright.release.changelog import CHANGELOG, Changelog
from casewright.release.citation import bibtex, hub_page, semantic_version
from casewright.release.history import ReleaseHistory
from casewright.release.hub_configs import WrittenConfig
from casewright.release.inventory import GENERATED, IMPORTED, ORIGINS, SIMULATED, ReleaseInventory
from casewright.release.manifest_checks import UNTITLED, digest_line
from casewright.review import statistics
from casewright.review.rounds import REJECTED_BY
from casewright.workspace.store import Store
from casewright.workspace.workspace import Workspace

_SIZES = ((1000, "n<1K"), (10_000, "1K<n<10K"), (100_000, "10K<n<100K"), (1_000_000, "100K<n<1M"))


@dataclass(frozen=True)
class DatasetCard:
    """The writer of a release's card, figures, changelog and Croissant record.

    `manifest` lists the data files, and not yet those that the card adds. `records` is a snapshot of the store.
    """

    ws: Workspace
    records: Store
    inventory: ReleaseInventory
    manifest: Manifest
    tables: Mapping[str, WrittenConfig]

    def write(self, folder: Path, answers: Path) -> list[str]:
        """Write them into `folder`, and the answers' own into `answers` if they are apart. Return any warnings."""
        manifest, apart = self.manifest, self.manifest.answers_apart
        shown = {name: table for name, table in self.tables.items() if not (table.hidden and apart)}
        values = self._about() | self._contents() | self._checks() | self._reviewing() | {"tables": shown}
        self._draw(folder / "figures")
        values["examples"] = self._examples(folder)
        changelog = self._write_changelog(folder, answers)
        values["changelog"] = self._fill("changelog.md", values | {"log": changelog}).strip() if changelog else ""
        write_atomic(folder / CARD, self._page("README.md", shown, values))
        try:
            croissant = json.loads(self._fill("croissant.json", values))
        except json.JSONDecodeError as error:
            template = self._template("croissant.json")
            raise InputError(f"{template} does not give valid JSON ({error}). Correct the template.") from None
        write_atomic(folder / CROISSANT, json.dumps(croissant, indent=2).encode())
        if apart:
            hidden = [name for name in manifest.configs if name not in shown]
            write_atomic(answers / CARD, self._page("answers.md", hidden, values))
        return list(_changelog_warnings(changelog)) if changelog else []

    @property
    def _suites(self) -> list[str]:
        """The suites that have released cases, in the order of suites.yaml."""
        return sorted(self.inventory.layouts, key=self.inventory.taxonomy.suites.position)

    def _write_changelog(self, folder: Path, answers: Path) -> Changelog | None:
        """Write the changelog and return it, if there are earlier versions. The answers' own copy has the reasons."""
        history = ReleaseHistory(self.ws.root, self.records, self.manifest, self.inventory.unfinished)
        if history.is_first:
            return None
        private = private_text(self.records, self.ws.config.release.named_reviewers)
        public = history.changelog(private, public=True)
        write_atomic(folder / CHANGELOG, public.model_dump_json(indent=1).encode())
        if self.manifest.answers_apart:
            whole = history.changelog(private, public=False)
            write_atomic(answers / CHANGELOG, whole.model_dump_json(indent=1).encode())
        return public

    def _template(self, name: str) -> Path:
        return definition_path(self.ws.root, f"data_cards/{name}.j2")

    def _fill(self, name: str, values: Mapping[str, object]) -> str:
        template = self._template(name)
        return render(
            read_text(template, 1), values, template, {"text": _as_text, "prose": _as_prose, "fenced": _fenced}
        )

    def _page(self, template: str, configs: Iterable[str], values: Mapping[str, object]) -> bytes:
        dataset, hashes = self.manifest.dataset, self.manifest.files | self.manifest.answer_files
        other = {"license": "other", "license_name": dataset.license, "license_link": dataset.license_link}
        header = {
            "pretty_name": values["title"],
            **({} if not dataset.license else other if dataset.license_link else {"license": dataset.license}),
            "tags": ["benchmark", "world-models", "casewright"],
            "size_categories": [
                next((name for most, name in _SIZES if len(self.inventory.entries) < most), "1M<n<10M")
            ],
            "configs": [
                {
                    "config_name": name,
                    # `datasets` keys its cache of a folder by this header, and would give an earlier draft's rows.
                    "description": f"Content {digest([hashes[file] for file in self.tables[name].entry.files])[:16]}",
                    **({} if at else {"default": True}),
                    "data_files": [{"split": "test", "path": f"data/{name}/test-*.parquet"}],
                }
                for at, name in enumerate(configs)
            ],
        }
        YAML().dump(header, front := io.StringIO())
        body, last = self._fill(template, values).strip(), digest_line(self.manifest.model_dump_json())
        if template == "README.md" and str(values["changelog"]) not in body:  # an older template has no place for it
            body += f"\n\n{values['changelog']}"
        return f"---\n{front.getvalue()}---\n\n{body}\n\n{last}\n".encode()

    def _about(self) -> dict[str, object]:
        manifest, dataset = self.manifest, self.manifest.dataset
        suites, declared = self._suites, self.inventory.taxonomy.suites
        own = [suite.lower() for suite in suites]
        return {
            "title": dataset.title or UNTITLED,
            "release": manifest,
            "dataset": dataset,
            "url": dataset.repo and hub_page(dataset.repo),
            "citation": bibtex(dataset, manifest.version),
            "semver": semantic_version(manifest.version),
            "total": len(manifest.cases),
            "suites": {suite: len(self.inventory.layouts[suite].sort_keys) for suite in suites},
            "configs": own,
            "definitions": {suite: declared[suite].model_dump() for suite in suites},
            "attributes": sorted(self.inventory.attributes),
            "ablations": [name for name in self.tables if name not in (*own, ANSWERS, COMMENTS, LOG, REFERENCES)],
            "answers_repo": manifest.answers if manifest.answers_apart and manifest.answers != WITHHELD else None,
        }

    def _contents(self) -> dict[str, object]:
        contents, dataset = self.inventory.contents, self.manifest.dataset
        suites = self.inventory.taxonomy.suites
        quotas = {suite: int(self.records.metadata(f"quota/{suite}") or 0) for suite in suites}
        files = Counter(origin for origin, _ in contents.files.elements())
        unknown = dataset.synthetic if files[IMPORTED] else False
        return {
            "composition": [
                dict(zip(("suite", "category", "source"), key, strict=True))
                | {"cases": contents.composition[key], "twinned": contents.twinned[key]}
                for key in sorted(contents.composition, key=lambda key: (suites.position(key[0]), key))
            ],
            "variety": {suite: contents.variety[suite].counts() for suite in self._suites},
            "levels": {suite: own for suite in self._suites if (own := contents.variety[suite].by_level())},
            "category_sizes": list(Counter(key[:2] for key in contents.composition.elements()).values()),
            "shortfalls": [
                {"suite": suite, "asked": asked, "released": contents.built[suite]}
                for suite, asked in quotas.items()
                if contents.built[suite] < asked
            ],
            "media": [
                {"origin": origin, "share": files[origin] / files.total()}
                | {kind: contents.files[origin, kind] for kind in ("image", "audio", "video")}
                for origin in ORIGINS
                if files[origin]
            ],
            "synthetic": True if files[SIMULATED] or files[GENERATED] else unknown,
            "drafts": contents.qualities["draft"],
            "references": contents.references,
            "licenses": sorted(contents.licenses.items()),
            # Sorted, and without case ids: a recording's title beside its case would give the answer away.
            "credits": sorted(contents.credits, key=lambda c: (c.collection, c.author, c.title, str(c))),
            "models": sorted(item for item in contents.tools.items() if item[0][0] in ROLES),
        }

    def _funnel(self) -> list[tuple[str, int, int]]:
        """List each check, the cases that it took out, and those then left. A rejected twin takes its group with it."""
        rejections = sorted(self.records.rejections().items(), key=lambda each: each[0] == REJECTED_BY)
        if self.inventory.left_out:
            rejections.append(("unfinished", len(self.inventory.left_out)))
        left = len(self.inventory.entries) + sum(count for _, count in rejections)
        steps = [("candidates", 0, left)]
        for check, count in rejections:
            left -= count
            steps.append((check, count, left))
        return steps

    def _checks(self) -> dict[str, object]:
        contents = self.inventory.contents
        return {
            "funnel": self._funnel(),
            "audits": sorted(contents.audits.items()),
            "audit_tiers": sorted(contents.tiers.items()),
            "sufficient": contents.sufficient,
            "reopened": len(self.inventory.reopened),
            "removed_on_results": len(self.inventory.reopened - self.inventory.entries.keys()),
            "removed_after_evaluation": self.inventory.removed_after_evaluation,
            "whole_set": self.inventory.whole_set,
        }

    def _reviewing(self) -> dict[str, object]:
        counts, gate = self.inventory.reviewing, self.inventory.gate
        kinds = {kind: [n for (each, _), n in counts.counted.items() if each == kind] for kind in REVIEWER_KINDS}
        units: dict[str, Counter[statistics.Unit]] = {
            kind: counts.units[kind] for kind in REVIEWER_KINDS if counts.units[kind]
        }
        if counts.units[""] and counts.units[""] not in units.values():
            units["all kinds"] = counts.units[""]
        return {
            "policy": gate.policy,
            "rounds": gate.closed,
            "criteria": [
                {"first": numbers[0], "last": numbers[-1], "names": names}
                for names, same in groupby(gate.closed, lambda number: gate.closed[number].criteria)
                if (numbers := list(same))
            ],
            "kinds": [
                {"kind": k, "verdicts": sum(given), "reviewers": len(given)} for k, given in kinds.items() if given
            ],
            "uncounted": counts.uncounted,
            "agreement": {kind: statistics.agreement(each, gate.closed_criteria) for kind, each in units.items()},
            "guesses": statistics.guesses(counts.guessed, gate.suites),
            "edited": counts.edited,
            "disputed": counts.disputed,
            "advised": counts.advised,
        }

    def _draw(self, folder: Path) -> None:
        bars: dict[str, dict[str, dict[str, int]]] = {suite: {} for suite in self._suites}
        for (suite, category, source), count in sorted(self.inventory.contents.composition.items()):
            bars[suite].setdefault(category.replace("_", " "), {})[source] = count
        steps = [(name.replace("_", " "), {"left": left, "taken out": out}) for name, out, left in self._funnel()]
        charts = {
            "composition": card_images.chart(
                [ChartPanel(suite, list(each.items())) for suite, each in bars.items()], 2
            ),
            "funnel": card_images.chart([ChartPanel("Cases left after each check", steps)], 1),
        }
        for name, chart in charts.items():
            if name != "funnel" or len(steps) > 1:
                write_atomic(folder / f"{name}.svg", self._fill("bars.svg", chart).encode())

    def _examples(self, folder: Path) -> list[dict[str, object]]:
        """Draw the first case of each suite whose media may be shown.

        The card is widely copied, so it has no answer.
        """
        examples: list[dict[str, object]] = []
        for suite in self._suites:
            layout = self.inventory.layouts[suite]
            if first := next((each for each in layout.ids if each in layout.showable), None):
                case, path = self.records.case(first), f"figures/{suite.lower()}.jpg"
                blobs = [Blob(file, self.ws.store.media.read(case, file)) for file in case.inputs.media.values()]
                if blobs:
                    write_atomic(folder / path, card_images.input_strip(blobs))
                picture = path if blobs else None
                examples.append({"suite": suite, "category": case.category, "inputs": case.inputs, "picture": picture})
        return examples


def _changelog_warnings(changelog: Changelog) -> Iterator[str]:
    if changelog.missing:
        yield (
            "the changelog leaves out these versions, whose folders in releases/ are gone, damaged or not this "
            f"workspace's: {', '.join(changelog.missing)}"
        )
    if private := [
        each for change in changelog.versions[-1].changes if "private" in change.omitted for each in change.ids
    ]:
        yield f"the changelog leaves out a reason that has a reviewer's name or a private address: {name_some(private)}"


def _as_text(value: object) -> str:
    """Escape a value so that Markdown shows it as it is, on one line."""
    line = re.sub(r"([\\`*\[\]<>|#&~!$]|\b_|_\b)", r"\\\1", " ".join(str(value).split()))
    return re.sub(r"^(\d*)([-+=]|(?<=\d)[.)](?= ))", r"\1\\\2", line)


def _as_prose(text: str) -> str:
    """Escape text as `_as_text` does, but keep its paragraphs and lists."""
    lines = (re.fullmatch(r"\s*([-*] |\d+\. )?(.*)", line) for line in text.strip().splitlines())
    return "\n".join(f"{line[1] or ''}{_as_text(line[2])}" for line in lines if line)


def _fenced(text: str, language: str) -> str:
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", text)))
    return f"{fence}{language}\n{text}\n{fence}"

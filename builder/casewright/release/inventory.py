"""Takes the inventory of a release in one pass: which cases pass the gate, and all that the manifest and card count.

It keeps a few hashes for each case and never the case itself, so that a large release packs in little more memory.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from casewright.audit.checks.side_channels import SideChannelChecker
from casewright.audit.leaks.checker import PromptCase
from casewright.audit.report import WHOLE_SET, WholeSetSummary, set_digest
from casewright.core.case import Case, Credit, MediaKind, Suite
from casewright.core.config import Config
from casewright.core.errors import list_by_cause
from casewright.core.licenses import license_id
from casewright.core.model_config import ROLES
from casewright.dataset.manifest import CaseEntry
from casewright.definition.taxonomy import Taxonomy
from casewright.io.tables import plain_name
from casewright.release import ablations
from casewright.release.allow_list import PUBLIC_ATTRIBUTES, public_credit
from casewright.release.license_check import LicenseChecker, credited_works
from casewright.release.variety import Variety
from casewright.review import statistics
from casewright.review.entries import Advice, CaseLogEntry, Dispute, Edit, Reopening, Verdict
from casewright.review.gate import CaseStatus, Gate
from casewright.review.log_reader import LogReader
from casewright.workspace.store import Store

SIMULATED, GENERATED, RECORDED, IMPORTED = ORIGINS = ("simulated", "generated", "recorded", "imported")


def origin(case: Case, role: str) -> str:
    """Return how one of a case's files was made. Imports and plug-ins' sources do not say, and count as imported."""
    made = case.provenance
    if made.source != "library":
        return {"sim": SIMULATED, "generated": GENERATED}.get(made.source, IMPORTED)
    if case.inputs.media[role].kind == "image" and not made.credits[0].item.startswith(
        ("picture/", "episode/")
    ):  # drawn for a recorded sound
        return GENERATED if "image" in made.tools else SIMULATED
    return RECORDED


@dataclass
class SuiteLayout:
    """What a suite's config needs.

    `sort_keys` holds each case's sort key and id, and `sound_twins` the twin whose sound it can get. `showable` are the
    cases that may be drawn on the card.
    """

    sort_keys: list[tuple[str, str]] = field(default_factory=list)
    media: dict[str, MediaKind] = field(default_factory=dict)
    controlled: bool = False
    sound_twins: dict[str, str] = field(default_factory=dict)
    showable: set[str] = field(default_factory=set)

    @property
    def ids(self) -> list[str]:
        return [case_id for _, case_id in sorted(self.sort_keys)]


@dataclass
class ContentCounts:
    """Counts of the released cases."""

    composition: Counter[tuple[Suite, str, str]] = field(default_factory=Counter)
    twinned: Counter[tuple[Suite, str, str]] = field(default_factory=Counter)
    built: Counter[Suite] = field(default_factory=Counter)
    files: Counter[tuple[str, MediaKind]] = field(default_factory=Counter)
    qualities: Counter[str] = field(default_factory=Counter)
    licenses: Counter[tuple[str, str]] = field(default_factory=Counter)
    credits: set[Credit] = field(default_factory=set)
    tools: Counter[tuple[str, str]] = field(default_factory=Counter)
    audits: Counter[str] = field(default_factory=Counter)
    tiers: Counter[str] = field(default_factory=Counter)
    sufficient: Counter[bool] = field(default_factory=Counter)
    variety: dict[Suite, Variety] = field(default_factory=lambda: defaultdict(Variety))
    references: int = 0

    def add(self, status: CaseStatus, referenced: bool) -> None:
        case, made, audit = status.case, status.case.provenance, status.audit
        self.composition[case.suite, case.category, made.source] += 1
        self.twinned[case.suite, case.category, made.source] += bool(case.twin_group)
        self.variety[case.suite].add(case)
        self.built[case.suite] += bool(made.recipe)
        self.files.update((origin(case, role), file.kind) for role, file in case.inputs.media.items())
        if made.quality:
            self.qualities[made.quality] += 1
        works = map(public_credit, credited_works(case))
        self.licenses.update({(license_id(work.license), work.collection) for work in works})
        self.credits.update(public_credit(credit, referenced).replace(item="") for credit in made.credits)
        self.tools.update(made.tools.items())
        self.audits[audit.verdict if audit else "not run"] += 1
        self.tiers.update(audit.tiers if audit else ())
        if audit and audit.sufficient is not None:
            self.sufficient[audit.sufficient] += 1
        self.references += referenced

    def names_in_use(self, models: bool) -> dict[str, tuple[str, ...]]:
        """Return the models of each role, or the versions of each library."""
        names = sorted({name for name, _ in self.tools if (name in ROLES) == models})
        return {name: tuple(sorted(value for each, value in self.tools if each == name)) for name in names}


@dataclass
class ReviewCounts:
    """Counts from the closed rounds. `counted` is by kind and reviewer, and `units` by kind, or '' for all together."""

    counted: Counter[tuple[str, str]] = field(default_factory=Counter)
    uncounted: Counter[str] = field(default_factory=Counter)
    units: defaultdict[str, Counter[statistics.Unit]] = field(default_factory=lambda: defaultdict(Counter))
    guessed: Counter[statistics.GuessOutcome] = field(default_factory=Counter)
    advised: Counter[str] = field(default_factory=Counter)
    edited: int = 0
    disputed: int = 0

    def add(self, gate: Gate, status: CaseStatus, entries: Sequence[CaseLogEntry]) -> None:
        self.counted.update((v.kind, v.reviewer) for v in status.verdicts if v.round in gate.closed)
        self.uncounted.update(e.kind for e in entries if isinstance(e, Verdict) and not gate.counts(e.kind, e.round))
        self.guessed.update(statistics.counted_guesses(gate, status, entries))
        self.advised.update({entry.model for entry in entries if isinstance(entry, Advice)})
        self.edited += any(isinstance(entry, Edit) and entry.cause == "revised" for entry in entries)
        self.disputed += any(isinstance(entry, Dispute) for entry in entries)

    def add_agreement(self, gate: Gate, entries: Iterable[CaseLogEntry]) -> None:
        """Count a case's verdicts for agreement. Unreleased cases count too, or the hardest would be left out."""
        verdicts = statistics.closed_verdicts(gate, entries)
        for kind in {"", *(verdict.kind for verdict in verdicts)}:
            self.units[kind].update(statistics.shared_units(v for v in verdicts if kind in ("", v.kind)))


class ReleaseInventory:
    """The cases of a release, with their counts and obstacles. With `finished_only`, unfinished cases are left out.

    `misfits` are the cases whose inputs are not those that their suite declares.
    """

    def __init__(self, root: Path, store: Store, log: LogReader, config: Config, finished_only: bool) -> None:
        self._root, self.taxonomy, self.gate = root, Taxonomy.load(root), log.gate(root)
        self.licensing = LicenseChecker(root, self.taxonomy, config.dataset.license)
        self._chosen_attributes = {*PUBLIC_ATTRIBUTES, *map(plain_name, config.release.attributes)}
        self._found_attributes: set[str] = set()
        self.misfits: list[str] = []
        self.contents, self.reviewing = ContentCounts(), ReviewCounts()
        self.entries: dict[str, CaseEntry] = {}
        self.layouts: dict[Suite, SuiteLayout] = defaultdict(SuiteLayout)
        self.clips: set[str] = set()
        self.recipes: set[str | None] = set()
        self.left_out: list[str] = []
        self.reopened: set[str] = set()
        self.unfinished: dict[str, tuple[str, ...]] = {}
        self._faults: dict[str, tuple[str, ...]] = {}
        others = set(log.case_ids())
        for ids in store.group_ids():
            group, entries = [store.case(case_id) for case_id in ids], [log.about(case_id) for case_id in ids]
            others.difference_update(ids)
            statuses = self.gate.judge(zip(group, entries, strict=True), store.audits(group))
            for status, own in zip(statuses, entries, strict=True):
                self._count_history(status.case.id, own)
                if status.blockers:
                    self.unfinished[status.case.id] = status.blockers
                if finished_only and status.blockers:
                    self.left_out.append(status.case.id)
                else:
                    self._include(status, group)
                    self.reviewing.add(self.gate, status, own)
        for case_id in sorted(others):
            self._count_history(case_id, log.about(case_id))
        self.removed_after_evaluation = len(store.evaluated_ids() - self.entries.keys())
        whole = WholeSetSummary.model_validate_json(stored) if (stored := store.metadata(WHOLE_SET)) else None
        current = whole and whole.cases == set_digest(entry.content_hash for entry in self.entries.values())
        self.whole_set = whole if current else None

    @property
    def attributes(self) -> set[str]:
        """The names of the attributes that are published with the answers."""
        return self._found_attributes & self._chosen_attributes

    @property
    def private_attributes(self) -> set[str]:
        """The names of the attributes that stay in the workspace."""
        return self._found_attributes - self._chosen_attributes

    @property
    def obstacles(self) -> list[str]:
        """Why the release cannot be published, whatever the gate says, with every case at fault."""
        return list_by_cause(self._faults.items(), ", ".join)

    def _count_history(self, case_id: str, entries: Sequence[CaseLogEntry]) -> None:
        """Count a case's agreement and reopenings, whether or not it is released."""
        self.reviewing.add_agreement(self.gate, entries)
        if any(isinstance(entry, Reopening) for entry in entries):
            self.reopened.add(case_id)

    def _include(self, status: CaseStatus, group: Sequence[Case]) -> None:
        case, audit, layout = status.case, status.audit, self.layouts[status.case.suite]
        suite = self.taxonomy.suites.of(case)
        self.entries[case.id] = CaseEntry(
            suite=case.suite,
            category=case.category,
            content_hash=status.content_hash,
            inputs_digest=case.inputs_digest,
            hidden_digest=case.hidden_digest,
            evidence_hash=case.evidence_hash,
            audit=audit.verdict if audit else None,
            checker=audit.fingerprint if audit and audit.complete else None,
        )
        layout.sort_keys.append((case.order_key, case.id))
        layout.media |= {role: file.kind for role, file in case.inputs.media.items()}
        layout.controlled |= bool(case.inputs.controls or case.inputs.camera_path or case.inputs.parameters)
        if twin := ablations.sound_twin(case, group, ablations.swapped_role(suite)):
            layout.sound_twins[case.id] = twin.id
        if self.licensing.may_show(case):
            layout.showable.add(case.id)
        self.clips |= {role for role, file in case.hidden.reference.items() if file.kind == "video"}
        self._found_attributes.update(case.provenance.attributes)
        self.taxonomy.suites.require_same_roles(case)
        if {role: file.kind for role, file in case.inputs.media.items()} != suite.inputs:
            self.misfits.append(case.id)
        self.recipes.add(case.provenance.recipe)
        self.contents.add(status, referenced=bool(self.licensing.references(case)))
        if faults := tuple(dict.fromkeys((*self.licensing.obstacles(case), *self._id_leaks(case)))):
            self._faults[case.id] = faults

    def _id_leaks(self, case: Case) -> Iterator[str]:
        """Yield an obstacle if an id gives the answer away. A built case's id is a hash, and is not checked."""
        subject = PromptCase.of(case, self.taxonomy.hides_outcome(case.suite, case.category))
        if not case.provenance.recipe and self._channels.find_leak(subject, "id", case.id):
            yield "with an id that gives the answer away. Reject them, and import them under other ids"

    @cached_property
    def _channels(self) -> SideChannelChecker:
        return SideChannelChecker(self._root)

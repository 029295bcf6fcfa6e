"""One pass over a workspace's groups: who passes the gate, and all that the manifest and the card count.

It keeps a few hashes for each case and never the case itself, so that a large release packs in little more memory.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from casewright.audit.checks.side_channels import SideChannels
from casewright.audit.leaks.checker import PromptCase
from casewright.audit.report import WHOLE_SET, WholeSet, set_digest
from casewright.core.case import Case, Credit, MediaKind, Suite
from casewright.core.errors import list_by_cause
from casewright.core.model_config import ROLES
from casewright.dataset.manifest import CaseEntry
from casewright.definition.taxonomy import Taxonomy
from casewright.release import ablations
from casewright.release.allow_list import public_credit
from casewright.release.license_check import Licensing, works
from casewright.review import statistics
from casewright.review.entries import About, Advice, Dispute, Edit, Reopening, Verdict
from casewright.review.gate import CaseStatus, Gate
from casewright.review.log_reader import LogReader
from casewright.workspace.store import Store

SIMULATED, GENERATED, RECORDED, IMPORTED = ORIGINS = ("simulated", "generated", "recorded", "imported")


def origin(case: Case, role: str) -> str:
    """How one of its files was made. An import does not say, and nor does a plug-in's source."""
    made = case.provenance
    if made.source != "library":
        return {"sim": SIMULATED, "generated": GENERATED}.get(made.source, IMPORTED)
    if role == "image" and not made.credits[0].item.startswith(("picture/", "episode/")):  # drawn for a recorded sound
        return GENERATED if "image" in made.tools else SIMULATED
    return RECORDED


@dataclass
class SuiteLayout:
    """What a suite's config needs. `order` holds each case's place and id, and `lenders` whose sound it can get."""

    order: list[tuple[tuple[int, str], str]] = field(default_factory=list)
    media: dict[str, MediaKind] = field(default_factory=dict)
    controlled: bool = False
    lenders: dict[str, str] = field(default_factory=dict)
    showable: set[str] = field(default_factory=set)

    @property
    def ids(self) -> list[str]:
        return [case_id for _, case_id in sorted(self.order)]


@dataclass
class Contents:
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
    references: int = 0

    def add(self, standing: CaseStatus, referenced: bool) -> None:
        case, made, audit = standing.case, standing.case.provenance, standing.audit
        self.composition[case.suite, case.category, made.source] += 1
        self.twinned[case.suite, case.category, made.source] += bool(case.twin_group)
        self.built[case.suite] += bool(made.recipe)
        self.files.update((origin(case, role), file.kind) for role, file in case.inputs.media.items())
        self.qualities.update([made.quality] if made.quality else [])
        self.licenses.update({(work.license, work.collection) for work in map(public_credit, works(case))})
        self.credits.update(public_credit(credit, referenced).replace(item="") for credit in made.credits)
        self.tools.update(made.tools.items())
        self.audits[audit.verdict if audit else "not run"] += 1
        self.tiers.update(audit.tiers if audit else ())
        self.sufficient.update([audit.sufficient] if audit and audit.sufficient is not None else [])
        self.references += referenced

    def named(self, models: bool) -> dict[str, tuple[str, ...]]:
        """The models of each role, or the versions of each library."""
        names = sorted({name for name, _ in self.tools if (name in ROLES) == models})
        return {name: tuple(sorted(value for each, value in self.tools if each == name)) for name in names}


@dataclass
class Reviewing:
    """Counts from the closed rounds. `counted` is by kind and reviewer, and `units` by kind, or '' for all together."""

    counted: Counter[tuple[str, str]] = field(default_factory=Counter)
    uncounted: Counter[str] = field(default_factory=Counter)
    units: defaultdict[str, Counter[statistics.Unit]] = field(default_factory=lambda: defaultdict(Counter))
    guessed: Counter[statistics.GuessOutcome] = field(default_factory=Counter)
    advised: Counter[str] = field(default_factory=Counter)
    edited: int = 0
    disputed: int = 0

    def add(self, gate: Gate, standing: CaseStatus, entries: Sequence[About]) -> None:
        self.counted.update((v.kind, v.reviewer) for v in standing.verdicts if v.round in gate.closed)
        self.uncounted.update(e.kind for e in entries if isinstance(e, Verdict) and not gate.counts(e.kind, e.round))
        self.guessed.update(statistics.counted_guesses(gate, standing, entries))
        self.advised.update({entry.model for entry in entries if isinstance(entry, Advice)})
        self.edited += any(isinstance(entry, Edit) and entry.cause == "revised" for entry in entries)
        self.disputed += any(isinstance(entry, Dispute) for entry in entries)

    def compare(self, gate: Gate, entries: Iterable[About]) -> None:
        """Agreement also takes the cases that are not released, or it would leave out the hardest."""
        verdicts = statistics.closed_verdicts(gate, entries)
        for kind in {"", *(verdict.kind for verdict in verdicts)}:
            self.units[kind].update(statistics.shared_units(v for v in verdicts if kind in ("", v.kind)))


class ReleaseInventory:
    """With `finished_only`, the unfinished cases are left out."""

    def __init__(self, root: Path, store: Store, log: LogReader, license: str | None, finished_only: bool) -> None:
        self._root, self.taxonomy, self.gate = root, Taxonomy.load(root), log.gate(root)
        self.licensing = Licensing(root, self.taxonomy, license)
        self.contents, self.reviewing = Contents(), Reviewing()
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
            standings = self.gate.judge(zip(group, entries, strict=True), store.audits(group))
            for standing, own in zip(standings, entries, strict=True):
                self._look_back(standing.case.id, own)
                self.unfinished |= {standing.case.id: standing.blockers} if standing.blockers else {}
                if finished_only and standing.blockers:
                    self.left_out.append(standing.case.id)
                else:
                    self._include(standing, group)
                    self.reviewing.add(self.gate, standing, own)
        for case_id in sorted(others):
            self._look_back(case_id, log.about(case_id))
        self.removed_after_evaluation = len(store.evaluated_ids() - self.entries.keys())
        whole = WholeSet.model_validate_json(stored) if (stored := store.metadata(WHOLE_SET)) else None
        current = whole and whole.cases == set_digest(entry.content_hash for entry in self.entries.values())
        self.whole_set = whole if current else None

    @property
    def obstacles(self) -> list[str]:
        """Why the release cannot be published, whatever the gate says, with every case at fault."""
        return list_by_cause(self._faults.items(), ", ".join)

    def _look_back(self, case_id: str, entries: Sequence[About]) -> None:
        """At any case, whether or not it is released."""
        self.reviewing.compare(self.gate, entries)
        self.reopened |= {case_id for entry in entries if isinstance(entry, Reopening)}

    def _include(self, standing: CaseStatus, group: Sequence[Case]) -> None:
        case, audit, layout = standing.case, standing.audit, self.layouts[standing.case.suite]
        self.entries[case.id] = CaseEntry(
            suite=case.suite,
            category=case.category,
            content_hash=standing.content_hash,
            inputs_digest=case.inputs_digest,
            hidden_digest=case.hidden_digest,
            evidence_hash=case.evidence_hash,
            audit=audit.verdict if audit else None,
            checker=audit.fingerprint if audit and audit.complete else None,
        )
        layout.order.append((case.sort_key, case.id))
        layout.media |= {role: file.kind for role, file in case.inputs.media.items()}
        layout.controlled |= bool(case.inputs.controls or case.inputs.camera_path or case.inputs.parameters)
        layout.lenders |= {case.id: twin.id} if (twin := ablations.lender(case, group)) else {}
        layout.showable |= {case.id} if self.licensing.may_show(case) else set()
        self.clips |= {role for role, file in case.hidden.reference.items() if file.kind == "video"}
        self.recipes.add(case.provenance.recipe)
        self.contents.add(standing, referenced=bool(self.licensing.references(case)))
        if faults := tuple(dict.fromkeys((*self.licensing.obstacles(case), *self._telling(case)))):
            self._faults[case.id] = faults

    def _telling(self, case: Case) -> Iterator[str]:
        """A built case's id is a hash."""
        subject = PromptCase.of(case, self.taxonomy.hides_outcome(case.suite, case.category))
        if not case.provenance.recipe and self._channels.read(subject, "id", case.id):
            yield "with an id that gives the answer away. Reject them, and import them under other ids"

    @cached_property
    def _channels(self) -> SideChannels:
        return SideChannels(self._root)

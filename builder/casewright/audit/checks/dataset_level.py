"""The checks that look at all the cases together: shortcuts and near-duplicates."""

import os
from collections.abc import Hashable, Iterable, Sequence
from functools import partial

from casewright.audit.checks import CHECKS
from casewright.audit.checks.base import AuditCheck, CheckStage
from casewright.audit.report import AuditReport
from casewright.definition.suites import Suites
from casewright.models.encoder import FILES, load_encoder, sentence_vectors
from casewright.models.hub_cache import HubUnreachable

SHORTCUTS, DUPLICATES = "shortcuts", "duplicates"
_USES_ENCODER = "paraphrase"  # the check that a user skips to audit with no download


@CHECKS.register(DUPLICATES)
@CHECKS.register(SHORTCUTS)
class DatasetChecks(AuditCheck):
    """Finds shortcuts and near-duplicates in one pass, since both need the twins and the clusters of similar media."""

    stage = CheckStage.WHOLE_SET
    default = True

    def run(self, report: AuditReport) -> AuditReport:
        self.context.progress(0, 1, "whole set")
        from casewright.audit.whole_set.duplicates import across_groups, similar_media, similar_prompts, twin_keys

        cases = self.context.benchmark.cases
        twins, media = twin_keys(cases), similar_media(cases, self.context.media)
        if DUPLICATES in self.names:
            clusters = {"prompt": similar_prompts(cases), **media}
            found = (each for kind in clusters for each in across_groups(kind, clusters[kind], cases, twins))
            report = report.replace(duplicates=tuple(found))
        if SHORTCUTS in self.names:
            report = self._with_shortcuts(report, twins, (cluster for each in media.values() for cluster in each))
        return report

    def _with_shortcuts(
        self, report: AuditReport, twins: Sequence[Hashable], media_clusters: Iterable[list[int]]
    ) -> AuditReport:
        from casewright.audit.whole_set.choices import options_of
        from casewright.audit.whole_set.duplicates import fold_groups
        from casewright.audit.whole_set.shortcut_features import ProbeInput
        from casewright.audit.whole_set.shortcuts import MIN_GROUPS, ProbeInputs, count_answers, find_shortcuts

        context, cases = self.context, self.context.benchmark.cases
        groups = fold_groups(cases, twins, media_clusters)
        options = options_of(cases, twins, groups)
        has_alternatives = any(cases[at].text.alternatives for at in options)
        obstacle = self._encoder_obstacle() if has_alternatives else None
        threads = min(context.executor.slots, os.cpu_count() or 1)
        inputs = ProbeInputs(
            cases=cases,
            options=options,
            twins=twins,
            groups=groups,
            scan=context.media,
            evidence=ProbeInput(Suites.load(context.root), context.deciding),
            encode=None if obstacle else partial(sentence_vectors, progress=context.progress, threads=threads),
        )
        found = find_shortcuts(inputs)
        hiding = [case for case in cases if case.text.hides_outcome]
        answered = sum(bool(case.text.answer) for case in hiding)
        gaps = {
            "have no answer": len(hiding) - answered,
            "have no alternatives, no twin and no answer that recurs": answered - len(options),
            f"form fewer than {MIN_GROUPS} groups, once twins and shared media are kept together": len(options)
            - found.probed,
        }
        notes = [f"No shortcut was looked for in {n} of the cases: they {why}." for why, n in gaps.items() if n]
        if obstacle and found.probes:
            notes.append(f"The probes compared only words, and can miss common sense: {obstacle}.")
        report = report.replace(probes=found.probes, power=found.power, answers=tuple(count_answers(options)))
        return report.with_notes(*notes, *found.notes)

    def _encoder_obstacle(self) -> str | None:
        """Load the sentence encoder, or return why the probes must do without it."""
        if _USES_ENCODER in (name.strip().casefold() for name in self.context.options.skip):
            return f"--skip {_USES_ENCODER} leaves out the sentence encoder"
        try:
            load_encoder()
        except HubUnreachable:
            return f"the sentence encoder is not fetched, and the Hub cannot be reached. Run `{FILES.command}`"
        return None

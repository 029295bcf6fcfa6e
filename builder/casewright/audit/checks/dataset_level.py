"""The checks that look at all the cases together: shortcuts and near-duplicates."""

from collections.abc import Hashable, Iterable, Sequence

from casewright.audit.checks import CHECKS
from casewright.audit.checks.base import AuditCheck, CheckStage
from casewright.audit.report import AuditReport
from casewright.definition.loader import load_definition

SHORTCUTS, DUPLICATES = "shortcuts", "duplicates"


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
        from casewright.audit.whole_set.duplicates import fold_groups
        from casewright.audit.whole_set.shortcut_features import DecidingInputs
        from casewright.audit.whole_set.shortcuts import MIN_GROUPS, count_answers, find_shortcuts, options_of

        context, cases = self.context, self.context.benchmark.cases
        suites = load_definition(context.root, "taxonomy/evidence.yaml", dict[str, DecidingInputs])
        groups = fold_groups(cases, twins, media_clusters)
        options = options_of(cases, twins, groups)
        probes, probed = find_shortcuts(cases, options, groups, context.media, suites, context.deciding)
        hiding = sum(case.text.hides_outcome for case in cases)
        gaps = {
            "have no alternatives, no twin and no answer that recurs": hiding - len(options),
            f"form fewer than {MIN_GROUPS} groups, once twins and shared media are kept together": len(options)
            - probed,
        }
        notes = [f"No shortcut was looked for in {n} of the cases: they {why}." for why, n in gaps.items() if n]
        return report.replace(probes=tuple(probes), answers=tuple(count_answers(options))).with_notes(*notes)

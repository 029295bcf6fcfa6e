"""The checks that look at all the cases together."""

from collections.abc import Collection, Mapping, Sequence

from casewright.audit.benchmark import AuditCase
from casewright.audit.checks import duplicates
from casewright.audit.checks.shortcut_features import Deciding
from casewright.audit.checks.shortcuts import LEAST_GROUPS, count_answers, find_shortcuts, options_of
from casewright.audit.media_scan import Inspection
from casewright.audit.report import AuditReport
from casewright.audit.tiers import DUPLICATES, SHORTCUTS


def with_whole_set(
    report: AuditReport,
    members: Sequence[AuditCase],
    inspection: Inspection,
    suites: Mapping[str, Deciding],
    deciding: Collection[str],
) -> AuditReport:
    twins, media = duplicates.twin_names(members), duplicates.similar_media(members, inspection)
    if DUPLICATES in report.checks:
        clusters = {"prompt": duplicates.similar_prompts(members), **media}
        found = (each for kind in clusters for each in duplicates.across_groups(kind, clusters[kind], members, twins))
        report = report.replace(duplicates=tuple(found))
    if SHORTCUTS not in report.checks:
        return report
    groups = duplicates.fold_groups(members, twins, (cluster for each in media.values() for cluster in each))
    options = options_of(members, twins, groups)
    probes, probed = find_shortcuts(members, options, groups, inspection, suites, deciding)
    hiding = sum(member.subject.hides_outcome for member in members)
    gaps = {
        "have no alternatives, no twin and no answer that recurs": hiding - len(options),
        f"form fewer than {LEAST_GROUPS} groups, once twins and shared media are kept together": len(options) - probed,
    }
    notes = [f"No shortcut was looked for in {count} of the cases: they {why}." for why, count in gaps.items() if count]
    return report.replace(probes=tuple(probes), answers=tuple(count_answers(options)), notes=(*report.notes, *notes))

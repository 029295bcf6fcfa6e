"""What a plug-in needs to add an audit check: subclass `CaseCheck`, and register it in `CHECKS`."""

from casewright.audit.benchmark import Attachment, AuditCase
from casewright.audit.checks import CHECKS
from casewright.audit.checks.case_check import CaseCheck, Flag
from casewright.audit.leaks.checker import PromptCase
from casewright.workspace.records.audit import LEAK, UNSURE

__all__ = ["CHECKS", "LEAK", "UNSURE", "Attachment", "AuditCase", "CaseCheck", "Flag", "PromptCase"]

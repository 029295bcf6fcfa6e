"""The checks that an audit can run, by name. To add one, register an `AuditCheck` in a new file of this package.

Every audit imports all of these files, so a check makes its heavy imports when it runs.
"""

from casewright.audit.checks.base import AuditCheck
from casewright.core.registry import Registry

CHECKS: Registry[type[AuditCheck]] = Registry("check", __name__)

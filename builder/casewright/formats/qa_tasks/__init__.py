"""The formats `lmms-eval` and `inspect`: a release as multiple-choice tasks for those harnesses.

files/ holds what is copied into an export. It runs in the harness, without Casewright, so it is no package.
"""

from casewright.formats.base import Format, register_format
from casewright.formats.qa_tasks.inspect_ai import write_inspect
from casewright.formats.qa_tasks.lmms_eval import write_lmms_eval

register_format(Format(name="lmms-eval", write=write_lmms_eval))
register_format(Format(name="inspect", write=write_inspect))

"""Counts wrong `unchecked` verdicts and missed languages: python benchmarks/languages.py [FILE.jsonl...]

It audits the short prompts in benchmarks/languages.yaml, and the English or Chinese rows of any files that are named.
"""

import json
import sys
from pathlib import Path

from ruamel.yaml import YAML

from casewright.audit.leaks.checker import LeakChecker, PromptCase
from casewright.workspace.defaults import DEFAULTS

CHECKER = LeakChecker(DEFAULTS)


def unchecked(prompt, answer="It happens.", alternatives=()):
    """Return whether the checker takes the case for another language."""
    return CHECKER.audit(PromptCase("", prompt, answer, alternatives)).verdict == "unchecked"


prompts = YAML(typ="safe").load(Path(__file__).with_suffix(".yaml"))
wrong = [text for text in prompts["readable"] if unchecked(text)]
print(f"English and Chinese: {len(wrong)} of {len(prompts['readable'])} unchecked: {wrong}")
others = [text for texts in prompts["others"].values() for text in texts]
missed = [text for text in others if not unchecked(text)]
print(f"{len(prompts['others'])} other languages: {len(missed)} of {len(others)} missed: {missed}")
for path in map(Path, sys.argv[1:]):
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    count = sum(unchecked(row["prompt"], row["answer"], row["alternatives"]) for row in rows)
    print(f"{path.name}: {count} of {len(rows)} unchecked")

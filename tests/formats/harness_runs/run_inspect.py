"""Run in inspect_ai's own environment: FOLDER OUT. Writes the metrics of some mock models, and what they were sent."""

import base64
import hashlib
import json
import sys
from importlib.util import find_spec
from pathlib import Path

import inspect_ai
from inspect_ai.model import ModelOutput, ModelUsage, get_model

assert not find_spec("casewright")
folder, out = map(Path, sys.argv[1:])
found = {}


def run(export, reply, task_args=None, **options):
    records = [json.loads(line) for line in (export / "questions.jsonl").read_text().splitlines()]
    known = {(r["question"], *(Path(m["path"]).stem for m in r["media"])): r for r in records}

    def answer(messages, *_):
        """Know the question by its text and by the bytes of its media."""
        [message] = messages
        *media, text = message.content
        files = (base64.b64decode(getattr(part, part.type).partition(",")[2]) for part in media)
        record = known[text.text, *(hashlib.sha256(data).hexdigest()[:32] for data in files)]
        assert [part.type for part in media] == [each["kind"] for each in record["media"]]
        output = ModelOutput.from_content("mockllm", reply.format(record["answer"]))
        output.usage = ModelUsage()  # or the mock would download a tokenizer
        return output

    model = get_model("mockllm/model", custom_outputs=answer, memoize=False)
    [log] = inspect_ai.eval(
        str(export / "task.py"), model=model, task_args=task_args or {}, log_dir="logs", display="none", **options
    )
    assert log.status == "success", log.error
    return {name: each.value for name, each in log.results.scores[0].metrics.items()} | {"asked": len(log.samples)}


for name in ("demo", "own"):
    found[name] = {"A": run(folder / name, "A"), "oracle": run(folder / name, "I looked.\n\nThe answer is **{}**.")}
found["vague"] = run(folder / "own", "A ball falls.", {"suite": "story"})
found["local"] = run(folder / "own", "ANSWER: {}", {"local": True})
found["one"] = run(folder / "own", "{}", limit=1)
out.write_text(json.dumps(found))

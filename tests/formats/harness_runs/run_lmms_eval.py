"""Run in lmms-eval's own environment: FOLDER OUT. Writes the metrics of its dummy model, and of an oracle."""

import json
import sys
from importlib.util import find_spec
from pathlib import Path

import av
from lmms_eval.evaluator import simple_evaluate
from lmms_eval.models.simple.dummy import Dummy
from lmms_eval.protocol import ChatMessages
from lmms_eval.tasks import TaskManager

assert not find_spec("casewright")
folder, out = map(Path, sys.argv[1:])
found = {}


class Oracle(Dummy):
    """A chat model that decodes every file, and then reads the answer."""

    is_simple = False

    def generate_until(self, requests):
        return [self._reply(*request.args) for request in requests]

    def _reply(self, context, doc_to_messages, settings, doc_id, task, split):
        doc = self.task_dict[task][split][doc_id]
        messages = ChatMessages(messages=doc_to_messages(doc))
        pictures, clips, sounds = messages.extract_media()
        assert messages.messages[0].content[-1].text == context == doc["question"]
        assert [len(pictures), len(clips), len(sounds)] == [
            sum(each["kind"] == kind for each in doc["media"]) for kind in ("image", "video", "audio")
        ]
        assert all(picture.getbbox() for picture in pictures)
        assert all(next(av.open(path).decode(video=0)) for path in clips)
        assert all(next(av.open(path).decode(audio=0)) for path in sounds)
        return f"I looked.\n\nThe answer is **{doc['answer']}**."


def run(export, model, task="casewright_qa", **options):
    tasks = TaskManager(include_path=str(export), include_defaults=False)
    done = simple_evaluate(model=model, tasks=[task], task_manager=tasks, **options)
    metrics = {name.removesuffix(",none"): value for name, value in done["results"][task].items()}
    return metrics | {"asked": len(done["samples"][task])}


for name in ("demo", "own"):
    always_a = run(folder / name, "dummy", model_args="response=A,read_bytes=1")
    found[name] = {"A": always_a, "oracle": run(folder / name, Oracle())}
found["vague"] = run(folder / "own", Dummy("A ball falls."), "casewright_qa_story")
found["local"] = run(folder / "own", Oracle(), "local_casewright_qa")
found["one"] = run(folder / "own", Oracle(), limit=1)
out.write_text(json.dumps(found, default=str))

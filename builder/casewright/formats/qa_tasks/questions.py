"""What the tasks of both harnesses hold: the questions as records, their media, their credits and a README."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from casewright.core.case import MediaFile
from casewright.dataset import reply_parser
from casewright.dataset.questions import ChoiceQuestion, QuestionSet
from casewright.formats.writing import ExportRequest, Json, as_json
from casewright.io.templates import join_words, render

FILES = Path(__file__).with_name("files")


class QuestionExport:
    """A release's questions as `records`. `name` is the task's, and holds only small letters, digits and _."""

    def __init__(self, request: ExportRequest) -> None:
        found = QuestionSet(request.definition, request.cases)
        found.require_some(request.version)
        request.left_out |= found.left_out
        self._request, self._questions = request, list(found.questions.values())
        # Twins share files, and are scored together.
        self._local = {each.case.group for each in self._questions if request.is_local_only(each.case)}
        self.records = list(map(self._record, self._questions))
        title = "" if request.title == request.version else request.title
        plain = unicodedata.normalize("NFKD", title.casefold()).encode("ascii", "ignore").decode()
        self.name = "_".join([*(re.findall(r"[a-z0-9]+", plain[:40]) or ["casewright"]), "qa"])

    def shared_files(self, harness: str, for_local: str) -> Iterator[tuple[str, bytes]]:
        """Yield the files that do not depend on the harness. `for_local` is how to ask for `local_only` questions."""
        request, files = self._request, dict[str, tuple[ChoiceQuestion, str]]()
        for question in self._questions:
            files |= {_path(file): (question, role) for role, file in question.case.inputs.media.items()}
        for path, (question, role) in files.items():
            yield path, request.media(question.case, role)
        yield "reply_parser.py", Path(reply_parser.__file__).read_bytes()
        yield "qa_metrics.py", (FILES / "qa_metrics.py").read_bytes()
        yield "about.json", as_json(self._about())
        heard = dict.fromkeys(r["suite"] for r in self.records if any(m["kind"] == "audio" for m in r["media"]))
        values = {
            "harness": harness,
            "name": self.name,
            "count": len(self.records),
            "suites": list(dict.fromkeys(record["suite"] for record in self.records)),
            "heard": list(heard),
            "local": (local := sum(record["local_only"] for record in self.records)),
            "for_local": for_local,
        }
        yield "README.md", render((readme := FILES / "README.md.j2").read_text("utf-8"), values, readme).encode()
        if heard:
            request.warn(f"{join_words(heard)}: these questions have sound. Report them only for a model that hears it")
        if local:
            request.warn(f"{local} questions have local_only media. They are asked only with {for_local}")

    def _record(self, question: ChoiceQuestion) -> Json:
        case, media = question.case, question.case.inputs.media
        return {
            "id": case.id,
            "suite": case.suite,
            "category": case.category,
            "group": case.group,
            "twins": question.twins,
            "question": question.text,
            "options": list(question.options),
            "answer": question.letter,
            "media": [{"role": role, "kind": media[role].kind, "path": _path(media[role])} for role in question.roles],
            "local_only": case.group in self._local,
            "canary": self._request.canary,
        }

    def _about(self) -> Json:
        request = self._request
        credits = {
            each.case.id: [work.model_dump(exclude_defaults=True) for work in request.credits(each.case)]
            for each in self._questions
        }
        return {
            "title": request.title,
            "version": request.version,
            "license": request.license,
            "canary": request.canary,
            "left_out": request.left_out,
            "credits": {case_id: works for case_id, works in credits.items() if works},
        }


def _path(file: MediaFile) -> str:
    """Name a file by its content. Some harnesses send the name to the model, and a case's id may be telling."""
    return f"media/{file.sha256[:32]}.{file.format}"

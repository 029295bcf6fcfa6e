"""The evidence under the report's rows, as data that its script draws when a row is opened."""

import os
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote

from casewright.core.case import Case, MediaFile
from casewright.evaluation.qa.scored_replies import ANSWER_KEY, UNSUPPORTED, ScoredReply
from casewright.evaluation.scoring.aggregate import BY_SKILLS, CaseScores, LeaderboardEntry
from casewright.evaluation.scoring.inputs import MEASUREMENTS, ScoreInputs, panel_name
from casewright.evaluation.scoring.report.rows import EvidenceCard, card_key, model_label, spaced, value_text
from casewright.workspace.records.evaluation import Result, RunRecord
from casewright.workspace.store import Store

Json = dict[str, Any]


class EvidenceDescriber:
    """The source of the page's data on outputs and their judgements.

    Media is linked from `folder`, and stays in the workspace's `store`. `subjects` gathers the cases that the cards
    name, by content hash.
    """

    def __init__(
        self, inputs: ScoreInputs, case_scores: Mapping[LeaderboardEntry, CaseScores], store: Store | None, folder: Path
    ) -> None:
        self._store = store
        self._root = Path(os.path.relpath(store.root, folder)) if store else Path()
        self._videos = {result.slot: result for result in inputs.videos}
        self._trees = {EvidenceCard(_panel(result), *result.slot): result for result in inputs.trees}
        self._replies = {EvidenceCard(ANSWER_KEY, r.model, r.ablation, r.case_id): r for r in inputs.replies}
        self._values = {
            card_key(entry, name): value_text(entry.track, value)
            for entry, own in case_scores.items()
            for name, value in own.values.items()
        }
        self._score_lines: dict[EvidenceCard, list[str]] = defaultdict(list)
        for score in inputs.skills:
            words = "not judged" if score.score is None else value_text(BY_SKILLS, score.score)
            line = f"{spaced(score.skill)} ({score.role}): {words}"
            self._score_lines[EvidenceCard(score.panel, score.model, score.ablation, score.case_id)].append(line)
        for vote in inputs.verdicts:
            words = "no verdict" if vote.success is None else "success" if vote.success else vote.failure or "failure"
            line = f"{vote.rater}: {spaced(words)}"
            self._score_lines[EvidenceCard(vote.panel, vote.model, vote.ablation, vote.case_id)].append(line)
        self.subjects: dict[str, Json] = {}

    def describe(self, key: EvidenceCard) -> Json:
        """Return one card's data. Raters' verdicts are shown with the video, and not with a judge's reasons."""
        tree = self._trees.get(key)
        video = tree or self._videos.get((key.model, key.ablation, key.case_id))
        found: Json = {"model": model_label(key.model, key.ablation), "case": key.case_id}
        if key in self._values:
            found |= {"panel": key.panel, "value": self._values[key]}
        if key.panel == ANSWER_KEY:
            return found | (self._reply(self._replies[key]) if key in self._replies else {})
        if video:
            found |= self._video(video)
        if tree and tree.skills:
            return found | tree.model_dump(include={"prediction", "plan", "skills"}, exclude_defaults=True)
        return found | {"marks": self._score_lines[key] if not video or video.output else []}

    def _reply(self, scored: ScoredReply) -> Json:
        """Describe a reply. Its question is shown with all of the case's inputs, whatever the model was given."""
        question, reply = scored.question, scored.reply
        self.subjects[subject := f"{scored.case_id} {scored.answer}"] = {
            "prompt": question.text,
            "inputs": self._inputs(question.case),
            "answer": f"Right: {scored.answer}",
            "alternatives": [],
        }
        if not reply or scored.result == UNSUPPORTED:
            return {"subject": subject, "status": spaced(scored.result), "detail": reply and reply.text}
        notes = [f"Read as {scored.chosen}." if scored.chosen else "It names no single option."]
        notes += [f"It was not given: {', '.join(reply.unused)}."] if reply.unused else []
        return {"subject": subject, "detail": f"Reply: {reply.text or '(none)'}", "made": " ".join(notes)}

    def _inputs(self, case: Case) -> list[list[str]]:
        return [[spaced(role), file.kind, self._media_url(file)] for role, file in case.inputs.media.items()]

    def _video(self, result: Result) -> Json:
        if not (output := result.output):
            return {"status": result.status, "detail": result.detail}
        if output.subject not in self.subjects and self._store and (case := self._store.version(output.subject)):
            self.subjects[output.subject] = {
                "prompt": case.inputs.prompt,
                "inputs": self._inputs(case),
                **case.hidden.model_dump(include={"answer", "alternatives"}),
            }
        carried = f"Carried over from {result.carried_from}." if result.carried_from else ""
        return {
            "subject": output.subject,
            "video": self._media_url(output.video),
            "sheet": self._media_url(output.sheet),
            "times": output.times,
            "made": f"{_describe_run(result.run)} {carried}".strip(),
        }

    def _media_url(self, file: MediaFile) -> str:
        assert self._store
        return quote((self._root / self._store.media.path(file).relative_to(self._store.root)).as_posix())


def _describe_run(run: RunRecord | None) -> str:
    if not run:
        return "No record says what it was made from."
    unused = f", without its {' or '.join(run.unused)}" if run.unused else ""
    return f"Made by {f'{run.model} {run.model_version}'.strip()}, with seed {run.seed}{unused}."


def _panel(result: Result) -> str:
    return panel_name("model", result.judge) if result.judge else MEASUREMENTS

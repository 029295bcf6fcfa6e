"""This folder's questions as a task for Inspect. Paths are relative to this file, so the folder can move."""

import json
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from statistics import fmean
from string import ascii_uppercase
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import ChatMessageUser, ContentAudio, ContentImage, ContentText, ContentVideo
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import TaskState, generate

HERE = Path(__file__).resolve().parent


def _beside(name: str) -> Any:
    spec = spec_from_file_location(name, HERE / f"{name}.py")
    assert spec and spec.loader
    spec.loader.exec_module(module := module_from_spec(spec))
    return module


_parser, _metrics = _beside("reply_parser"), _beside("qa_metrics")


@task
def casewright_qa(suite: str | list[str] | None = None, local: bool = False) -> Task:
    """Ask the questions of every suite, or of those in `suite`.

    `local` adds the questions whose media must not go to an outside service. Set it only for a model that you host.
    """
    if not isinstance(local, bool):
        raise ValueError("Write -T local=true, or leave it out.")
    about = json.loads((HERE / "about.json").read_text("utf-8"))
    records = [json.loads(line) for line in (HERE / "questions.jsonl").read_text("utf-8").splitlines()]
    known = {record["suite"].lower(): record["suite"] for record in records}
    wanted = [str(name).lower() for name in (suite if isinstance(suite, list) else [suite] if suite else known)]
    if unknown := [name for name in wanted if name not in known]:
        raise ValueError(
            f"There are no questions of the suite '{unknown[0]}'. Choose from: {', '.join(known.values())}."
        )
    chosen = [record for record in records if record["suite"].lower() in wanted and (local or not record["local_only"])]
    if not chosen:
        raise ValueError("These questions have local_only media. For a model that you host, add -T local=true.")
    return Task(
        dataset=MemoryDataset(list(map(_sample, chosen)), name=about["title"]),
        solver=generate(),
        scorer=chosen_option(),
        version=about["version"],
    )


def _sample(record: dict[str, Any]) -> Sample:
    content = [*map(_content, record["media"]), ContentText(text=record["question"])]
    return Sample(
        id=record["id"],
        input=[ChatMessageUser(content=content)],
        choices=record["options"],
        target=record["answer"],
        metadata={key: record[key] for key in ("id", "suite", "category", "group", "twins", "options")},
    )


def _content(medium: dict[str, str]) -> Any:
    path = HERE / medium["path"]
    if medium["kind"] == "image":
        return ContentImage(image=str(path))
    if medium["kind"] == "audio":
        return ContentAudio(audio=str(path), format=path.suffix[1:])
    return ContentVideo(video=str(path), format=path.suffix[1:])


@metric
def figures() -> Metric:
    """Report accuracy, chance, the share of unparsed replies and paired accuracy, overall and as SUITE/name."""

    def compute(scores: list[SampleScore]) -> dict[str, float]:
        results = [
            {**each.sample_metadata, "right": each.score.as_float(), "unparsed": each.score.metadata["unparsed"]}
            for each in scores
        ]
        found = _figures(results) if results else {}
        for suite in dict.fromkeys(result["suite"] for result in results):
            own = _figures([result for result in results if result["suite"] == suite])
            found |= {f"{suite}/{name}": value for name, value in own.items()}
        return found

    return compute


def _figures(results: list[dict[str, Any]]) -> dict[str, float]:
    found = {
        "accuracy": fmean(result["right"] for result in results),
        "chance": fmean(1 / len(result["options"]) for result in results),
        "unparsed": fmean(result["unparsed"] for result in results),
    }
    if any(result["twins"] for result in results):
        found["paired_accuracy"] = _metrics.paired_accuracy(results)
    return found


@scorer(metrics=[figures()])
def chosen_option() -> Scorer:
    """Score a reply by the option that it names. One that names no single option is unparsed, and is not right."""

    async def score(state: TaskState, target: Target) -> Score:
        reply = state.output.completion
        cut_off = bool(state.output.choices) and state.output.stop_reason in ("max_tokens", "model_length")
        chosen = _parser.chosen_option(reply, state.metadata["options"], cut_off)
        letter = "" if chosen is None else ascii_uppercase[chosen]
        return Score(
            value=int(letter == target.text), answer=letter, explanation=reply, metadata={"unparsed": not letter}
        )

    return score

"""The functions that this folder's tasks give to lmms-eval. Paths are relative to this file, so the folder can move."""

import wave
from collections.abc import Callable
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import numpy as np
from PIL import Image

HERE = Path(__file__).resolve().parent
Record = dict[str, Any]
Readers = dict[str, Callable[[Path], Any]]


def _beside(name: str) -> Any:
    """Import a file of this folder, which is not on the module path."""
    spec = spec_from_file_location(name, HERE / f"{name}.py")
    assert spec and spec.loader
    spec.loader.exec_module(module := module_from_spec(spec))
    return module


_parser, _metrics = _beside("reply_parser"), _beside("qa_metrics")


def doc_to_visual(doc: Record) -> list[Any]:
    """Return the media as lmms-eval's simple models take it: pictures and sounds decoded, and clips as paths."""
    readers: Readers = {"image": _picture, "audio": _sound, "video": str}
    return [readers[each["kind"]](HERE / each["path"]) for each in doc["media"]]


def doc_to_messages(doc: Record) -> list[Record]:
    """Return the question as lmms-eval's chat models take it."""
    readers: Readers = {"image": _picture, "audio": str, "video": str}
    media = [{"type": each["kind"], "url": readers[each["kind"]](HERE / each["path"])} for each in doc["media"]]
    return [{"role": "user", "content": [*media, {"type": "text", "text": doc["question"]}]}]


def process_results(doc: Record, results: list[str]) -> Record:
    """Score one reply. One that names no single option is counted as unparsed, and is not right."""
    chosen = _parser.chosen_option(results[0], doc["options"])
    right = float(chosen is not None and ascii_uppercase[chosen] == doc["answer"])
    scores = {"accuracy": right, "chance": 1 / len(doc["options"]), "unparsed": float(chosen is None)}
    found = {name: {"score": score, "group": doc["group"]} for name, score in scores.items()}
    if doc["twins"]:
        found["paired_accuracy"] = {"right": right, **{key: doc[key] for key in ("id", "group", "twins")}}
    return found


def process_results_by_suite(doc: Record, results: list[str]) -> Record:
    """Score one reply, for the whole task and for its suite."""
    found = process_results(doc, results)
    return found | {f"{doc['suite']}/{name}": value for name, value in found.items()}


def mean(results: list[Record]) -> float:
    return float(np.mean([result["score"] for result in results]))


def paired_accuracy(results: list[Record]) -> float:
    return float(_metrics.paired_accuracy(results))


def _picture(path: Path) -> Image.Image:
    with Image.open(path) as picture:
        return picture.convert("RGB")


def _sound(path: Path) -> Record:
    """Read a 16-bit WAV file as one channel."""
    with wave.open(str(path)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2").reshape(-1, file.getnchannels())
        return {"array": (samples.mean(axis=1) / 2**15).astype(np.float32), "sampling_rate": file.getframerate()}

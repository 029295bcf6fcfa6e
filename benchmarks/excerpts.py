"""How often excerpts of one recording are found, and others are joined: python benchmarks/excerpts.py FOLDER

FOLDER holds WAV files of about five seconds, each from a recording of its own, such as some of ESC-50's. Each is cut in
two ways, and the second cut is made quieter and saved as MP3. A recording with a silent cut is left out.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile

import casewright

CUTS = {  # in seconds
    "the whole and 2 s of it": ((0, 5), (1.237, 3.237)),
    "two excerpts that share 1.5 s": ((0, 3), (1.513, 5)),
    "two halves that share nothing": ((0, 2.5), (2.5, 5)),
}


def joined(folder, cuts):
    """Audit the cuts of every recording. Return the recordings, those found, and the clusters that mix several."""
    rows = []
    for path in sorted(Path(sys.argv[1]).glob("*.wav")):
        samples, rate = soundfile.read(path)
        parts = [samples[round(start * rate) : round(end * rate)] for start, end in cuts]
        if min(np.abs(part).max() for part in parts) > 1e-3:
            for part, gain, ending in zip(parts, (1, 0.5), ("wav", "mp3"), strict=True):
                soundfile.write(folder / (name := f"{path.stem}.{ending}"), gain * part, rate)
                rows.append({"id": name, "prompt": name, "answer": "A sound.", "audio": name})
    (folder / "set.jsonl").write_text("\n".join(map(json.dumps, rows)))
    found = casewright.audit_benchmark(folder / "set.jsonl", only=["duplicates"]).duplicates
    sources = [len({Path(name).stem for name in each.ids}) for each in found if each.kind == "audio"]
    return len(rows) // 2, sources.count(1), len(sources) - sources.count(1)


with TemporaryDirectory() as scratch:
    for title, cuts in CUTS.items():
        count, found, mixed = joined(Path(scratch), cuts)
        print(f"{title}: {found} of {count} found; {mixed} clusters mix recordings", flush=True)

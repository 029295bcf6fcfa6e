"""Input past a limit is refused within a memory cap, and damaged files never give a traceback."""

import json
import os
import random
import re
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pyarrow
import pyarrow.parquet
import pytest
import soundfile
from PIL import Image

from casewright import InputError
from casewright.core.config import Config
from casewright.io.documents import load_yaml
from casewright.io.tables import MAX_ROWS, read_table, write_table
from casewright.io.templates import render
from casewright.media import read_image
from casewright.media.sound import read_sound
from casewright.media.video import Footage
from casewright.rules.rulebook import load_rules
from helpers import footage, tone

TOP = Path(__file__).parents[2]
CAPPED = """
import resource, sys
from pathlib import Path
from casewright import InputError
from casewright.io.documents import load_yaml
from casewright.io.tables import read_table
from casewright.io.templates import render
from casewright.media import read_image
from casewright.media.sound import read_sound

resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
readers = {".yaml": lambda path: load_yaml(path, dict), ".j2": lambda path: render(path.read_text(), {}, path)}
readers |= {".png": read_image, ".flac": read_sound}
for path in sorted(Path(sys.argv[1]).iterdir()):
    try:
        readers.get(path.suffix, lambda path: read_table(path, ["a"]))(path)
    except InputError as error:
        print(error)
"""


def png(side):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    parts = (b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0), b"IDAT" + zlib.compress(bytes(99)), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts))


@pytest.mark.slow
def test_what_is_past_a_limit_is_refused_within_a_gigabyte(tmp_path):
    laughs = "".join(f"k{at}: &k{at} [{', '.join([f'*k{at - 1}' if at else 'x'] * 9)}]\n" for at in range(12))
    texts = {
        "aliases.yaml": (laughs, "aliases"),
        "circle.yaml": ("a: &a [*a]", "nested too deeply"),
        "deep.yaml": ("[" * 5000 + "]" * 5000, "nested too deeply"),
        "large.yaml": ("a: " + "b" * 2**20, "limit of 1 MB"),
        "rows.csv": ("a\n" * (MAX_ROWS + 1), "rows"),
        "loops.j2": ("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "steps"),
        "product.j2": ("{{ 'ab' * 99999999999 }}", "product"),
        "inside.j2": ("{{ ''.__class__.__mro__ }}", "unsafe"),
    }
    for name, (text, _) in texts.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "pixels.png").write_bytes(png(40_000))
    soundfile.write(tmp_path / "long.flac", np.zeros(8000 * 700, np.int16), 8000)
    repeated = pyarrow.DictionaryArray.from_arrays([0] * 3000, ["x" * 2**20])
    pyarrow.parquet.write_table(pyarrow.table({"a": repeated}), tmp_path / "packed.parquet", store_schema=False)
    causes = {name: cause for name, (_, cause) in texts.items()}
    causes |= {"pixels.png": "pixels", "long.flac": "600 seconds", "packed.parquet": "unpacks to more"}
    done = subprocess.run([sys.executable, "-c", CAPPED, tmp_path], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    for (name, cause), line in zip(sorted(causes.items()), done.stdout.splitlines(), strict=True):
        assert cause in line.partition(name)[2]


def test_a_template_can_still_multiply_large_counts():
    assert render("{{ cases * 400 }}", {"cases": 100_000}, "bars.svg.j2") == "40000000"


def table(path):
    rows = [{"prompt": 'Say "when", please.', "answer": f"Now {at}."} for at in range(4)]
    if path.suffix == ".parquet":
        pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), path)
    elif path.suffix == ".jsonl":
        path.write_text("\n".join(map(json.dumps, rows)))
    else:
        write_table(path, list(rows[0]), rows)


def picture(path):
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (24, 32, 3), np.uint8)).save(path)


def copy_of(name):
    return lambda path: path.write_bytes((TOP / name).read_bytes()[:1500])


READERS = {
    **{f"a.{end}": (table, lambda path: read_table(path, ["prompt"])) for end in ("csv", "xlsx", "jsonl", "parquet")},
    **{f"a.{end}": (picture, read_image) for end in ("png", "jpg", "webp")},
    **{f"a.{end}": (lambda path: tone(path, 0.05), read_sound) for end in ("wav", "flac", "ogg")},
    "a.mp4": (lambda path: footage(path, 0.5), lambda path: Footage(path).spread(2)),
    "config.yaml": (copy_of("builder/casewright/workspace/casewright.yaml"), lambda path: load_yaml(path, Config)),
    "rules.yaml": (copy_of("taxonomy/rules.yaml"), load_rules),
    "a.j2": (copy_of("prompts/models/rules_code.j2"), lambda path: render(path.read_text("latin-1"), VALUES, path)),
}
VALUES = {"rule": "No.", "transitions": ["a"]}


def mutated(data, rng):
    for _ in range(rng.choice((1, 1, 3))):
        at = rng.randrange(len(data) + 1)
        patch = rng.choice((b"", b"\0", b"\xff" * 4, rng.randbytes(2), bytes([rng.choice(b"\"'[]{}:,&*!%|<\n-9")])))
        data = data[:at] + patch + data[at + rng.choice((0, len(patch), len(patch), 7, 10**6)) :]
    return data


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", READERS)
def test_a_damaged_file_is_read_or_refused_by_name(name, tmp_path):
    make, read = READERS[name]
    make(path := tmp_path / name)
    data, rng, refused = path.read_bytes(), random.Random(0), 0
    for _ in range(int(os.environ.get("CASEWRIGHT_TEST_FUZZ", 40))):
        path.write_bytes(mutated(data, rng))
        try:
            read(path)
        except InputError as error:
            refused += 1
            assert name in str(error)
    assert refused


@pytest.mark.parametrize(
    ("old", "new"), [(rb"avc1", b"zzzz"), (rb"(?s)(mdhd.{12}).{4}(.*stts.{12}).{4}", b"\\1\0\0\0\1\\2\0\0\xff\xff")]
)
def test_a_video_in_an_unknown_codec_or_with_hours_between_frames_is_refused(tmp_path, old, new):
    path = footage(tmp_path / "a.mp4", 0.5)
    path.write_bytes(re.sub(old, new, path.read_bytes()))
    with pytest.raises(InputError, match="corrupt"):
        Footage(path)

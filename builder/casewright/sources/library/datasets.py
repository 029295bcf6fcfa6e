"""Reads public collections: ESC-50, FSD50K, and video lists in the style of LLaVA-Video-178K."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path, PurePosixPath

from pydantic import BaseModel, Field

from casewright.core.case import Suite
from casewright.core.errors import InputError
from casewright.core.licenses import license_id
from casewright.io import table_cells
from casewright.io.documents import parse_json, validate
from casewright.io.files import require_file, resolve_listed_file
from casewright.io.tables import Row, read_table
from casewright.sources.library import entries
from casewright.sources.library.entries import WHOLE_CLIP, LibraryEntry, ReadContext, skipped_entry
from casewright.sources.library.sound_labels import esc50_sound, labelled_sound
from casewright.sources.vision.briefs import load_briefs
from casewright.sources.vision.grounding import stems

ESC50_TABLE, FSD50K_TABLES = "meta/esc50.csv", "FSD50K.ground_truth"
_ESC50_CREDIT = re.compile(
    r"^- \[(\S+)\.ogg\]:\s+clip derived from (.*) \((http\S*)\) by (.*?) \[(.+)\]\s*$", re.MULTILINE
)
_SAMPLING = "cc-sampling-plus-1.0"


class _FreesoundClip(BaseModel):
    title: str = ""
    tags: list[str] = []
    uploader: str
    license: str


class _Turn(BaseModel):
    value: str
    speaker: str = Field("", alias="from")


class _ListedVideo(BaseModel):
    video: str = ""
    data_source: str = ""
    conversations: list[_Turn] = []
    author: str = ""
    license: str = ""


def read_esc50(context: ReadContext, folder: Path) -> list[LibraryEntry]:
    """Return an entry for each clip of ESC-50.

    Only LICENSE credits the clips, under their old Ogg names. Outside ESC-10, the collection is non-commercial.
    """
    if not (folder / "LICENSE").is_file():
        raise InputError(f"{folder / 'LICENSE'} is missing, and only it names each clip's author. Copy it from ESC-50.")
    credits = {name: rest for name, *rest in _ESC50_CREDIT.findall(_esc50_license(folder / "LICENSE"))}

    def read(row: Row) -> LibraryEntry:
        name = PurePosixPath(table_cells.parse_text(row, "filename", required=True))
        if not (found := credits.get(name.stem.rpartition("-")[0])):
            return skipped_entry(name.name, "credit", "LICENSE does not name its author")
        title, url, author, terms = found
        free = table_cells.parse_yes_no(row, "esc10") and "NC" not in terms
        credit = context.credit.replace(
            item=f"esc50/{name.stem}",
            title=title,
            author=author,
            url=url,
            license=_SAMPLING if "Sampling" in terms else "cc-by-3.0" if free else "cc-by-nc-3.0",
            collection=f"ESC-{10 if table_cells.parse_yes_no(row, 'esc10') else 50}, by Karol J. Piczak "
            "(doi:10.7910/DVN/YDEPUT)",
        )
        identify = partial(esc50_sound, context.catalogue, row.text("category"), title)
        return entries.sound_entry(context, folder / "audio" / name.name, identify, credit)

    columns = ("filename", "category", "esc10")
    return table_cells.parse_rows(folder / ESC50_TABLE, read_table(folder / ESC50_TABLE, columns), columns, read)


def _esc50_license(path: Path) -> str:
    """Read ESC-50's LICENSE, whose accented letters are single Windows-1252 bytes. A UTF-8 copy is read too."""
    require_file(path, 10)
    text = path.read_bytes().decode("utf-8", "surrogateescape")
    return re.sub("[\udc80-\udcff]", lambda byte: bytes([ord(byte[0]) & 0xFF]).decode("cp1252", "replace"), text)


def read_fsd50k(context: ReadContext, folder: Path) -> list[LibraryEntry]:
    """Return an entry for each clip of FSD50K. A split whose sound files were not downloaded is left out."""
    splits = [split for split in ("dev", "eval") if (folder / f"FSD50K.{split}_audio").is_dir()]
    if not splits:
        raise InputError(f"{folder} has neither FSD50K.dev_audio nor FSD50K.eval_audio. Unpack one of them there.")
    return [entry for split in splits for entry in _read_fsd50k_split(context, folder, split)]


def _read_fsd50k_split(context: ReadContext, folder: Path, split: str) -> list[LibraryEntry]:
    table, about = folder / FSD50K_TABLES / f"{split}.csv", folder / f"FSD50K.metadata/{split}_clips_info_FSD50K.json"
    clips = validate(parse_json(about), dict[str, _FreesoundClip], about)

    def read(row: Row) -> LibraryEntry:
        number = PurePosixPath(table_cells.parse_text(row, "fname", required=True)).stem
        if not (clip := clips.get(number)):
            return skipped_entry(f"{number}.wav", "credit", f"{about.name} does not name its author")
        license = license_id(clip.license)
        if not (context.any_license or re.fullmatch(r"cc0-1\.0|cc-by-\d\.\d", license)):
            return skipped_entry(
                f"{number}.wav", "license", f"it is under {license}; --any-license takes such clips too"
            )
        credit = context.credit.replace(
            item=f"fsd50k/{number}",
            title=clip.title,
            author=clip.uploader,
            license=license,
            url=f"https://freesound.org/s/{number}/",
            collection="FSD50K, by Eduardo Fonseca and others (doi:10.5281/zenodo.4060432), under cc-by-4.0",
        )
        path = folder / f"FSD50K.{split}_audio" / f"{number}.wav"
        identify = partial(labelled_sound, context.catalogue, row.text("labels").split(","), clip.title, clip.tags)
        return entries.sound_entry(context, path, identify, credit)

    return table_cells.parse_rows(table, read_table(table, ("fname", "labels")), ("fname", "labels"), read)


def read_video_lists(context: ReadContext, lists: Sequence[Path], encoding: str | None) -> Iterator[LibraryEntry]:
    """Yield an entry for each listed video, in the category that its captions fit best.

    The videos belong to other people, so one without a licence is marked as not to be redistributed.
    """
    chosen, keywords = _clip_places(context)
    videos: dict[str, tuple[Path, _ListedVideo, Counter[str]]] = {}
    for path in lists:
        if path.suffix.lower() == ".json":
            document = parse_json(path, encoding)
        else:
            document = [row.cells for row in read_table(path, ["video"], encoding=encoding)]
        if isinstance(document, dict):
            raise InputError(f"{path} is not a list of videos. A HarnessEval-W manifest goes to `casewright import`.")
        for row in validate(document, list[_ListedVideo], path):
            if row.video:
                caption_words = videos.setdefault(row.video, (path, row, Counter()))[2]
                caption_words.update(
                    w for turn in row.conversations if turn.speaker != "human" for w in re.findall(r"\w+", turn.value)
                )
    for name, (path, row, caption_words) in videos.items():
        try:
            # The archives unpack beside their list, or beside its folder.
            places = [resolve_listed_file(path, name), resolve_listed_file(path.resolve().parent, name)]
        except InputError as error:
            yield skipped_entry(name, "file", str(error))
            continue
        if not (file := next((place for place in places if place.is_file()), None)):
            yield skipped_entry(name, "file", "no such file; unpack its archive beside the list")
            continue
        words = stems(" ".join(caption_words.elements()))
        hits = {place: sum(word in wanted for word in words) for place, wanted in keywords.items()}
        if not chosen and not any(hits.values()):
            yield skipped_entry(name, "category", "its captions fit no category; name one with --category")
            continue
        license = row.license or context.credit.license
        credit = context.credit.replace(
            item=f"list/{name}",
            title=name,
            author=row.author or context.credit.author,
            license=license,
            collection=row.data_source or path.stem,
            redistributable=bool(license),
        )
        yield entries.clip_entry(file, chosen or max(hits, key=lambda place: hits[place]), credit)


def _clip_places(context: ReadContext) -> tuple[tuple[Suite, str] | None, dict[tuple[Suite, str], set[str]]]:
    """Return the category that --category names, if any, and the caption words of each that can take a whole clip."""
    try:
        suites = context.suites_for("continuation", WHOLE_CLIP)
        chosen = context.place("continuation", WHOLE_CLIP, context.category) if context.category else None
    except ValueError as error:
        raise InputError(f"{'--category' if context.category else 'A list of videos'}: {error}") from None
    briefs = load_briefs(context.taxonomy)
    return chosen, {
        (suite, category): set(stems(brief.captions))
        for suite in suites
        for category, brief in briefs.get(suite, {}).items()
    }

"""Writes a gallery as one HTML file, a group at a time."""

from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from casewright.core.case import Case, MediaFile
from casewright.core.controls import top_down_view
from casewright.core.hashing import digest
from casewright.definition.review_policy import ReviewPolicy
from casewright.definition.suites import Suites
from casewright.io.files import write_atomic
from casewright.media import MIME_TYPES, preview
from casewright.review.gallery.charts import Bar, suite_colour
from casewright.review.rubric import Rubric
from casewright.workspace.media_store import MediaStore
from casewright.workspace.records.audit import Audit

_ASSETS = Path(__file__).with_name("assets")


@dataclass(frozen=True)
class GalleryCard:
    """One case as a gallery shows it. `reopened` says why it is in review again."""

    case: Case
    audit: Audit | None
    status: str
    reopened: Sequence[str] = ()

    @property
    def verdict(self) -> str:
        """The audit's verdict."""
        return self.audit.verdict if self.audit else "not_run"

    @property
    def index(self) -> dict[str, str]:
        """The values that the filters compare, and the `text` that the search reads."""
        case, inputs = self.case, self.case.inputs
        words = [case.id, case.twin_group, case.suite, case.category, *dict(case.scene).values()]
        words += [inputs.prompt, *(chunk.text for chunk in inputs.controls), case.hidden.answer]
        words += [f"{name}={value}" for name, value in case.provenance.attributes.items()]
        return {
            "id": case.id,
            "suite": case.suite,
            "category": case.category,
            "status": self.status,
            "audit": self.verdict,
            "text": " ".join(filter(None, words)),
        }


@dataclass(frozen=True)
class Page:
    """What a gallery shows besides its cases. `round` is None if the review could not be read.

    A `linked` page reads its media from the workspace that it is in. Any other has its media embedded.
    """

    title: str
    total: int
    round: int | None
    suites: Suites
    linked: bool = False
    charts: Mapping[str, Sequence[Bar]] = field(default_factory=dict)
    rejections: Sequence[tuple[tuple[str, str, str], int]] = ()
    rubric: Rubric | None = None
    policy: ReviewPolicy | None = None

    def write(self, path: Path, groups: Iterable[Sequence[GalleryCard]], media: MediaStore) -> None:
        """Write the page, with these groups of cases."""
        files: dict[str, MediaFile] = {}  # filled as the cases are written, and embedded once each after them

        def address(file: MediaFile) -> str:
            name = media.path(file).relative_to(media.root).as_posix()
            if not self.linked:
                files[name] = file
            return name

        def embed(file: MediaFile) -> Markup:
            still, stored = file.kind == "image", media.path(file)
            data = preview(stored, file.kind) if still else stored.read_bytes()
            return Markup(f"data:{MIME_TYPES['jpg' if still else file.format]};base64,{b64encode(data).decode()}")

        helpers = {"address": address, "embed": embed, "colour": partial(suite_colour, self.suites)}
        pieces = _template().generate(vars(self) | helpers, groups=groups, files=files)
        write_atomic(path, (piece.encode() for piece in pieces))


def assets_digest() -> str:
    """Identify the templates, styles and scripts, so that a page is written again when they change."""
    return digest(*(path.read_text("utf-8") for path in sorted(_ASSETS.glob("[!.]*"))))


@cache
def _template() -> Template:
    """Compile the page's template once, since that costs more than filling in a small page."""
    environment = Environment(
        loader=FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"from_above": top_down_view, "words": lambda name: name.replace("_", " ")}
    environment.globals["asset"] = lambda name: Markup((_ASSETS / name).read_text("utf-8"))
    return environment.get_template("page.html.j2")

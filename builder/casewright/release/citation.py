"""A release's BibTeX entry, from what its authors have stated."""

import re

from casewright.core.config import DatasetConfig

_SPELT_OUT = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "`": r"\`{}"}
_SPELT_OUT |= {"{": r"\textbraceleft{}", "}": r"\textbraceright{}"}


def bibtex(dataset: DatasetConfig, version: str) -> str | None:
    """Return the BibTeX entry, or None without a title and authors. A field that they did not state is left out."""
    if dataset.citation:
        return dataset.citation.strip()
    if not (dataset.title and dataset.authors):
        return None
    year = str(dataset.date.year) if dataset.date else ""
    fields = {
        "title": f"{{{_plain(dataset.title)}}}",
        "author": " and ".join(f"{{{n}}}" if " and " in n else n for n in map(_plain, dataset.authors)),
        "year": year,
        "note": f"Version {_plain(version)}",
        "url": dataset.repo and f"{hub_page(dataset.repo)}/tree/{version}",
    }
    key = re.sub(r"[^a-z0-9]", "", dataset.title.partition(":")[0].casefold())[:24] or "benchmark"
    return "\n".join(
        [f"@misc{{{key}{year},", *(f"  {name} = {{{text}}}," for name, text in fields.items() if text), "}"]
    )


def hub_page(repo: str) -> str:
    """Return the address of a dataset's page on the Hub."""
    return f"https://huggingface.co/datasets/{repo}"


def semantic_version(version: str) -> str:
    """Spell v1.2 as 1.2.0, which Croissant asks for. Any other kind of name stays as it is."""
    numbers = re.fullmatch(r"[vV]?(\d+)(?:\.(\d+))?(?:\.(\d+))?", version)
    return ".".join(numbers.groups("0")) if numbers else version


def _plain(text: str) -> str:
    """Escape text so that LaTeX prints it as it is. BibTeX counts even escaped braces, so they are spelt out."""
    words = " ".join(text.split())
    return re.sub(r"[\\~^`&%$#_{}]", lambda match: _SPELT_OUT.get(match[0], f"\\{match[0]}"), words)

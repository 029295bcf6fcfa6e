"""Licence names, as people write them and as the Hugging Face Hub lists them."""

import re

from casewright.core.errors import suggest

_CC_URL = re.compile(r"creativecommons\.org/\w+/([\w+-]+)/(\d\.\d)")
_SHORT = {
    **dict.fromkeys(("cc0", "cc-0", "cc-zero", "cc-zero-1.0", "cc-0-1.0"), "cc0-1.0"),
    **dict.fromkeys(("apache-2", "apache2", "apache2.0", "apache-v2", "apache-v2.0"), "apache-2.0"),
    **{f"{name}-1.0": name for name in ("odbl", "odc-by", "pddl", "c-uda")},
    "the-unlicense": "unlicense",
}
_VERSIONS = {
    **{"afl": "3.0", "agpl": "3.0", "apache": "2.0", "artistic": "2.0", "bsl": "1.0", "cc0": "1.0", "ecl": "2.0"},
    **{"epl": "1.0 2.0", "etalab": "2.0", "eupl": "1.1", "gpl": "2.0 3.0", "lgpl": "2.1 3.0", "mpl": "2.0"},
    **{"ofl": "1.1", "osl": "3.0", "lppl": "1.3c", "cdla-sharing": "1.0", "cdla-permissive": "1.0 2.0"},
    **{"cc-by": "2.0 2.5 3.0 4.0", "cc-by-sa": "3.0 4.0", "cc-by-nc": "2.0 3.0 4.0", "cc-by-nd": "4.0"},
    **{"cc-by-nc-nd": "3.0 4.0", "cc-by-nc-sa": "2.0 3.0 4.0"},
}
HUB_LICENSES = (
    *(f"{family}-{version}" for family, versions in _VERSIONS.items() for version in versions.split()),
    *("bsd", "bsd-2-clause", "bsd-3-clause", "bsd-3-clause-clear", "c-uda", "cc", "gfdl", "gpl", "isc", "lgpl"),
    *("lgpl-lr", "mit", "ms-pl", "ncsa", "odbl", "odc-by", "pddl", "postgresql", "unlicense", "wtfpl", "zlib"),
    *("openrail", "openrail++", "bigcode-openrail-m", "bigscience-openrail-m", "creativeml-openrail-m"),
    *("bigscience-bloom-rail-1.0", "gemma", "llama2", "other", "unknown"),
)


def license_id(written: str) -> str:
    """Return the id on the Hub: 'CC BY 4.0' and that licence's address both give 'cc-by-4.0'."""
    if match := _CC_URL.search(written):
        written = f"cc-{match[1].replace('+', '-plus')}-{match[2]}"
    if "://" in written:
        return written
    words = re.findall(r"[\w+]+(?:\.\w+)*", written.casefold().replace("_", " "))
    name = "-".join(word for word in words if word not in ("license", "licence", "version", "international"))
    return _SHORT.get(name, name) or written


def explain_unlisted_license(name: str) -> str:
    """Explain that a release's licence is not among `HUB_LICENSES`."""
    family = "cc0" if "public-domain" in name else re.sub(r"-[\d.]+$", "", name)
    versions = [f"{family}-{version}" for version in _VERSIONS.get(family, "").split()]
    hint = f"It lists {', '.join(versions)}." if versions else suggest(name, HUB_LICENSES)
    return (
        f"dataset.license: '{name}' is not a licence id on the Hub. {hint} For a licence that the Hub does not list, "
        "give its address in dataset.license_link"
    )

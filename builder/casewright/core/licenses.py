"""Licence names, as people write them."""

import re

_CC_URL = re.compile(r"creativecommons\.org/\w+/([\w+-]+)/(\d\.\d)")
_SHORT = {"cc0": "cc0-1.0", "cc-0": "cc0-1.0", "cc-zero-1.0": "cc0-1.0", "apache-2": "apache-2.0"}


def license_id(written: str) -> str:
    """The id on the Hub: 'CC BY 4.0' and that licence's address both give 'cc-by-4.0'."""
    if match := _CC_URL.search(written):
        written = f"cc-{match[1].replace('+', '-plus')}-{match[2]}"
    if "://" in written:
        return written
    words = re.findall(r"[\w+]+(?:\.\w+)*", written.casefold().replace("_", " "))
    name = "-".join(word for word in words if word not in ("license", "licence", "version", "international"))
    return _SHORT.get(name, name) or written

"""Reads whatever an audit is pointed at: a workspace, a release, a dataset on the Hub or a table."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from pathlib import Path

from casewright.audit.benchmark import Attachment, AuditCase, Benchmark
from casewright.audit.options import AuditOptions, TableLayout
from casewright.audit.readers import release
from casewright.audit.readers.table import read_benchmark
from casewright.core.case import Suite
from casewright.core.errors import InputError, suggest
from casewright.dataset.manifest import MANIFEST
from casewright.dataset.reader import ReleaseReader
from casewright.definition.taxonomy import Taxonomy
from casewright.io.hub import parse_hub_address
from casewright.io.tables import plain_name
from casewright.workspace.store import Store
from casewright.workspace.workspace import CONFIG


def read_target(target: str, store: Store | None, root: Path, options: AuditOptions, scratch: Path) -> Benchmark:
    """Read the target's cases. `store` is the target's, if that is a workspace. `root` holds the definition. Embedded
    media is saved in `scratch`.
    """
    taxonomy = cache(lambda: Taxonomy.load(root))

    def hides(suite: Suite, category: str) -> bool:
        return taxonomy().hides_outcome(suite, category)

    path, layout = Path(target), options.layout
    if not path.exists() and (address := parse_hub_address(target)):
        return release.read_hub(*address, options, hides, scratch)
    if options.config or options.split:
        raise InputError(f"--config and --split are for a dataset on the Hub, which {target} is not. Leave them out.")
    if not path.is_dir():
        return read_benchmark(path, layout, scratch)
    if layout != TableLayout(encoding=layout.encoding, ignore=layout.ignore):
        raise InputError(f"{target} is a folder, and the options about columns are for tables. Leave them out.")
    return _without(layout.ignore, _read_folder(target, store, taxonomy(), scratch))


def _read_folder(target: str, store: Store | None, taxonomy: Taxonomy, scratch: Path) -> Benchmark:
    path, hides = Path(target), taxonomy.hides_outcome
    if store:
        store.media.require(store.cases())
        placed = {}
        for case in store.cases():
            media = {
                role: Attachment("", file.kind, store.media.path(file)) for role, file in case.inputs.media.items()
            }
            key = taxonomy.suites.sort_key(case), case.content_hash
            placed[key] = AuditCase.of(case, hides(case.suite, case.category), media)
        order = sorted(placed)
        return Benchmark(target, [placed[each] for each in order], hashes=[content_hash for _, content_hash in order])
    if not (path / MANIFEST).is_file():
        raise InputError(f"{target} has neither a {CONFIG} nor a {MANIFEST}. Name a workspace, a release or a table.")
    return release.read_release(ReleaseReader(path), hides, scratch)


def _without(columns: Collection[str], benchmark: Benchmark) -> Benchmark:
    """Leave the named attributes out of the cases."""
    ignored, known = (
        set(map(plain_name, columns)),
        sorted({name for case in benchmark.cases for name in case.attributes}),
    )
    if unknown := sorted(ignored.difference(known)):
        raise InputError(f"--ignore-column: no case has the attribute '{unknown[0]}'. {suggest(unknown[0], known)}")
    cases = [
        replace(case, attributes={name: value for name, value in case.attributes.items() if name not in ignored})
        for case in benchmark.cases
    ]
    return replace(benchmark, cases=cases)

"""Renders reference rollouts: for each simulated case, the video that a perfect model would make."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from casewright.core.case import Case
from casewright.core.config import BuildConfig
from casewright.core.errors import InputError
from casewright.core.progress import Progress, silent
from casewright.definition.taxonomy import Taxonomy
from casewright.executors.base import create_executor
from casewright.io.files import write_atomic
from casewright.media.mux import with_sound
from casewright.media.sound import read_sound
from casewright.pipeline.options import BuildOptions, SavedState, apply_options
from casewright.rules.rulebook import Rulebook, pinned_rules
from casewright.sampling.difficulty import built_difficulty
from casewright.sources.base import CaseRequest
from casewright.workspace.workspace import PathLike, Workspace

if TYPE_CHECKING:
    from casewright.sources.sim.rollout import Rollout

_NOT_REPRODUCED = "its seed no longer gives its proof: its recipe, the taxonomy, a library or the processor differs"


@dataclass(frozen=True)
class RolloutReport:
    """The result of `render_rollouts`.

    `kept` had a video in the folder already. `skipped` gives a reason for each id.
    """

    folder: Path
    written: tuple[str, ...]
    kept: tuple[str, ...]
    skipped: dict[str, str]


@dataclass(frozen=True)
class _Job:
    """One case to render. `sound` is the stored file that the video must keep, in a suite with `keeps_sound`."""

    case: Case
    sound: Path | None
    taxonomy: Taxonomy
    build: BuildConfig
    rules: Rulebook


def render_rollouts(
    workspace: PathLike,
    out: PathLike,
    *,
    ids: Sequence[str] = (),
    quality: str | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> RolloutReport:
    """Write ID.mp4, ID.poses.json and ID.masks.npz for these cases, or for every simulated one."""
    executor = create_executor("local", workers)
    if Path(out).is_file():
        raise InputError(f"{out} is a file. Give --out a folder.")
    with Workspace(workspace) as ws:
        build = apply_options(SavedState(ws.root, ws.config), BuildOptions(quality=quality)).build
        cases, taxonomy, folder = {case.id: case for case in ws.store.cases()}, Taxonomy.load(ws.root), Path(out)
        rules = {name: pinned_rules(ws.store, case) for name, case in cases.items()}
        sounds = {
            name: ws.store.media.path(file)
            for name, case in cases.items()
            if taxonomy.suites.of(case).keeps_sound
            for file in case.inputs.media.values()
            if file.kind == "audio"
        }
    named = [ids] if isinstance(ids, str) else ids
    wanted = dict.fromkeys(named or (name for name, case in cases.items() if _simulated(case)))
    if unknown := [name for name in wanted if name not in cases]:
        raise InputError(f"{workspace} has no case '{unknown[0]}'. List them with `casewright cases`.")
    if not wanted:
        raise InputError(f"{workspace} has no simulated case. Build some with --source sim.")
    skipped = {name: why for name in wanted if (why := _skip_reason(cases[name]))}
    kept = dict.fromkeys(name for name in wanted if name not in skipped and (folder / f"{name}.mp4").exists())
    queue = deque(
        _Job(case=cases[name], sound=sounds.get(name), taxonomy=taxonomy, build=build, rules=rules[name])
        for name in wanted
        if name not in skipped and name not in kept
    )
    written, total, progress = [], len(queue), progress or silent
    folder.mkdir(parents=True, exist_ok=True)
    for done, (job, rollout) in enumerate(executor.run(_render, queue), start=1):
        name = job.case.id
        if rollout is None:
            skipped[name] = _NOT_REPRODUCED
        else:  # the video goes last, so that its presence means that all three are there
            for ending, data in (("poses.json", rollout.poses), ("masks.npz", rollout.masks), ("mp4", rollout.video)):
                write_atomic(folder / f"{name}.{ending}", data)
            written.append(name)
        progress(done, total, name)
    return RolloutReport(folder, tuple(sorted(written)), tuple(kept), skipped)


def _simulated(case: Case) -> bool:
    return case.provenance.source == "sim"


def _skip_reason(case: Case) -> str | None:
    """Say why a case can have no reference rollout, or return None if it can."""
    if not _simulated(case):
        return "it was not simulated"
    if case.was_corrected("outcome"):
        return "its outcome was corrected in review, and is no longer the simulated one"
    return "its media was cropped or cut in review" if case.provenance.uncorrected else None


def _render(job: _Job) -> "Rollout | None":
    """Simulate a case again and render it. Return None if the simulation differs from the stored proof."""
    from casewright.sources.sim.recipes import RECIPES
    from casewright.sources.sim.render import variants
    from casewright.sources.sim.render.tiles import RENDER_QUALITIES
    from casewright.sources.sim.rollout import render_rollout
    from casewright.sources.sim.source import Simulator

    case, quality, recipe = job.case, job.build.quality, RECIPES.get(str(job.case.provenance.recipe))
    request = CaseRequest(
        suite=case.suite,
        category=case.category,
        scene=case.scene,
        seed=int(str(case.provenance.seed)),
        quality=quality,
        rules=job.rules,
        difficulty=built_difficulty(case),
    )
    take = Simulator(job.taxonomy, recipe.speaks).find_proved_take(request, recipe, case.hidden.proof)
    if take is None:
        return None
    fixed_camera = not take.route or len(set(take.route.cameras)) == 1
    rollout = render_rollout(
        take, RENDER_QUALITIES[quality], variants.choose(job.build.renderer, quality, patches=fixed_camera)
    )
    if job.sound is None:
        return rollout
    return replace(rollout, video=with_sound(rollout.video, read_sound(job.sound), keep_length=True))

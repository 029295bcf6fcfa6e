"""Copies finished videos, named ID.mp4, to where `harnesseval generate` asks for them.

Casewright writes this file into an export, beside the adapter.json that calls it. It needs only the standard library.
"""

import json
import shutil
import sys
from pathlib import Path


def copy_videos(request: Path) -> list[str]:
    """Copy each job's video from the folder that was given as the model. Returns the paths that are missing."""
    asked, missing = json.loads(request.read_text(encoding="utf-8")), []
    for job in asked["jobs"]:
        video, place = Path(asked["model"]) / f"{job['case_id']}.mp4", Path(job["output_video"])
        if video.is_file():
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(video, place)
        else:
            missing.append(f"{video}: no such file")
    return missing


if __name__ == "__main__":
    sys.exit("\n".join(copy_videos(Path(sys.argv[1]))) or None)

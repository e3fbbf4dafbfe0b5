"""Write out the params for the two stages that DVC cannot follow key by key.

The report shows every param, which would fill a sixth of dvc.lock. And `sweep` may be missing
from params.yaml, which DVC does not allow of a key that a stage names.
"""

import json

from stages._stage import DATA, PARAMS, Stage, run

# Where the work runs, and where the sources come from, change no result.
INERT = ("compute", "mirrors")


def main(stage: Stage) -> None:
    stage.watch(PARAMS, "the study")
    method = {key: value for key, value in stage.params.items() if key not in INERT}
    grid = method.pop("sweep", None)
    folder = stage.output(DATA / "settings")
    folder.mkdir()
    (folder / "method.json").write_text(json.dumps(method, default=str))
    (folder / "sweep.json").write_text(json.dumps(grid or {}, default=str))


if __name__ == "__main__":
    run(main)

"""Cross-validate every point of the grid in `sweep`, and say which to adopt."""

import csv
from collections.abc import Iterable
from typing import Any

from stages._stage import DATA, PARAMS, Stage, run

COLUMNS = [
    *("system", "benchmark", "pearson"),
    *("difference", "difference_low", "difference_high", "p_holm"),
]


def write(stage: Stage, varied: list[str], rows: Iterable[dict[str, Any]], advice: str) -> None:
    with stage.output("metrics/sweep.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, [*varied, *COLUMNS], lineterminator="\n")
        table.writeheader()
        table.writerows(rows)
    stage.output(DATA / "sweep.txt").write_text(f"{advice}\n", encoding="utf-8")
    print(advice)


def is_empty(grid: object) -> bool:
    if isinstance(grid, dict):
        return all(is_empty(section) for section in grid.values())
    return grid is None


def main(stage: Stage) -> None:
    stage.watch(PARAMS, "the study")
    if is_empty(stage.params.get("sweep")):
        write(stage, [], [], f"There is no grid to sweep. Give one as `sweep` in {PARAMS}.")
        return
    # Imported only now, so that an empty grid costs nothing.
    from stages._sweep import run_grid

    write(stage, *run_grid(stage))


if __name__ == "__main__":
    run(main)

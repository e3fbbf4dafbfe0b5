"""Compute one feature family for every pair."""

from softsim.features._shards import compute_all
from softsim.io.pair_sets import PairSets, save_columns
from softsim.parallel import Workers
from stages._setup import feature_setup
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    pairs, workers = PairSets.load(DATA / "pairs").pairs, stage.param("compute", Workers)
    columns = compute_all([stage.item], pairs, feature_setup(stage), workers)
    save_columns(stage.output(DATA / "features" / stage.item), columns)


if __name__ == "__main__":
    run(main)

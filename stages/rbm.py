"""Train the RBM for one window size."""

from softsim.core.artifact import Artifact
from softsim.corpus.store import Corpus
from softsim.resources.rbm.train import RbmSettings, Windows, train_rbm
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    name, size = f"w{stage.item}", int(stage.item)
    settings: RbmSettings = stage.param("rbm", RbmSettings)
    vectors, corpus = Artifact(DATA / "vectors", "vectors"), Corpus(DATA / "corpus")
    starts = Artifact(DATA / "windows" / name, "windows")
    train, held_out = (
        Windows.of(corpus, vectors, starts.array(part), size) for part in ("train", "held_out")
    )
    rbm, curve = train_rbm(
        train, held_out, stage.param(f"rbm.hidden.{name}", int), settings, stage.seed
    )
    rbm.save(stage.output(DATA / "rbm" / name), curve)
    rows = "".join(f"{epoch},{error}\n" for epoch, error in enumerate(curve))
    stage.output(f"metrics/rbm/{name}.csv").write_text(f"epoch,held_out_error\n{rows}")


if __name__ == "__main__":
    run(main)

"""Train the RBM for one window size."""

from softsim.core.artifact import Artifact
from softsim.corpus.store import Corpus
from softsim.resources.rbm.train import RbmSettings, Windows, train_rbm
from stages._needs import is_needed, leave_unbuilt
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    name, size = f"w{stage.item}", int(stage.item)
    settings: RbmSettings = stage.param("rbm", RbmSettings)
    hidden: int = stage.param(f"rbm.hidden.{name}", int)
    folder = stage.output(DATA / "rbm" / name)
    curve: list[float] = []
    if is_needed("rbm"):
        vectors, corpus = Artifact(DATA / "vectors", "vectors"), Corpus(DATA / "corpus")
        starts = Artifact(DATA / "windows" / name, "windows")
        train = Windows.of(corpus, vectors, starts.array("train"), size)
        held_out = Windows.of(corpus, vectors, starts.array("held_out"), size)
        rbm, curve = train_rbm(train, held_out, hidden, settings, stage.seed)
        rbm.save(folder, curve)
    else:
        leave_unbuilt(stage, folder)
    rows = "".join(f"{epoch},{error}\n" for epoch, error in enumerate(curve))
    stage.output(f"metrics/rbm/{name}.csv").write_text(f"epoch,held_out_error\n{rows}")


if __name__ == "__main__":
    run(main)

"""A system for any language, in a study with a translation."""

import pandas as pd
import pytest

WORDS = ["owls", "hunt", "mice", "the", "fox", "sleeps", "in", "rain"]
ROWS = [
    f"{' '.join(WORDS[: 2 + n % 7])} {n},{' '.join(WORDS[n % 5 :])},{n % 5}\n" for n in range(60)
]


def test_it_is_scored_on_the_translation_and_not_trained_on_its_originals(study, write):
    pytest.importorskip("sentence_transformers", reason="the encoders extra is not installed")
    from tests.tiny_models import tiny_model

    write("study/inputs/train.csv", "".join(ROWS))
    write("study/data/raw/pairs/stsb/stsb-en-test.csv", "".join(ROWS[:20]))
    write("study/inputs/uk.csv", "".join(ROWS[:20]).replace("owls", "сови"))
    encoder = str(tiny_model(study.folder.parent / "mean", "mean"))
    study.set(
        {
            "pairs.sources": ["lee"],
            "pairs.own": {"mine": {"train": "inputs/train.csv", "scale": [0, 5]}},
            "systems": ["multilingual", "char_tfidf"],
            "training.multilingual": {"general": ["mine-train"]},
            "ablations": {},
            "encoders.models": ["mpnet"],
            "encoders.declared.mpnet": {"model": encoder},
            "languages": ["uk"],
            "translations.sources.uk": "inputs/uk.csv",
        }
    )
    study.stages("pairs", "translations", "encode mpnet", "protocol", "features", "validate")
    study.stages("train", "evaluate", "ablate", "report")

    results = pd.read_csv(study.folder / "metrics/results.csv")
    own = results[results.system == "multilingual"]
    # Its recipe does not name the sample's benchmark.
    assert set(own.benchmark) == {"stsb_multi"}
    assert {"test.uk-uk", "test.en-uk"} <= set(own.subset)
    assert all("mine-train/train-minus-20-shared" in signature for signature in own.signature)
    tests = pd.read_csv(next((study.folder / "data/report").rglob("paper2-tests.csv")))
    assert set(zip(tests.a, tests.b, strict=True)) == {("multilingual", "mpnet")}

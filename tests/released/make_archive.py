"""Stores what a release writes, for tests/test_released.py to open in every later one.

    cd CHECKOUT_OF_THE_RELEASE && python THIS_FILE EMPTY_FOLDER ARCHIVE_NAME

The archive has a tiny model with every system, models from `softsim train`, an index of each
kind, a pickled scikit-learn pipeline, the release's params.yaml, and the scores that the release
gave. Its only data is from examples/.
"""

import csv
import json
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, "")
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline

import softsim
from softsim.search import neighbours
from tests.helpers import set_params
from tests.tiny_models import tiny_model

study, archive = (Path(name).absolute() for name in sys.argv[1:])
with open("examples/pairs.csv") as file:
    _, *rows = csv.reader(file)
pairs = [row[:2] for row in rows]
subprocess.run([sys.executable, "-m", "softsim", "init", study, "--sample"], check=True)
for name in ("pairs.csv", "answers.csv"):
    shutil.copy(f"examples/{name}", study / "inputs")
kept = study / "kept"
kept.mkdir()
shutil.copy("params.yaml", kept)
os.chdir(study)
Path("inputs/corpus.jsonl").write_text(
    "\n".join(json.dumps({"title": f"Pair {n}", "text": " ".join(p)}) for n, p in enumerate(pairs))
)
tiny_model(Path("inputs/tiny"), "mean")
set_params(
    Path("params.yaml"),
    {
        "corpus.source": "inputs/corpus.jsonl",
        **{"corpus.min_words": 0, "vectors.min_count": 1, "vectors.dimensions": 4},
        **{"windows": [2, 3], "rbm.hidden": {"w2": 3, "w3": 3}},
        **{"thesaurus.min_count": 2, "lexicon.min_count": 1, "lexicon.dimensions": 8},
        **{"pairs.sources": [], "pairs.own": {"mine": {"train": "inputs/pairs.csv"}}},
        **{"benchmarks": [], "headline": []},
        "training": {name: {"general": ["mine-train"]} for name in ("paper", "pooled", "open")},
        "encoders": {
            "models": ["tiny"],
            "features": "tiny",
            "declared": {"tiny": {"model": "inputs/tiny"}},
        },
    },
)
subprocess.run(["dvc", "repro", "model"], check=True)
shutil.copytree("data/model", kept / "model", copy_function=shutil.copyfile)
os.chdir(kept)
train = ["train", study / "inputs/pairs.csv", "--model", "model", "--out", "trained"]
subprocess.run([sys.executable, "-m", "softsim", *train], check=True)
pipeline = make_pipeline(softsim.PairFeatures("model", ["align", "esa", "window"]), Ridge())
Path("pipeline.pickle").write_bytes(
    pickle.dumps(pipeline.fit(pairs, [float(row[2]) for row in rows]))
)
model, sides = softsim.load("model"), list(zip(*pairs, strict=True))
scores = {
    name: model.score(*sides, system=name).tolist()
    for name in model.systems[: model.systems.index("tiny") + 1]
}
scores["trained"] = softsim.load("trained").score(*sides).tolist()
scores["pipeline"] = pipeline.predict(pairs).tolist()


def command(*arguments):
    subprocess.run([sys.executable, "-m", "softsim", *arguments], check=True)


with open(study / "labels.csv", "w") as file:
    labelled = [[a, b, int(float(rating) >= 3)] for a, b, rating, *_ in rows]
    csv.writer(file).writerows([["text1", "text2", "label"], *labelled])
command("train", study / "inputs/pairs.csv", "--system", "careful", "--out", "careful")
command("train", study / "labels.csv", "--system", "quick", "--probability", "--out", "quick")
for name in ("careful", "quick"):
    scores[f"trained {name}"] = softsim.load(name).score(*sides).tolist()

indexes = {
    "mixed": [],
    "spelling": ["--system", "char_tfidf"],
    "encoder": ["--system", "minilm_en"],
    "rescored": ["--system", "careful"],
    "own": ["--model", "quick"],
}
for name, flags in indexes.items():
    command("index", study / "inputs/answers.csv", "--out", f"indexes/{name}", *flags)
# An index of many rows also has a graph.
with patch.object(neighbours, "EXACT_POINTS", 5):
    softsim.Index(sides[0]).save("indexes/graph")
queries, searches = ["I was billed two times", "How do I reset my password?"], {}
for name in [*indexes, "graph"]:
    found = softsim.Index.load(f"indexes/{name}").search(queries, top=3)
    searches[name] = found.to_dict("list")
manifest = Path("indexes/own/manifest.json")
manifest.write_text(manifest.read_text().replace(f"{kept}/", ""))
found = {"pairs": pairs, "scores": scores, "queries": queries, "searches": searches}
Path("scores.json").write_text(json.dumps(found))
shutil.make_archive(str(archive), "xztar")

"""What systems had seen before they were scored, where that makes a comparison unequal."""

from collections.abc import Iterator

from softsim.study.report import published
from softsim.study.report.findings import Findings
from softsim.study.wording import in_words, was_or_were


def own_splits(found: Findings, system: str, benchmark: str) -> list[str]:
    """The system's training sets that are other splits of the benchmark's own data."""
    scored = found.declared[benchmark]
    splits = []
    for name in found.trained_on(system, benchmark):
        training = found.declared[name]
        same_source = not set(training.sources).isdisjoint(scored.sources)
        if same_source or name in (benchmark, scored.training) or training.domain == benchmark:
            splits.append(name)
    return splits


def head_start(found: Findings, benchmark: str) -> str:
    """A sentence on who was trained on the benchmark's own data. Empty if all were, or none."""
    trained, others, splits = [], [], []
    for system in found.systems_on(benchmark):
        own = own_splits(found, system, benchmark)
        if own:
            trained.append(system)
            splits += own
        elif not found.is_outside(system):
            others.append(system)
    if not trained or not others:
        return ""
    data = f"another split of {found.name(benchmark)} ({', '.join(dict.fromkeys(splits))})"
    return f"{was_or_were(trained)} trained on {data}; {was_or_were(others)} not."


def pretrained_models(found: Findings, system: str) -> list[str]:
    """The hub names of those that the system runs."""
    # A short name is a key of either of these. Any other name is a hub name already, or a folder.
    entries = found.params["features"] | found.params["encoders"]["declared"]
    names = found.training["systems"][system]["models"]
    return [entries[name]["model"] if name in entries else name for name in names]


def pretraining(found: Findings) -> Iterator[str]:
    """A sentence for each corpus that is behind both a pretrained model and a benchmark."""
    for corpus, drawn in published.DRAWN_FROM.items():
        benchmarks = [name for name in drawn if name in found.benchmarks]
        systems = []
        for system in found.systems:
            is_scored = any(system in found.systems_on(name) for name in benchmarks)
            if is_scored and corpus in _pretrained_on(found, system):
                systems.append(system)
        if systems:
            parts = in_words([drawn[name] for name in benchmarks])
            yield (
                f"The pretrained models of {in_words(systems)} learnt from {corpus}, "
                f"which is the source of {parts}."
            )


def _pretrained_on(found: Findings, system: str) -> set[str]:
    corpora: set[str] = set()
    for model in pretrained_models(found, system):
        corpora.update(published.PRETRAINED_ON.get(model, ()))
    return corpora

"""Pair STS-B's English with each language, in four directions."""

from pathlib import Path

from softsim.core.errors import SoftsimError, choices
from softsim.study.pair_sets import Rated, save_pair_sets
from softsim.study.sets.translations import (
    STSB_COLUMNS,
    TranslationSettings,
    check_aligned,
    crossed,
    download_dataset,
    is_dataset_name,
)
from softsim.tables.pairs.read import read_pairs
from softsim.tables.table import DEFAULTS
from stages._inputs import tell_pairs, watched
from stages._stage import DATA, PARAMS, Stage, run

STSB = DATA / "raw/pairs/stsb"


def fetched_translations(split: str) -> dict[str, Path]:
    """By language. The files are called `stsb-<language>-<split>.csv`."""
    found = {}
    for path in sorted(STSB.glob(f"*-{split}.csv")):
        language = path.name.split("-")[1]
        if language != "en":
            found[language] = path
    return found


def locate(stage: Stage, language: str, settings: TranslationSettings) -> tuple[Path, str]:
    """The language's file, and where it is from."""
    source = settings.sources.get(language)
    if source and is_dataset_name(source) and not stage.path(source).exists():
        path, revision = download_dataset(source, settings.split)
        return path, f"{source}@{revision}"
    if source:
        path = watched(stage, source, f"translations.sources.{language}")
        return path, path.name
    fetched = fetched_translations(settings.split)
    if language not in fetched:
        allowed = choices(language, [*fetched, *settings.sources])
        remedy = f"{allowed}; add others to translations.sources"
        raise SoftsimError(f"languages names {language}", remedy, PARAMS)
    return fetched[language], "stsb"


def main(stage: Stage) -> None:
    languages: list[str] = stage.param("languages", list[str])
    settings: TranslationSettings = stage.param("translations", TranslationSettings)
    if languages and not STSB.is_dir():
        raise SoftsimError("languages need STS-B", "Add stsb to pairs.sources", PARAMS)
    sets: dict[str, Rated] = {}
    origins, originals = {}, {}
    for language in languages:
        english = read_pairs(STSB / f"stsb-en-{settings.split}.csv", STSB_COLUMNS)
        path, origins[language] = locate(stage, language, settings)
        other = read_pairs(path, STSB_COLUMNS if path.parent == STSB else DEFAULTS)
        tell_pairs(stage, path, other)
        check_aligned(english, other, path)
        sets |= crossed(english, other, language, settings.split)
        originals = dict.fromkeys(sets, english.pairs)
    folder = stage.output(DATA / "translations")
    save_pair_sets(folder, sets, originals, languages=origins, split=settings.split)


if __name__ == "__main__":
    run(main)

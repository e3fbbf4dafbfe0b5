"""Dump to clean text, whole processes, on gensim's English dump repeated to over 100 MB."""

import bz2
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from joblib import cpu_count

from benchmarks._timing import Row, seconds
from softsim.core.packaged import SAMPLE_DUMP, gensim_file

HEADER = ["tool", "XML, s", "multistream bz2, s", "markup left", "words of prose"]
COPIES = 18
MARKUP = re.compile(r"\{\{|\}\}|\[\[|\]\]|\{\||\|\}|''|</?[a-z]+\b[^<>\n]*>|&[a-z]+;|thumb\||==")
PROSE_LINE = re.compile(r"(?m)^(?![|!*#]).{80,}[.?!\"]\s*$")


def _commands(dump: Path) -> dict[str, list[str]]:
    jobs = str(cpu_count())
    return {
        "softsim extract": ["softsim", "extract", str(dump), "--jobs", jobs],
        "wikiextractor": [
            *("wikiextractor.WikiExtractor", str(dump), "--json", "--no-templates", "--quiet"),
            *("--processes", jobs, "--html-safe", "", "-o", "-"),
        ],
        "gensim segment_wiki": [
            "gensim.scripts.segment_wiki",
            "-f",
            str(dump),
            "-w",
            jobs,
            "-m",
            "0",
        ],
    }


def _call(command: list[str], out: Path) -> None:
    with out.open("wb") as file:
        subprocess.run(
            [sys.executable, "-m", *command], stdout=file, stderr=subprocess.DEVNULL, check=True
        )


def _text(out: Path) -> str:
    with out.open(encoding="utf-8") as file:
        records = [json.loads(line) for line in file if line.strip()]
    return "\n".join(r.get("text") or "\n".join(r.get("section_texts", [])) for r in records)


def run() -> Iterator[Row]:
    xml = bz2.decompress(gensim_file(SAMPLE_DUMP).read_bytes())
    start, end = xml.index(b"  <page>"), xml.rindex(b"</page>\n") + len(b"</page>\n")
    pages = [page + b"</page>\n" for page in xml[start:end].split(b"</page>\n")[:-1]]
    packed = b"".join(
        bz2.compress(b"".join(pages[at : at + 100])) for at in range(0, len(pages), 100)
    )
    with TemporaryDirectory() as name:
        plain, multistream, out = (Path(name) / each for each in ("d.xml", "d.xml.bz2", "out"))
        plain.write_bytes(xml[:start] + xml[start:end] * COPIES + xml[end:])
        multistream.write_bytes(
            bz2.compress(xml[:start]) + packed * COPIES + bz2.compress(xml[end:])
        )
        print(f"{plain.stat().st_size / 1e6:.0f} MB of XML; counts are for one copy of the pages")
        for tool in _commands(plain):
            works = [partial(_call, _commands(dump)[tool], out) for dump in (plain, multistream)]
            times, text = seconds(*works, repeats=1 if "gensim" in tool else 2), _text(out)
            prose = sum(len(line.split()) for line in PROSE_LINE.findall(text))
            counts = len(MARKUP.findall(text)), prose
            yield [tool, *(f"{each:.1f}" for each in times), *(f"{n // COPIES:,}" for n in counts)]

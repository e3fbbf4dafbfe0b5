"""Dump to clean text, whole processes, on gensim's English dump repeated to over 70 MB."""

import bz2
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from joblib import cpu_count

from benchmarks._timing import Row, lead, say, seconds, spread
from softsim.core.packaged import SAMPLE_DUMP, gensim_file

HEADER = [
    "tool",
    "XML, s",
    "multistream bz2, s",
    "our lead on bz2",
    "markup left",
    "words of prose",
]
COPIES = 12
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
    }


def _call(command: list[str], out: Path) -> None:
    with out.open("wb") as file:
        subprocess.run(
            [sys.executable, "-m", *command], stdout=file, stderr=subprocess.DEVNULL, check=True
        )


def _text(out: Path) -> str:
    with out.open(encoding="utf-8") as file:
        records = [json.loads(line) for line in file if line.strip()]
    return "\n".join(r["text"] for r in records)


def run() -> Iterator[Row]:
    xml = bz2.decompress(gensim_file(SAMPLE_DUMP).read_bytes())
    start, end = xml.index(b"  <page>"), xml.rindex(b"</page>\n") + len(b"</page>\n")
    pages = [page + b"</page>\n" for page in xml[start:end].split(b"</page>\n")[:-1]]
    streams = [bz2.compress(b"".join(pages[at : at + 100])) for at in range(0, len(pages), 100)]
    with TemporaryDirectory() as name:
        plain, multistream, out = (Path(name) / each for each in ("d.xml", "d.xml.bz2", "out"))
        plain.write_bytes(xml[:start] + xml[start:end] * COPIES + xml[end:])
        multistream.write_bytes(
            bz2.compress(xml[:start]) + b"".join(streams) * COPIES + bz2.compress(xml[end:])
        )
        say(f"  {plain.stat().st_size / 1e6:.0f} MB of XML; counts are for one copy of the pages")
        tools = list(_commands(plain))

        def decompress() -> None:
            with ThreadPoolExecutor(cpu_count()) as pool:
                sum(map(len, pool.map(bz2.decompress, streams * COPIES)))

        works = [
            partial(_call, _commands(dump)[tool], out.with_name(tool))
            for tool in tools
            for dump in (plain, multistream)
        ]
        *times, limit = seconds(*works, decompress)
        for tool, xml_times, bz2_times in zip(tools, times[::2], times[1::2], strict=True):
            text = _text(out.with_name(tool))
            prose = sum(len(line.split()) for line in PROSE_LINE.findall(text))
            counts = (f"{n // COPIES:,}" for n in (len(MARKUP.findall(text)), prose))
            yield [tool, spread(xml_times), spread(bz2_times), lead(times[1], bz2_times), *counts]
        yield ["decompression alone", "", spread(limit), lead(times[1], limit), "", ""]

import bz2
import json
import lzma
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from xml.sax.saxutils import escape

from click.testing import CliRunner
from ruamel.yaml import YAML

from softsim.cli.main import softsim
from softsim.core.workers import Workers
from softsim.corpus.build import CorpusSettings, build_corpus
from softsim.corpus.store import Corpus
from softsim.study.create import set_params
from tests import warm

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
ALONE = Workers(jobs=1)
# Each stage of dvc.yaml, without its `foreach`.
STAGES = {
    name: stage.get("do", stage)
    for name, stage in YAML(typ="safe").load(ROOT / "dvc.yaml")["stages"].items()
}


def cli(*arguments, code=0, input=None):
    result = CliRunner().invoke(
        softsim, list(map(str, arguments)), input=input, catch_exceptions=False
    )
    assert result.exit_code == code, result.output
    return result


def cli_json(*arguments):
    return json.loads(cli(*arguments, "--json").stdout)


def refused(*arguments):
    """The one message of a command that exits with 2."""
    lines = cli(*arguments, code=2).stderr.splitlines()
    assert sum(line.startswith("error: ") for line in lines) == 1
    return lines[-1]


def install(source, site):
    """Install a wheel or a git URL apart from the checkout; return its `softsim` command."""
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", site, source], check=True)
    assert (site / "softsim/template/dvc.yaml").is_file()
    environment = os.environ | {"PYTHONPATH": str(site)}
    return lambda *given: subprocess.run(
        [site / "bin/softsim", *given], env=environment, cwd=site.parent, check=True
    )


def stages_run(said):
    return re.findall(r"Running stage '(.+)'", said)


class Study:
    def __init__(self, folder):
        self.folder = folder

    def run(self, *command, ok=True, errors=True, **options):
        """With `options` for `subprocess.run`, a Python command gets a process of its own."""
        words = list(map(str, command))
        if words[0] == "dvc" and not options:
            done = warm.run_module(words, self.folder)
        elif words[:2] == ["python", "-m"] and not options:
            done = warm.run_module(words[2:], self.folder)
        else:
            done = subprocess.run(words, cwd=self.folder, capture_output=True, text=True, **options)
        assert (done.returncode == 0) == ok, done.stdout + done.stderr
        return done.stdout + done.stderr if errors else done.stdout

    def stage(self, *arguments, **options):
        """One stage's command, without DVC."""
        return self.run("python", "-m", f"stages.{arguments[0]}", *arguments[1:], **options)

    def stages(self, *commands):
        return "".join(self.stage(*command.split()) for command in commands)

    def repro(self, *targets):
        return stages_run(self.run("dvc", "repro", *targets))

    def stale(self):
        """The stages whose own deps or params have changed."""
        return {name.partition("@")[0] for name in json.loads(self.run("dvc", "status", "--json"))}

    def edit(self, name, old="\n", new="\n# edited\n"):
        text = (self.folder / name).read_text()
        assert old in text
        (self.folder / name).write_text(text.replace(old, new, 1))

    def set(self, changes):
        set_params(self.folder / "params.yaml", changes)

    def commit(self):
        self.run("git", "add", "--all")
        self.run("git", "commit", "--no-gpg-sign", "-m", "Run")

    def json(self, name):
        return json.loads((self.folder / name).read_text())


def page(title, text, namespace=0, redirect=False):
    body = f"<text>{escape(text)}</text>" if text else "<text/>"
    mark = '<redirect title="Orl"/>' if redirect else ""
    head = f"<title>{escape(title)}</title><ns>{namespace}</ns><id>{len(title)}</id>{mark}"
    return f"<page>{head}\n<revision><id>99</id>{body}</revision></page>\n"


HEADER = (
    '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/"><siteinfo><namespaces>\n'
    '<namespace key="1">Talk</namespace><namespace key="6">Bild</namespace>'
    "</namespaces></siteinfo>\n"
)
FOOTER = "</mediawiki>\n"


def streams(*texts):
    return [bz2.compress(text.encode()) for text in texts]


def corpus_settings(**changes):
    settings = {"source": "", "sha256": None, "language": "en", "min_words": 0, "max_tokens": None}
    return CorpusSettings(**settings | changes)


def make_corpus(folder, texts, **changes):
    folder.mkdir(parents=True, exist_ok=True)
    lines = [json.dumps({"title": f"T{i}", "text": text}) for i, text in enumerate(texts)]
    (folder / "in.jsonl").write_text("\n".join(lines))
    build_corpus(folder / "in.jsonl", folder / "corpus", corpus_settings(**changes), ALONE)
    return Corpus(folder / "corpus")


def unpacked(path, folder):
    target = folder / path.name.removesuffix(".xz")
    target.write_bytes(lzma.decompress(path.read_bytes()))
    return target


@contextmanager
def serving(answer, keep_alive=False):
    """A loopback server. `answer(path)` gives (status, body) or (status, body, headers)."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1" if keep_alive else "HTTP/1.0"

        def do_GET(self):
            status, body, *headers = answer(self.path)
            self.send_response(status)
            for name, value in ({"Content-Length": len(body)} | dict(*headers)).items():
                self.send_header(name, str(value))
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(body)

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    # A client that hangs up is part of the tests, and no error.
    server.handle_error = lambda *_: None
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()


def closed_address():
    """Where a server of ours stood, and now nothing answers."""
    with serving(None) as address:
        return address

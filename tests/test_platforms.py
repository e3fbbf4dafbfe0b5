"""What other platforms and Pythons do differently, simulated here."""

import errno
import io
import ntpath
import os
import shutil
import stat
import subprocess
import sys
from importlib.metadata import PackageNotFoundError
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import psutil
import pytest

from softsim.cli import main
from softsim.core import artifact, atomic, packaged
from softsim.core.artifact import Artifact, save
from softsim.core.atomic import replacing
from softsim.core.checksum import files, fingerprint, has_fingerprint
from tests.helpers import ROOT, cli, refused
from tests.test_released import unpack


def clone_as_on_windows(folder):
    """Commit the folder, and clone it with the setting that Git for Windows comes with."""
    clone = folder.with_name("clone")
    identity = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    for arguments in (
        ["init"],
        ["add", "--all"],
        [*identity, "commit", "--no-gpg-sign", "--message", "All"],
        ["clone", "--config", "core.autocrlf=true", ".", clone],
    ):
        subprocess.run(["git", *arguments], cwd=folder, check=True, capture_output=True)
    return clone


def test_a_clone_on_windows_has_the_same_bytes(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(ROOT / "softsim/heads", source / "softsim/heads")
    for name in (".gitattributes", "run", "params.yaml"):
        shutil.copy(ROOT / name, source)
    clone = clone_as_on_windows(source)
    for path in files(source):
        assert (clone / path.relative_to(source)).read_bytes() == path.read_bytes()


@pytest.mark.parametrize(
    ("name", "before", "after", "is_whole"),
    [
        ("list.json", b"[1,\n2]\n", b"[1,\r\n2]\r\n", True),
        ("list.json", b"[1,\r\n2]\r\n", b"[1,\r\n2]\r\n", True),
        ("list.json", b"[1,\n2]\n", b"[1,\r\n3]\r\n", False),
        ("array.npy", b"\x00\n", b"\x00\r\n", False),
    ],
)
def test_only_a_texts_line_ends_may_change(write, name, before, after, is_whole):
    expected = fingerprint(write(name, before))
    assert has_fingerprint(write(name, after), expected) == is_whole


@pytest.fixture
def explain_into_cp1252(monkeypatch):
    """Runs the real entry point, with the standard output that a pipe has on Windows."""

    def explain(first, second):
        pipe = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
        arguments = ["explain", first, second, "--system", "char_tfidf"]
        monkeypatch.setattr(main, "exit_on_signals", lambda: None)
        monkeypatch.setattr(sys, "argv", ["softsim", *arguments])
        monkeypatch.setattr(sys, "stdout", pipe)
        with pytest.raises(SystemExit) as stopped:
            main.main()
        assert stopped.value.code == 0
        return pipe.buffer.getvalue().decode("cp1252")

    return explain


def test_a_character_that_the_pipe_lacks_is_escaped(explain_into_cp1252):
    said = explain_into_cp1252("a no", "a да")
    assert r"\u0434\u0430" in said


def test_a_text_is_no_pattern_on_windows(explain_into_cp1252, write, monkeypatch):
    monkeypatch.chdir(write("owl.txt", "").parent)
    monkeypatch.setenv("PRICE", "expanded")
    # Only click is told that this is Windows, whose rules for `%` are in ntpath.
    windows = SimpleNamespace(**vars(os) | {"name": "nt", "path": ntpath})
    monkeypatch.setattr("click.core.os", windows)
    monkeypatch.setattr("click.utils.os", windows)
    said = explain_into_cp1252("ow*", "%PRICE% off")
    assert "owl" not in said
    assert "expanded" not in said
    assert "price" in said.lower()


@pytest.fixture
def windows_files(monkeypatch):
    """A folder with a mapped file cannot be renamed, and a read-only file cannot be deleted."""
    rename, unlink = Path.rename, os.unlink

    def rename_unless_mapped(path, target):
        mapped = [Path(each.path) for each in psutil.Process().memory_maps()]
        if any(each.is_relative_to(path.resolve()) for each in mapped):
            raise PermissionError(errno.EACCES, "Access is denied", str(path))
        return rename(path, target)

    def unlink_unless_read_only(path, dir_fd=None):
        if not os.lstat(path, dir_fd=dir_fd).st_mode & stat.S_IWRITE:
            raise PermissionError(errno.EACCES, "Access is denied", str(path))
        unlink(path, dir_fd=dir_fd)

    if not hasattr(psutil.Process, "memory_maps"):
        pytest.skip("this platform does not list mapped files")
    monkeypatch.setattr(Path, "rename", rename_unless_mapped)
    monkeypatch.setattr(os, "unlink", unlink_unless_read_only)
    for module in (artifact, atomic):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))


def save_word(folder, word):
    with replacing(folder) as partial:
        save(partial, "words", {}, words=[word], lengths=np.array([len(word)]))


def test_windows_replaces_a_folder_that_is_in_use(windows_files, tmp_path):
    folder = tmp_path / "words"
    save_word(folder, "owl")
    (folder / "lengths.npy").chmod(0o444)
    opened = Artifact(folder, "words")
    lengths = opened.array("lengths")
    save_word(folder, "heron")
    assert (opened.strings("words"), lengths.tolist()) == (["owl"], [3])
    assert not lengths.flags.writeable
    assert Artifact(folder, "words").strings("words") == ["heron"]
    assert list(tmp_path.iterdir()) == [folder]


def test_windows_trains_a_model_over_itself(windows_files, tmp_path):
    unpack("bd07fa4", tmp_path)
    model = tmp_path / "trained"
    before = model.stat().st_ino
    cli("train", ROOT / "examples/pairs.csv", "--model", model, "--out", model)
    assert model.stat().st_ino != before


def test_the_old_folder_stays_if_the_new_one_cannot_be_moved(windows_files, tmp_path):
    folder = tmp_path / "words"
    save_word(folder, "owl")
    with pytest.raises(PermissionError), replacing(folder) as partial:
        save(partial, "words", {}, words=["heron"], lengths=np.array([5]))
        still_mapped = np.load(partial / "lengths.npy", mmap_mode="r")
    assert still_mapped.tolist() == [5]
    assert Artifact(folder, "words").strings("words") == ["owl"]


def test_without_gensim_a_study_says_how_to_fetch_its_data(tmp_path, write, monkeypatch):
    def not_installed(name):
        raise PackageNotFoundError(name)

    monkeypatch.setattr(packaged, "distribution", not_installed)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    said = refused("init", tmp_path / "study", "--sample")
    assert f'--target "{tmp_path / "gensim-data"}"' in said
    assert not (tmp_path / "study").exists()
    write("gensim-data/gensim/test/test_data/lee.cor", "A text.")
    assert packaged.gensim_file("lee.cor").read_text() == "A text."

"""A study's commits and experiments, and the files that git holds for each."""

import hashlib
import io
import subprocess
import tarfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from softsim.core.errors import SoftsimError

WORKSPACE = "workspace"


def study_root() -> Path:
    for folder in [Path.cwd(), *Path.cwd().parents]:
        if (folder / ".dvc").is_dir():
            return folder
    remedy = "Run this in a folder with dvc.yaml, such as one made by `softsim init`"
    raise SoftsimError("this folder is not in a study", remedy)


def md5(content: bytes) -> str:
    """DVC's checksum of a file."""
    return hashlib.md5(content, usedforsecurity=False).hexdigest()


@dataclass(frozen=True)
class Revision:
    """`name` is as the user gave it. The workspace has no `commit`."""

    root: Path
    name: str
    commit: str | None

    def read(self, path: str) -> bytes | None:
        """None if the revision has no such file."""
        if self.commit is None:
            file = self.root / path
            return file.read_bytes() if file.is_file() else None
        if not _git(self.root, "ls-tree", self.commit, "--", path):
            return None
        return _git(self.root, "cat-file", "blob", f"{self.commit}:./{path}")

    @cached_property
    def checksums(self) -> dict[str, str]:
        """By path, for each file that git does not ignore."""
        checksums = {}
        if self.commit is None:
            listed = _git(self.root, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
            for path in listed.decode(errors="surrogateescape").split("\0"):
                content = self.read(path)
                if content is not None:
                    checksums[path] = md5(content)
            return checksums
        # An archive has the line ends that a checkout would have.
        packed = io.BytesIO(_git(self.root, "archive", "--format=tar", self.commit))
        with tarfile.open(fileobj=packed) as archive:
            for member in archive:
                file = archive.extractfile(member) if member.isfile() else None
                if file is not None:
                    checksums[member.name] = md5(file.read())
        return checksums


def find_revision(root: Path, name: str) -> Revision:
    """A name that git knows, an experiment's name, or `workspace`."""
    if name == WORKSPACE:
        return Revision(root, name, None)
    commit = _commit_of(root, name)
    if commit:
        return Revision(root, name, commit)
    # Experiments of different commits may share a name, and HEAD's come first.
    for experiment in experiments_of_head(root):
        if experiment.name == name:
            return experiment
    others = _refs(root, "refs/exps/??/*/*") + _refs(root, "refs/remotes/*/*")
    commits = {each.commit for each in others if each.name == name}
    remedy = "`dvc exp list --all-commits` and `git log` show the names and checksums"
    if not commits:
        raise SoftsimError(f"no commit or experiment is called {name!r}", remedy)
    if len(commits) > 1:
        raise SoftsimError(f"{len(commits)} experiments or branches are called {name!r}", remedy)
    return Revision(root, name, commits.pop())


def experiments_of_head(root: Path) -> list[Revision]:
    head = _commit_of(root, "HEAD")
    if not head:
        return []
    return _refs(root, f"refs/exps/{head[:2]}/{head[2:]}/*")


def _commit_of(root: Path, name: str) -> str:
    """Empty if git does not know the name."""
    arguments = ["--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}"]
    return _git(root, "rev-parse", *arguments).decode().strip()


def _refs(root: Path, pattern: str) -> list[Revision]:
    """The oldest first, each under the last part of its name."""
    arguments = ["--sort=creatordate", "--format=%(objectname) %(refname)", pattern]
    revisions = []
    for line in _git(root, "for-each-ref", *arguments).decode(errors="replace").splitlines():
        commit, _, ref = line.partition(" ")
        revisions.append(Revision(root, ref.rpartition("/")[2], commit))
    return revisions


def _git(root: Path, *arguments: str) -> bytes:
    done = subprocess.run(["git", *arguments], cwd=root, capture_output=True)
    # `rev-parse --quiet` fails without a word when it finds nothing, which is an answer.
    if done.returncode and done.stderr:
        said = done.stderr.decode(errors="replace").strip().splitlines()[0]
        raise SoftsimError(f"git failed ({said})", "Correct that, and run again", root)
    return done.stdout

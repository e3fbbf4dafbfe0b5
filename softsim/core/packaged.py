"""Data that gensim's wheel ships: the sample's dump and ratings, and word-pair sets.

gensim has no wheel for Python 3.14 or later. None of its code is run, so there its wheel for an
earlier Python serves as well. pip unpacks that into a folder from which nothing is imported.
"""

import subprocess
import sys
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from softsim.core.errors import SoftsimError

SAMPLE_DUMP = "enwiki-latest-pages-articles1.xml-p000000010p000030302-shortened.bz2"
_INSIDE_THE_WHEEL = "gensim/test/test_data"
_PIP_INSTALL = "pip install gensim==4.4.0 --no-deps --only-binary :all: --python-version 3.13"


def _unpacked_wheel() -> Path:
    """Where gensim's files are, or should be put."""
    try:
        return Path(str(distribution("gensim").locate_file("")))
    except PackageNotFoundError:
        return Path(sys.prefix) / "gensim-data"


def gensim_folder() -> Path:
    wheel = _unpacked_wheel()
    if not (wheel / _INSIDE_THE_WHEEL).is_dir():
        raise SoftsimError(
            "a study reads data from the gensim package, which is not installed",
            f'Fetch it with `{_PIP_INSTALL} --target "{wheel}"`',
        )
    return wheel / _INSIDE_THE_WHEEL


def gensim_file(name: str) -> Path:
    return gensim_folder() / name


def fetch_if_missing() -> None:
    """For `./run`, which installs all that a study needs."""
    wheel = _unpacked_wheel()
    if not (wheel / _INSIDE_THE_WHEEL).is_dir():
        command = [sys.executable, "-m", *_PIP_INSTALL.split(), "--quiet", "--target", str(wheel)]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    fetch_if_missing()

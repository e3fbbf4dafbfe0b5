"""What voids a cached result, and what does not."""

import importlib
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import numpy as np
import pytest

from softsim.core import cache, imports
from softsim.core.cache import ResultCache


@pytest.fixture
def install(write, tmp_path, monkeypatch):
    """Puts a library on the path, as pip would."""
    write("site/.keep", "")
    monkeypatch.syspath_prepend(tmp_path / "site")

    def install(library, version, package=None):
        package = package or library
        for old in tmp_path.glob(f"site/{package}-*.dist-info"):
            shutil.rmtree(old)
        write(f"site/{library}.py", "")
        about = f"site/{package}-{version}.dist-info"
        write(f"{about}/METADATA", f"Name: {package}\nVersion: {version}\n")
        write(f"{about}/top_level.txt", library)
        importlib.invalidate_caches()
        cache._packages.cache_clear()

    return install


@pytest.fixture
def is_computed(write, tmp_path, monkeypatch):
    """Whether a new process would compute the result of a small project's `softsim.method`."""
    write("softsim/method.py", "import softsim.helper\n\ndef fit():\n    import optional_library\n")
    write("softsim/helper.py", "import json\nfrom solver import solve\nimport other_name\n")
    write("softsim/unrelated.py", "import plotter\n")
    for module in (cache, imports):
        monkeypatch.setattr(module, "ROOT", tmp_path)

    def is_computed(*inputs):
        imports._imports_of.cache_clear()
        calls = []
        results = ResultCache(tmp_path / "cache", "softsim.method")
        assert results.array(inputs, lambda: calls.append(1) or np.arange(3)).tolist() == [0, 1, 2]
        return bool(calls)

    yield is_computed
    imports._imports_of.cache_clear()


def test_only_a_library_that_computed_a_result_voids_it(install, is_computed):
    install("solver", "1.0")
    assert is_computed() and not is_computed()
    install("plotter", "1.0")
    install("optional_library", "1.0")
    assert not is_computed()
    install("solver", "1.1")
    assert is_computed() and not is_computed()
    install("optional_library", "2.0")
    assert is_computed()


def test_a_library_whose_package_has_another_name_counts_too(install, is_computed):
    install("other_name", "1.0", package="its_package")
    assert is_computed()
    install("other_name", "1.1", package="its_package")
    assert is_computed()


def test_inputs_imported_code_and_the_files_beside_it_void_a_result(is_computed, write):
    assert is_computed(np.zeros(4)) and not is_computed(np.zeros(4))
    assert is_computed(np.zeros((2, 2))) and is_computed()
    write("softsim/unrelated.py", "")
    assert not is_computed()
    write("softsim/helper.py", "")
    assert is_computed()
    write("softsim/words.txt", "owl")
    assert is_computed()


def test_threads_that_want_one_result_compute_it_once_and_all_read_it(tmp_path):
    results = ResultCache(tmp_path, "softsim.evaluation.correlation")
    together, calls = Barrier(4), []

    def compute():
        calls.append(1)
        # The other threads ask meanwhile.
        time.sleep(0.05)
        return np.arange(3)

    def ask(_):
        together.wait()
        return results.array(["shared"], compute).tolist()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, range(4))) == [[0, 1, 2]] * 4
    assert len(calls) == 1

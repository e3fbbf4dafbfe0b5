import gzip
import zipfile

import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given
from hypothesis import strategies as st

from softsim.core.errors import SoftsimError
from softsim.core.packaged import gensim_file
from softsim.resources.vectors.files import read_vectors
from softsim.resources.vectors.read import WordVectors
from softsim.resources.vectors.train import save_vectors

PLAIN = "elm 1 0\noak 0 1\n"


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        "2 2\n" + PLAIN,
        "\ufeff2 2\r\nelm 1 0 \r\n\r\noak\t0\t1",
        PLAIN.encode("utf-16"),
        gzip.compress(PLAIN.encode()),
    ],
)
def test_text_vectors_with_or_without_a_header(write, data):
    words, table = read_vectors(write("v", data))
    assert (words, table.tolist()) == (["elm", "oak"], [[1, 0], [0, 1]])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("3 2\n" + PLAIN, "promises 3 vectors, but 2"),
        (PLAIN + "ash 1\n", "line 3: expected 2 numbers, found 1"),
        (PLAIN + "ash 1 x\n", "line 3.*'x'"),
        (PLAIN + "ash 1 nan\n", "line 3.*NaN"),
        ("", "no vectors"),
    ],
)
def test_bad_vectors_name_the_line(write, data, message):
    with pytest.raises(SoftsimError, match=message):
        read_vectors(write("v", data))


def test_spaces_stay_in_tokens(write):
    words, table = read_vectors(write("v", "2 2\narea 51 0.5 0.25\nsan\u00a0juan 1 0\n"))
    assert (words, table[0].tolist()) == (["area 51", "san\u00a0juan"], [0.5, 0.25])


def test_fasttext_and_binary_agree_with_gensim(tmp_path):
    theirs = KeyedVectors.load_word2vec_format(gensim_file("lee_fasttext.vec"))
    theirs.save_word2vec_format(tmp_path / "v.bin", binary=True)
    for path in (gensim_file("lee_fasttext.vec"), tmp_path / "v.bin"):
        words, table = read_vectors(path)
        assert words == theirs.index_to_key and np.array_equal(table, theirs.vectors)
    (tmp_path / "cut.bin").write_bytes((tmp_path / "v.bin").read_bytes()[:-9])
    with pytest.raises(SoftsimError, match="cut short"):
        read_vectors(tmp_path / "cut.bin")


def test_huangs_pair_loses_its_shared_unknown(write, tmp_path):
    write("h/vocab.txt", "UUUNKKK\nelm\n")
    write("h/wordVectors.txt", "9 9\n1 2\n")
    words, table = read_vectors(tmp_path / "h")
    assert (words, table.tolist()) == (["elm"], [[1, 2]])
    with pytest.raises(SoftsimError, match=r"3 lines.*has 2"):
        read_vectors(write("h/vocab.txt", "a\nb\nc\n"))


@given(st.sampled_from([b"", b"2 2\n", b"1 1\nw "]), st.binary(max_size=40))
def test_any_bytes_are_read_or_refused(tmp_path_factory, head, body):
    path = tmp_path_factory.getbasetemp() / "fuzzed"
    path.write_bytes(head + body)
    try:
        assert np.isfinite(read_vectors(path)[1]).all()
    except SoftsimError as error:
        assert "fuzzed" in str(error)


def test_windows_concatenate_and_pad_with_the_negated_mean(tmp_path):
    assert (
        save_vectors(tmp_path, ["Elm", "oak", "elm"], np.array([[2, 0], [0, 3], [5, 5]]), []) == 1
    )
    vectors, pad = WordVectors(tmp_path), [-(0.5**0.5)] * 2
    assert vectors.windows(vectors.of(["elm", "oak", "elm"]), 2).tolist() == [
        [1, 0, 0, 1],
        [0, 1, 1, 0],
    ]
    assert vectors.windows(vectors.of(["elm"]), 3)[0] == pytest.approx([*pad, 1, 0, *pad])


@pytest.mark.parametrize("header", ["", "3 2\n"])
def test_a_space_or_a_control_character_can_be_a_word(write, header):
    words, table = read_vectors(write("v", header + "\x01 1 0\n  0.5 2\nelm 0 1\n"))
    assert (words, table[1].tolist()) == (["\x01", " ", "elm"], [0.5, 2])


def test_a_zip_is_read_and_a_fasttext_model_is_named(tmp_path):
    with zipfile.ZipFile(tmp_path / "v.zip", "w") as archive:
        archive.writestr("v.vec", PLAIN)
    assert read_vectors(tmp_path / "v.zip")[0] == ["elm", "oak"]
    with pytest.raises(SoftsimError, match=r"fastText model \(.bin\). Give its .vec"):
        read_vectors(gensim_file("lee_fasttext_new.bin"))

"""`softsim.match`, `softsim.dedupe` and `Index` on lists, Series and frames."""

import gc

import numpy as np
import pandas as pd
import pytest

import softsim
from tests.search.test_index_safety import RATED
from tests.search.test_match import BY_SPELLING, LEFT, RIGHT, table

SPELLING = {"system": "char_tfidf"}
NAMES = ["Acme Tools Limited", "Teapot", "Acme Tool Limited", None, "teapot", "Zenith Paper"]


@pytest.fixture
def firms():
    return pd.DataFrame({"name": NAMES, "staff": range(6)}, index=[40, 7, 12, 3, 25, 0])


def test_dedupe_keeps_the_index_and_columns_and_names_groups_by_label(firms, caplog):
    before = firms.copy()
    found = softsim.dedupe(firms, text="name", **SPELLING)
    pd.testing.assert_frame_equal(found[["name", "staff"]], before)
    pd.testing.assert_frame_equal(firms, before)
    assert found.group.tolist() == [40, 7, 40, 3, 7, 0] and np.isnan(found.score[3])
    assert "blank texts, which join nothing: 1" in caplog.text
    assert softsim.dedupe(firms, keep="first", **SPELLING).index.tolist() == [40, 7, 3, 0]


def test_a_list_has_its_places_as_labels_and_a_series_keeps_its_name(firms):
    found = softsim.dedupe(iter(["Teapot", "Kettle", "teapot"]), **SPELLING)
    assert found.to_dict("list") == {
        "text": ["Teapot", "Kettle", "teapot"],
        "group": [0, 1, 0],
        "score": [1, 1, 1],
    }
    assert list(softsim.dedupe(firms.name, **SPELLING)) == ["name", "group", "score"]


@pytest.mark.parametrize(
    "labels",
    [
        pd.Index(list("uvwxyz")),
        pd.date_range("2024-03-05", periods=6, tz="UTC"),
        pd.MultiIndex.from_product([["a", "b"], [1, 2, 3]], names=["shop", "line"]),
    ],
    ids=["words", "dates", "two levels"],
)
def test_any_kind_of_index_is_kept_and_stored(firms, labels, tmp_path):
    firms.index = labels
    found = softsim.dedupe(firms, **SPELLING)
    assert found.index.equals(labels) and found.group.iloc[2] == labels[0]
    assert softsim.match(["Zenith"], firms, **SPELLING).right_row[0] == labels[5]
    softsim.Index(firms, **SPELLING).save(tmp_path / "index")
    index = softsim.Index.load(tmp_path / "index")
    assert firms.assign(g=index.duplicates().group).g.tolist() == [1, 2, 1, 4, 2, 6]
    assert index.search("Zenith", top=1).row_index[0] == labels[5]


def test_no_column_of_the_callers_is_written_over(firms):
    firms = firms.assign(group="mine", score=-1, row=9)
    found = softsim.dedupe(firms, text="name", **SPELLING)
    assert set(found.group) == {"mine"} and found.softsim_group[12] == 40
    found = softsim.match(firms, firms, text="name", **SPELLING).loc[0]
    assert (found.score, found.softsim_score, found.right_row, found.right_row_2) == (-1, 1, 0, 9)
    hit = softsim.Index(firms, text="name", **SPELLING).lookup("teapot")
    assert (hit.row, hit.score, hit.stored_row, hit.stored_score) == (2, 1, 9, -1)


def test_dedupe_against_other_rows_or_an_index(firms):
    other = pd.DataFrame({"title": ["Kettle", "TEAPOT"]}, index=[2**60 + 1, 2**60 + 3])
    found = softsim.dedupe(firms, against=other, left_text="name", **SPELLING)
    assert found.group.dropna().to_dict() == {7: 2**60 + 3, 25: 2**60 + 3}
    index = softsim.Index(other, **SPELLING)
    assert softsim.dedupe(firms, against=index).group.dropna().to_dict() == {7: 2, 25: 2}
    assert softsim.dedupe(firms, against=index, keep="first").index.tolist() == [40, 12, 3, 0]


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        (("--top", 2), {"top": 2}),
        (("--threshold", 0.3, "--one-to-one"), {"threshold": 0.3, "one_to_one": True}),
    ],
)
def test_match_gives_what_the_command_gives(write, flags, options):
    files = write("left.csv", LEFT), write("right.csv", RIGHT)
    left, right = (pd.read_csv(path, index_col=0, dtype=str) for path in files)
    found = softsim.match(left, right, **SPELLING, **options)
    assert list(found) == ["text", "right_row", "rank", "score", "right_text", "right_price"]
    rows = table("match", *files, *BY_SPELLING, *flags)
    assert found.index.tolist() == [row["left_id"] for row in rows]
    assert found.right_row.fillna("").tolist() == [row["right_sku"] for row in rows]
    assert found["rank"].fillna(0).tolist() == [int(row["rank"] or 0) for row in rows]
    assert found.score.fillna(-1).tolist() == [float(row["score"] or -1) for row in rows]


def test_match_joins_columns_and_takes_an_index(firms):
    left = pd.DataFrame({"maker": ["Zenith", None], "kind": ["Paper", None]}, index=["z", "none"])
    index = softsim.Index(firms, **SPELLING)
    found = softsim.match(left, index, text=["maker", "kind"])
    assert found.loc["z"].tolist() == ["Zenith", "Paper", 6, 1, 1, "Zenith Paper", 5]
    assert found.loc["none"].isna().all()


def test_nothing_gives_an_empty_result_with_its_columns(firms):
    assert list(softsim.dedupe(firms[:0], text="name", **SPELLING))[-2:] == ["group", "score"]
    assert softsim.match([], firms, **SPELLING).empty
    assert softsim.match(["Teapot"], [], **SPELLING).right_row.isna().all()


def test_bad_input_is_one_error(firms):
    two = pd.DataFrame({"question": ["Why is it so?"], "answer": ["Because it is."]})
    for rows, options, message in [
        (pd.concat([firms, firms]), {}, "label 40 more than once.*reset_index"),
        (firms, {"text": "nam"}, "no column is called 'nam'. Did you mean name"),
        (two, {}, "'question', 'answer' holds the text. Name it with text="),
        (firms[["name", "name"]], {}, "more than one column called 'name'"),
        (pd.DataFrame(), {}, "has no columns"),
        (["a", None], {}, r"\[1\] is None"),
        ("firms.csv", {}, "is one str"),
        (pd.Series(["a" * 100_001], index=["k"]), {}, r"\['k'\]: a text has 100,001"),
        (firms, {"threshold": float("nan")}, "the threshold is nan"),
        (firms, {"threshold": "high"}, "the threshold is 'high'"),
    ]:
        with pytest.raises(softsim.SoftsimError, match=message):
            softsim.dedupe(rows, **SPELLING, **options)
        with pytest.raises(softsim.SoftsimError, match=message):
            softsim.match(["Teapot"], rows, **SPELLING, **options)
    with pytest.raises(softsim.SoftsimError, match="keep is 'last'"):
        softsim.dedupe(firms, keep="last")
    with pytest.raises(softsim.SoftsimError, match="has its own system"):
        softsim.match(["Teapot"], softsim.Index(["Teapot"], **SPELLING), system="careful")


def test_the_results_of_an_index_align_with_a_sampled_frame(firms):
    sample = firms.sample(frac=1, random_state=1).dropna()
    index = softsim.Index(sample.name, **SPELLING)
    groups = sample.assign(g=index.duplicates().group).g
    assert groups[40] == groups[12] != groups[7] == groups[25] and groups.notna().all()


def test_a_search_names_each_query_and_gives_the_stored_columns(firms):
    index = softsim.Index(firms, **SPELLING)
    found = index.search(pd.Series(["Zenith", "Acme Tools", "Zenith"], index=list("pqr")), top=1)
    assert found.query_index.tolist() == ["p", "q", "r"]
    assert found[["row", "row_index", "staff"]].values.tolist() == [
        [6, 0, 5],
        [1, 40, 0],
        [6, 0, 5],
    ]


def test_rows_with_the_default_index_go_on_from_those_before():
    index = softsim.Index(pd.Series(["Teapot", "Kettle"]), **SPELLING)
    index.add(pd.Series(["teapot"]))
    assert index.duplicates().group.to_dict() == {0: 1, 1: 2, 2: 1}


def test_a_long_id_keeps_its_digits_beside_a_missing_one():
    rows = pd.DataFrame({"text": ["Pen", "Pens"], "id": pd.array([2**62 + 1, None])})
    assert softsim.Index(rows, **SPELLING).search("Pen").id[0] == 2**62 + 1


def test_frames_and_lists_are_added_by_the_stored_columns(firms):
    index = softsim.Index(**SPELLING)
    index.add(firms, text="name")
    index.add(pd.DataFrame({"text": ["Unused"], "name": ["Oak ladder"]}, index=["new"]))
    index.add(["Garden hose"])
    ladder, hose = index.lookup("oak ladder"), index.lookup("garden hose")
    assert (ladder.row, ladder.row_index, ladder.stored_text) == (7, "new", "Unused")
    assert (hose.row, hose.name, hose.staff) == (8, "Garden hose", None)
    with pytest.raises(softsim.SoftsimError, match="no column is called 'name'"):
        index.add(pd.DataFrame({"text": ["Teapot"], "id": [1]}))
    assert len(index) == 8


def test_a_trained_model_can_be_given_as_it_is(tmp_path):
    rated = [(f"{a} {n}", f"{b} {n}", 2 * gold) for n in "abcdef" for a, b, gold in RATED]
    model = softsim.train(*zip(*rated, strict=True), system="token_cosine")
    expected = model.score("red kettle", "a red kettle")
    assert softsim.match(["red kettle"], ["a red kettle"], model=model).score[0] == pytest.approx(
        expected
    )
    index = softsim.Index(["a red kettle"], model=model)
    del model
    gc.collect()
    index.save(tmp_path / "index")
    found = softsim.Index.load(tmp_path / "index").search("red kettle")
    assert found.score[0] == pytest.approx(expected) and expected > 5

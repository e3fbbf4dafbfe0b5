import pytest

import softsim
from softsim.search.labels import joined_codes, short_numbers


def test_a_code_is_read_without_its_separators():
    assert joined_codes("Sony KDL-40V3000/B, well-known, 12.50 or A4") == ["kdl40v3000b"]


@pytest.mark.parametrize("written", ["4", "4.0", "v4", "IV", "four"])
def test_a_short_number_has_one_spelling(written):
    assert short_numbers(f"Copper Mountain {written} (item 123456)", "en") == ["4"]


def test_versions_stay_apart():
    assert short_numbers("3.1 or 3.10", "en") == ["3.1", "3.10"]


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ("Copper Mountain 4", ["Copper Mountain", "Copper Mountain III", "Copper Mountain IV"]),
        ("sony kdl40v3000 tv", ["Sony TV", "Sony KDL-46V3000 TV", "Sony KDL-40V3000 TV"]),
        ("Python 3.10", ["Python 3.1", "Python 3.11", "Python 3.10"]),
    ],
)
def test_the_row_with_the_same_label_is_first_also_once_saved(shipped, tmp_path, query, rows):
    index = softsim.Index(rows)
    found = index.search(query)
    assert found.text[0] == rows[-1]
    index.save(tmp_path / "index")
    assert softsim.Index.load(tmp_path / "index").search(query).equals(found)

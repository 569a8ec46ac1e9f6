import pandas as pd

from processing_reghnt.readers import limits


def test_the_index_and_the_types_are_kept(read):
    frame = pd.DataFrame(
        {"Rate": pd.array([0.1, None], "float32"), "Units": pd.array([None, 2**60 + 1], "Int64")},
        index=pd.Index(["Sales", "Costs"], name="Item"),
    )
    table = read("t.parquet", frame.to_parquet())
    assert table.rows == (
        ("Item", "Rate", "Units"),
        ("Sales", "0.1", ""),
        ("Costs", "", "1152921504606846977"),
    )
    assert (table.decimal, table.position(1, 1)) == (".", (0, 0))


def test_a_file_cut_short_is_refused(refusal):
    assert "damaged" in refusal("t.parquet", pd.DataFrame({"a": [1]}).to_parquet()[:-9])


def test_repeated_strings_count_at_their_full_size(refusal, monkeypatch):
    monkeypatch.setattr(limits, "MAX_EXPANDED_BYTES", 10**6)
    data = pd.DataFrame({"a": ["x" * 1000] * 2000}).to_parquet()
    assert "expands beyond the limit of 1 MB" in refusal("t.parquet", data)

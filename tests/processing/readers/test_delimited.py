import pytest

T = (("Item", "2019", "2018"), ("Café, £", "120", "100"), ("Costs", "70", "65"))
TSV = "".join("\t".join(row) + "\r\n" for row in T)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_common_encodings_are_detected(read, encoding):
    assert read("t.txt", TSV.encode(encoding)).rows == T


@pytest.mark.parametrize(
    ("encoding", "labels"),
    [
        ("cp1251", ["Выручка от продаж", "Себестоимость продукции", "Чистая прибыль за год"]),
        ("shift_jis", ["売上高の合計", "販売費及び一般管理費", "親会社株主に帰属する当期純利益"]),
    ],
)
def test_legacy_encodings_of_other_scripts_are_detected(read, encoding, labels):
    text = "".join(f"{label},120\n" for label in labels)
    assert [row[0] for row in read("t.csv", text.encode(encoding)).rows] == labels


def test_an_encoding_can_be_named(read, refusal):
    data = "Sprzedaż,120".encode("cp1250")
    assert read("t.csv", data, encoding="cp1250").rows == (("Sprzedaż", "120"),)
    assert "--encoding" in refusal("t.csv", data, encoding="utf-8")
    assert "no text encoding called 'klingon'" in refusal("t.csv", data, encoding="klingon")


@pytest.mark.parametrize(
    ("text", "last_row"),
    [
        ("Item|2019\nSales|1,234,567", ("Sales", "1,234,567")),
        ("Sales;1,5;2,5\rCosts;3,5;4,5\r", ("Costs", "3,5", "4,5")),
        ("Acme, Inc.\nIn euros, unaudited\nItem;2019\nSales;1,5", ("Sales", "1,5")),
        ("unit,region\t2019\t2018\nEUR,North\t120\t100", ("EUR,North", "120", "100")),
        ("Item,2019\nRent; rates,12\nHeat; light,7", ("Heat; light", "7")),
        ('Item, 2019\n  Sales, "1,234"', ("Sales", "1,234")),
        ('Item,2019\n"  Sales,\n""net""",120', ('  Sales,\n"net"', "120")),
        ('Item,2019\n"Big" pipes,12\n5" pipes,7', ('5" pipes', "7")),
        ('Item\t2019\n"Pipes\t12\nTaps\t7', ("Taps", "7")),
        ('Code,2019\n="007",120', ("007", "120")),
        ("2019,2018\nSales,120,100\nCosts,170,165", ("Costs", "170", "165")),
        ("Unit,EUR\nItem,2019,2018\nSales,120,100", ("Sales", "120", "100")),
    ],
)
def test_cells_are_split_where_a_person_would(read, text, last_row):
    assert read("t.csv", text).rows[-1] == last_row


def test_a_separator_line_is_obeyed_and_takes_no_row(read):
    assert read("t.csv", "sep=:\na,b:1\n").rows == (("a,b", "1"),)


def test_titles_and_empty_rows_keep_their_places(read):
    table = read("t.csv", "Results\n\n,Item,2019\n,  Sales,120\n,Costs\n")
    assert table.rows[3] == ("", "  Sales", "120")
    assert table.locate(3, 2) == {"row": 3, "column": 2, "cell": "C4"}
    assert table.rows[4] == ("", "Costs", "")


@pytest.mark.parametrize("number", ["1.234", "1,234"])
def test_an_unclear_decimal_mark_must_be_named(read, refusal, number):
    text = f"Item;2019\nSales;{number}\n"
    message = refusal("t.csv", text)
    assert all(part in message for part in (number, "B2", "decimal=", "--decimal"))
    assert read("t.csv", text, decimal=",").decimal == ","


def test_one_clear_number_settles_the_decimal_mark(read):
    assert read("t.csv", "Sales;1.234\nCosts;0,5\n").rows[0] == ("Sales", "1.234")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('Item,2019\n"Sales,120\nCosts,70\n', "quotation mark in row 2"),
        ("Item,2019,2018\nSales,1,200,900\nCosts,70,65\n", "1,200 is not in quotation marks"),
        ("Item 2019 2018\nSales 120 100\n", "line them up"),
        ("a," + "x" * 200_000, "131,072 characters"),
        ("\n , \n", "holds no table"),
    ],
    ids=["open quote", "split number", "aligned", "long cell", "blank"],
)
def test_what_would_be_misread_is_refused(refusal, text, cause):
    assert cause in refusal("t.csv", text)

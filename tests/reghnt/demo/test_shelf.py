import pytest

from reghnt.demo.shelf import Shelf

EITHER_MARK = "Item;2019\nRent;1.234"


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(text)
        return str(path)

    return write


def figures(document):
    return [exhibit.structure.number((1, 1)).value for exhibit in document.exhibits]


@pytest.mark.parametrize(
    "text",
    [
        "\t2019\t2018\nSales\t1,200\t1,100\nCosts\t700\t650\n",
        "         2019    2018\nSales   1,200   1,100\nCosts     700     650\n",
    ],
)
def test_pasted_cells_are_a_table(text):
    shelf = Shelf()
    shelf.paste(text)
    assert shelf.document.exhibits[0].table.rows[1] == ("Sales", "1,200", "1,100")


def test_files_and_pasted_text_make_one_document_without_a_file_that_is_refused(write, report):
    shelf = Shelf()
    shelf.paste("Rent was 12.")
    shelf.upload([str(report), write("a.csv", "Item,2019\nRent,5"), write("b.pdf", "%PDF-1.4 cut")])
    assert figures(shelf.document) == [640, 5]
    assert "Rent was 12." in [paragraph.text for paragraph in shelf.document.paragraphs]
    assert shelf.readings[-1].problem.startswith("the PDF is damaged")
    shelf.upload(None)
    shelf.paste(" \n")
    assert (shelf.document, shelf.readings) == (None, [])


def test_advice_names_the_pages_own_options(write):
    shelf = Shelf()
    shelf.upload([write("a.csv", EITHER_MARK), write("b.csv", "Item,2019\nCafé,1")])
    shelf.reread("", "ascii")
    assert [reading.problem.rpartition("; ")[2] for reading in shelf.readings] == [
        "name the decimal mark under “If the last file is misread”",
        "name its encoding under “If the last file is misread”",
    ]


def test_an_option_stays_with_its_file_and_does_not_reach_the_next(write):
    shelf = Shelf()
    shelf.upload([first := write("a.csv", EITHER_MARK)])
    shelf.reread(",", "")
    shelf.upload([first, write("b.csv", "Item,2019\nRent,1.234")])
    assert (figures(shelf.document), shelf.options) == ([1234, 1.234], {})


def test_an_option_outlasts_an_edit_of_the_pasted_text():
    shelf = Shelf()
    shelf.paste(EITHER_MARK)
    shelf.reread(",", "")
    shelf.paste(EITHER_MARK.replace("4", "5"))
    assert figures(shelf.document) == [1235]


def test_two_files_of_one_name_are_not_confused(write):
    shelf = Shelf()
    shelf.upload([write(f"{n}/a.csv", f"Item,2019\nRent,{n}") for n in (1, 2)])
    assert figures(shelf.document) == [1]
    assert "another file has this name" in shelf.readings[1].problem


def test_a_chosen_table_is_asked_alone_until_the_files_change(write, report):
    shelf = Shelf()
    shelf.upload(paths := [write("a.csv", "Item,2019\nRent,5"), str(report)])
    shelf.choose(1)
    assert [exhibit.title for exhibit in shelf.asked.exhibits] == ["Income statement"]
    shelf.upload(paths[:1])
    assert (figures(shelf.asked), shelf.chosen) == ([5], None)


def test_a_chosen_table_keeps_the_title_and_unit_that_its_report_gives_it():
    table = "|Item|2019|2018|\n|-|-|-|\n|Rent|$500|$400|\n|Fuel|$70|$60|"
    parts = (f"Acme Group\n\n{'(in millions)' * (n < 5)}\n\n{table}" for n in range(6))
    shelf = Shelf()
    shelf.paste("\n\n".join(f"# Site {n}\n\n{part}" for n, part in enumerate(parts)))
    shelf.choose(5)
    [chosen] = shelf.asked.exhibits
    assert (chosen.title, chosen.unit((1, 1))) == ("Site 5", "million")


def test_a_table_that_was_joined_from_two_parts_can_be_chosen():
    head, shelf = "|Item|2019|2018|\n|-|-|-|\n", Shelf()
    shelf.paste(
        f"# Costs\n\n{head}|Rent|5|4|\n\nCosts (continued)\n\n{head}|Fuel|7|6|\n\n"
        f"# Debt\n\n{head}|Loans|9|8|"
    )
    shelf.choose(0)
    [chosen] = shelf.asked.exhibits
    assert [row[0] for row in chosen.table.rows] == ["Item", "Rent", "Fuel"]

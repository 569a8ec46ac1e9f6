import pytest


def read(glossary, label, *sections):
    return [(entry.name, round(near, 2)) for entry, near in glossary.read_label(label, sections)]


@pytest.mark.parametrize(
    ("label", "name"),
    [
        ("Total net sales", "revenue"),
        ("TURNOVER £000", "revenue"),
        ("Revenues (in millions) (1)", "revenue"),
        ("Revenue²", "revenue"),
        ("Sales (US$) 2024", "revenue"),
        ("Less: Cost of sales", "cost of sales"),
        ("Deferred revenue", "deferred revenue"),
        ("Net (loss) earnings", "net income"),
        ("Profit/(loss) before taxation (Note 7)", "income before tax"),
        ("Net cash provided by (used in) operating activities", "operating cash flow"),
        ("Property, plant & equipment, net", "property, plant and equipment"),
        ("Total stockholders’ equity", "equity"),
        ("Cash equivalents", "cash equivalents"),
        ("Earnings per share (diluted)", "diluted earnings per share"),
        ("Gross profit (%)", "gross margin"),
        ("Return on equity, %", "return on equity"),
    ],
)
def test_units_notes_and_signs_leave_a_label_what_it_is(glossary, label, name):
    assert read(glossary, label)[0] == (name, 1.0)


@pytest.mark.parametrize(
    ("label", "name"),
    [
        ("Receivables, less allowances of $12 and $9", "accounts receivable"),
        ("Net income attributable to Acme Inc.", "net income"),
        ("Net loss per share attributable to Acme - diluted", "diluted earnings per share"),
        ("Total Acme shareholders' equity", "equity"),
        ("Shares used to work out diluted earnings per share", "diluted shares"),
        ("Payments to acquire plant and vehicles", "capital expenditure"),
        ("Corporation tax @ 25%", "income tax"),
        ("Revenue (Leeds)", "revenue"),
    ],
)
def test_words_that_are_set_aside_cost_some_closeness(glossary, label, name):
    found, closeness = read(glossary, label)[0]
    assert found == name
    assert 0.7 < closeness < 1


@pytest.mark.parametrize(
    "label",
    [
        "Sales returns reserve",
        "Revenue (% change)",
        "Costs and revenues",
        "Total",
        "",
        "(1)",
        "2024",
    ],
)
def test_a_label_that_only_holds_a_name_is_nothing(glossary, label):
    assert read(glossary, label) == []


def test_a_label_may_be_several_entries(glossary):
    assert read(glossary, "Gross margin") == [("gross margin", 1.0), ("gross profit", 0.7)]


@pytest.mark.parametrize(
    ("section", "label", "name"),
    [
        ("Operating expenses:", "Total", "operating expenses"),
        ("Current assets", "", "current assets"),
        ("Current liabilities:", "Borrowings", "short-term debt"),
        ("Non-current liabilities:", "Borrowings", "long-term debt"),
        ("Non-current liabilities:", "Total liabilities", "total liabilities"),
        ("Changes in operating assets and liabilities:", "Inventories", "change in inventory"),
        ("Changes in operating assets and liabilities:", "Prepaid expenses", None),
        ("Operating activities", "Net income", "net income"),
        ("Deferred tax assets:", "Inventories", None),
        ("Earnings per share:", "Diluted", "diluted earnings per share"),
        ("Shares used in earnings per share:", "Diluted", "diluted shares"),
        ("Net sales:", "Services", "service revenue"),
        ("Cost of sales:", "Services", "cost of services"),
        ("As a percentage of revenue", "Gross profit", "gross margin"),
        ("As a percentage of revenue", "Revenue", None),
        ("Cash paid for:", "Interest", "interest paid"),
    ],
)
def test_a_section_says_what_its_rows_are(glossary, section, label, name):
    assert [found for found, _ in read(glossary, label, section)[:1]] == ([name] if name else [])

import sys
from contextlib import contextmanager
from typing import NamedTuple

import huggingface_hub
import pytest
from transformers import logging, pipeline

import reghnt_cli
from processing_reghnt.processor import RegHNTProcessor
from processing_reghnt.programs.answers import Candidate
from processing_reghnt.programs.executor import Result, execute
from processing_reghnt.programs.gold.notation import read_programs
from processing_reghnt.request import Request
from processing_reghnt.text.scales import Scale
from reghnt.explanation import Explanation


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture(scope="session")
def qa(tiny_checkpoint):
    return pipeline("table-text-qa", model=tiny_checkpoint, device="cpu")


@pytest.fixture
def command(monkeypatch, capsys, offline):
    """Runs the `reghnt` command in this process."""

    def command(*args):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["reghnt", *map(str, args)])
        with pytest.raises(SystemExit) as stop:
            reghnt_cli.main()
        return Outcome(stop.value.code, *capsys.readouterr())

    yield command
    logging.enable_progress_bar()
    logging.set_verbosity_warning()
    huggingface_hub.logging.set_verbosity_warning()


@pytest.fixture
def run(command, qa, monkeypatch):
    """Runs a command on the tiny model, which is not loaded again."""
    for module in ("reghnt_cli.app", "reghnt_cli.batch", "reghnt_cli.chat"):
        monkeypatch.setattr(sys.modules[module], "load_pipeline", lambda *_: qa)
    return command


@pytest.fixture
def full_disk():
    """Lets no file grow beyond a size."""
    resource = pytest.importorskip("resource")

    @contextmanager
    def full_disk(size):
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return full_disk


@pytest.fixture(scope="session")
def dictate(tiny_tokenizer):
    """The explanation of programs in prefix notation, each with its score, the best first."""
    processor = RegHNTProcessor(tiny_tokenizer, naming=True)

    def dictate(programs, question="What was it?", scale="", notes=(), **inputs):
        graph, _ = processor.graph(Request(question, **inputs))
        scores = {programs: 0.9} if isinstance(programs, str) else programs
        candidates = [
            Candidate(
                graph, execute(*read_programs(text, graph), Scale(scale), graph), score, notes
            )
            for text, score in scores.items()
        ]
        return Explanation.of(question, candidates or [Candidate(graph, Result("none"), 0.0)])

    return dictate


# The tables of a made-up 10-K: each row's label, concept and any region, and two years' figures.
FILING = {
    "Statements of Income": """Net sales|Revenues|4210|3870
Cost of sales|CostOfRevenue|2470|2330
Gross profit|GrossProfit|1740|1540
Research and development|ResearchAndDevelopmentExpense|410|380
Selling, general and administrative|SellingGeneralAndAdministrativeExpense|620|590
Total operating expenses|OperatingExpenses|1030|970
Operating income|OperatingIncomeLoss|710|570
Interest expense|InterestExpense|45|52
Provision for income taxes|IncomeTaxExpenseBenefit|140|109
Net income|NetIncomeLoss|525|409""",
    "Balance Sheets": """Cash and cash equivalents|CashAndCashEquivalentsAtCarryingValue|812|655
Accounts receivable|AccountsReceivableNetCurrent|534|498
Inventories|InventoryNet|377|349
Total current assets|AssetsCurrent|1723|1502
Goodwill|Goodwill|905|880
Total assets|Assets|2628|2382
Accounts payable|AccountsPayableCurrent|296|271
Total current liabilities|LiabilitiesCurrent|688|642
Long-term debt|LongTermDebtNoncurrent|750|790
Total shareholders' equity|StockholdersEquity|1190|950""",
    "Statements of Cash Flows": """Inventories|IncreaseDecreaseInInventories|28|17
Accounts payable|IncreaseDecreaseInAccountsPayable|25|12
Net cash provided by operating activities|NetCashProvidedByUsedInOperatingActivities|690|560
Capital expenditures|PaymentsToAcquirePropertyPlantAndEquipment|215|185""",
    "Revenue by region": """Europe|Revenues Europe|1650|1520
Asia|Revenues Asia|2560|2350
Total|Revenues|4210|3870""",
}


def _tag(name, year, value):
    name, _, region = name.partition(" ")
    return (
        f'<ix:nonFraction name="us-gaap:{name}" contextRef="{year}{region}" unitRef="usd" '
        f'scale="6">{value:,}</ix:nonFraction>'
    )


def _context(year, kind):
    start = "" if kind == "at" else f"<xbrli:startDate>{year}-01-01</xbrli:startDate>"
    axis = 'dimension="srt:StatementGeographicalAxis"'
    member = f"<xbrldi:explicitMember {axis}>srt:{kind}Member</xbrldi:explicitMember>"
    return (
        f'<xbrli:context id="{year}{kind}">{member * kind.istitle()}{start}'
        f"<xbrli:endDate>{year}-12-31</xbrli:endDate></xbrli:context>"
    )


def _filing(company, factor):
    about = {
        "EntityRegistrantName": f"{company} Inc.",
        "DocumentFiscalYearFocus": 2024,
        "DocumentFiscalPeriodFocus": "FY",
    }
    html = '<html><body><div style="display:none">'
    html += '<xbrli:unit id="usd">iso4217:USD</xbrli:unit>'
    html += "".join(_context(y, k) for y in (2024, 2023) for k in ("", "at", "Europe", "Asia"))
    for name, text in about.items():
        html += f'<ix:nonNumeric name="dei:{name}" contextRef="2024">{text}</ix:nonNumeric>'
    html += f"</div><p>{company} Inc.</p><p>This report covers the whole group.</p>"
    for title, rows in FILING.items():
        lead, at = ("", " at") if "Balance" in title else ("Year ended ", "")
        html += f"<p>{title}</p><p>(in millions)</p><table><tr><td></td>"
        html += "".join(f"<td>{lead}December 31, {year}</td>" for year in (2024, 2023)) + "</tr>"
        for label, name, *figures in (row.split("|") for row in rows.splitlines()):
            pairs = zip((2024, 2023), figures, strict=True)
            cells = (f"<td>${_tag(name + at, y, factor * int(n))}</td>" for y, n in pairs)
            html += f"<tr><td>{label}</td>{''.join(cells)}</tr>"
        html += "</table>"
    spent = _tag("AdvertisingExpense", 2024, 37 * factor)
    return f"{html}<h2>Other costs</h2><p>Advertising expense was ${spent} million in 2024.</p>"


@pytest.fixture(scope="session")
def filings(tmp_path_factory):
    """A folder with the tagged filings of two companies. Birch's figures are thrice Alder's."""
    folder = tmp_path_factory.mktemp("filings")
    for company, factor in (("Alder", 1), ("Birch", 3)):
        (folder / f"{company.lower()}-10-k.html").write_text(_filing(company, factor))
    return folder

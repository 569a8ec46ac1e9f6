"""Writes report.pdf, the README's annual report. The company and its figures are made up."""

from pathlib import Path
from typing import Any

from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import PageBreak, Paragraph, SimpleDocTemplate, Table

STYLES = getSampleStyleSheet()
REVIEW = (
    "Example Instruments makes laboratory equipment and services it. Total revenue rose to "
    "$1,755 million in 2024. Service revenue rose because more customers signed multi-year "
    "support contracts.",
    "Operating expenses in 2024 include $42 million of restructuring costs. The company had 5,140 "
    "employees at the end of the year.",
)
STATEMENTS = {
    "Consolidated income statement": """Year ended December 31|2024|2023|2022
Product revenue|$1,240|$1,105|$980
Service revenue|515|390|342
Total revenue|1,755|1,495|1,322
Cost of sales|902|815|731
Operating expenses|498|441|409
Operating income|355|239|182
Interest expense|24|27|29
Income tax expense|73|47|34
Net income|$258|$165|$119""",
    "Consolidated balance sheet": """As of December 31|2024|2023
Cash and cash equivalents|$312|$228
Accounts receivable|286|251
Inventories|194|203
Total current assets|792|682
Property, plant and equipment|648|601
Goodwill|410|410
Total assets|$1,850|$1,693
Accounts payable|$171|$158
Accrued liabilities|159|142
Total current liabilities|330|300
Long-term debt|440|501
Total liabilities|770|801
Total shareholders' equity|1,080|892
Total liabilities and equity|$1,850|$1,693""",
    "Consolidated statement of cash flows": """Year ended December 31|2024|2023|2022
Net cash provided by operating activities|$348|$251|$204
Capital expenditures|(133)|(118)|(96)
Repayment of debt|(61)|(35)|(30)
Dividends paid|(70)|(58)|(49)
Net increase in cash|$84|$40|$29""",
    "Revenue by region": """Year ended December 31|2024|2023|2022
Americas|$905|$790|$712
Europe|530|462|418
Asia|320|243|192
Total revenue|$1,755|$1,495|$1,322""",
}
RULES = [("ALIGN", (1, 0), (-1, -1), "RIGHT"), ("LINEBELOW", (0, 0), (-1, 0), 0.5, "black")]

if __name__ == "__main__":
    story: list[Any] = [Paragraph("Example Instruments: annual report 2024", STYLES["Title"])]
    story += [Paragraph("Review of the year", STYLES["Heading2"])]
    story += [Paragraph(text, STYLES["BodyText"]) for text in REVIEW]
    for title, lines in STATEMENTS.items():
        rows = [line.split("|") for line in lines.splitlines()]
        story += [PageBreak(), Paragraph(title, STYLES["Heading2"])]
        story += [Paragraph("(in millions)", STYLES["Italic"])]
        widths = [240, *[66] * len(rows[0][1:])]
        story += [Table(rows, widths, style=RULES, hAlign="LEFT", spaceBefore=10)]
    path = str(Path(__file__).with_name("report.pdf"))
    SimpleDocTemplate(path, pagesize=A4, invariant=True).build(story)

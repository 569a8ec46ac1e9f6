"""`reghnt demo` with the shipped model, as a visitor sees it in headless Chromium."""

import os
import re
import shutil
import subprocess
import sys

import openpyxl
import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
if not CHROMIUM:
    pytest.skip("Chromium is not on PATH", allow_module_level=True)
pytest.importorskip("gradio")
playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

FLAGS = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
PATIENCE = 30_000  # milliseconds


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    command = [sys.executable, "-c", "from reghnt_cli import main; main()", "demo"]
    env = os.environ | {"GRADIO_TEMP_DIR": str(folder / "uploads")}
    with subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True) as demo:
        try:
            found = re.search(r"http://127\.0\.0\.1:\d+/", demo.stdout.readline())
            assert found, "The demo did not start on loopback."
            yield found[0]
        finally:
            demo.terminate()


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=FLAGS.split())


@pytest.fixture
def page(browser, address):
    """The demo's page. A request to any other host is stopped, and fails the test."""
    elsewhere = []
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        context.route(
            re.compile(rf"^(?!{re.escape(address)})"),
            lambda route: (elsewhere.append(route.request.url), route.abort()),
        )
        page = context.new_page()
        page.goto(address)
        yield page
    assert elsewhere == []


def ask(page, question):
    page.get_by_label("Question").fill(question)
    page.get_by_role("button", name="Ask", exact=True).click()


def test_an_uploaded_workbook_is_answered_with_its_cells_marked(page, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Office", "Staff"])
    book.active.append(["Leeds", 12])
    sheet = book.create_sheet("Income")
    for row in (["($ million)", 2024, 2023], ["Licences", 640, 410], ["Consulting", 250, 200]):
        sheet.append(row)
    book.save(tmp_path / "accounts.xlsx")

    page.locator("#table textarea").fill("an earlier table")
    page.locator("#table-file input[type=file]").set_input_files(tmp_path / "accounts.xlsx")
    expect(page.locator("#table textarea")).to_be_empty()
    ask(page, "What was the percentage change in consulting from 2023 to 2024?")

    expect(page.locator(".rg-answer")).to_have_text("25%")
    expect(page.locator(".rg-table h3")).to_contain_text("accounts.xlsx, sheet Income")
    expect(page.locator(".rg-wide mark span")).to_have_text(["250", "200"])
    expect(page.locator(".rg-sources li small")).to_have_text(["B3", "C3"])
    tints = "marks => marks.map(mark => getComputedStyle(mark).backgroundColor)"
    first, second = page.locator(".rg-wide mark").evaluate_all(tints)
    assert first != second
    assert page.locator(".rg-tree mark").evaluate_all(tints) == [first, second, second]

    page.locator("#table textarea").fill("Item,2024\nRent,12")
    expect(page.locator("#table-file")).not_to_contain_text("accounts")


def test_an_error_an_example_and_pasted_text_on_a_narrow_screen(page):
    page.set_viewport_size({"width": 360, "height": 740})
    ask(page, "Why?")
    expect(page.locator("#answer").get_by_role("alert")).to_contain_text("no table and no text")

    page.get_by_role("button", name="Which region has the highest sales?").click()
    expect(page.locator(".rg-answer")).to_have_text("East")
    expect(page.locator(".rg-answer")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    text = "Markup <b>stays</b> text, as do ${1 + 1}, {{value}}, `a`, \\n and $5 or $6."
    page.locator("#text textarea").fill(text)
    ask(page, "Which region has the lowest sales?")
    expect(page.locator(".rg-answer")).to_have_text("South")

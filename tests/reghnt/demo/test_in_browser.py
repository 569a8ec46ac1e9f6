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
    page.get_by_label("Question").press("Enter")
    expect(page.locator(".latest h2")).to_have_text(question)
    expect(page.get_by_label("Question")).to_be_empty()


def test_a_pdf_is_asked_and_its_answers_are_marked_kept_and_saved(page, report, tmp_path):
    typed = "Markup <b>stays</b> text, as do ${1 + 1}, {{value}}, `a`, \\n and $5 or $6."
    page.get_by_label("Question").fill(typed)
    page.get_by_role("button", name="Which region has the highest sales?").click()
    expect(page.locator(".latest .rg-answer")).to_have_text("East")
    expect(page.get_by_label("Question")).to_have_value(typed)

    page.locator("#files input[type=file]").set_input_files(report)
    expect(page.locator("#reading summary")).to_have_text("Income statement page 2, 3 rows")
    ask(page, typed)
    page.get_by_role("button", name="Start a new conversation").click()
    ask(page, "What was the percentage change in consulting from 2023 to 2024?")
    expect(page.locator("#announcer")).to_contain_text("25%")
    expect(page.locator(".latest .rg-wide mark span")).to_have_text(["250", "200"])
    expect(page.locator(".latest .rg-page mark")).to_have_text(["1", "2"])
    assert page.locator(".latest .rg-page img").evaluate("image => image.naturalWidth") > 1000
    ask(page, "and for licences?")
    expect(page.locator(".latest .rg-wide mark span")).to_have_text(["640", "410"])
    expect(page.locator("details.earlier")).to_have_count(3)
    page.get_by_role("button", name="Start a new conversation").click()
    expect(page.get_by_label("Question")).to_be_focused()

    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a spreadsheet").click()
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    assert [cell.value for cell in openpyxl.load_workbook(path).active["B"]][1::2] == [
        "East",
        "25%",
    ]

    page.set_viewport_size({"width": 360, "height": 740})
    table = page.locator(".latest .rg-narrow")
    table.scroll_into_view_if_needed()
    expect(table.get_by_text("Licences")).to_be_in_viewport(ratio=1)
    expect(table.locator("mark").last).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_report_is_asked_checked_and_saved_with_the_keyboard_alone(page, root, tmp_path):
    def tab_to(control, key="Tab"):
        for _ in range(20):
            page.keyboard.press(key)
            if control.evaluate("control => control === document.activeElement"):
                break
        expect(control).to_be_focused()
        expect(control).to_have_css("outline-style", "solid")

    question = page.get_by_label("Question")
    with page.expect_file_chooser() as chooser:
        tab_to(page.locator("#files button"))
        page.keyboard.press("Enter")
    chooser.value.set_files(root / "examples" / "report.pdf")
    expect(page.locator("#announcer")).to_contain_text("report.pdf 4 tables")
    expect(question).to_be_focused()
    tab_to(page.locator("#reading summary").last, "Shift+Tab")
    tab_to(question)
    expect(page.get_by_role("listbox")).to_be_hidden()
    for typed in ("What was the return on equity in 2024?", "and in 2023?"):
        page.keyboard.type(f"{typed}\n")
        expect(page.locator(".latest h2")).to_have_text(typed)
        expect(question).to_be_empty()

    tab_to(page.locator("details.earlier > summary"))
    page.keyboard.press("Enter")
    tab_to(page.locator("details.earlier .rg-sources a").last)
    page.keyboard.press("Enter")
    expect(page.locator("details.earlier :target h3")).to_contain_text("balance sheet")
    expect(page.locator("details.earlier :target h3")).to_be_in_viewport()

    tab_to(page.get_by_role("button", name="Save as a page"))
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    assert path.read_text("utf-8").count("<article") == 2

import configparser
import filecmp
import json
import re
import shutil
import subprocess
from pathlib import Path

import huggingface_hub
import pytest

import reghnt

FOLDERS = ("modeling_reghnt", "processing", "reghnt")
FILES = ("LICENSE", "README.md", "pyproject.toml", "setup.cfg")
RUN = """
import io, json, os, runpy, sys

site, commands, sys.stdin = os.environ["PYTHONPATH"], sys.argv[1], io.StringIO(sys.argv[2])
for sys.argv[1:] in json.loads(commands):
    try:
        runpy.run_path(f"{site}/bin/reghnt", run_name="__main__")
    except SystemExit as stop:
        assert not stop.code
ours = {"reghnt", "reghnt_cli", "modeling_reghnt", "processing_reghnt"}
modules = [module for name, module in sys.modules.items() if name.split(".")[0] in ours]
assert modules and all(module.__file__.startswith(site) for module in modules)
"""


def test_setup_cfg_lists_every_package(root):
    setup = configparser.ConfigParser()
    setup.read(root / "setup.cfg")
    folders = dict(line.split(" = ") for line in setup["options"]["package_dir"].split("\n")[1:])
    listed = set()
    for package in setup["options"]["packages"].split():
        top, *rest = package.split(".")
        listed.add(root.joinpath(folders.get(top, top), *rest))
    found = {path.parent for folder in FOLDERS for path in (root / folder).rglob("*.py")}
    assert listed == {path for path in found if path.parent.name != "pretrained"}


@pytest.fixture
def source(root, tmp_path):
    """A copy of the working tree, so that building leaves nothing behind in it."""
    copy = tmp_path / "source"
    for name in FOLDERS:
        shutil.copytree(root / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for path in filter(Path.exists, map(root.joinpath, FILES)):
        shutil.copy(path, copy)
    return copy


def wheel(source, python):
    python("-m", "build", "--no-isolation", "--skip-dependency-check", source)  # by way of an sdist
    return next((source / "dist").glob("*.whl"))


def git_url(source, python):
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    for args in (("init",), ("add", "."), (*author, "commit", "--no-gpg-sign", "-m", "Test")):
        subprocess.run(["git", *args], cwd=source, check=True, capture_output=True)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_installed_outside_the_checkout_it_answers(package, source, python, root, tmp_path):
    site = tmp_path / "site"
    offline = ("--no-deps", "--no-index", "--no-build-isolation")
    python("-m", "pip", "install", *offline, "--target", site, package(source, python))

    shipped = [str(path.relative_to(source)) for path in source.glob("reghnt/pretrained/*/*")]
    assert "reghnt/pretrained/reghnt-small/model.safetensors" in shipped
    assert filecmp.cmpfiles(source, site, shipped, shallow=False)[0] == shipped

    report, question = root / "examples" / "report.pdf", "What was service revenue in 2024?"
    (tmp_path / "questions.txt").write_text(question)
    commands = [
        ["ask", question, "--document", report],
        ["chat", "--document", report],
        ["extract", report, "--questions", tmp_path / "questions.txt"],
    ]
    commands[-1] += ["--output", tmp_path / "figures.csv"]
    typed = f"{question}\nand in 2023?"
    variables = {"PYTHONPATH": str(site), "HF_HOME": huggingface_hub.constants.HF_HOME}
    reghnt.RegHNTForTableTextQA.from_pretrained(reghnt.checkpoint("reghnt-small"))  # Its base.
    printed = python("-c", RUN, json.dumps(commands, default=str), typed, **variables)
    assert re.findall(r"^  (\d+) million$", printed, re.M) == ["515", "515", "390"]
    assert "515000000" in (tmp_path / "figures.csv").read_text(encoding="utf-8-sig")

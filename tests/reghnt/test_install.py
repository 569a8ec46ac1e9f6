import configparser
import filecmp
import json
import shutil
import subprocess
from pathlib import Path

import pytest

FOLDERS = ("modeling_reghnt", "processing", "reghnt")
FILES = ("LICENSE", "README.md", "pyproject.toml", "setup.cfg")
ASK = """
import os, runpy, sys

site = os.environ["PYTHONPATH"]
try:
    runpy.run_path(f"{site}/bin/reghnt", run_name="__main__")
finally:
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
def test_installed_outside_the_checkout_it_answers(
    package, source, python, root, qa, tiny_checkpoint, alike, tmp_path
):
    site = tmp_path / "site"
    offline = ("--no-deps", "--no-index", "--no-build-isolation")
    python("-m", "pip", "install", *offline, "--target", site, package(source, python))

    shipped = [str(path.relative_to(source)) for path in source.glob("reghnt/pretrained/*/*")]
    assert "reghnt/pretrained/reghnt-small/model.safetensors" in shipped
    assert filecmp.cmpfiles(source, site, shipped, shallow=False)[0] == shipped

    table = root / "examples" / "income.csv"
    args = ("ask", "Why?", "--table", table, "--model", tiny_checkpoint, "--json")
    answer = json.loads(python("-c", ASK, *args, PYTHONPATH=str(site)))
    assert answer == alike(qa(question="Why?", table=table))

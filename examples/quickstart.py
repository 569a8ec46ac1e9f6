"""Sets up .venv in this clone and asks the README's question. It needs nothing but Python.

    python examples/quickstart.py
    python examples/quickstart.py --extras demo demo    # any other reghnt command

It is what `make run` does, and works on Windows too.
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
TORCH = "torch==2.13.0"
EXAMPLE = [
    *("ask", "What was the return on equity in 2024?"),
    *("--document", str(ROOT / "examples/report.pdf")),
]


def fingerprint() -> str:
    """A strict editable install links each file by name, so a new file needs a new one."""
    folders = (ROOT / name for name in ("modeling_reghnt", "processing", "reghnt"))
    files = (str(path) for folder in folders for path in folder.rglob("*"))
    names = sorted(name for name in files if "__pycache__" not in name)
    settings = ((ROOT / name).read_text("utf-8") for name in ("setup.cfg", "pyproject.toml"))
    return hashlib.sha256("\n".join([*names, *settings]).encode()).hexdigest()[:12]


def pip_install(*args: str, may_fail: bool = False) -> bool:
    command = [str(BIN / "python"), "-m", "pip", "install", *args]
    errors = subprocess.DEVNULL if may_fail else None
    return subprocess.run(command, cwd=ROOT, stderr=errors).returncode == 0


def install_torch() -> bool:
    """First and alone, so that the tested release is the one installed."""
    # Only on Linux does the usual build bring several GB of CUDA libraries.
    if sys.platform == "linux" and not shutil.which("nvidia-smi"):
        if pip_install(f"{TORCH}+cpu", may_fail=True):
            return True
        print("Your package source has no CPU build of torch, so the larger CUDA build is taken.")
        print("docs/install.md says how to avoid that.", flush=True)
    return pip_install(TORCH)


def install(extras: list[str]) -> None:
    stamps = {name: VENV / f"installed-{name}-{fingerprint()}" for name in ("reghnt", *extras)}
    if all(stamp.exists() for stamp in stamps.values()):
        return
    print(f"1/3 Making {VENV}", flush=True)
    if subprocess.run([sys.executable, "-m", "venv", str(VENV)]).returncode:
        sys.exit("The environment could not be made.")
    print("2/3 Installing torch", flush=True)
    if not install_torch():
        sys.exit("torch could not be installed.")
    print("3/3 Installing reghnt", flush=True)
    package = f".[{','.join(extras)}]" if extras else "."
    if not pip_install("-e", package, "--config-settings", "editable_mode=strict"):
        sys.exit("reghnt could not be installed.")
    for outdated in VENV.glob("installed-*"):
        outdated.unlink()
    for stamp in stamps.values():
        stamp.touch()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--extras", default="", help="demo, dev, or both with a comma")
    parser.add_argument("--install-only", action="store_true")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="arguments for reghnt")
    args = parser.parse_args()
    if sys.version_info < (3, 11):  # noqa: UP036  Any Python may start this file.
        sys.exit("reghnt needs Python 3.11 or later.")
    install([name for name in args.extras.split(",") if name])
    if not args.install_only:
        sys.exit(subprocess.run([str(BIN / "reghnt"), *(args.command or EXAMPLE)]).returncode)

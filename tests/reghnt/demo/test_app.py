import socket
import sys

import pytest


def test_without_gradio_the_command_says_how_to_install_it(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "gradio", None)
    code, out, err = command("demo")
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert 'pip install ".[demo]"' in err


def test_a_port_in_use_is_reported_in_one_line(command, tiny_checkpoint):
    pytest.importorskip("gradio")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        code, _, err = command("demo", "--model", tiny_checkpoint, "--port", port)
    assert (code, err) == (1, f"Port {port} cannot be used. Choose another with --port.\n")

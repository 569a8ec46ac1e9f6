import base64
import hashlib
import json
import re
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from huggingface_hub import ModelCard, constants

REPO, TOKEN = "team/sales-qa", "token-of-the-stand-in"
CHECKPOINT = {
    "README.md",
    "config.json",
    "load_reghnt.py",
    "model.safetensors",
    "processor_config.json",
    "tokenizer.json",
    "tokenizer_config.json",
}


class Hub(ThreadingHTTPServer):
    """As much of the Hub as publishing to one repository, and loading from it, needs."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files, self.private = {}, None  # `private` is None until the repository is made.

    @property
    def card(self):
        return self.files["README.md"].decode()

    @property
    def commit(self):
        return hashlib.sha1(b"".join(self.files.values())).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def reply(self, content, status=200, **headers):
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        headers |= {"Content-Length": len(body), "X-Repo-Commit": self.server.commit}
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def do_GET(self):
        hub, path = self.server, urlsplit(self.path).path
        file = re.fullmatch(rf"/{REPO}/resolve/\w+/(.+)", path)
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            self.reply({"error": "Invalid token"}, 401)
        elif file and file[1] in hub.files:
            content = hub.files[file[1]]
            self.reply(content, ETag=hashlib.sha1(content).hexdigest())
        elif re.fullmatch(rf"/api/models/{REPO}(/revision/\w+)?", path):
            siblings = [{"rfilename": name} for name in hub.files]
            self.reply(
                {"id": REPO, "sha": hub.commit, "private": hub.private, "siblings": siblings}
            )
        elif re.fullmatch(rf"/api/models/{REPO}/tree/\w+", path):
            self.reply([{"type": "file", "path": n, "size": 1, "oid": "0"} for n in hub.files])
        else:
            self.reply({}, 404, X_Error_Code="EntryNotFound")

    def do_HEAD(self):
        self.do_GET()

    def do_POST(self):
        hub, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        lines = [json.loads(line) for line in body.splitlines()]
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            self.reply({"error": "Invalid token"}, 401)
        elif self.path == "/api/repos/create":
            status = 200 if hub.private is None else 409
            if hub.private is None:
                hub.private = lines[0].get("visibility") == "private" or "private" in lines[0]
            self.reply({"url": f"{hub.url}/{REPO}"}, status)
        elif "/preupload/" in self.path:
            mode = {"uploadMode": "regular", "shouldIgnore": False}
            self.reply({"files": [file | mode for file in lines[0]["files"]]})
        elif "/commit/" in self.path:
            files = (line["value"] for line in lines if line["key"] == "file")
            hub.files |= {file["path"]: base64.b64decode(file["content"]) for file in files}
            url = f"{hub.url}/{REPO}/commit/{hub.commit}"
            self.reply({"commitUrl": url, "commitOid": hub.commit})
        else:
            self.reply({})

    def log_message(self, *args):
        pass


@pytest.fixture
def hub(command, monkeypatch):
    """Set up after `command`, which turns the Hub off. No other host can be reached."""
    resolve = socket.getaddrinfo

    def loopback_only(host, *args, **kwargs):
        if host != "127.0.0.1":
            pytest.fail(f"A request was meant for {host}.")
        return resolve(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    with Hub() as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, hub.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", hub.url)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setenv("HF_TOKEN", TOKEN)
        yield hub
        hub.shutdown()


@pytest.fixture
def publish(command, hub, checkpoint_copy):
    return lambda *flags: command("publish", checkpoint_copy, REPO, *flags)


def test_the_cards_example_loads_the_model_by_its_id(publish, hub, python, qa, alike):
    assert publish()[:2] == (0, f"{hub.url}/{REPO}\n")
    *setup, call = re.search(r"```python\n(.*)\n```", hub.card, re.S)[1].splitlines()
    code = "\n".join([*setup, "import json", f"print(json.dumps({call}))"])
    printed = python("-c", code, HF_ENDPOINT=hub.url, HF_HUB_OFFLINE="0")
    assert json.loads(printed) == alike(eval(call))


def test_only_the_checkpoint_is_uploaded_and_it_names_no_folder(
    publish, hub, checkpoint_copy, tmp_path_factory
):
    left = "checkpoint-5/a.json _stage-1/config.json _encoder_states/a training_args.bin mine.jsonl"
    for path in map(checkpoint_copy.joinpath, left.split()):
        path.parent.mkdir(exist_ok=True)
        path.write_text("{}")
    assert publish().code == 0
    assert (hub.files.keys(), hub.private) == (CHECKPOINT, False)
    folder = tmp_path_factory.getbasetemp().name.encode()
    assert [name for name, content in hub.files.items() if folder in content] == []
    assert "No results were saved" in hub.card


def test_the_card_is_filled_from_the_run(publish, hub, checkpoint_copy):
    path = checkpoint_copy / "config.json"
    base = {"base_encoder": "team/encoder", "base_revision": "0" * 40}
    path.write_text(json.dumps(json.loads(path.read_text()) | base))
    (checkpoint_copy / "all_results.json").write_text('{"eval_f1": 80.716, "epoch": 3.0}')
    assert publish("--private").code == 0
    assert hub.private
    assert ModelCard(hub.card).data.base_model == "team/encoder"
    assert "| F1 on the validation data | 80.72 |\n| Epochs | 3 |" in hub.card


@pytest.fixture
def publish_ncbert(command, hub, make_ncbert, tmp_path):
    def publish_ncbert(**settings):
        for part in make_ncbert(processor=settings):
            part.save_pretrained(tmp_path / "ncbert")
        return command("publish", tmp_path / "ncbert", REPO)

    return publish_ncbert


def test_nc_bert_gets_a_card_for_its_own_task(publish_ncbert, hub):
    assert publish_ncbert().code == 0
    assert hub.files.keys() == CHECKPOINT
    assert f'pipeline("numerical-qa", model="{REPO}")' in hub.card


def test_an_entity_tagger_in_a_local_folder_is_refused(publish_ncbert, hub, tmp_path):
    assert "nobody else could load" in publish_ncbert(entity_tagger=str(tmp_path)).err
    assert hub.private is None


def test_a_card_is_replaced_only_until_a_person_edits_it(publish, hub, checkpoint_copy):
    publish()
    (checkpoint_copy / "all_results.json").write_text('{"eval_f1": 55.5}')
    publish()
    assert "55.50" in hub.card
    edited = hub.files["README.md"] = hub.card.replace("## Use", "## Our use").encode()
    assert publish().code == 0
    assert hub.files["README.md"] == edited


def test_a_card_in_the_folder_is_uploaded_as_it_is(publish, hub, checkpoint_copy):
    (checkpoint_copy / "README.md").write_text("# Ours")
    publish()
    assert hub.card == (checkpoint_copy / "README.md").read_text() == "# Ours"


def test_private_refuses_a_repository_that_is_public(publish, hub):
    hub.private = False
    code, _, err = publish("--private")
    assert (code, hub.files) == (1, {})
    assert "exists and is public" in err


@pytest.mark.parametrize("name", ["model.safetensors", "processor_config.json", "all_results.json"])
def test_a_damaged_folder_is_refused_before_the_hub_is_touched(publish, hub, checkpoint_copy, name):
    (checkpoint_copy / name).write_text("damaged")
    code, _, err = publish()
    assert (code, err.count("\n"), hub.private) == (1, 1, None)


@pytest.mark.parametrize(
    ("folder", "repo", "token", "cause"),
    [
        ("absent", REPO, TOKEN, "no such folder"),
        (".", "a/b/c", TOKEN, "not a repository id"),
        (".", REPO, None, "hf auth login"),
        (".", REPO, "expired", "401, Invalid token"),
    ],
)
def test_what_stops_an_upload_is_said_in_one_line(
    command, hub, checkpoint_copy, monkeypatch, folder, repo, token, cause
):
    monkeypatch.setenv("HF_TOKEN", token or "")
    monkeypatch.setattr("reghnt.publishing.get_token", lambda: token)
    code, out, err = command("publish", checkpoint_copy / folder, repo)
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert cause in err

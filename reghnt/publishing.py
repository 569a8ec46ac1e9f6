"""Puts a checkpoint on the Hugging Face Hub."""

import json
import shutil
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from huggingface_hub import CommitOperationAdd, HfApi, get_token
from huggingface_hub.errors import HfHubHTTPError, HFValidationError
from huggingface_hub.utils import validate_repo_id

from processing_reghnt.errors import CheckpointError, InputError, reported_as

from .model_card import is_unedited, write_card
from .registry import load_pipeline

_CARD = "README.md"
_RESULTS = "all_results.json"


def publish(folder: str | PathLike[str], repo_id: str, *, private: bool = False) -> str:
    """Upload a checkpoint with its processor and a model card, and give the repository's address.

    The checkpoint is loaded and saved afresh. So what is uploaded is known to load, and nothing
    else that a run left in the folder can go with it.
    """
    folder = Path(folder).expanduser()
    if not folder.is_dir():
        raise InputError(f"{folder}: there is no such folder.")
    try:
        validate_repo_id(repo_id)
    except HFValidationError as error:
        raise InputError(f"{repo_id!r} is not a repository id of the form owner/name.") from error
    if not get_token():
        raise InputError("Publishing needs a token: run `hf auth login`, or set HF_TOKEN.")
    results = _read_results(folder / _RESULTS)
    qa = load_pipeline(str(folder.resolve()))
    if (tagger := getattr(qa.processor, "entity_tagger", None)) and Path(tagger).exists():
        raise CheckpointError(
            f"The entity tagger {tagger} is a folder, which nobody else could load. Give its Hub "
            "id as entity_tagger in processor_config.json."
        )
    _forget_local_paths(qa.model.config)

    with TemporaryDirectory() as staging:
        qa.save_pretrained(staging)
        for name in (_CARD, "LICENSE"):
            if (folder / name).is_file():
                shutil.copyfile(folder / name, Path(staging, name))
        with reported_as(f"{repo_id} cannot be published"):
            try:
                return _upload(Path(staging), repo_id, private, qa, results)
            except HfHubHTTPError as error:
                cause = error.server_message or error.response.reason_phrase
                raise OSError(f"the Hub answered {error.response.status_code}, {cause}") from error


def _read_results(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {}
    with reported_as(f"{path} cannot be read"):
        return {**json.loads(path.read_text(encoding="utf-8"))}


def _forget_local_paths(config: Any) -> None:
    """An encoder from the Hub has a pinned revision. Any other is a folder on this machine."""
    if not config.base_revision or Path(config.base_encoder or "").exists():
        config.base_encoder = config.base_revision = None
    config.text_config.name_or_path = config.base_encoder or ""


def _upload(staging: Path, repo_id: str, private: bool, qa: Any, results: dict[str, Any]) -> str:
    hub = HfApi()
    # Without --private, an organisation's own default holds.
    url = hub.create_repo(repo_id, private=private or None, exist_ok=True)
    repo = hub.model_info(url.repo_id)
    if private and not repo.private:
        raise CheckpointError(
            f"{url.repo_id} exists and is public. Make it private on the Hub, or drop --private."
        )
    if not (staging / _CARD).exists() and not _has_own_card(hub, url.repo_id):
        (staging / _CARD).write_bytes(write_card(qa, url.repo_id, results).encode())
    files = [CommitOperationAdd(path.name, path) for path in sorted(staging.iterdir())]
    hub.create_commit(url.repo_id, files, commit_message="Upload the checkpoint")
    return str(url)


def _has_own_card(hub: HfApi, repo_id: str) -> bool:
    """Whether the repository has a card that a person wrote or edited."""
    if not hub.file_exists(repo_id, _CARD):
        return False
    with TemporaryDirectory() as cache:
        card = Path(hub.hf_hub_download(repo_id, _CARD, cache_dir=cache))
        return not is_unedited(card.read_text(encoding="utf-8", errors="replace"))

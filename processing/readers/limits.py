"""How much input is read. Each check comes before the work that it guards."""

from ..errors import InputError

MAX_FILE_BYTES = 100_000_000
MAX_EXPANDED_BYTES = 500_000_000
MAX_CELLS = 5_000_000
MAX_CHARACTERS = 5_000_000


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(f"the file is larger than the limit of {MAX_FILE_BYTES // 10**6} MB")


def check_expanded_size(size: int) -> None:
    if size > MAX_EXPANDED_BYTES:
        raise InputError(f"the file expands beyond the limit of {MAX_EXPANDED_BYTES // 10**6} MB")


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise InputError(f"the table spans more than the limit of {MAX_CELLS:,} cells")


def check_characters(count: int) -> None:
    if count > MAX_CHARACTERS:
        raise InputError(f"the text is longer than the limit of {MAX_CHARACTERS:,} characters")

"""Reads the file that a command was given."""

import sys
from pathlib import Path

from tutor.decoding import decode
from tutor.errors import TutorError


def read_text(name: str, max_bytes: int) -> str:
    """The text of the file `name`, or of standard input for `-`."""
    label = "The input" if name == "-" else name
    try:
        if name == "-":
            data = sys.stdin.buffer.read(max_bytes + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(max_bytes + 1)
    except OSError as error:
        raise TutorError(f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > max_bytes:
        raise TutorError(f"{label} is over the limit of {max_bytes // 10**6} MB.")
    return decode(data, label)

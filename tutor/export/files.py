"""Writes an export whole or not at all, and never over a file unasked."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.errors import TutorError


def write_file(target: Path, write: Callable[[Path], object], may_replace: bool) -> None:
    if target.is_dir():
        raise TutorError(f"{target} is a folder. Give the name of a file.")
    if (target.exists() or target.is_symlink()) and not may_replace:
        raise TutorError(
            f"{target} already exists. Choose another name, or add --force to replace it."
        )
    if target.exists() and not target.is_file():
        raise TutorError(f"{target} is not an ordinary file. Choose another name.")
    try:
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder) / target.name
            write(draft)
            draft.replace(target)
    except OSError as error:
        raise TutorError(f"Cannot write {target}: {error.strerror}.") from None

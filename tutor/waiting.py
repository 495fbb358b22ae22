"""Shows on a terminal that long work is under way."""

import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

T = TypeVar("T")


def with_progress(items: Iterable[T], description: str, is_long: bool) -> Iterable[T]:
    if not (is_long and sys.stderr.isatty()):
        return items
    from rich.console import Console
    from rich.progress import track

    return track(items, description, console=Console(stderr=True), transient=True)


def spinner(description: str, is_long: bool) -> AbstractContextManager[object]:
    """For work that has no steps to count."""
    if not (is_long and sys.stderr.isatty()):
        return nullcontext()
    from rich.console import Console

    return Console(stderr=True).status(description)

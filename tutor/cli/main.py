"""The entry point: runs one command, and turns an expected failure into a message."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any

from tutor.cli.arguments import parser
from tutor.errors import TutorError
from tutor.locations import data_folder


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = parser().parse_args(argv)
    # Each command is imported only when it runs, so that none pays for another's libraries.
    module, function = arguments.run.split(":")
    try:
        status: int | None = _loaded(module, function)(arguments)
        sys.stdout.flush()
    except TutorError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        print(_apology(error), file=sys.stderr)
        return 1
    return status or 0


def _loaded(module: str, function: str) -> Any:
    # Importing makes many objects and no garbage, so the collector is kept away from them.
    gc.disable()
    try:
        return getattr(import_module(f"tutor.cli.{module}"), function)
    finally:
        gc.freeze()
        gc.enable()


def _apology(error: Exception) -> str:
    from tempfile import NamedTemporaryFile
    from traceback import format_exception

    message = (
        f"The tutor met an error of its own ({type(error).__name__}). Your answers so far are kept."
    )
    # If the data folder is what failed, the system's temporary folder takes the log.
    for folder in (data_folder(), None):
        with (
            suppress(OSError),
            NamedTemporaryFile(
                "w",
                encoding="utf-8",
                errors="replace",
                prefix="error-",
                suffix=".log",
                dir=folder,
                delete=False,
            ) as log,
        ):
            log.writelines(format_exception(error))
            return f"{message} The details are in {log.name}"
    return message

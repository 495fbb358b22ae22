"""The entry point: runs one command, and turns an expected failure into a message."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from tutor.cli.arguments import parser
from tutor.errors import TutorError


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = parser().parse_args(argv)
    # Each command is imported only when it runs, so that none pays for another's libraries.
    module, function = arguments.run.split(":")
    try:
        status: int | None = getattr(import_module(f"tutor.cli.{module}"), function)(arguments)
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
    return status or 0

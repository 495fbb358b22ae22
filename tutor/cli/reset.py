"""`tutor reset`."""

import sys
from argparse import Namespace

from tutor.errors import TutorError
from tutor.locations import data_folder
from tutor.study.store.database import reset
from tutor.text import Language, Text

_QUESTION = Text(
    "Clear your answers, mocks and schedule? A backup is kept.", "清空全部记录？会保留备份。"
)


def run(arguments: Namespace) -> None:
    if not arguments.yes:
        if not sys.stdin.isatty():
            raise TutorError("Nothing was reset. Add --yes to reset without being asked.")
        print(
            _QUESTION.inline(Language(arguments.lang or Language.BOTH)), end=" [y/N] ", flush=True
        )
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise TutorError("Nothing was reset.")
    print(f"Cleared. The backup is {reset(data_folder())}")

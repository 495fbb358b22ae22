"""`tutor solve`."""

import json
import sys
from argparse import Namespace

from tutor.cli.inputs import read_text
from tutor.errors import TutorError
from tutor.metrics.matrix import Axis
from tutor.metrics.tables.errors import TableError, UnknownAxesError
from tutor.metrics.tables.reader import MAX_BYTES, Reading, read_matrix
from tutor.study.solution import Solution
from tutor.text import Language
from tutor.waiting import spinner

_LONG_TEXT = 1_000_000


def run(arguments: Namespace) -> None:
    if arguments.file is None and sys.stdin.isatty() and not arguments.json:
        from tutor.cli.study import paste

        paste(arguments)
        return
    reading = _read(arguments)
    solution = Solution(reading.matrix, reading.positive)
    if arguments.json:
        notes = [note.en for note in (*reading.notes, solution.positive_note())]
        print(json.dumps({**solution.as_json(), "notes": notes}, ensure_ascii=False))
        return
    from tutor.cli.desk import language_of, open_desk
    from tutor.cli.printing import print_lines, terminal_page
    from tutor.ui.layout.solution import solution_lines

    with open_desk(arguments) as desk:
        answer = solution.interpretation(desk.library)
        print_lines(
            solution_lines(
                terminal_page(language_of(arguments, desk)), solution, reading.notes, answer
            )
        )


def _read(arguments: Namespace) -> Reading:
    text = read_text(arguments.file or "-", MAX_BYTES)
    try:
        with spinner("Reading", is_long=len(text) > _LONG_TEXT):
            return read_matrix(
                text, Axis(arguments.rows) if arguments.rows else None, arguments.positive
            )
    except TableError as error:
        message = error.text.inline(Language(arguments.lang or Language.EN), "\n")
        if isinstance(error, UnknownAxesError):
            message += "\nAdd --rows actual (as in scikit-learn) or --rows predicted."
        raise TutorError(message) from None

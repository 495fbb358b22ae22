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
from tutor.text import Language, Text
from tutor.waiting import spinner

_LONG_TEXT = 1_000_000
_NAME_THE_ROWS = Text(
    "Add --rows actual (as in scikit-learn) or --rows predicted.",
    "请加上 --rows actual（同 scikit-learn）或 --rows predicted。",
)


def run(arguments: Namespace) -> None:
    if arguments.file is None and sys.stdin.isatty() and not arguments.json:
        from tutor.cli.study import paste

        paste(arguments)
        return
    solution = Solution(_read(arguments))
    if arguments.json:
        print(json.dumps(solution.as_json(), ensure_ascii=False))
        return
    from tutor.cli.desk import language_of, open_desk
    from tutor.cli.printing import print_lines, terminal_page
    from tutor.ui.layout.solution import solution_lines

    with open_desk(arguments) as desk:
        answer = solution.interpretation(desk.library)
        print_lines(solution_lines(terminal_page(language_of(arguments, desk)), solution, answer))


def _read(arguments: Namespace) -> Reading:
    text = read_text(arguments.file or "-", MAX_BYTES)
    try:
        with spinner("Reading", is_long=len(text) > _LONG_TEXT):
            return read_matrix(
                text, Axis(arguments.rows) if arguments.rows else None, arguments.positive
            )
    except TableError as error:
        message = error.text + _NAME_THE_ROWS if isinstance(error, UnknownAxesError) else error.text
        raise TutorError(message.inline(Language(arguments.lang or Language.BOTH), "\n")) from None

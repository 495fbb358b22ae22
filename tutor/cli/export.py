"""`tutor export`."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.cli.desk import language_of, open_desk
from tutor.errors import TutorError
from tutor.export.files import write_file
from tutor.study.desk import Desk
from tutor.text import Text
from tutor.waiting import spinner

_WROTE = Text("Wrote {file}.", "已写入 {file}。")
_HOW_TO_PRINT = Text("Open it in a browser to print it.", "用浏览器打开即可打印。")


def run(arguments: Namespace) -> None:
    if arguments.paper and arguments.what != "paper":
        raise TutorError(f"`tutor export {arguments.what}` takes no paper's name.")
    is_page = arguments.what in ("paper", "sheet")
    if is_page and arguments.output.suffix.lower() in (".pdf", ".doc", ".docx"):
        raise TutorError("This export is HTML. Name it .html, then print it to PDF from a browser.")
    with open_desk(arguments) as desk, spinner("Writing", is_long=arguments.what == "history"):
        write_file(arguments.output, _writer(arguments, desk), arguments.force)
        done = _WROTE + _HOW_TO_PRINT if is_page else _WROTE
        print(done.fill(file=str(arguments.output)).inline(language_of(arguments, desk), "\n"))


def _writer(arguments: Namespace, desk: Desk) -> Callable[[Path], object]:
    library, language = desk.library, language_of(arguments, desk)
    if arguments.what == "history":
        from tutor.export.history import write_history

        return partial(write_history, desk.history)
    if arguments.what == "anki":
        from tutor.export.anki import write_deck
        from tutor.study.practice import all_phrases

        return partial(write_deck, all_phrases(desk), library.bank.glossary, language)
    from tutor.export.pages import paper_page, sheet_page
    from tutor.study.papers import draw_paper, named_paper

    if arguments.what == "sheet":
        page = sheet_page(desk, language)
    else:
        page = paper_page(
            library,
            draw_paper(desk, named_paper(library, arguments.paper), arguments.seed),
            language,
        )
    return lambda path: path.write_text(page, encoding="utf-8")

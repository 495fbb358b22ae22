"""Opens the student's desk for a command."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from tutor.locations import data_folder
from tutor.study.desk import Desk
from tutor.study.library import open_library
from tutor.study.store.database import Database
from tutor.text import Language


@contextmanager
def open_desk(arguments: Namespace) -> Iterator[Desk]:
    library = open_library(arguments.bank)
    with closing(Database(data_folder())) as database:
        yield Desk(library, database)


def language_of(arguments: Namespace, desk: Desk) -> Language:
    return Language(arguments.lang) if arguments.lang else desk.language

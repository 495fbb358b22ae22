"""One student's library, store and clock: what every kind of study starts from."""

from collections.abc import Callable
from datetime import date, datetime
from random import Random

from msgspec.structs import replace

from tutor.study.library import Library
from tutor.study.own_errors import cards_from
from tutor.study.result import Result
from tutor.study.schedule import HINTED_CREDIT, due_day, reviewed, study_day
from tutor.study.store.database import Database
from tutor.study.store.exams import Exams
from tutor.study.store.history import History
from tutor.study.store.records import Answer, Memory
from tutor.text import Language

Clock = Callable[[], datetime]

_READ = "read:"


def local_time() -> datetime:
    return datetime.now().astimezone()


class Desk:
    def __init__(
        self,
        library: Library,
        database: Database,
        clock: Clock = local_time,
        random: Random | None = None,
    ) -> None:
        self.library = library
        self.database = database
        self.history = History(database)
        self.exams = Exams(database)
        self.clock = clock
        self.random = random or Random()

    @property
    def now(self) -> float:
        return self.clock().timestamp()

    @property
    def today(self) -> date:
        return study_day(self.clock())

    @property
    def language(self) -> Language:
        return Language(self.history.settings().get("language", Language.BOTH))

    @property
    def exam_date(self) -> date | None:
        text = self.history.settings().get("exam-date")
        return date.fromisoformat(text) if text else None

    @property
    def days_to_exam(self) -> int | None:
        """In calendar days, and None once it has passed."""
        days = (self.exam_date - self.clock().date()).days if self.exam_date else -1
        return days if days >= 0 else None

    @property
    def lessons_read(self) -> set[str]:
        return {
            name.removeprefix(_READ) for name in self.history.settings() if name.startswith(_READ)
        }

    def note_lesson_read(self, lesson: str) -> None:
        self.history.remember(_READ + lesson, str(self.today))

    def memories(self) -> dict[str, Memory]:
        """With each due day brought forward to suit the exam date."""
        today, exam = self.today, self.exam_date
        return {
            skill: replace(memory, due=due_day(memory, today, exam))
            for skill, memory in self.history.memories().items()
        }

    def record(self, answer: Answer, result: Result, is_final: bool = True) -> int:
        """Store an answer with all that follows from it. A first try moves no schedule."""
        credit = float(result.marks / result.out_of)
        if answer.hinted:
            credit = min(credit, HINTED_CREDIT)

        def record() -> int:
            if is_final:
                memory = self.history.memories(answer.skill).get(answer.skill)
                self.history.set_memory(answer.skill, reviewed(memory, credit, self.today))
            if result.review:
                for card, rule in cards_from(answer.answer, result.review.english):
                    self.history.add_card(card, rule)
            return self.history.add_answer(self.now, answer, result)

        return self.database.write(record)

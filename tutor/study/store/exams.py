"""Mock exams, finished or not."""

from collections.abc import Sequence

from tutor.study.store.database import Database
from tutor.study.store.records import ExamQuestion, ExamRecord, from_json, to_json
from tutor.text import Text

_SELECT = "SELECT *, (SELECT total(marks) FROM answers WHERE exam = exams.id) FROM exams"


class Exams:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(
        self,
        paper: str,
        title: Text,
        seed: int,
        out_of: float,
        times: tuple[float, float, float],
        shown: Sequence[int],
    ) -> int:
        """`times` are those of the start, the end of reading time and the deadline."""

        def add() -> int:
            exam = self._db.run(
                "INSERT INTO exams (paper, title, seed, out_of, started, writing_from, deadline) "
                "VALUES (?, ?, ?, ?, ?, ?, ?)",
                *(paper, to_json(title), str(seed), out_of, *times),
            )
            for question in shown:
                self._db.run(
                    "INSERT INTO exam_questions (exam, shown) VALUES (?, ?)", exam, question
                )
            return exam

        return self._db.write(add)

    def get(self, exam: int) -> ExamRecord | None:
        return next(iter(self._records("WHERE id = ?", exam)), None)

    def unfinished(self) -> ExamRecord | None:
        return next(iter(self._records("WHERE handed_in IS NULL ORDER BY id DESC")), None)

    def finished(self) -> list[ExamRecord]:
        """Oldest first."""
        return self._records("WHERE handed_in IS NOT NULL ORDER BY id")

    def update(self, exam: int, **columns: float | None) -> None:
        changes = ", ".join(f"{name} = ?" for name in columns)
        self._db.write(
            lambda: self._db.run(
                f"UPDATE exams SET {changes} WHERE id = ?", *columns.values(), exam
            )
        )

    def questions(self, exam: int) -> list[ExamQuestion]:
        rows = self._db.rows(
            "SELECT shown, flagged, seconds FROM exam_questions WHERE exam = ? ORDER BY shown", exam
        )
        return [ExamQuestion(shown, bool(flagged), seconds) for shown, flagged, seconds in rows]

    def toggle_flag(self, shown: int) -> None:
        statement = "UPDATE exam_questions SET flagged = NOT flagged WHERE shown = ?"
        self._db.write(lambda: self._db.run(statement, shown))

    def add_time(self, shown: int, seconds: float) -> None:
        statement = "UPDATE exam_questions SET seconds = seconds + ? WHERE shown = ?"
        self._db.write(lambda: self._db.run(statement, seconds, shown), durable=False)

    def _records(self, condition: str, *values: object) -> list[ExamRecord]:
        return [
            ExamRecord(identity, paper, from_json(title, Text), *rest)
            for identity, paper, title, *rest in self._db.rows(f"{_SELECT} {condition}", *values)
        ]

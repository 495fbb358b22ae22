"""A drill: questions one after another, each answer marked at once."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from tutor.bank.questions import Question
from tutor.errors import TutorError
from tutor.marking.verdict import Verdict
from tutor.metrics.mistakes import Mistake
from tutor.study.choosing import REMEMBERED_ANSWERS, Standing, next_exercise
from tutor.study.desk import Desk
from tutor.study.exercise import Exercise
from tutor.study.grading import grade, unanswered
from tutor.study.parts import PartKind
from tutor.study.result import Result
from tutor.study.script import Script
from tutor.text import Text

LENGTH = 5
_RECENT_QUESTIONS = 15


class Attempt(Script):
    """A question in a drill, with its hints and second tries."""

    def __init__(self, desk: Desk, exercise: Exercise, shown: int | None = None) -> None:
        super().__init__(desk, exercise, shown)
        self.hints_taken: Counter[int] = Counter()
        self.hinted: set[int] = set()
        self.skipped: set[int] = set()
        """Written parts where the student went straight to the model answer."""
        self._retried: set[int] = set()

    @property
    def open_parts(self) -> list[int]:
        return [index for index in range(len(self.exercise.parts)) if index not in self.results]

    def hints(self, index: int) -> tuple[Text, ...]:
        return self.exercise.parts[index].hints[: self.hints_taken[index]]

    def take_hint(self, index: int) -> bool:
        """False if there is none left."""
        if self.hints_taken[index] == len(self.exercise.parts[index].hints):
            return False
        self.hints_taken[index] += 1
        self.hinted.add(index)
        return True

    def submit(self, index: int, text: str) -> Result:
        """Mark and store an answer. An unreadable one, or a first close one, leaves it open."""
        self.texts[index] = text
        answered = {each: self.texts.get(each, "") for each in (*self.results, index)}
        result = grade(self.exercise, index, answered)
        if result.verdict is Verdict.UNREADABLE:
            return result
        may_retry = (
            result.verdict is Verdict.CLOSE and not result.review and index not in self._retried
        )
        self._retried.add(index)
        self._settle(index, result, is_final=not may_retry)
        return result

    def give_up(self, index: int) -> None:
        part = self.exercise.parts[index]
        if part.kind is PartKind.WRITTEN:
            if self.texts.get(index):
                self.save_draft(index, "")
            self.skipped.add(index)
            self.results[index] = unanswered(part)
        else:
            self.texts[index] = ""
            self._settle(index, unanswered(part), is_final=True)

    def _settle(self, index: int, result: Result, is_final: bool) -> None:
        self.record(index, result, index in self.hinted, is_final=is_final)
        if is_final:
            self.hinted.update(
                other
                for other in self.open_parts
                if self.exercise.parts[other].key in result.reveals
                and self.exercise.is_about_same_matrix(index, other)
            )


class Drill:
    def __init__(
        self,
        desk: Desk,
        questions: Sequence[Question] = (),
        topic: str | None = None,
        seed: int | None = None,
        length: int | None = None,
    ) -> None:
        """Ask `questions` in order, or with none choose each from the topic or the whole bank.

        With a `seed` the student's history is ignored, so that it gives the same drill again.
        """
        self.desk = desk
        self.topic = topic
        self.attempts: list[Attempt] = []
        self._questions = questions
        self._pool = [each for each in desk.library.bank.questions if topic in (None, each.topic)]
        if not questions and not self._pool:
            raise TutorError(f"The topic '{topic}' has no questions.")
        self.length = length or len(questions) or LENGTH
        self._random = desk.random if seed is None else Random(seed)
        self._is_seeded = seed is not None
        unfinished = (
            None if questions or topic or self._is_seeded else desk.history.unfinished_drill()
        )
        if unfinished is None:
            self.advance()
        else:
            self.attempts.append(
                Attempt(desk, Exercise(desk.history.question(unfinished)), unfinished)
            )

    @property
    def attempt(self) -> Attempt:
        return self.attempts[-1]

    @property
    def is_on_last(self) -> bool:
        return len(self.attempts) == self.length

    def advance(self) -> None:
        library = self.desk.library
        if self._questions:
            question = self._questions[len(self.attempts) % len(self._questions)]
            exercise = library.draw(question, self._random.getrandbits(32))
        else:
            exercise = next_exercise(library, self._pool, self._standing(), self._random)
        self.attempts.append(Attempt(self.desk, exercise))

    def _standing(self) -> Standing:
        asked = [attempt.exercise.question.id for attempt in self.attempts]
        if self._is_seeded:
            return Standing(recent=asked)
        history = self.desk.history
        recent = {*asked, *history.recent_questions(min(_RECENT_QUESTIONS, len(self._pool) // 2))}
        return Standing(
            self.desk.today,
            self.desk.memories(),
            history.recent_mistakes(REMEMBERED_ANSWERS),
            recent,
        )

    def tally(self) -> dict[str, tuple[int, int]]:
        """For each skill, the answers that were right unaided, and all the answers."""
        tally: dict[str, tuple[int, int]] = {}
        for attempt in self.attempts:
            for index, result in attempt.results.items():
                if index not in attempt.skipped:
                    skill = attempt.exercise.parts[index].skill
                    right, total = tally.get(skill, (0, 0))
                    tally[skill] = (
                        right + (result.is_full and index not in attempt.hinted),
                        total + 1,
                    )
        return tally

    def mistakes(self) -> Counter[Mistake]:
        return Counter(
            result.mistakes[0]
            for attempt in self.attempts
            for result in attempt.results.values()
            if result.mistakes
        )

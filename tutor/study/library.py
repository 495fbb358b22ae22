"""The bank in use: the built-in content with the student's own, indexed."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from tutor.bank.files import Sources, cached, read_sources
from tutor.bank.loading import bank_files, overlaid, read_bank
from tutor.bank.problems import BankError, Place, suggestion
from tutor.bank.questions import Question, Scenario
from tutor.bank.schema import Bank, Topic
from tutor.errors import TutorError
from tutor.locations import built_in_bank
from tutor.study.exercise import Exercise
from tutor.study.model_answer import ModelAnswer, model_answer
from tutor.study.setting import Setting
from tutor.study.skills import skill_of
from tutor.study.variants import draw
from tutor.text import Text

T = TypeVar("T")


class Library:
    def __init__(self, bank: Bank) -> None:
        self.bank = bank
        self.topics = {topic.id: topic for topic in bank.topics}
        self.scenarios = {scenario.id: scenario for scenario in bank.scenarios}
        self.questions = {question.id: question for question in bank.questions}
        self.papers = {paper.id: paper for paper in bank.papers}
        self.lessons = {lesson.id: lesson for lesson in bank.lessons}
        self.skills = {skill: name for topic in bank.topics for skill, name in topic.skills.items()}
        self._first_skills = {topic.id: next(iter(topic.skills), topic.id) for topic in bank.topics}
        self.skills |= {topic.id: topic.title for topic in bank.topics if not topic.skills}

    def skills_of(self, question: Question) -> list[str]:
        first = self._first_skills.get(question.topic, question.topic)
        return [skill_of(question, ask, first) for ask in question.ask]

    def skill_name(self, skill: str) -> Text:
        """Stored answers may name a skill of a bank that is gone."""
        return self.skills.get(skill, Text(skill))

    def topic_teaching(self, skill: str) -> Topic | None:
        return next(
            (topic for topic in self.bank.topics if skill in (topic.id, *topic.skills)), None
        )

    def questions_in(self, *topics: str) -> list[Question]:
        return [question for question in self.bank.questions if question.topic in topics]

    def self_contained(self, question: Question) -> Question:
        """The question with its scenario and skills written in, so that it outlives its bank."""
        scenario = question.scenario
        if isinstance(scenario, str):
            scenario = self.scenarios[scenario] if scenario else Scenario()
        skills = self.skills_of(question)
        asks = tuple(
            replace(ask, skill=skill) for ask, skill in zip(question.ask, skills, strict=True)
        )
        return replace(question, scenario=replace(scenario, place=Place()), ask=asks)

    def model_answer(self, setting: Setting) -> ModelAnswer:
        assert setting.counts is not None
        return model_answer(
            self.bank.model_answer, setting.counts, setting.words, setting.scenario.costlier
        )

    def draw(self, question: Question, seed: int) -> Exercise:
        return draw(self.self_contained(question), seed)


def look_up(entries: Mapping[str, T], name: str, kind: str) -> T:
    """The entry that a user named on the command line."""
    for key in (name, name.lower()):
        if key in entries:
            return entries[key]
    raise TutorError(f"There is no {kind} '{name}'. {suggestion(name, entries)}")


def built_in_sources() -> Sources:
    return read_sources(bank_files(built_in_bank()))


def open_library(paths: Sequence[Path] = ()) -> Library:
    own = built_in_sources()
    added = read_sources([file for path in paths for file in bank_files(path)])

    def read_built_in(sources: Sources) -> Bank:
        bank, problems = read_bank(sources)
        if problems:
            raise BankError(problems)
        return bank

    def read_both(_: Sources) -> Bank:
        from tutor.study.bank_check import checked

        base = cached("bank", own, Bank, read_built_in)
        return overlaid(base, checked(added, base))

    if not added:
        return Library(cached("bank", own, Bank, read_built_in))
    return Library(cached("banks", own | added, Bank, read_both))

"""Choosing a paper to sit, or a past one to reopen."""

from functools import partial

from tutor.bank.schema import Paper
from tutor.metrics.display import trimmed
from tutor.study.exam import Exam
from tutor.study.papers import draw_paper
from tutor.text import Text
from tutor.ui.layout.lines import Lines
from tutor.ui.layout.page import Page
from tutor.ui.layout.parts import score_text
from tutor.ui.screens.exam import ExamScreen
from tutor.ui.screens.exam_result import ExamResultScreen
from tutor.ui.screens.lists import Entry, ListScreen

_PAST_PAPERS_LISTED = 200


class PapersScreen(ListScreen):
    def heading(self) -> Text:
        return Text("Mock exams", "模拟考")

    def introduction(self, page: Page) -> Lines:
        return [
            *page.text(
                Text("The clock starts when you open a paper.", "打开试卷即开始计时。"), "muted"
            ),
            [],
        ]

    def entries(self) -> list[Entry]:
        entries = [
            Entry(paper.title, _size_of(paper), partial(self._sit, paper))
            for paper in self.desk.library.bank.papers
        ]
        for record in reversed(self.desk.exams.finished()[-_PAST_PAPERS_LISTED:]):
            name = (
                Text("↺ {title}", "{title}").fill(title=record.title)
                if record.title.zh
                else Text(f"↺ {record.title.en}")
            )
            note = Text(f"{record.day}  {score_text(record.marks, record.out_of)}")
            entries.append(Entry(name, note, partial(self._reopen, record.id)))
        return entries

    def _sit(self, paper: Paper) -> None:
        self.close(then=ExamScreen(Exam.start(self.desk, draw_paper(self.desk, paper))))

    def _reopen(self, exam: int) -> None:
        self.open(ExamResultScreen(Exam(self.desk, exam)))


def _size_of(paper: Paper) -> Text:
    if paper.minutes:
        return Text("{n} minutes", "{n} 分钟").fill(n=trimmed(paper.minutes))
    return Text("{n} questions", "{n} 道题").fill(n=sum(pick.count for pick in paper.questions))

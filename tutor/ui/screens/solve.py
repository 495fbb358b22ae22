"""Paste a matrix, and get its worked solution."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from tutor.metrics.matrix import Axis
from tutor.metrics.tables.errors import TableError, UnknownAxesError
from tutor.metrics.tables.reader import Reading, read_matrix
from tutor.study.drill import Drill
from tutor.study.solution import Solution
from tutor.text import Text
from tutor.ui.layout.lines import Lines, Span, clipped
from tutor.ui.layout.page import Page
from tutor.ui.layout.solution import solution_lines
from tutor.ui.screens import heat_map
from tutor.ui.screens.base import MORE, Key, ReadingScreen, Scroller, TutorScreen
from tutor.ui.screens.drill import DrillScreen
from tutor.ui.screens.lists import Entry, ListScreen
from tutor.ui.session import session_of
from tutor.ui.widgets.prose import Prose
from tutor.ui.widgets.text_box import TextBox

_INVITATION = Text(
    "Paste a table, a program's output, or TP=5 FP=20 FN=10 TN=65.",
    "粘贴表格、程序的输出，或 TP=5 FP=20 FN=10 TN=65。",
)
_LINES_QUOTED = 8


class PasteScreen(TutorScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+s,f9", "solve")]
    AUTO_FOCUS = "TextBox"

    def heading(self) -> Text:
        return Text("Solve your own matrix", "分析自己的矩阵")

    def keys(self) -> list[Key]:
        return [Key("ctrl+s", Text("Solve", "求解"), "solve")]

    def body(self) -> Iterable[Widget]:
        yield Scroller(
            Prose(lambda page: page.text(_INVITATION)), TextBox(session_of(self).pasted), id="body"
        )

    def on_text_area_changed(self) -> None:
        session_of(self).pasted = self.query_one(TextBox).text

    def action_solve(self) -> None:
        text, self.notice = self.query_one(TextBox).text, Text("")
        try:
            self.open(SolutionScreen(read_matrix(text)))
        except UnknownAxesError:
            self.open(AxesScreen(text))
        except TableError as error:
            self.notice = error.text
        self.redraw()


class AxesScreen(ListScreen):
    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def heading(self) -> Text:
        return Text("What are the rows?", "每一行代表什么？")

    def introduction(self, page: Page) -> Lines:
        why = Text(
            "The table does not say, and a guess could swap precision and recall.",
            "表格里没有写明，猜错会把精确率和召回率弄反。",
        )
        quoted = [
            [Span(clipped(line, page.width), "formula")]
            for line in self._text.strip().splitlines()[:_LINES_QUOTED]
        ]
        return [*quoted, [], *page.text(why), []]

    def entries(self) -> list[Entry]:
        return [
            Entry(
                Text("The true classes", "真实类别"),
                Text("as in scikit-learn", "同 scikit-learn"),
                partial(self._read, Axis.ACTUAL),
            ),
            Entry(
                Text("The predicted classes", "预测类别"),
                Text("as in the past papers", "同往年试卷"),
                partial(self._read, Axis.PREDICTED),
            ),
        ]

    def _read(self, rows: Axis) -> None:
        try:
            self.close(then=SolutionScreen(read_matrix(self._text, rows)))
        except TableError as error:
            self.notice = error.text
            self.redraw()


class SolutionScreen(ReadingScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "next_positive"),
        Binding("h", "heat_map"),
    ]

    def __init__(self, reading: Reading) -> None:
        super().__init__()
        self._solution = Solution(reading)

    @property
    def _has_heat_map(self) -> bool:
        return 2 < self._solution.matrix.size <= heat_map.MAX_CLASSES

    def heading(self) -> Text:
        return Text("Worked solution", "解题过程")

    def keys(self) -> list[Key]:
        keys = [
            MORE,
            Key("enter", Text("Quiz me", "考考我"), "enter"),
            Key("p", Text("Positive", "换正类"), "next_positive"),
        ]
        return (
            [*keys, Key("h", Text("Heat map", "热力图"), "heat_map")]
            if self._has_heat_map
            else keys
        )

    def lines(self, page: Page) -> Lines:
        answer = self._solution.interpretation(self.desk.library)
        return solution_lines(page, self._solution, answer)

    def action_next_positive(self) -> None:
        self._solution = self._solution.with_next_positive()
        self.redraw()

    def action_heat_map(self) -> None:
        if self._has_heat_map:
            self.open(heat_map.HeatMapScreen(self._solution.exhibit, Text("Heat map", "热力图")))

    def action_enter(self) -> None:
        self.open(DrillScreen(Drill(self.desk, [self._solution.quiz()])))

"""The drill: each answer is marked as soon as it is given."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from tutor.marking.verdict import Verdict
from tutor.study.drill import Attempt, Drill
from tutor.study.parts import Lit, PartKind
from tutor.study.result import Result
from tutor.text import Text, joined
from tutor.ui.layout.lines import Lines, Span
from tutor.ui.layout.page import Page
from tutor.ui.layout.parts import SIGNS, marked_lines
from tutor.ui.screens.base import Key
from tutor.ui.screens.question import QuestionScreen

ANSWER_HELP = Text(
    "- Type a fraction, a decimal, a percentage or your working: `5/15`, `0.33`, `33%`, "
    "`TP/(TP+FN) = 5/15`. Give a whole percent or finer. For 0/0, type `undefined`.\n"
    "- For a choice, use `↑` `↓` or its letter, then `enter`.\n"
    "- In a paragraph, `ctrl+j` starts a new line.\n"
    "- `tab` and `shift+tab` move between the parts.",
    "- 可以输入分数、小数、百分数或计算过程：`5/15`、`0.33`、`33%`、`TP/(TP+FN) = 5/15`。"
    "至少精确到 1%。遇到 0/0 请输入 `undefined` 或 `未定义`。\n"
    "- 选择题用 `↑` `↓` 或字母键选中，再按 `enter`。\n"
    "- 写评价时，按 `ctrl+j` 换行。\n"
    "- `tab` 和 `shift+tab` 在各小题之间移动。",
)
_DRILL_HELP = Text(
    "- An answer given after a hint, or after feedback gave it away, counts for less.",
    "- 看过提示或反馈后才答对的题，计入掌握程度时会打折扣。",
)
_WRITE_OR_SKIP = Text(
    "Write in English, or just press Enter for the model answer.",
    "请用英文作答；直接按回车可看参考答案。",
)


class DrillScreen(QuestionScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f2", "hint"),
        Binding("f4", "give_up"),
        Binding("f5", "lesson"),
    ]
    HELP_TEXT = joined([ANSWER_HELP, _DRILL_HELP], "\n", "\n")

    def __init__(self, drill: Drill) -> None:
        super().__init__()
        self.drill = drill
        self._explained: int | None = None
        """The marked part whose feedback is open."""
        self._retry: Result | None = None
        self.index = max(drill.attempt.texts, default=0)

    @property
    def script(self) -> Attempt:
        return self.drill.attempt

    @property
    def is_editing(self) -> bool:
        return self.index not in self.script.results

    @property
    def lit(self) -> Lit | None:
        return None if self._explained is None else self.script.exercise.parts[self._explained].lit

    def heading(self) -> Text:
        topic = self.desk.library.topics.get(self.script.exercise.question.topic)
        place = Text("Drill · {n} of {length}", "练习 · 第 {n}/{length} 题")
        place = place.fill(n=len(self.drill.attempts), length=self.drill.length)
        # Naming the topic of a mixed drill would give "class imbalance" away.
        return joined([place, topic.title], " · ", " · ") if topic and self.drill.topic else place

    def keys(self) -> list[Key]:
        lesson = Key("f5", Text("Lesson", "讲解"), "lesson")
        if self.is_editing:
            check = Key("enter", Text("Check", "提交"), "enter")
            return [
                check,
                Key("f2", Text("Hint", "提示"), "hint"),
                Key("f4", Text("Answer", "看答案"), "give_up"),
                lesson,
            ]
        is_done = self.drill.is_on_last and not self.script.open_parts
        keys = [
            Key("enter", Text("Summary", "查看小结") if is_done else Text("Next", "继续"), "enter"),
            lesson,
        ]
        if self.part.kind is PartKind.WRITTEN:
            keys.append(Key("f4", Text("Review", "查看批改"), "give_up"))
        return keys

    def part_lines(self, page: Page, index: int) -> Lines:
        attempt, part = self.script, self.script.exercise.parts[index]
        result = attempt.results.get(index)
        if result is None:
            return super().part_lines(page, index)
        if index in attempt.skipped:
            return [
                [
                    *self.label(page, index, Span("–", "muted")),
                    Span(page.word(Text("Model answer read", "已看参考答案")), "muted"),
                ]
            ]
        note = (
            page.word(Text("(hinted)", "（非独立答对）"))
            if index in attempt.hinted and result.is_full
            else ""
        )
        label = self.label(page, index, SIGNS[result.verdict])
        return marked_lines(
            page, label, part, attempt.texts.get(index, ""), result, note, index == self._explained
        )

    def advice(self, page: Page) -> Lines:
        lines: Lines = []
        if self._retry:
            verdict = self._retry.verdict
            lead = (
                Text("Close. One more try:", "很接近，再试一次：")
                if verdict is Verdict.CLOSE
                else Text("")
            )
            lines += page.item([SIGNS[verdict], Span(" ")], lead + self._retry.message, "warning")
        for hint in self.script.hints(self.index):
            lines += page.item([Span("» ", "accent")], hint)
        if self.part.kind is PartKind.WRITTEN and not lines and not self.answer():
            lines = page.wrap(Span(page.word(_WRITE_OR_SKIP), "muted"))
        return lines

    @property
    def shows_preview(self) -> bool:
        return not (self._retry and self._retry.verdict is Verdict.UNREADABLE)

    def typed(self, text: str) -> None:
        if not self.shows_preview:
            self._retry = None
        if self.part.kind is PartKind.WRITTEN:
            self.script.save_draft(self.index, text)
        else:
            self.script.texts[self.index] = text

    def select(self, index: int) -> None:
        self._retry = None
        if index in self.script.results:
            self._explained = index
        super().select(index)

    def action_enter(self) -> None:
        if not self.is_active:
            return
        if not self.is_editing:
            self._move_on()
        elif self.part.kind is PartKind.WRITTEN and not self.answer().strip():
            self.action_give_up()
        else:
            result = self.script.submit(self.index, self.answer())
            if self.is_editing:
                self._retry = result
                if result.verdict is Verdict.CLOSE:
                    # The second try is usually typed afresh, and must not be added to the first.
                    self.field.select_all()
                self.redraw()
                self.reveal()
            else:
                self._show_feedback()

    def action_hint(self) -> None:
        if self.is_editing and not self.script.take_hint(self.index):
            self.notice = Text(
                "No more hints. F4 shows the answer.", "没有更多提示了，按 F4 可看答案。"
            )
        self.redraw()
        self.reveal()

    def action_give_up(self) -> None:
        if self.is_editing and self.part.kind is PartKind.WRITTEN and self.answer().strip():
            # What has been written is worth marking, and the review holds the model answer.
            self.action_enter()
        elif self.is_editing:
            self.script.give_up(self.index)
            self._show_feedback()
        elif self.part.kind is PartKind.WRITTEN:
            self._show_feedback()

    def action_lesson(self) -> None:
        from tutor.ui.screens.lesson import LessonScreen

        part = self.script.exercise.parts[
            self.index if self._explained is None else self._explained
        ]
        topic = self.desk.library.topic_teaching(part.skill)
        if topic and topic.id in self.desk.library.lessons:
            self.open(LessonScreen(topic.id))
        else:
            self.notice = Text("This has no lesson.", "这部分没有讲解。")
            self.redraw()

    def _show_feedback(self) -> None:
        attempt, answered = self.script, self.index
        self._explained, following = answered, self._following()
        if self.part.kind is PartKind.WRITTEN:
            from tutor.ui.screens.review import ReviewScreen

            self.select(answered)
            self.open(ReviewScreen(attempt, answered, on_continue=self._move_on))
            return
        kinds = (self.part.kind, attempt.exercise.parts[following or answered].kind)
        # A slip's explanation and a list of options do not both fit on a small screen.
        must_wait = PartKind.CHOICE in kinds and not attempt.results[answered].is_full
        self.select(answered if following is None or must_wait else following)

    def _following(self) -> int | None:
        waiting = self.script.open_parts
        return next(
            (index for index in waiting if index > self.index), waiting[0] if waiting else None
        )

    def _move_on(self) -> None:
        following = self._following()
        self._explained = None
        if following is not None:
            self.select(following)
        elif self.drill.is_on_last:
            from tutor.ui.screens.summary import SummaryScreen

            self.close(then=SummaryScreen(self.drill))
        else:
            self.drill.advance()
            self.select(0)

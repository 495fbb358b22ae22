"""A round of phrase cards."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from tutor.bank.english import load_checker
from tutor.bank.schema import Phrase
from tutor.marking.verdict import Verdict
from tutor.study.phrases import TASKS, usable_in
from tutor.study.practice import Practice
from tutor.study.review import MAX_CHARACTERS
from tutor.text import Language, Text
from tutor.ui.layout.lines import Lines, Span, hanging
from tutor.ui.layout.page import Page, bar
from tutor.ui.layout.parts import SIGNS
from tutor.ui.layout.tables import with_exhibits
from tutor.ui.layout.writing import annotated, finding_lines
from tutor.ui.screens.base import Key, Scroller, TutorScreen
from tutor.ui.session import session_of
from tutor.ui.widgets.fields import Field
from tutor.ui.widgets.prose import Prose

_JUDGE = Text(
    "That is not a listed wording. Does yours say the same, in good English?",
    "你的写法不在参考答案里。请自行判断：意思是否一致，英文是否正确？",
)


class PracticeScreen(TutorScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "judge(True)"),
        Binding("n", "judge(False)"),
    ]
    AUTO_FOCUS = "Field"

    def __init__(self, phrases: Sequence[Phrase]) -> None:
        super().__init__()
        self._phrases = phrases
        self._field = Field()
        self._field.max_length = MAX_CHARACTERS

    def body(self) -> Iterable[Widget]:
        self.practice = Practice(self.desk, usable_in(session_of(self).language, self._phrases))
        self._deal()
        yield Scroller(Prose(self._question), self._field, Prose(self._feedback), id="body")

    def _deal(self) -> None:
        self.card = self.practice.next_card()
        self._answers: list[str] = []
        self._is_right: bool | None = None

    @property
    def _is_typing(self) -> bool:
        return self.card is not None and len(self._answers) < len(self.card.gaps)

    @property
    def _is_judging(self) -> bool:
        return self.card is not None and not self._is_typing and self._is_right is None

    def heading(self) -> Text:
        practice = self.practice
        number = min(len(practice.verdicts) + (self._is_right is None), len(practice.phrases))
        return Text("Phrases · {n} of {count}", "句型练习 · {n}/{count}").fill(
            n=number, count=len(practice.phrases)
        )

    def keys(self) -> list[Key]:
        if self._is_judging:
            return [
                Key("y", Text("Mine is right", "我写对了"), "judge(True)"),
                Key("n", Text("Mine is wrong", "我写错了"), "judge(False)"),
            ]
        return [
            Key(
                "enter", Text("Check", "提交") if self._is_typing else Text("Next", "继续"), "enter"
            )
        ]

    def on_mount(self) -> None:
        self._update()

    def action_enter(self) -> None:
        if self.card is None:
            self.close()
        elif self._is_typing:
            self._answers.append(self._field.value.strip())
            if self._is_judging and self.card.accepts(self._answers):
                self.action_judge(True)
            elif self._is_judging and self.card.is_plainly_wrong(self._answers):
                self.action_judge(False)
        elif not self._is_judging:
            self._deal()
        self._update()

    def action_judge(self, is_right: bool) -> None:
        if self.card and self._is_judging:
            self.practice.record(self.card, self._answers, is_right)
            self._is_right = is_right
            self.redraw()

    def _update(self) -> None:
        # A sentence to repair starts in the field, since most of it is right already.
        self._field.fill(self.card.phrase.avoid if self.card else "")
        self._field.display = self._is_typing
        self.set_focus(self._field if self._is_typing else None)
        self.redraw()

    def _question(self, page: Page) -> Lines:
        card, verdicts = self.card, self.practice.verdicts
        if card is None:
            score = [
                *bar(sum(verdicts) / len(verdicts), 20, "good"),
                Span(f"  {sum(verdicts)}/{len(verdicts)}", "bold"),
            ]
            return [
                score,
                [],
                *page.text(
                    Text("Those that you missed stay due today.", "答错的句子今天还会再出现。"),
                    "muted",
                ),
            ]

        def cue(room: Page) -> Lines:
            meaning = card.cue.zh or (card.phrase.zh if card.phrase.avoid else "")
            sentence = (
                card.sentence(self._answers) if card.exhibit and self._is_typing else card.cue.en
            )
            lines = room.wrap(Span(sentence, "bold"))
            return lines + (
                room.wrap(Span(meaning, "second"))
                if meaning and room.language is not Language.EN
                else []
            )

        lines = [
            *page.heading(TASKS[card.phrase.kind]),
            *with_exhibits(page, cue, [card.exhibit] if card.exhibit else []),
            [],
        ]
        if card.exhibit and self._is_typing:
            lines.append(
                [
                    Span(
                        page.word(Text("Gap {n}", "第 {n} 空").fill(n=len(self._answers) + 1)),
                        "accent",
                    )
                ]
            )
        return lines

    def _feedback(self, page: Page) -> Lines:
        card, inner = self.card, page.narrower(2)
        if card is None or self._is_typing:
            return []
        sentence = card.sentence(self._answers)
        findings = [] if self._is_right else load_checker().check(sentence, card.model.en.split())
        lines = hanging([Span("›", "accent")], inner.wrap(*annotated(sentence, findings)), 2)
        lines += [*finding_lines(page, sentence, findings), []]
        if self._is_right is None:
            lines += page.text(_JUDGE, "warning")
        else:
            verdict = Verdict.CORRECT if self._is_right else Verdict.WRONG
            lines.append(
                [SIGNS[verdict], Span(f" {page.word(verdict.label)}", SIGNS[verdict].style)]
            )
        models = [card.model.en, *card.phrase.also]
        return lines + hanging(
            [],
            [line for model in models for line in inner.wrap(Span(model, "good"))]
            + inner.text(card.phrase.why),
            2,
        )

"""A list to pick from, by keyboard or mouse."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import ScrollableContainer
from textual.events import Click
from textual.geometry import Region
from textual.message import Message

from tutor.ui.layout.lines import Lines, Span, hanging, padded, restyled
from tutor.ui.layout.page import Page
from tutor.ui.layout.parts import CURSOR
from tutor.ui.widgets.prose import Draw, Prose

_MARGIN = Span("  ")


class Menu(Prose, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("enter", "pick"),
    ]

    class Moved(Message):
        pass

    class Picked(Message):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    def __init__(
        self, entries: Sequence[Draw] = (), *, id: str | None = None, gap: int = 0
    ) -> None:
        super().__init__(self._list, id=id)
        self.index = 0
        self._gap = gap
        self._entries = entries
        self._drawn: tuple[Page, list[Lines]] | None = None

    def show(self, entries: Sequence[Draw], index: int = 0) -> None:
        """With an `index` of -1, nothing is chosen until the student moves."""
        self._entries, self._drawn = entries, None
        self.index = min(index, max(len(entries) - 1, 0))
        self.redraw()

    def action_step(self, step: int) -> None:
        if self._entries:
            self.move_to(max(self.index + step, -1) % len(self._entries))

    def move_to(self, index: int) -> None:
        self.index = index
        self.redraw()
        self.scroll_to_entry()
        self.post_message(self.Moved())

    def action_pick(self) -> None:
        if self._entries:
            self.post_message(self.Picked(self.index))

    def scroll_to_entry(self) -> None:
        if (
            self._drawn
            and self._entries
            and self.index >= 0
            and isinstance(self.parent, ScrollableContainer)
        ):
            heights = [len(lines) + self._gap for lines in self._drawn[1]]
            top = self.virtual_region.y + sum(heights[: self.index])
            self.parent.scroll_to_region(Region(0, top, 1, heights[self.index]), animate=False)

    def on_click(self, event: Click) -> None:
        offset, bottom = event.get_content_offset(self), 0
        for index, lines in enumerate(self._drawn[1] if self._drawn and offset else ()):
            bottom += len(lines) + self._gap
            if offset and offset.y < bottom:
                self.move_to(index)
                self.action_pick()
                return

    def _list(self, page: Page) -> Lines:
        if self._drawn is None or self._drawn[0] != page:
            self._drawn = page, [draw(page.narrower(2)) or [[]] for draw in self._entries]
        lines: Lines = []
        for index, entry in enumerate(self._drawn[1]):
            if index == self.index:
                marked = hanging([CURSOR], entry, 2)
                lines += restyled([padded(line, page.width) for line in marked], "selected")
            else:
                lines += ([_MARGIN, *line] for line in entry)
            lines += [[]] * self._gap
        return lines[: len(lines) - self._gap]

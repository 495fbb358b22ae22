"""Boxes for longer text. They are imported late, because TextArea is slow to load."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.widgets import TextArea

from tutor.ui.layout.lines import printable
from tutor.ui.widgets.fields import keep_keys_in_order


class TextBox(TextArea):
    def __init__(self, text: str = "") -> None:
        super().__init__(text, highlight_cursor_line=False)
        self.cursor_blink = False

    def on_paste(self, event: events.Paste) -> None:
        lines = event.text.splitlines()
        event.text = "\n".join("\t".join(map(printable, line.split("\t"))) for line in lines)

    def fill(self, text: str) -> None:
        with self.prevent(TextArea.Changed):
            self.load_text(text)
        self.move_cursor(self.document.end)


class Paragraph(TextBox):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+j", "new_line")]

    async def on_key(self, event: events.Key) -> None:
        await keep_keys_in_order(self, event)

    def action_new_line(self) -> None:
        self.insert("\n")

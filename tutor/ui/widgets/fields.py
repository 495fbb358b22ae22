"""The one-line field."""

from textual import events
from textual.widgets import Input

from tutor.ui.layout.lines import printable


class Field(Input):
    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(select_on_focus=False, compact=True, id=id)
        self.cursor_blink = False

    def on_paste(self, event: events.Paste) -> None:
        # Input would keep only the first line, and working is often pasted on several.
        event.text = " ".join(printable(event.text).split())

    def fill(self, text: str) -> None:
        """Set the text without reporting it as something that the student typed."""
        with self.prevent(Input.Changed):
            self.value = text
        self.cursor_position = len(text)

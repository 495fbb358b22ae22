"""The floor: a Static, an Input and a Footer. With --answering, Enter shows three lines."""

import sys

from textual.app import App, ComposeResult
from textual.widgets import Footer, Input, Static


class Bare(App[None]):
    def compose(self) -> ComposeResult:
        yield Static("True class")
        yield Input()
        if "--answering" in sys.argv:
            yield from (Input(), Input(), Input())
        yield Footer()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.query_one(Static).update(f"Correct\n{event.value}\nThe working")
        self.screen.focus_next()


Bare().run()

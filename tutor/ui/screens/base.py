"""The frame of every screen: a title, a body, and a bar of keys that can be clicked."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widget import Widget

from tutor.study.desk import Desk
from tutor.text import Language, Text
from tutor.ui.layout.lines import Line, Lines, Span, padded, width_of
from tutor.ui.layout.page import Page
from tutor.ui.session import session_of
from tutor.ui.widgets.prose import Prose

LANGUAGE_NAMES = {Language.BOTH: "English + 中文", Language.EN: "English", Language.ZH: "中文"}
NEXT_LANGUAGE = {Language.BOTH: Language.ZH, Language.ZH: Language.EN, Language.EN: Language.BOTH}
_LANGUAGE_KEYS = {Language.BOTH: "中文", Language.ZH: "English", Language.EN: "Both"}
_UNSAVED = Text("Answers are not being saved: {why}.", "答案没有保存：{why}。")


class Key(NamedTuple):
    name: str
    label: Text
    action: str


MORE = Key("↓", Text("More", "更多"), "scroll_page(1)")


class Scroller(VerticalScroll, can_focus=False):
    def scroll_pages(self, pages: int) -> None:
        self.scroll_relative(y=pages * max(self.size.height - 2, 1), animate=False)


class TutorScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "enter"),
        Binding("escape", "leave"),
        Binding("f1", "help"),
        Binding("f3", "app.next_language"),
        Binding("up", "scroll(-1)"),
        Binding("down", "scroll(1)"),
        Binding("pageup", "scroll_page(-1)", priority=True),
        Binding("pagedown", "scroll_page(1)", priority=True),
    ]
    HELP_TEXT: ClassVar[Text] = Text("")
    IS_HOME: ClassVar[bool] = False

    def __init__(self) -> None:
        super().__init__()
        self.notice = Text("")
        """A passing remark, shown above the keys."""

    @property
    def desk(self) -> Desk:
        return session_of(self).desk

    def heading(self) -> Text:
        raise NotImplementedError

    def body(self) -> Iterable[Widget]:
        """It must include a `Scroller` with the id `body`."""
        raise NotImplementedError

    def keys(self) -> list[Key]:
        return []

    def corner(self, page: Page) -> Line:
        return [Span(LANGUAGE_NAMES[page.language], "muted", "app.next_language")]

    def compose(self) -> ComposeResult:
        yield Prose(self._title_bar, id="title")
        yield from self.body()
        yield Prose(self._key_bar, id="keys")

    def redraw(self) -> None:
        for prose in self.walk_children(Prose):
            prose.redraw()

    def finish_loading(self) -> None:
        """Called on the screen in front once all that start-up put off has been imported."""

    def on_screen_resume(self) -> None:
        self.redraw()

    def action_enter(self) -> None:
        """Each screen decides what Enter does."""

    def action_leave(self) -> None:
        self.close()

    def close(self, then: "TutorScreen | None" = None) -> None:
        """Go back, or on to `then`. Keys that were already on their way cannot do it twice."""
        if self.app.screen is self:
            self.app.call_later(self._close, then)

    def _close(self, then: "TutorScreen | None") -> None:
        if self.app.screen is not self:
            return
        if then is None and len(self.app.screen_stack) == 2:
            # A command opens its own screen first, and home is built only if it is wanted.
            from tutor.ui.screens.home import HomeScreen

            then = HomeScreen()
        if then is None:
            self.app.pop_screen()
        else:
            self.app.switch_screen(then)

    def open(self, screen: "TutorScreen") -> None:
        if self.app.screen is self:
            self.app.push_screen(screen)

    def action_help(self) -> None:
        from tutor.ui.screens.help import HelpScreen

        self.open(HelpScreen(self.HELP_TEXT))

    def action_scroll(self, lines: int) -> None:
        self.query_one("#body").scroll_relative(y=lines, animate=False)

    def action_scroll_page(self, pages: int) -> None:
        self.query_one("#body", Scroller).scroll_pages(pages)

    def _way_out(self) -> Text:
        if self.IS_HOME:
            return Text("Quit", "退出")
        stack = self.app.screen_stack
        below = stack[stack.index(self) - 1] if self in stack else None
        goes_back = isinstance(below, TutorScreen) and not below.IS_HOME
        return Text("Back", "返回") if goes_back else Text("Home", "主页")

    def _title_bar(self, page: Page) -> Lines:
        corner = self.corner(page)
        room = page.width - width_of(corner)
        title = page.name(self.heading(), room - 1, "  ")
        return [[*padded([Span(title, "bold")], room), *corner]]

    def _key_bar(self, page: Page) -> Lines:
        why = self.desk.database.unsaved_because
        lines = page.text(_UNSAVED.fill(why=why), "bad bold") if why else []
        lines += page.text(self.notice, "warning")
        shared = [
            Key("f1", Text("Help", "帮助"), "help"),
            Key("f3", Text(_LANGUAGE_KEYS[page.language]), "app.next_language"),
        ]
        # Enter and the letters first, then the function keys in order.
        keys = sorted(
            [*self.keys(), *shared], key=lambda key: key.name if key.name[1:].isdigit() else ""
        )
        lines.append([])
        for name, label, action in (*keys, Key("esc", self._way_out(), "leave")):
            button = [Span(f"{name} ", "key", action), Span(page.word(label), "", action)]
            if lines[-1] and width_of(lines[-1] + button) > page.width:
                lines.append([])
            lines[-1] += [*button, Span("  ")]
        return lines


class ReadingScreen(TutorScreen):
    """A screen that is one scrolling text."""

    def lines(self, page: Page) -> Lines:
        raise NotImplementedError

    def body(self) -> Iterable[Widget]:
        yield Scroller(Prose(self.lines), id="body")

"""Help for the screen that it was opened from."""

from tutor.text import Text
from tutor.ui.layout.lines import Lines
from tutor.ui.layout.page import Page
from tutor.ui.screens.base import ReadingScreen

_EVERYWHERE = Text(
    "- Every key in the bottom bar can be clicked.\n"
    "- `f3` switches between English, Chinese and both.\n"
    "- `page up` and `page down` scroll.\n"
    "- `ctrl+q` quits. Your work is saved as you go.",
    "- 底部的每个按键都可以用鼠标点击。\n"
    "- `f3` 在英文、中文和双语之间切换。\n"
    "- `page up` 和 `page down` 翻页。\n"
    "- `ctrl+q` 退出。进度会随时保存。",
)


class HelpScreen(ReadingScreen):
    def __init__(self, text: Text) -> None:
        super().__init__()
        self._text = text

    def heading(self) -> Text:
        return Text("Help", "帮助")

    def lines(self, page: Page) -> Lines:
        own = [*page.article(self._text), []] if self._text else []
        return [
            *own,
            *page.heading(Text("On every screen", "通用操作")),
            *page.article(_EVERYWHERE),
        ]

    def action_help(self) -> None:
        self.close()

    def action_enter(self) -> None:
        self.close()

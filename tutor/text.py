"""Text in both of the student's languages."""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum

from msgspec import Struct

PLACEHOLDER = re.compile(r"\{([A-Za-z][a-z0-9_]*)\}")
_CHINESE = "[\\u4e00-\\u9fff]"
_CHINESE_OR_MARK = "[\\u3001-\\u9fff\\uff01-\\uff5e]"
# Chinese is set off from Latin by a space and from Chinese by none, whichever fills a placeholder.
_SPARE_SPACE = re.compile(f"(?<={_CHINESE_OR_MARK}) (?={_CHINESE_OR_MARK})")
_MISSING_SPACE = re.compile(f"(?<={_CHINESE})(?=[A-Za-z0-9])|(?<=[A-Za-z0-9%])(?={_CHINESE})")


class Language(StrEnum):
    BOTH = "both"
    EN = "en"
    ZH = "zh"


class Text(Struct, frozen=True, omit_defaults=True):
    """English, and its Simplified Chinese where there is any."""

    en: str
    zh: str = ""

    def __bool__(self) -> bool:
        return bool(self.en or self.zh)

    def __add__(self, other: "Text") -> "Text":
        return joined([self, other])

    @property
    def chinese(self) -> str:
        return self.zh or self.en

    def versions(self, language: Language) -> list[str]:
        """What a reader of `language` sees: one string, or two if they read both."""
        if language is Language.ZH:
            return [self.chinese]
        if language is Language.EN or self.chinese == self.en:
            return [self.en]
        return [self.en, self.zh]

    def inline(self, language: Language, separator: str = " ") -> str:
        if language is Language.BOTH and self.zh.startswith(self.en):
            return self.zh
        return separator.join(self.versions(language))

    def short(self, language: Language) -> str:
        """One version only, for places with no room for two."""
        return self.versions(language)[0]

    def fill(
        self, values: "Mapping[str, Text | str | int] | None" = None, /, **more: "Text | str | int"
    ) -> "Text":
        """Replace each known `{name}`. Unlike `str.format`, other braces stay as they are."""
        known = {**values, **more} if values else more

        def filled(template: str, language: Language) -> str:
            def value_of(match: re.Match[str]) -> str:
                value = known.get(match[1], match[0])
                return value.short(language) if isinstance(value, Text) else str(value)

            return PLACEHOLDER.sub(value_of, template)

        chinese = _MISSING_SPACE.sub(" ", _SPARE_SPACE.sub("", filled(self.zh, Language.ZH)))
        return Text(filled(self.en, Language.EN), chinese)

    def capitalised(self) -> "Text":
        return Text(self.en[:1].upper() + self.en[1:], self.zh)


def joined(texts: Iterable[Text], en: str = " ", zh: str = "") -> Text:
    """Join sentences, or with other separators the items of a list."""
    present = [text for text in texts if text]
    return Text(en.join(text.en for text in present), zh.join(text.chinese for text in present))

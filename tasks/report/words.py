"""A page's own words, and the vocabulary's names, in the reader's language."""

from __future__ import annotations

from datetime import date, timedelta
from typing import Any

from whattree.tasks.common.wording import Wording, checked_language, join
from whattree.tasks.findings.listing import shown_name
from whattree.tasks.knowledge import Knowledge

say = Wording("report")

_CURRENT = timedelta(weeks=4)  # With no newer post, advice is not for "this week".


class Words:
    """Call it with a key of the report's wording for the sentence, filled in."""

    def __init__(self, lang: str, knowledge: Knowledge) -> None:
        self.lang, self.knowledge = checked_language(lang), knowledge

    def __call__(self, key: str, /, **values: object) -> str:
        return say(key, self.lang, **values)

    def group(self, group: str) -> dict[str, str]:
        """Every sentence of a group, unfilled."""
        return say.group(group, self.lang)

    def label(self, group: str, name: str) -> str:
        """The name of a family, place or the like. Users' packs may bring ones unknown here."""
        if f"{group}.{name}" in say:
            return self(f"{group}.{name}")
        named = self.knowledge.terms.get(name) or self.knowledge.dimensions.get(name)
        return self.term(named.zh) if named else name.replace("_", " ")

    def term(self, chinese: str) -> str:
        """A name or a value from the vocabulary. A post's own words stay as they are."""
        return self.knowledge.english(chinese) if self.lang == "en" else chinese

    def feature(self, name: str, family: str) -> str:
        """A feature as it is shown."""
        return shown_name(name, family, self.knowledge, self.lang)

    def count(self, number: Any) -> str:
        """A count as the platform's readers write it; a dash if it is unknown."""
        if number is None or number != number:
            return "–"
        if self.lang == "zh" and number >= 10_000:
            return f"{number / 10_000:,.1f}".removesuffix(".0") + "万"
        half = number < 100 and number % 1 == 0.5  # A median of few likes: 4.5 is not 4.
        return f"{number:,.{int(half)}f}"

    def as_of(self, last_day: date | None) -> str:
        """A warning if the newest post is old, or else nothing."""
        age = date.today() - (last_day or date.today())
        return self("actions.as_of", day=last_day, months=round(age.days / 30.4)) * (age > _CURRENT)

    def join(self, items: Any) -> str:
        return join(items, self.lang)

"""Where a text names a competitor of the store's settings."""

from __future__ import annotations

import regex

from whattree.tasks.store import Store

_SENTENCE = regex.compile(r"[^\s。!！?？;；#][^\n。!！?？;；#]*")


class Competitors:
    """They are found as `brands` finds them: by name, alias or product."""

    def __init__(self, store: Store) -> None:
        self._brands, self._matcher = store.settings.brands, None
        if self._brands.competitors:
            from whattree.tasks.brands.matching import Matcher
            from whattree.tasks.brands.profiles import profiles

            knowledge = store.knowledge()
            listed = [brand for brand in (self._brands.own, *self._brands.competitors) if brand]
            self._matcher = Matcher(profiles(listed, knowledge), knowledge)

    def sentences(self, text: str) -> list[tuple[int, int, str]]:
        """Start and end of each that names one, and the first that it names."""
        names = {brand.name for brand in self._brands.competitors}
        found = [
            each
            for each in (self._matcher.find(text) if self._matcher else ())
            if each.brand in names and each.confidence >= self._brands.threshold
        ]
        return [
            (start, end, named[0])
            for start, end in (sentence.span() for sentence in _SENTENCE.finditer(text))
            if (named := [each.brand for each in found if start <= each.start < end])
        ]

"""What the rubric, the rules and a team's own files are made of."""

from __future__ import annotations

import re
from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator

Json = dict[str, Any]

_SLOT = re.compile(r"\{(\w+)(?::(\.\d[f%]))?\}")


class Strict(BaseModel):
    """A misspelt key is an error."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Bilingual(Strict):
    """A sentence: `{zh: …, en: …}`, or one string for both."""

    zh: str
    en: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_a_string(cls, given: Any) -> Any:
        return {"zh": given} if isinstance(given, str) else given

    def say(self, lang: str, /, **values: Any) -> str:
        """Braces that name no value stay as written, since teams write these too."""

        def fill(slot: re.Match[str]) -> str:
            value = values.get(slot[1], slot[0])
            return value if isinstance(value, str) else format(value, slot[2] or "")

        return _SLOT.sub(fill, (lang == "en" and self.en) or self.zh)

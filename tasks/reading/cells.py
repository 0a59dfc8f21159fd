"""Text and lists from the cells that hold them."""

from __future__ import annotations

import ast
import json
import re
import warnings
from typing import Any

from whattree.tasks.common.markup import tags_in
from whattree.tasks.reading.exporters import header_key, vocabulary

_TAG_BREAK = re.compile(r"[,，、;；|｜\n\t]")
_NEXT_URL = re.compile(r"[\s,，;；|](?=(?:https?:)?//)")
_PATH_BREAK = re.compile(r"[\n|]|(?:(?<=\.\w{3})|(?<=\.\w{4})) ?[,，;；]")
_SUFFIX = re.compile(r"\.[a-zA-Z]\w{1,3}$")
_EDGES = " \t\r\n#＃\ufeff\u200b\u3000\xa0"


def storable(text: str) -> str:
    """Text that can be written as UTF-8: no NULs, and no halves of emoji."""
    try:
        text.encode()
        if "\0" not in text:
            return text
    except UnicodeEncodeError:
        pass
    return text.replace("\0", "").encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def text_of(cell: Any) -> str:
    """A cell as the text that it shows. Raises ValueError for a list or an object."""
    if isinstance(cell, str):
        return storable(cell)
    if isinstance(cell, list | dict):
        raise ValueError("not text")
    if cell is None or cell != cell:
        return ""
    if isinstance(cell, bytes):
        return storable(cell.decode(errors="replace"))
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def decoded(cell: Any) -> Any:
    """A list that was written into a cell as JSON or Python, even twice; else the cell."""
    for _ in range(2):
        if not isinstance(cell, str):
            break
        text = cell.strip()
        if text[:1] + text[-1:] not in ("[]", '""', "{}"):
            break
        try:
            cell = json.loads(text)
        except (ValueError, RecursionError):
            try:
                with warnings.catch_warnings():
                    warnings.simplefilter("ignore")
                    cell = ast.literal_eval(text) if len(text) < 200_000 else cell
            except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                break
    return list(cell) if isinstance(cell, set | tuple) else cell


def tags_of(cell: Any, *, spaces: bool = False) -> list[str]:
    """Hashtags from a list or a cell, without their marks."""
    cell = decoded(cell)
    if isinstance(cell, list):
        parts = [_tag_name(item) for item in cell]
    else:
        text = _tag_name(cell)
        if text.strip().casefold() in vocabulary().unknown:
            return []
        parts = _TAG_BREAK.split(text)
        if text.lstrip(_EDGES) != text.lstrip():
            parts = [tag for part in parts for tag in re.split("[#＃]+", part)]
        elif spaces and len(parts) == 1:
            parts = text.split()
    names = (part.strip(_EDGES).removesuffix("[话题]").strip(_EDGES) for part in parts)
    return [name for name in names if name]


def tags_in_text(text: str, *, plain: bool) -> list[str]:
    """Tags written in a body. `plain` takes #this too, as a page shows it."""
    if "#" not in text and "＃" not in text:
        return []
    found = tags_in(text, ("topic",)) or (tags_in(text) if plain else [])
    return [name for tag in found if (name := tag.name.strip(_EDGES))]


def addresses_of(cell: Any) -> list[str]:
    """Paths or URLs from a list or a cell. Raises ValueError for anything else."""
    cell = decoded(cell)
    if isinstance(cell, list | dict):
        items = cell if isinstance(cell, list) else [cell]
        if any(isinstance(item, int | float) for item in items):
            raise ValueError("not a path or a list of paths")
        found = [_address(item, 8) for item in items]
    elif isinstance(cell, str):
        text = storable(cell).strip()
        found = (_NEXT_URL if is_url(text) else _PATH_BREAK).split(text)
    elif cell is None or cell != cell:
        return []
    else:
        raise ValueError("not a path or a list of paths")
    unknown = vocabulary().unknown
    found = [address.strip().rstrip(",，;；| ") for address in found]
    return [address for address in found if address and address.casefold() not in unknown]


def is_address(text: str) -> bool:
    """A column named 图片 may hold only how many there are, or a yes or no."""
    return "/" in text or "\\" in text or _SUFFIX.search(text) is not None


def is_url(address: str) -> bool:
    return address[:8].lower().startswith(("http://", "https://", "//"))


def _tag_name(item: Any) -> str:
    if isinstance(item, dict):
        item = item.get("name") if item.get("type") in (None, "", "topic") else None
    return text_of(item)


def _address(item: Any, depth: int) -> str:
    if isinstance(item, str):
        return storable(item)
    if isinstance(item, dict):
        values = {header_key(str(key)): value for key, value in item.items()}
        item = [values.get(header_key(key)) for key in vocabulary().address_keys]
    if isinstance(item, list) and depth:
        return next(filter(None, (_address(inner, depth - 1) for inner in item)), "")
    return ""

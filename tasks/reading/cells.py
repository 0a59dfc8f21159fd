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
_HYPERLINK = re.compile(r'=HYPERLINK\("([^"]*)"(?:[,;] ?"(.*)")?\)', re.I | re.S)
_RICH_TEXT = frozenset({"text", "type", "link", "token", "mentionType"})
_COUNTER = frozenset({"type", "name", "count"})
_JSON_START = re.compile(r"""(?:\[\s*)?\{\s*(["'])[^"'\n]{1,60}\1\s*:""")
_MAX_LITERAL_CHARS = 200_000
"""Python's parser can run out of memory on more."""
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
                    cell = ast.literal_eval(text) if len(text) < _MAX_LITERAL_CHARS else cell
            except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                break
    return list(cell) if isinstance(cell, set | tuple) else cell


def is_packed(cell: Any) -> bool:
    """Whether a cell of text may hold an object or a link."""
    return type(cell) is str and cell.startswith(
        ('{"', "{'", '[{"text"', "=HYPERLINK", "=hyperlink")
    )


def is_json(text: str) -> bool:
    """Whether a text is a program's JSON and not a person's words."""
    return _JSON_START.match(text.lstrip()) is not None


def embedded_json(text: str) -> Any:
    """The JSON in a tool's message, after any words or code fence before it; or None."""
    if text.startswith(('"[', '"{', "{'", "[{'")) and isinstance(
        whole := decoded(text), list | dict
    ):
        return whole
    if not (start := _JSON_START.search(text[:500])):
        return None
    try:
        return json.JSONDecoder(strict=False).raw_decode(text, start.start())[0]
    except (ValueError, RecursionError):
        return None


def unwrapped(cell: Any, concepts: frozenset[str]) -> tuple[Any, str]:
    """What a cell shows and where it links to, from the wrappings of workbooks and 飞书.

    `concepts` are those of its header.
    """
    if isinstance(cell, str):
        match = _HYPERLINK.fullmatch(cell)
        return (match[2] or match[1], match[1]) if match else (cell, "")
    if isinstance(cell, dict) and cell.keys() == {"type", "value"}:  # A formula or a look-up.
        cell = cell["value"]
        cell = cell[0] if isinstance(cell, list) and len(cell) == 1 else cell
    parts = cell if isinstance(cell, list) else [cell]
    if not parts or not all(type(part) is dict for part in parts):
        return cell, ""
    fewest = 1 if concepts - {"post"} in ({"title"}, {"text"}) else 2  # Else they may be comments.
    if all("text" in p and len(p) >= fewest and p.keys() <= _RICH_TEXT for p in parts):
        if len(parts) == 1:
            return parts[0]["text"], str(parts[0].get("link") or "")
        return "".join(str(part["text"]) for part in parts), ""
    if all("count" in part and part.keys() & _COUNTER > {"count"} for part in parts):
        if concepts == {"count"}:  # A profile's [{"type": "fans", "count": "12"}, …].
            return {str(part.get("type") or part.get("name")): part["count"] for part in parts}, ""
    elif concepts == {"author"} and len(parts) == 1:
        return parts[0], ""
    return cell, ""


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
    if isinstance(cell, dict) and all(str(key).isdigit() for key in cell):
        cell = list(cell.values())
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
    if isinstance(item, dict) and depth:
        values = {header_key(str(key)): value for key, value in item.items()}
        item = [values.get(header_key(key)) for key in vocabulary().address_keys]
        item += [v for v in values.values() if not isinstance(v, str) or is_url(v)]
    if isinstance(item, list) and depth:
        return next(filter(None, (_address(inner, depth - 1) for inner in item)), "")
    return ""

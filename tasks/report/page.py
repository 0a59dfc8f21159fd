"""The shell of any HTML page: one file that escapes all text and can fetch nothing.

The policy allows only the page's own style sheet and script, by their hashes, so templates use
classes and SVG attributes and never `style="…"`.
"""

from __future__ import annotations

import base64
import hashlib
import json
import marshal
import re
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from whattree.data import DATA_DIR
from whattree.tasks.common.disk_cache import from_the_install
from whattree.tasks.common.files import replacing
from whattree.tasks.common.markup import legible, tidy
from whattree.tasks.common.wording import clip, percent, times
from whattree.tasks.report.words import Words

_FOLDER = DATA_DIR / "report"
_WEB_ADDRESS = re.compile(r"https?://[^\s/\\\x00-\x1f][^\s\x00-\x1f]{0,1000}", re.IGNORECASE)
# Control characters, and those that would turn the page's own words backwards.
_UNSHOWN = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)


def render(template: str, words: Words, /, **values: Any) -> Markup:
    """A template of `data/report/templates/`, filled in. It has the words as `t`."""
    return Markup(_templates().get_template(f"{template}.jinja").render(t=words, **values))


def page(title: str, body: Markup, words: Words, *, script: str | None = None) -> str:
    """A whole document around `body`. `script` names a file of `data/report/`."""
    style = "\n".join(_read(path) for path in sorted((_FOLDER / "styles").glob("*.css")))
    code = _read(_FOLDER / script) if script else ""
    policy = [
        "default-src 'none'",
        "img-src data:",
        f"style-src {_hash_source(style)}",
        *([f"script-src {_hash_source(code)}"] if code else []),
        "base-uri 'none'",
        "form-action 'none'",
    ]
    parts = {"policy": Markup("; ".join(policy)), "style": Markup(style), "script": Markup(code)}
    return str(render("page", words, title=title, body=body, **parts))


def write_page(html: str, out: Path) -> None:
    """Write a page whole, or leave the old one."""
    with replacing(out) as staged:
        staged.write_bytes(html.encode())


def web_address(url: object) -> str | None:
    """The address if it is safe to link to: http or https, and nothing else."""
    return url if isinstance(url, str) and _WEB_ADDRESS.fullmatch(url) else None


def script_data(value: Any) -> Markup:
    """JSON that cannot end the script element that holds it."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    for character in "<>&\u2028\u2029":
        text = text.replace(character, f"\\u{ord(character):04x}")
    return Markup(text)


def _shown(value: Any) -> Any:
    if isinstance(value, str) and not isinstance(value, Markup):
        return legible(_UNSHOWN.sub("", value))
    return "" if value is None else value


class _Environment(jinja2.Environment):
    """It compiles each template once for an install."""

    def compile(self, *source: Any, **options: Any) -> Any:
        compiled = partial(super().compile, *source, **options)
        return marshal.loads(from_the_install((source, options), lambda: marshal.dumps(compiled())))


@cache
def _templates() -> jinja2.Environment:
    environment = _Environment(
        loader=jinja2.FileSystemLoader(_FOLDER / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {f.__name__: f for f in (percent, tidy, times, web_address)}
    environment.filters["clip"] = lambda text, length: clip(legible(text), length)
    return environment


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _hash_source(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

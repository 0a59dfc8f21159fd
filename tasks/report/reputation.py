"""What people praise and fault in a brand and its rivals, as one page to send."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from whattree.tasks.brands import study_brands
from whattree.tasks.brands.reputation import COMPARABLE, LISTED, basis, hear
from whattree.tasks.brands.verdicts import BrandVerdict
from whattree.tasks.common.markup import without
from whattree.tasks.common.wording import Wording
from whattree.tasks.report.edits import BrandEdits, brand_edits
from whattree.tasks.report.page import page, render, write_page
from whattree.tasks.report.words import Words
from whattree.tasks.store import Store
from whattree.tasks.store.demo import is_made_up

say = Wording("brands")


def write_reputation(store: Store, out: Path, lang: str, topic: str | None = None) -> None:
    """It opens with what the data can bear. Brands are set side by side only if it bears that."""
    study, edits = study_brands(store, topic), brand_edits(store)
    heard, t = hear(study, partial(_checked, edits)), Words(lang, study.knowledge)
    brands = [
        {"name": name, "basis": basis(name, heard, study, lang)}
        | {side: heard.quoted(name, side)[:LISTED] for side in ("positive", "negative")}
        for name in study.names
    ]
    aspects: dict[str, dict[str, object]] = {}
    rows = [(name, row) for name, each in heard.counted.items() for row in each.aspects]
    for name, row in sorted(rows, key=lambda pair: (pair[1]["overall"], -pair[1]["voices"])):
        aspects.setdefault(row["aspect"], {})[name] = row
    if not heard.counted:
        warning = t("reputation.none")
    else:
        warning = say("few_voices", lang, least=COMPARABLE) if heard.thin else ""
    notes = [say("uncommented", lang)] * (not heard.commented and not study.mentions.empty)
    notes += [say("collect", lang, brands=t.join(study.names))] * heard.thin
    title = t("reputation.title", brands=t.join(study.names))
    values = {"title": title, "warning": warning, "notes": notes, "posts": len(study.posts)}
    values |= {"brands": brands, "aspects": {} if heard.thin else aspects}
    values |= {"topic": topic, "summary": (edits.summary or "").splitlines()}
    write_page(page(title, render("reputation", t, made_up=is_made_up(store), **values), t), out)


def _checked(edits: BrandEdits, said: list[BrandVerdict]) -> list[BrandVerdict]:
    """Less what the analyst struck, and with the doubtful complaints that they confirmed."""
    passages = [without(each.before + each.quote + each.after) for each in said]
    struck, confirmed = edits.naming(edits.strike, passages), edits.naming(edits.confirm, passages)
    return [
        each._replace(sure=each.sure or passage in confirmed)
        for each, passage in zip(said, passages, strict=True)
        if passage not in struck
    ]

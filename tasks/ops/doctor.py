"""Checks of the installation and, only when asked, of the model's endpoint and the webhooks."""

from __future__ import annotations

import importlib.metadata
import os
import platform
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from whattree.schemas.errors import StopRun, UsageError, WhattreeError
from whattree.schemas.message import Message
from whattree.schemas.settings import Settings
from whattree.tasks.common.proxies import settle_proxies
from whattree.tasks.common.settings import load_settings
from whattree.tasks.common.wording import counted
from whattree.tasks.model.client import ModelClient
from whattree.tasks.networks.hub import downloaded, model_folder, try_device
from whattree.tasks.ops.probe import Check, probe
from whattree.tasks.ops.trial import try_context, try_post
from whattree.tasks.store import Store
from whattree.tasks.store.alerts import Alert, deliver
from whattree.tasks.store.catalog import catalog_is_damaged
from whattree.tasks.store.quarantine import lost_exports
from whattree.tasks.store.recovery import find_damage

_MEND = "Restore it from a backup, or run `whattree rebuild`."


def examine(root: Path, *, endpoint: bool = False, alert: bool = False) -> list[Check]:
    """Every check. One that fails does not keep the others from running."""
    checks = _tried("packages", _packages)
    try:
        settings = load_settings(root)
    except UsageError as error:
        return [*checks, Check("settings", "failed", str(error))]
    store = Store(root, settings)
    checks += _tried("packs", lambda: _packs(store))
    checks += _tried("store", lambda: _store(store))
    checks += _tried("device", _device)
    checks += _tried("models", lambda: _models(settings))
    checks += _tried("proxy", _proxy)
    checks += _tried("alerts", lambda: _alerts(store, send=alert))
    return checks + _tried("model", lambda: _model(store, send=endpoint))


def _tried(name: str, check: Callable[[], list[Check]]) -> list[Check]:
    try:
        return check()
    except Exception as error:  # A broken installation can raise anything.
        own = isinstance(error, WhattreeError)
        return [Check(name, "failed", str(error) if own else f"{type(error).__name__}: {error}")]


def _packages() -> list[Check]:
    missing = []
    for requirement in importlib.metadata.requires("whattree") or []:
        name = re.split(r"[^\w.-]", requirement)[0]
        if ";" not in requirement and not any(importlib.metadata.distributions(name=name)):
            missing.append(name)
    if missing:
        return [
            Check("packages", "failed", Message("missing: {}. Install again.", ", ".join(missing)))
        ]
    version = importlib.metadata.version("whattree")
    return [
        Check(
            "packages",
            "ok",
            Message("whattree {} on Python {}", version, platform.python_version()),
        )
    ]


def _packs(store: Store) -> list[Check]:
    knowledge = store.knowledge()
    return [
        Check(
            "packs",
            "ok",
            Message("{}, with {:,} concepts", len(knowledge.packs), len(knowledge.concepts)),
        )
    ]


def _store(store: Store) -> list[Check]:
    if not store.exists():
        return [
            Check(
                "store",
                "skipped",
                Message("none at {} yet; `whattree ingest` makes it", store.root),
            )
        ]
    damage = find_damage(store)
    if damage.manifest is None:
        store.manifest()  # It says what is wrong.
    if damage.files:
        return [
            Check("store", "failed", Message("{} {}. {}", store.root / name, fault, _MEND))
            for name, fault in damage.files.items()
        ]
    with store.connect() as con:
        query = "SELECT (SELECT count(*) FROM posts), (SELECT count(*) FROM quarantine)"
        ((posts, aside),) = con.execute(query).fetchall()
        lost = lost_exports(con)
    said = Message("{}: {}, {:,} set aside", store.root, counted(posts, "post"), aside)
    warnings = [Message("part of the record was lost. Ingest again: {}", source) for source in lost]
    if not os.access(store.root, os.W_OK):
        warnings.append(Message("{}; it can be read but not written", said))
    if not store.manifest_is_in_place():
        warnings.append(
            Message("a copy stands in for {}. Run `whattree rebuild`.", store.paths.manifest)
        )
    if catalog_is_damaged(store):
        warnings.append(Message("{} is damaged. Run `whattree rebuild`.", store.paths.catalog))
    whole = Message("{}; {} checked", said, counted(len(store.manifest().files_in_use()), "file"))
    return [Check("store", "warning", text) for text in warnings] or [Check("store", "ok", whole)]


def _device() -> list[Check]:
    return [Check("device", "ok", try_device())]


def _proxy() -> list[Check]:
    # Without the name and password that may come before the host.
    used = {re.sub(r"//.*@", "//", address) for address in settle_proxies().values()}
    return [Check("proxy", "ok", ", ".join(sorted(used)) or "none")]


def _alerts(store: Store, *, send: bool) -> list[Check]:
    test = Alert(kind="test", message="这是一条测试提醒。This is a test alert.")
    checks = []
    for hook in store.settings.alerts.webhooks:
        named = Message("{}, as {}", hook.url.host, hook.format)
        if not send:
            checks.append(Check("alerts", "skipped", Message("{}; --alert tests it", named)))
        elif cause := deliver(hook, store, test):
            checks.append(Check("alerts", "failed", Message("{}: {}", named, cause)))
        else:
            checks.append(Check("alerts", "ok", Message("{}: a test alert was taken", named)))
    return checks or [Check("alerts", "failed" if send else "skipped", "alerts.webhooks is empty")]


def _models(settings: Settings) -> list[Check]:
    from whattree.tasks.networks.vision import NETWORKS

    wanted: list[tuple[str, Sequence[str]]] = [*NETWORKS.values()]
    wanted.append((settings.video.speech_model, ["config.json", "model.safetensors"]))
    return [_present(repo, files, settings) for repo, files in wanted]


def _present(repo: str, files: Sequence[str], settings: Settings) -> Check:
    if settings.models_dir:
        try:
            return Check(repo, "ok", Message("in {}", model_folder(repo, files, settings)))
        except StopRun as error:
            return Check(repo, "warning", str(error))
    if all(downloaded(repo, name) for name in files):
        return Check(repo, "ok", "downloaded")
    return Check(repo, "warning", "not here yet; it is downloaded when first needed")


def _model(store: Store, *, send: bool) -> list[Check]:
    try:
        client = ModelClient(store.settings, store.root if store.exists() else None)
    except UsageError as error:
        return [Check("model", "failed" if send else "skipped", str(error))]
    endpoint = client.endpoint
    named = Message(
        "{} at {} (profile {}, family {}, {})",
        endpoint.model,
        endpoint.shown,
        client.profile.name,
        client.family.name,
        "a key" if endpoint.key else "no key",
    )
    if not send:
        return [Check("model", "skipped", Message("{}; --endpoint tests it", named))]
    with client:
        checks = [Check("model", "ok", named), *probe(client)]
        if any(each.status == "failed" for each in checks if each.check in ("endpoint", "JSON")):
            return checks
        return [*checks, try_context(client), *try_post(client, store.settings)]

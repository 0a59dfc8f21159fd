"""The deployments. `prefect.yaml` and `whattree serve` both come from here."""

from __future__ import annotations

from typing import Any

from whattree.schemas.settings import Settings

POOL = TAG = "whattree"

QUEUES: dict[str, dict[str, int]] = {
    "urgent": {"priority": 1},
    "nightly": {"priority": 2, "concurrency_limit": 1},
    "bulk": {"priority": 3, "concurrency_limit": 1},
    "by-hand": {"priority": 4},
}
"""The limits keep long runs from filling a worker, so that a review never waits for them."""

_ENVIRONMENT = {
    "PREFECT_FLOWS_HEARTBEAT_FREQUENCY": "30",
    "PREFECT_LOGGING_EXTRA_LOGGERS": "whattree",
    "DO_NOT_TRACK": "1",
}


def prefect_file(store: str, settings: Settings) -> dict[str, Any]:
    """The content of a `prefect.yaml` that deploys every flow for one store."""

    def deployment(name: str, module: str, queue: str, cron: str | None = None) -> dict[str, Any]:
        return {
            "name": name,
            "entrypoint": f"whattree.flows.{module}.{name}",
            "tags": [TAG],
            "parameters": {"store": store},
            "schedules": [{"cron": cron, "timezone": settings.timezone}] if cron else [],
            "work_pool": {
                "name": POOL,
                "work_queue_name": queue,
                "job_variables": {"env": dict(_ENVIRONMENT)},
            },
        }

    return {
        "name": "whattree",
        # The flows come from the installed package, so there is no code to fetch.
        "pull": [{"prefect.deployments.steps.set_working_directory": {"directory": "."}}],
        "deployments": [
            deployment("review", "review", "urgent"),
            deployment("watch", "watch", "urgent", "30 * * * *"),
            deployment("nightly", "nightly", "nightly", settings.nightly.cron),
            # Untagged: a run that someone killed is not to be started again for them.
            deployment("ingest", "batches", "by-hand") | {"tags": []},
            deployment("backfill", "nightly", "bulk"),
            deployment("upkeep", "nightly", "bulk", "0 14 * * 0"),
        ],
    }

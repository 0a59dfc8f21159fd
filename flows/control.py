"""What whattree asks of the Prefect server: automations, queues, pruning."""

from __future__ import annotations

import logging
import os
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from uuid import UUID

from prefect.client.orchestration import SyncPrefectClient, get_client
from prefect.client.schemas.filters import ArtifactFilter, FlowFilter, FlowRunFilter
from prefect.client.schemas.objects import FlowRun, StateType
from prefect.client.schemas.sorting import FlowRunSort
from prefect.events.actions import ChangeFlowRunState, RunDeployment
from prefect.events.schemas.automations import AutomationCore, EventTrigger, Posture
from prefect.exceptions import ObjectNotFound, PrefectHTTPStatusError
from prefect.runtime import deployment, flow_run

from whattree.flows.deployments import QUEUES, TAG

log = logging.getLogger(__name__)

HEARTBEAT_TIMEOUT = timedelta(seconds=90)
"""A run that sends no heartbeat for this long, three beats, has died."""

_PAGE_SIZE = 200  # The most rows that Prefect's API returns at once, by default.
_MAX_RUN_TIME = timedelta(days=7)  # A run unfinished for longer is taken to be dead; set by eye.
_OURS = {"prefect.resource.id": f"prefect.tag.{TAG}", "prefect.resource.role": "tag"}
_FINAL_STATES = ("Completed", "Failed", "Cancelled", "Crashed", "TimedOut")


def default_store(given: str) -> Path:
    """A flow's `store` parameter; when empty, the worker's WHATTREE_STORE."""
    return Path(given or os.environ.get("WHATTREE_STORE") or "whattree-store")


def rename_run(name: str) -> None:
    """Give the current flow run a name that could not be known when it began."""
    with get_client(sync_client=True) as client:
        client.update_flow_run(UUID(flow_run.get_id()), name=name)


def ensure_crash_handling() -> None:
    """In a deployed run, see that the automations exist: they must, before a run dies."""
    if not (deployed := deployment.get_id()):
        return
    with get_client(sync_client=True) as client:
        try:
            if pool := client.read_deployment(deployed).work_pool_name:
                install(client, pool)
        except PrefectHTTPStatusError as error:
            log.warning("Crashed runs will not be taken up again: %s", error)


def install(client: SyncPrefectClient, pool: str) -> None:
    """Give the pool's queues their priorities and limits, and create the automations."""
    route: Any = "/work_pools/{name}/queues/filter"  # The synchronous client has no call for it.
    queues = client.request("POST", route, path_params={"name": pool})
    for queue in queues.json():
        if queue["name"] in QUEUES and queue["description"] != TAG:
            client.request(
                "PATCH",
                "/work_queues/{id}",
                path_params={"id": queue["id"]},
                json=QUEUES[queue["name"]] | {"description": TAG},
            )
    automations = [_crash_silent_runs()]
    try:
        watch = client.read_deployment_by_name("whattree watch/watch")
        automations.append(_watch_after_a_crash(watch.id))
    except ObjectNotFound:
        pass
    for automation in automations:
        if not client.read_automations_by_name(automation.name):
            client.create_automation(automation)


def our_runs(client: SyncPrefectClient, **conditions: Any) -> list[FlowRun]:
    """A page of whattree's flow runs, newest first, that meet a FlowRunFilter's conditions."""
    return client.read_flow_runs(
        flow_filter=FlowFilter.model_validate({"name": {"like_": "whattree "}}),
        flow_run_filter=FlowRunFilter.model_validate(conditions),
        sort=FlowRunSort.START_TIME_DESC,
        limit=_PAGE_SIZE,
    )


def prune_runs(before: datetime) -> int:
    """Delete whattree's flow runs older than `before`, with all they hold. Returns how many."""
    # A command that was killed leaves its run Running: only deployed runs are marked Crashed.
    limits = {
        ("COMPLETED", "FAILED", "CRASHED", "CANCELLED"): before,
        ("RUNNING", "PENDING"): before - _MAX_RUN_TIME,
    }
    count = 0
    with get_client(sync_client=True) as client:
        for states, limit in limits.items():
            old = {"state": {"type": {"any_": states}}, "expected_start_time": {"before_": limit}}
            while runs := our_runs(client, **old):
                _delete_artifacts(client, runs)
                for run in runs:
                    with suppress(ObjectNotFound):
                        client.delete_flow_run(run.id)
                        count += 1
    return count


def _delete_artifacts(client: SyncPrefectClient, runs: list[FlowRun]) -> None:
    """Delete the runs' artifacts, which the server does not delete with a run."""
    theirs = ArtifactFilter.model_validate({"flow_run_id": {"any_": [run.id for run in runs]}})
    while artifacts := client.read_artifacts(artifact_filter=theirs, limit=_PAGE_SIZE):
        for artifact in artifacts:
            with suppress(ObjectNotFound):
                client.delete_artifact(artifact.id)


def _crash_silent_runs() -> AutomationCore:
    """The automation that marks a run Crashed when its heartbeats stop."""
    heartbeat = "prefect.flow-run.heartbeat"
    return AutomationCore(
        name="whattree: mark silent runs Crashed",
        trigger=EventTrigger.model_validate(
            {
                "after": [heartbeat],
                "expect": [heartbeat, *(f"prefect.flow-run.{end}" for end in _FINAL_STATES)],
                "match": {"prefect.resource.id": "prefect.flow-run.*"},
                "match_related": _OURS,
                "for_each": ["prefect.resource.id"],
                "posture": Posture.Proactive,
                "threshold": 1,
                "within": HEARTBEAT_TIMEOUT,
            }
        ),
        actions=[
            ChangeFlowRunState(
                name=None, state=StateType.CRASHED, message="No heartbeat for 90 s.", force=False
            )
        ],
    )


def _watch_after_a_crash(watch: Any) -> AutomationCore:
    """The automation that starts the `watch` deployment when a run crashes."""
    return AutomationCore(
        name="whattree: take up crashed runs",
        trigger=EventTrigger.model_validate(
            {
                "expect": ["prefect.flow-run.Crashed"],
                "match": {"prefect.resource.id": "prefect.flow-run.*"},
                "match_related": _OURS,
                "posture": Posture.Reactive,
                "threshold": 1,
            }
        ),
        actions=[
            RunDeployment(
                source="selected", deployment_id=watch, parameters=None, job_variables=None
            )
        ],
    )

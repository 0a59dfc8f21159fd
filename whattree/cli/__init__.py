"""The `whattree` command. Each module in `commands` is one subcommand, found by its name."""

from __future__ import annotations

import codecs
import difflib
import importlib
import io
import logging
import os
import pkgutil
import sqlite3
import sys
from types import ModuleType
from typing import Any

import click

from whattree.cli import commands
from whattree.cli.language import language_of, localised
from whattree.cli.options import STORE_NAMED
from whattree.schemas.errors import DamagedStoreError, WhattreeError
from whattree.schemas.message import Message
from whattree.tasks.common.messages import translated

_SECTIONS = (
    "Start", "Bring posts in", "Find what works", "Look closer", "Create", "Share", "Tune it",
    "Run it",
)  # fmt: skip
# These lead their sections, in this order. The rest follow by name.
_LEADING = ("ingest", "checkup", "hits", "trends", "tree", "search", "report", "curate", "serve")

log = logging.getLogger(__name__)


class _Commands(click.Group):
    def main(self, args: Any = None, *more: Any, **options: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            _take_any_character(stream)
        with language_of(sys.argv[1:] if args is None else args):
            return click.Group.main(localised(self), args, *more, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return localised(_module(cmd_name).command) if cmd_name in self.list_commands(ctx) else None

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        names = self.list_commands(ctx)
        if args[0] not in names and (close := difflib.get_close_matches(args[0], names, 1)):
            ctx.fail(Message("No such command {!r}. Did you mean {}?", args[0], close[0]))
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        modules = {name: _module(name) for name in (*_LEADING, *self.list_commands(ctx))}
        for section in _SECTIONS:
            rows = [
                (name.ljust(10), localised(module.command).get_short_help_str(66))
                for name, module in modules.items()
                if section == module.SECTION
            ]
            if rows:
                with formatter.section(translated(section)):
                    formatter.write_dl(rows)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except WhattreeError as error:
            from_query = type(error.__cause__).__module__.endswith("duckdb")
            shown = (_damage_behind(error, ctx) if from_query else None) or error
            log.error("%s", shown)
            ctx.exit(shown.exit_status)
        except click.UsageError as error:
            error.message = translated(error.message)  # type: ignore[misc]
            raise
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(0)
        except OSError as error:
            advice = "Check the path, its permissions and the room on its disk, and try again."
            log.error("%s. %s", error, advice)
            ctx.exit(1)
        except sqlite3.OperationalError as error:
            advice = "Check that the store's disk and the temporary folder (TMPDIR) have room."
            log.error("%s. %s What was stored is kept.", error, advice)
            ctx.exit(1)
        except Exception as error:
            if _was_interrupted(error):
                raise click.Abort from None
            if not (damage := _damage_behind(error, ctx)):
                raise
            log.error("%s", damage)
            ctx.exit(1)


def _take_any_character(stream: object) -> None:
    """Write UTF-8 to a pipe or file, where Windows would use GBK. A terminal keeps its encoding."""
    if isinstance(stream, io.TextIOWrapper) and codecs.lookup(stream.encoding).name != "utf-8":
        stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _was_interrupted(error: BaseException | None) -> bool:
    """DuckDB turns Ctrl-C in a query into an error of its own."""
    while error and not isinstance(error, KeyboardInterrupt):
        if type(error).__name__ == "InterruptException" or str(error) == "Query interrupted":
            return True
        error = error.__cause__ or error.__context__
    return error is not None


def _damage_behind(error: Exception, ctx: click.Context) -> DamagedStoreError | None:
    """Bytes that changed inside a file show only when they are read, and as any error at all."""
    if isinstance(error, click.ClickException | click.Abort | click.exceptions.Exit):
        return None
    from whattree.schemas.settings import Settings
    from whattree.tasks.store import Store

    try:
        if root := ctx.meta.get(STORE_NAMED):
            Store(root, Settings()).check(thorough=True)
    except DamagedStoreError as damage:
        return damage
    return None


def _module(name: str) -> ModuleType:
    return importlib.import_module(f"{commands.__name__}.{name}")


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="whattree")
@click.pass_context
def main(ctx: click.Context) -> None:
    """What is in the Xiaohongshu posts that work.

    \b
    whattree demo                  see it all on a made-up sample
    whattree ingest exports/       take your own posts apart
    whattree hits                  features that go with stronger posts
    whattree report --out r.html   one file to forward
    whattree teardown POST         learn the formula of a post that did well
    whattree brief TOPIC           what to post next, with the evidence
    """
    from whattree.tasks.common.logs import log_to_stderr
    from whattree.tasks.common.progress import heartbeat
    from whattree.tasks.common.startup import collect_seldom

    collect_seldom()
    # NumPy's matrices here are small, and its idle threads would spin for longer than they work.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Pydantic would look through every installed package for them, in each process.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    log_to_stderr()
    if ctx.invoked_subcommand != "serve":  # Quiet is its normal state.
        ctx.with_resource(heartbeat(Message("Running whattree {}", ctx.invoked_subcommand)))

"""What programs can rely on, as sets of plain strings.

`python -m tests.released.surface > tests/released/surface.json` records it at a release.
"""

import importlib
import inspect
import json

import click
from pydantic import BaseModel

import whattree
from whattree.cli import main
from whattree.flows.deployments import prefect_file
from whattree.schemas.settings import Settings
from whattree.schemas.tables import TABLES
from whattree.schemas.tables.macros import MACROS


def commands(command=main, path="whattree"):
    yield path
    for parameter in command.params:
        for flag in (*parameter.opts, *parameter.secondary_opts):
            yield f"{path} {flag}"
            yield from (f"{path} {flag} {c}" for c in getattr(parameter.type, "choices", ()))
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from commands(command.get_command(None, name), f"{path} {name}")


def settings(model=Settings, prefix=""):
    for name, field in model.model_fields.items():
        default = field.get_default(call_default_factory=True)
        if isinstance(default, BaseModel):
            yield from settings(type(default), f"{prefix}{name}.")
        else:
            yield prefix + name


def columns():
    yield from (macro.signature for macro in MACROS)
    for name, table in TABLES.items():
        yield from (f"{name}.{field.name} {field.type}" for field in table.from_tuples([]).schema)


def deployments():
    for each in prefect_file("", Settings())["deployments"]:
        yield f"{each['name']} {each['entrypoint']}"


def find(path):
    """The object at `module:name` or `module:Class.member`."""
    module, _, names = path.partition(":")
    found = importlib.import_module(module)
    for name in names.split("."):
        found = getattr(found, name)
    return found


def parameters(thing):
    """A callable's parameters: `*` stands before keyword-only ones, `=` after optional ones."""
    try:
        held = inspect.signature(getattr(thing, "fn", thing)).parameters.values()
    except (TypeError, ValueError):
        return None
    return [
        "*" * (p.kind is p.KEYWORD_ONLY) + p.name + "=" * (p.default is not p.empty)
        for p in held
        if p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL)
    ]


def names(paths):
    """Each path with its parameters, and so for the public members of each class."""
    for path in paths:
        yield path, parameters(thing := find(path))
        for owner in thing.__mro__ if inspect.isclass(thing) else ():
            if owner.__module__.startswith("whattree"):
                for name in vars(owner):
                    if not name.startswith(("_", "model_")) and hasattr(thing, name):
                        yield f"{path}.{name}", parameters(getattr(thing, name))


def exported():
    yield from (f"whattree:{name}" for name in getattr(whattree, "__all__", ("open", "ingest")))
    yield "whattree.api:OpenStore"
    yield from (":".join(each.split()[1].rsplit(".", 1)) for each in deployments())


LISTS = {"commands": commands, "settings": settings, "columns": columns, "deployments": deployments}

if __name__ == "__main__":
    found = {key: sorted(each()) for key, each in LISTS.items()}
    print(json.dumps(found | {"names": dict(names(exported()))}, indent=0, ensure_ascii=False))

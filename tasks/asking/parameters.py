"""A tool's arguments: found in the question by rule, and held to the tool's schema."""

from __future__ import annotations

import re
from collections.abc import Mapping

from whattree.schemas.asking import Parameter, Tool, ToolArguments
from whattree.tasks.asking.query import Query, category_named, contains_word, terms_of
from whattree.tasks.asking.registry import match
from whattree.tasks.common.spelling import fold
from whattree.tasks.knowledge import Knowledge


def by_rule(tool: Tool, query: Query, knowledge: Knowledge) -> ToolArguments:
    """A tool's arguments: what its pattern captures, else what each parameter's type finds."""
    captured = match(tool, query.text) or {}
    found = {
        name: captured.get(name) or _found(parameter, query, tool)
        for name, parameter in tool.parameters.items()
    }
    return checked(tool, found, query, knowledge)


def checked(
    tool: Tool, given: Mapping[str, str | None], query: Query, knowledge: Knowledge
) -> ToolArguments:
    """Every parameter, with its default in place of a value that is absent or not of its type."""
    values: ToolArguments = {}
    for name, parameter in tool.parameters.items():
        value = _typed(parameter, (given.get(name) or "").strip(), query, knowledge)
        values[name] = parameter.default if value in (None, "") else value
    return values


def is_complete(tool: Tool, values: ToolArguments) -> bool:
    """Whether every required parameter has a value."""
    return all(values[name] is not None for name, p in tool.parameters.items() if p.required)


def _found(parameter: Parameter, query: Query, tool: Tool) -> str | None:
    """The value that a parameter of this type takes from the query, if any."""
    subject = query.subject
    if parameter.type == "subject":
        # "Food posts" asks about a category, where the tool has one, and not about the word.
        scoped = any(other.type == "category" for other in tool.parameters.values())
        return None if scoped and query.names_category else query.subject_name
    if parameter.type == "concept":
        return subject.concept if subject else None
    if parameter.type == "integer":
        return next(iter(re.findall(r"\d+", fold(query.text))), None)
    if parameter.type == "choice":
        text, choices = fold(query.text), parameter.choices.items()
        return next(
            (v for v, said in choices if any(contains_word(text, fold(w)) for w in said)), None
        )
    keywords = " ".join(term.word for term in query.terms)
    return {"category": query.category, "kind": query.kind, "text": keywords}.get(parameter.type)


def _typed(
    parameter: Parameter, value: str, query: Query, knowledge: Knowledge
) -> str | int | None:
    """`value` converted to the parameter's type; None if it is not of that type."""
    match parameter.type:
        case "question":
            return query.text
        case "post":
            return query.post_id or value
        case "integer":
            return int(value) if re.fullmatch(r"-?\d{1,15}", value) else None
        case "choice":
            return value if value in parameter.choices else None
        case "kind":
            return value if value in knowledge.kinds else None
        case "category":
            return category_named(fold(value), knowledge)[0]
        case "concept" if value and value not in knowledge.concepts:
            terms = terms_of(fold(value), knowledge)
            return terms[0].concept if len(terms) == 1 else None
    return value

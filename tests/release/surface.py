"""Describes the public surface of whichever Surtitle is imported, and finds what a later one has broken.

Run as a script, it prints the description. It knows no internal module's name.
"""

import dataclasses
import inspect
import json
from contextlib import suppress
from importlib import import_module
from importlib.metadata import distribution
from typing import Protocol
from unittest.mock import patch

import typer

_POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
_SPECIAL_METHODS = ("__enter__", "__exit__")


def describe():
    return {"commands": dict(_commands(_command_line(), "surtitle")), "names": dict(_names())}


def _command_line():
    (script,) = distribution("surtitle").entry_points.select(group="console_scripts")
    with patch.object(typer.Typer, "__call__", autospec=True) as call, suppress(SystemExit):
        script.load()()
    return typer.main.get_command(call.call_args.args[0])


def _commands(command, name):
    def shape(parameter):
        return {
            "required": parameter.required,
            "flag": getattr(parameter, "is_flag", False),
            "many": parameter.multiple or parameter.nargs == -1,
        }

    arguments = [each for each in command.params if each.param_type_name == "argument"]
    options = {flag: shape(each) for each in command.params if each not in arguments for flag in each.opts}
    yield name, {"arguments": list(map(shape, arguments)), "options": options}
    for word, each in getattr(command, "commands", {}).items():
        yield from _commands(each, f"{name} {word}")


def _names():
    for module in map(import_module, ("surtitle", "surtitle.api")):
        for name in module.__all__:
            yield f"{module.__name__}.{name}", _public(getattr(module, name))


def _public(thing):
    if inspect.isfunction(thing):
        return {"call": _parameters(thing)}
    if not inspect.isclass(thing) or not thing.__module__.startswith("surtitle"):
        return {}  # A type alias.
    own = [each for each in thing.__mro__ if each.__module__.startswith("surtitle")]
    names = {name for each in own for name in (*vars(each), *inspect.get_annotations(each))}
    members = {
        name: _parameters(member) if inspect.isroutine(member := getattr(thing, name, None)) else None
        for name in sorted(names)
        if not name.startswith("_") or name in _SPECIAL_METHODS
    }
    fields = [each.name for each in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
    facts = {
        "bases": [each.__name__ for each in thing.__mro__ if each.__module__ == "builtins"],
        "fields": fields or list(getattr(thing, "_fields", ())),
        "abstract": sorted(getattr(thing, "__abstractmethods__", ())),
        "members": members,
    }
    if Protocol not in thing.__bases__:
        with suppress(ValueError):  # It has a built-in's constructor.
            facts["call"] = _parameters(thing)
    return facts


def _parameters(function):
    """Each as its name, its kind and its default. A default that is no plain value counts only as present."""

    def name(parameter):
        return {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind, parameter.name)

    def default(value):
        if value is inspect.Parameter.empty:
            return "required"
        return repr(value) if isinstance(value, str | int | float | tuple | None) else "optional"

    return [
        f"{name(each)} {each.kind.name} {default(each.default)}"
        for each in inspect.signature(function).parameters.values()
    ]


def broken_commands(old, new):
    for name, command in old.items():
        if name not in new:
            yield f"{name} is gone"
            continue
        before, after = (each["options"] | dict(enumerate(each["arguments"], 1)) for each in (command, new[name]))
        for key, shape in before.items():
            if key not in after or not _accepts_as_much(shape, after[key]):
                yield f"{name}: {key} was {shape}, and is {after.get(key)}"
        yield from (f"{name} now requires {key}" for key in after.keys() - before.keys() if after[key]["required"])


def _accepts_as_much(old, new):
    return old["flag"] == new["flag"] and old["many"] <= new["many"] and old["required"] >= new["required"]


def broken_names(old, new):
    for name, before in old.items():
        if (after := new.get(name)) is None:
            yield f"{name} is gone"
            continue
        if "call" in before and not _takes_the_same_calls(before["call"], after.get("call")):
            yield f"{name} took {before['call']}, and takes {after.get('call')}"
        if "members" in before:
            yield from (f"{name} {each}" for each in _broken_class(before, after))


def _broken_class(old, new):
    if "members" not in new:
        yield "is no longer a class"
        return
    yield from (f"is no longer a {base}" for base in old["bases"] if base not in new["bases"])
    yield from (f"makes its subclasses define {each}" for each in new["abstract"] if each not in old["abstract"])
    # One more field would break the unpacking of a tuple.
    if old["fields"] != (new["fields"] if "tuple" in old["bases"] else new["fields"][: len(old["fields"])]):
        yield f"had the fields {old['fields']}, and has {new['fields']}"
    for member, before in old["members"].items():
        if member not in new["members"]:
            yield f"has lost {member}"
        elif (after := new["members"][member]) != before and not (before and _takes_the_same_calls(before, after)):
            yield f"has changed {member} from {before} to {after}"


def _takes_the_same_calls(old, new):
    if new is None:
        return False
    old, new = ({name: rest for name, *rest in (each.split(" ", 2) for each in side)} for side in (old, new))
    before, after = ([name for name, (kind, _) in side.items() if kind in _POSITIONAL] for side in (old, new))
    kept = all(
        name in new and new[name][0] == kind and default in ("required", new[name][1])
        for name, (kind, default) in old.items()
    )
    added = all(default != "required" or "VAR_" in kind for name, (kind, default) in new.items() if name not in old)
    return kept and added and before == after[: len(before)]


if __name__ == "__main__":
    print(json.dumps(describe()))

"""Options in groups, which a command passes on whole: `BoggleSolver(**rules)`.

A group is a TypedDict of options, named as the library's keywords are, so mypy checks the call.
"""

from collections.abc import Callable
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, NamedTuple, get_args, is_typeddict

from typer import Option

from boggle.cli.console import set_quiet

_Quiet = Annotated[bool, Option("--quiet", "-q", help="Print no progress, warnings or summary.")]


class Default(NamedTuple):
    """In the annotation of a group's option. Without it, a flag is False and any other None."""

    value: object


def _parameter(name: str, annotation: object) -> Parameter:
    kind, *notes = get_args(annotation)
    usual = False if kind is bool else None
    default = next((note.value for note in notes if isinstance(note, Default)), usual)
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def ungrouped(command: Callable[..., None]) -> Callable[..., None]:
    """The command as typer needs it: with a parameter for each option of each group, and
    with --quiet, which every command takes."""
    groups: dict[str, list[str]] = {}
    parameters: list[Parameter] = []
    for name, parameter in signature(command).parameters.items():
        if is_typeddict(parameter.annotation):
            members = parameter.annotation.__annotations__
            groups[name] = list(members)
            parameters += [_parameter(*member) for member in members.items()]
        else:
            parameters.append(parameter)
    parameters.append(_parameter("quiet", _Quiet))

    def call(**given: Any) -> None:
        set_quiet(given.pop("quiet"))
        grouped = {name: {key: given.pop(key) for key in keys} for name, keys in groups.items()}
        command(**given, **grouped)

    vars(call)["__signature__"], call.__doc__ = Signature(parameters), command.__doc__
    return call

"""Writes YAML as a person would: small things on one line, and no anchors."""

import textwrap
from collections.abc import Iterator
from typing import Any

import yaml

WIDTH = 120  # a reference alone takes about 50
NAME_INDENT = 4  # where a method or a component's name stands, always on a line of its own


class Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


Dumper.add_representer(str, lambda dumper, text: dumper.represent_scalar(
    "tag:yaml.org,2002:str", text, '"' if "\n" in text else None))


def flow(value: Any) -> str:
    """The value on one line. It is dumped inside a list, which gives a scalar no end marker."""
    text: str = yaml.dump([value], Dumper=Dumper, default_flow_style=True, sort_keys=False,
                          allow_unicode=True, width=1 << 30)
    return text[1:-2]


def scalar(text: str) -> str:
    """Outside brackets, commas and braces need no quotes."""
    line: str = yaml.dump([text], Dumper=Dumper, allow_unicode=True, width=1 << 30)
    return line[2:-1]


def entry(head: str, value: Any) -> Iterator[str]:
    """The lines of `head`, which is an indented key and colon or a dash, and of its value."""
    margin = len(head) - len(head.lstrip())
    indent = " " * (margin + 2)
    line = f"{head} {scalar(value) if isinstance(value, str) else flow(value)}"
    if len(line) <= WIDTH and not (isinstance(value, dict) and margin <= NAME_INDENT):
        yield line
    elif isinstance(value, str) and "\n" in value:
        yield head + (" |" if value.endswith("\n") else " |-")
        yield from textwrap.indent(value, indent).splitlines()
    elif isinstance(value, str):
        yield from [f"{head} >-", *wrap(value, len(indent), indent)]
    elif isinstance(value, list) and not isinstance(value[0], dict):
        yield from wrap(line, 0, hanging=indent)
    else:
        first, *rest = block(value, indent)
        yield from [f"{head} {first.lstrip()}"] if head.strip() == "-" else [head, first]
        yield from rest


def wrap(text: str, margin: int, indent: str = "", hanging: str = "") -> list[str]:
    """Lines that fit after `margin` columns, of which `indent` is a part."""
    return textwrap.wrap(text, WIDTH - margin + len(indent), initial_indent=indent,
                         subsequent_indent=indent + hanging, break_long_words=False,
                         break_on_hyphens=False)


def block(value: dict[str, Any] | list[Any], indent: str) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from entry(f"{indent}-", item)
        return
    for name, member in value.items():
        yield from entry(f"{indent}{scalar(name)}:", member)


def document(value: dict[str, Any]) -> str:
    """A blank line sets off each section."""
    return "\n".join("\n".join(block({name: value[name]}, "")) + "\n" for name in value)

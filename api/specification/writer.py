"""Writes YAML as a person would: small things on one line, 100 columns, and no anchors."""

import json
import re
import textwrap
from collections.abc import Iterator
from typing import Any

import yaml

WIDTH = 100
# A mapping with one of these keys is spread over lines even where it would fit on one.
SPREAD = {"description", "properties", "schema", "allOf", "oneOf"}


class Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def flow(value: Any) -> str:
    """The value on one line. It is dumped inside a list, which gives a scalar no end marker."""
    text: str = yaml.dump([value], Dumper=Dumper, default_flow_style=True, sort_keys=False,
                          allow_unicode=True, width=1 << 30)
    return text[1:-2]


def scalar(text: str) -> str:
    """Outside brackets, commas and braces need no quotes."""
    line: str = yaml.dump([text], Dumper=Dumper, allow_unicode=True, width=1 << 30)
    return line[2:-1]


def is_spread(value: Any) -> bool:
    if isinstance(value, dict):
        return not SPREAD.isdisjoint(value) or any(map(is_spread, value.values()))
    if isinstance(value, list):
        return any(map(is_spread, value))
    return isinstance(value, str) and "\n" in value


def entry(head: str, value: Any) -> Iterator[str]:
    """The lines of `head`, which is an indented key and colon or a dash, and of its value."""
    indent = " " * (len(head) - len(head.lstrip()) + 2)
    line = f"{head} {scalar(value) if isinstance(value, str) else flow(value)}"
    if len(line) <= WIDTH and not is_spread(value):
        yield line
    elif isinstance(value, str):
        yield from long_text(head, value, indent)
    else:
        first, *rest = block(value, indent)
        yield from [f"{head} {first.lstrip()}"] if head.strip() == "-" else [head, first]
        yield from rest


def long_text(head: str, text: str, indent: str) -> list[str]:
    if "\n" not in text:
        return [f"{head} >-", *wrap(text, len(indent), indent)]
    lines = textwrap.indent(text, indent).splitlines()
    if max(map(len, lines)) <= WIDTH:
        return [head + (" |" if text.endswith("\n") else " |-"), *lines]
    # In double quotes, a backslash continues a line. It goes where it splits no escape or space.
    pieces = re.findall(rf".{{1,{WIDTH - len(indent) - 1}}}(?<!\\)(?! )", json.dumps(text))
    return [head, *(f"{indent}{piece}\\" for piece in pieces[:-1]), indent + pieces[-1]]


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
    """A blank line sets off each section and each path."""
    lines = (f"\n{line}" if line[:1].strip() or line.startswith("  /") else line
             for line in block(value, ""))
    return "\n".join(lines).replace("paths:\n\n", "paths:\n").lstrip() + "\n"

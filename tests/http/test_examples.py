"""The examples in openapi.yaml and in the documentation are true."""

import json
import os
import re
import subprocess
import sys
import textwrap

import pytest

from harness import program, specification

README = program.ROOT / "README.md"
PAGES = sorted(page for page in program.ROOT.glob("docs/**/*.md")
               if "```console" in page.read_text())
# Away from a terminal, curl would add its progress meter to the output.
QUIET_CURL = 'curl() { command curl --no-progress-meter "$@"; }; '


@pytest.fixture(autouse=True)
def examples_do_not_count_as_tests(monkeypatch):
    monkeypatch.setattr(specification, "tested_operations", set())


def operations(method):
    chosen = [each for each in specification.OPERATIONS.values()
              if each.method == method and (each.request or each.reply.example)]
    return pytest.mark.parametrize("operation", chosen, ids=lambda operation: operation.id)


@operations("POST")
def test_example_of_a_post(server, operation):
    request = operation.request
    request.validator.validate(request.example)
    reply = server.request("POST", operation.example_path, request.example,
                           {"Content-Type": request.media_type})
    assert reply.status == 200
    assert operation.reply.example in (None, reply.answer)


def is_excerpt(part, whole):
    """Some members of an object, the first items of a list, or a passage of a text."""
    if isinstance(part, dict):
        return all(name in whole and is_excerpt(part[name], whole[name]) for name in part)
    if isinstance(part, list):
        return len(part) <= len(whole) and all(map(is_excerpt, part, whole))
    return part in whole if isinstance(part, str) else part == whole


@operations("GET")
def test_example_of_a_get_is_an_excerpt_of_the_reply(server, operation):
    example, answer = operation.reply.example, server.get(operation.example_path).answer
    if isinstance(example, dict) and "version" in example:  # these differ between servers
        example = example | {name: answer[name] for name in {"version", "limits"} & set(example)}
    assert is_excerpt(example, answer), answer


def test_example_of_a_problem(server):
    assert server.post("card-game", "solve", [1, 2, 1.5]).problem == specification.PROBLEM.example


def transcript(document):
    """The (command, output) pairs of every ```console block. A backslash continues a command."""
    blocks = re.findall(r"^ *```console\n(.*?)^ *```$", document.read_text(), re.M | re.S)
    assert blocks, f"{document} has no example"
    for block in map(textwrap.dedent, blocks):
        assert block.startswith("$ "), f"{document} has a console block with no command"
        yield from re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.M)


def saved_files(document):
    """The (name, text) pairs of the blocks that follow "as `NAME`:"."""
    return re.findall(r"\bas\s`([\w.]+)`:\n\n```\w+\n(.*?)^```$", document.read_text(), re.M | re.S)


def comparable(output):
    """JSON may be wrapped and indented in a document."""
    try:
        return json.loads(output)
    except json.JSONDecodeError:
        return output.rstrip("\n")


@pytest.mark.parametrize("document", [README, *PAGES], ids=lambda document: document.name)
def test_examples_of_a_document(server, tmp_path, document):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "takeaway").symlink_to(program.binary())
    (tmp_path / "bin" / "python3").symlink_to(sys.executable)
    environment = program.environment(PATH=f"{tmp_path / 'bin'}:{os.environ['PATH']}",
                                      TAKEAWAY_LISTEN=server.authority, no_proxy=server.host)
    for name, text in saved_files(document):
        (tmp_path / name).write_text(text)
    for command, output in transcript(document):
        script = QUIET_CURL + re.sub(r"(localhost|127\.0\.0\.1):8080", server.authority, command)
        result = subprocess.run(["bash", "-c", script], cwd=tmp_path, env=environment,
                                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT, text=True, timeout=program.PATIENCE)
        assert comparable(result.stdout) == comparable(output), command

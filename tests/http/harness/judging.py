"""Puts a judge file to the route and to the command, which must read it alike."""

import re
from typing import NamedTuple
from urllib.parse import urlencode

from harness import catalogue, program


class Refusal(NamedTuple):
    line: int


class Reading(NamedTuple):
    verdict: object  # the answers as text, or a Refusal
    message: str  # why it was refused

    @property
    def layouts(self):
        return re.findall(r"--layout (\w+)", self.message)


def refused(message):
    place = re.match(r"line (\d+): ", message)
    return Reading(Refusal(int(place[1]) if place else None), message)


def lines(answers):
    return "".join(f"{answer}\n" for answer in answers)


def judge_over_http(server, name, file, **options):
    target = f"/v1/{'games' if name in catalogue.GAMES else 'problems'}/{name}/judge"
    reply = server.request("POST", target + "?" * bool(options) + urlencode(options), file,
                           {"Content-Type": "text/plain"})
    if reply.status == 200:
        return Reading(reply.answer, "")
    assert reply.code == "invalid_text", reply
    return refused(reply.detail)


def judge_as_a_command(name, file, **options):
    flags = [f"--{option.replace('_', '-')}={value}" for option, value in options.items()]
    result = program.run("judge", name, *flags, stdin=file)
    message = result.stderr.removeprefix("takeaway: standard input: ").removesuffix("\n")
    if result.returncode == 0:
        return Reading(result.stdout, message)
    assert (result.returncode, result.stdout) == (1, "")
    return refused(message)


def reading(server, name, file, **options):
    data = file.encode() if isinstance(file, str) else file
    verdict, message = judge_over_http(server, name, data, **options)
    result = judge_as_a_command(name, data, **options)
    assert (verdict, message) == (
        result.verdict, re.sub(r"--layout (\w+)", r"\g<0> (?layout=\1)", result.message))
    return result

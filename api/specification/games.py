"""Each game's tag and paths. Their example requests start from the catalogue's."""

import json
from operator import itemgetter
from typing import Any, NamedTuple

from schemas import Schemas, camel, member_type, ref, rule_members
from service import Json, Service, query_string
from writer import wrap

TAG_MARGIN = 6  # the column at which a tag's description starts
EXAMPLE_MOVES = 2


class Operation(NamedTuple):
    summary: str
    reply: str  # the description of a 200
    reply_kind: str = ""  # none where the frame has the reply's schema


OPERATIONS = {
    "solve": Operation("Solve a position", "The result of best play.", "solution"),
    "analyze": Operation("Analyze a position", "The moves of the player to move.", "analysis"),
    "review": Operation("Review a played game", "A verdict on each move.", "review"),
    "batch": Operation("Solve many positions", "One entry for each request, in order.", "batch"),
    "judge": Operation("Answer a judge file", "One line for each case."),
    "generate": Operation("Make test cases", "Requests to `solve`, with their replies.", "suite"),
    "table": Operation("Tabulate the nim values of one heap", "The values and their period."),
}


def member_line(member: Json) -> str:
    default = f" By default {json.dumps(member['default'])}." if "default" in member else ""
    step = f" A multiple of {member['multiple_of']}." if "multiple_of" in member else ""
    return f"- `{member['name']}`: {member['description']}{step}{default}"


def step_of(member: Json) -> Json:
    return {"multipleOf": member["multiple_of"]} if "multiple_of" in member else {}


def query_parameter(member: Json) -> Json:
    """The game's tag describes it. A list is written with commas."""
    return {"name": member["name"], "in": "query",
            **({"required": True} if member["required"] else {}),
            **({"explode": False} if member["type"] == "array" else {}),
            "schema": member_type(member) | step_of(member)}


def limits_line(game: Json) -> str:
    lower = "".join(f", or {limit:,} in `{operation}`"
                    for operation, limit in game["limits"].items() if limit < game["max_values"])
    total = f" Absolute values sum to at most {game['max_sum']:,}." if "max_sum" in game else ""
    return f"- Most values: {game['max_values']:,}{lower}.{total}"


def tag(game: Json, family_notes: dict[str, str]) -> Json:
    known_as = f" ({', '.join(game['known_as'])})" if game["known_as"] else ""
    about = f"{game['name']}{known_as}. {game['rules']} {family_notes.get(game['family'], '')}"
    facts = [f"- Scoring: `{game['scoring']}`.",
             *(member_line(member) for member in game["members"]
               if member["name"] not in ("history", "moves", "max_moves")),
             *([limits_line(game)] if game["limits"] else [])]
    lines = [*wrap(about, TAG_MARGIN), "",
             *(line for fact in facts for line in wrap(fact, TAG_MARGIN, hanging="  "))]
    return {"name": game["id"], "description": "\n".join(lines) + "\n"}


class Paths:
    def __init__(self, game: Json, schemas: Schemas, service: Service, shown: list[str]) -> None:
        self.game, self.schemas, self.service = game, schemas, service
        self.shown = shown  # the ids of the operations that have an example of their reply
        self.position: Json = game["example"]
        self.required_rules: Json = {member["name"]: self.position[member["name"]]
                                     for member in rule_members(game) if member["required"]}

    def all(self) -> Json:
        """The frame has the operations that are described once for all games."""
        return {self.path(name): {"post": self.operation(name)}
                for name in self.game["operations"] if name in OPERATIONS}

    def path(self, operation: str) -> str:
        return f"/v1/games/{self.game['id']}/{operation}"

    def ask(self, operation: str, body: Json | str) -> Any:
        query = query_string(self.required_rules) if operation == "judge" else ""
        return self.service.ask(self.path(operation) + query, body)

    def example(self, operation: str) -> Any:
        if operation == "solve":
            line = {"max_moves": EXAMPLE_MOVES} if self.game["players"] == 2 else {"moves": True}
            return {**self.position, **line}
        if operation == "review":
            return {**self.position, "history": self.opening()}
        if operation == "batch":
            return {"requests": [self.position]}
        if operation == "judge":
            return self.judge_file()
        if operation == "generate":
            return {**self.required_rules, "cases": 1}
        return self.game["table"]["example"] if operation == "table" else self.position

    def opening(self) -> list[Any]:
        """The worst first move, where moves are scored, and then the best."""
        options = self.ask("analyze", self.position).get("options", [])
        worst = [max(options, key=itemgetter("loss"))["move"]] if options else []
        line = self.ask("solve", {**self.position, "history": worst, "max_moves": 1})["moves"]
        return worst + [turn["move"] for turn in line]

    def judge_file(self) -> str:
        case = self.position[self.game["members"][0]["name"]]
        if isinstance(case, list):
            return f"{len(case)}\n{' '.join(map(str, case))}\n"
        return f"{case}\n"

    def judge_parameters(self) -> list[Json]:
        rules = [query_parameter(member) for member in rule_members(self.game)]
        for rule in rules:
            if rule["name"] in self.required_rules:
                rule["example"] = self.required_rules[rule["name"]]
        return [ref("Layout", "parameters"), ref("Print", "parameters"), *rules]

    def multiples(self, name: str) -> Json:
        """What this game asks beyond a request's schema, which it shares with others."""
        steps = {member["name"]: step_of(member)
                 for member in self.game["members"] if step_of(member)}
        members = {"requests": {"items": {"properties": steps}}} if name == "batch" else steps
        return {"properties": members} if steps else {}

    def operation(self, name: str) -> Json:
        game, operation = self.game["id"], OPERATIONS[name]
        example = self.example(name)
        media_type, parameters = "application/json", {}
        if name == "judge":
            media_type = "text/plain"
            parameters = {"parameters": self.judge_parameters()}
            request = ref("RowJudgeFile" if self.game["limits"] else "BlockJudgeFile")
            reply = ref("Scores")
        else:
            request = self.schemas.reference(game, f"{name}_request")
            self.schemas.exemplify(request, example)
            request = {**request, **self.multiples(name)}
            reply = (self.schemas.reference(game, operation.reply_kind) if operation.reply_kind
                     else ref(camel(name)))
        is_shown = name + camel(game) in self.shown
        sent = {"example": example} if is_shown or name == "judge" else {}
        received = {"example": self.ask(name, example)} if is_shown else {}
        return {
            "operationId": name + camel(game), "tags": [game], "summary": operation.summary,
            **parameters,
            "requestBody": {"required": True, "content": {media_type: {"schema": request, **sent}}},
            "responses": {"200": {"description": operation.reply,
                                  "content": {media_type: {"schema": reply, **received}}}},
        }

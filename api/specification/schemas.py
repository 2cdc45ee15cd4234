"""The schemas of each game's requests and replies, derived from its entry in the catalogue."""

import re
from collections.abc import Callable
from typing import Any

from service import Json

# A reference to a schema of the game's own, such as its Move, until `Schemas` has named it.
OWN = "own:"
INT32_MAX = 2**31 - 1
MAX_BATCH_REQUESTS = 10_000
LINE_MEMBERS = ("moves", "max_moves")
# What a judge file holds, and what `generate` draws.
CASE_MEMBERS = ("values", "second_values", "rows", "stacks", "length")


def camel(name: str) -> str:
    """Capitalises each word, and the whole of a Roman numeral."""
    return "".join(word.upper() if re.fullmatch("[ivx]+", word) else word.capitalize()
                   for word in re.split("[-_]", name))


def ref(name: str, section: str = "schemas") -> Json:
    return {"$ref": f"#/components/{section}/{name}"}


def own(kind: str) -> Json:
    return {"$ref": OWN + kind}


def listed(items: Json) -> Json:
    return {"type": "array", "items": items}


def record(required: Json, optional: Json | None = None) -> Json:
    return {"type": "object", **({"required": list(required)} if required else {}),
            "properties": {**required, **(optional or {})}}


def strict(schema: Json) -> Json:
    return {**schema, "additionalProperties": False}


def extended(base: Json, required: Json, optional: Json | None = None) -> Json:
    added = record(required, optional)
    del added["type"]  # the base has it
    return {"allOf": [base, added]}


def integer(described: Json) -> Json:
    bounds = {name: described[name] for name in ("minimum", "maximum") if name in described}
    is_wide = bounds.get("maximum", INT32_MAX + 1) > INT32_MAX
    return {"type": "integer", **({"format": "int64"} if is_wide else {}), **bounds}


def member_type(member: Json) -> Json:
    if member["name"] == "code":
        return {"type": "string", "pattern": r"^[04]?\.[0-7]{0,32}$"}
    if member["type"] in ("boolean", "string"):
        return {"type": member["type"]}
    if member.get("accepts_string"):
        return {"oneOf": [integer({"minimum": member["minimum"]}), ref("Decimal")]}
    if member["type"] == "integer":
        return integer(member)
    lengths = {keyword: member[name] for name, keyword in
               (("min_items", "minItems"), ("max_items", "maxItems")) if name in member}
    items = listed(integer(member)) if member["items"] == "array" else integer(member)
    return {**listed(items), **lengths}


def rule_members(game: Json) -> list[Json]:
    """Those that stay fixed over the cases of `judge` and `generate`."""
    return [member for member in game["members"]
            if member["name"] not in (*CASE_MEMBERS, "history", *LINE_MEMBERS)]


def move_part(part: Json) -> Json:
    if "choices" in part:
        return {"type": "string", "enum": part["choices"]}
    number = ref("Decimal") if part.get("as_string") else integer(part)
    return listed(number) if part["type"] == "array" else number


class Shapes:
    """One game's schemas, each made by the method that is named after its kind."""

    def __init__(self, game: Json, shared: Json) -> None:
        self.game = game
        self.scoring: str = game["scoring"]
        self.shared = shared
        self.members = {member["name"]: member for member in game["members"]}

    def make(self, kind: str) -> Json:
        """The name of one of the game's members is a kind too."""
        if kind in self.members and kind != "history":
            return self.member(self.members[kind])
        method: Callable[[], Json] = getattr(self, kind)
        return method()

    def has(self, kind: str) -> bool:
        return {"table_request": "table" in self.game, "option": self.scoring != "win"}.get(
            kind, kind in self.members or hasattr(self, kind))

    def member(self, member: Json) -> Json:
        """Refers to the frame's schema for a member of this name, if it has the same type."""
        schema = member_type(member)
        if not member["required"]:
            schema["type"] = [schema["type"], "null"]
        name = "WantMoves" if member["name"] == "moves" else camel(member["name"])
        in_frame = {**self.shared.get(name, {}), "description": ""}
        if in_frame == {**schema, "description": ""}:
            return ref(name)
        return {"description": member["description"], **schema}

    def request(self, members: list[Json], **required: Json) -> Json:
        schemas = {each["name"]: own(each["name"]) if each in self.game["members"]
                   else self.member(each) for each in members}
        names = [member["name"] for member in members if member["required"]] + list(required)
        return {"type": "object", **({"required": names} if names else {}),
                "additionalProperties": False, "properties": {**schemas, **required}}

    def object_or_values(self, kind: str) -> Json:
        """The object has a name of its own, or a generated client would make one up."""
        request = self.make(kind)
        takes_bare_values = request.get("required") == ["values"]
        return {"oneOf": [own(kind), own("values")]} if takes_bare_values else request

    def position_members(self) -> list[Json]:
        return [member for member in self.game["members"] if member["name"] not in LINE_MEMBERS]

    def solve_object(self) -> Json:
        return self.request(self.game["members"])

    def solve_request(self) -> Json:
        return self.object_or_values("solve_object")

    def analyze_object(self) -> Json:
        return self.request(self.position_members())

    def analyze_request(self) -> Json:
        return self.object_or_values("analyze_object")

    def review_request(self) -> Json:
        return self.request(self.position_members(), history=listed(own("move")))

    def batch_request(self) -> Json:
        requests = {**listed(own("solve_request")), "maxItems": MAX_BATCH_REQUESTS}
        return strict(record({"requests": requests}))

    def generate_request(self) -> Json:
        request = self.request(rule_members(self.game))
        if not request["properties"]:
            return ref("SuiteRequest")
        request["properties"] |= self.shared["SuiteRequest"]["properties"]
        return request

    def suite(self) -> Json:
        case = record({"request": own("solve_request"), "reply": own("solution")})
        return record({"game": ref("GameId"), "cases": listed(case)})

    def table_request(self) -> Json:
        return self.request(self.game["table"]["members"])

    def move(self) -> Json:
        move = self.game["move"]
        parts = move["parts"]
        if move["type"] == "object":
            schema = record({part["name"]: {"description": part["description"], **move_part(part)}
                             for part in parts})
            schema = schema if self.scoring == "solo" else strict(schema)
        elif move["type"] == "array":
            schema = {**listed(move_part(parts[0])), "minItems": len(parts), "maxItems": len(parts)}
        else:
            schema = move_part(parts[0])
        return {"description": move["description"], **schema}

    def history(self) -> Json:
        return {"description": "The moves already played from the start, `first` opening.",
                **listed(own("move")), "type": ["array", "null"]}

    def common(self, kind: str) -> Json:
        """The frame's schema for what a reply of this kind has in every game of this scoring."""
        return ref(camel(f"{self.scoring}_{kind}"))

    def outcome(self, kind: str, required: Json, optional: Json | None = None) -> Json:
        reported = {"nim_value": ref("NimValue")} if "nim_value" in self.game["reports"] else {}
        return extended(self.common(kind), required, {**reported, **(optional or {})})

    def turn(self) -> Json:
        base = ref("WinTurn" if self.scoring == "win" else "ScoredTurn")
        return extended(base, {"move": own("move")})

    def solution(self) -> Json:
        if self.scoring != "solo":
            return self.outcome("solution", {}, {"moves": listed(own("turn"))})
        is_decimal = any(part.get("as_string") for part in self.game["move"]["parts"])
        return record({"game": ref("GameId"), "score": ref("Decimal" if is_decimal else "Score")},
                      {"moves": listed(own("move"))})

    def option(self) -> Json:
        return extended(self.common("option"), {"move": own("move")})

    def analysis(self) -> Json:
        if self.scoring == "win":
            return self.outcome("analysis", {"winning_moves": listed(own("move"))})
        reported = {"max_take": ref("NextMaxTake")} if "max_take" in self.game["reports"] else {}
        # A limit with no default may be absent from the game, and so from the reply.
        is_certain = "default" in self.members.get("max_take", {})
        required, optional = (reported, {}) if is_certain else ({}, reported)
        return self.outcome("analysis", {**required, "options": listed(own("option"))}, optional)

    def reviewed_turn(self) -> Json:
        loss = {} if self.scoring == "win" else {"loss": ref("Loss")}
        return extended(own("turn"), {**loss, "optimal": ref("Optimal"), "best_move": own("move")})

    def review(self) -> Json:
        return self.outcome("review", {"moves": listed(own("reviewed_turn"))})

    def batch(self) -> Json:
        entry = record({}, {"result": own("solution"), "error": ref("Problem")})
        return record({"results": listed(entry)})


class Schemas:
    """Names the games' schemas, and collects those that are referred to."""

    def __init__(self, games: list[Json], shared: Json, released: dict[str, str]) -> None:
        self.shapes = {game["id"]: Shapes(game, shared) for game in games}
        self.released = released
        self.references: dict[tuple[str, str], Json] = {}
        self.by_name: Json = {}
        self.examples: Json = {}

    def collected(self) -> Json:
        return {name: {**schema, **self.examples.get(ref(name)["$ref"], {})}
                for name, schema in self.by_name.items()}

    def exemplify(self, reference: Json, example: Json) -> None:
        """A schema that games share has the first one's example."""
        self.examples.setdefault(reference["$ref"], {"examples": [example]})

    def reference(self, game: str, kind: str) -> Json:
        if (game, kind) not in self.references:
            schema = self.schema(game, kind)
            self.references[game, kind] = (
                schema if "$ref" in schema else ref(self.name(game, kind, schema)))
        return self.references[game, kind]

    def name(self, game: str, kind: str, schema: Json) -> str:
        prefix = self.widest_group(game, kind, schema)
        name = self.released.get(prefix, prefix) + camel(kind)
        name = self.released.get(name, name)
        if self.by_name.setdefault(name, schema) != schema:
            raise SystemExit(f"Two different schemas are called {name}.")
        return name

    def schema(self, game: str, kind: str) -> Json:
        def resolve(node: Any) -> Any:
            if isinstance(node, list):
                return [resolve(item) for item in node]
            if not isinstance(node, dict):
                return node
            if node.get("$ref", "").startswith(OWN):
                return self.reference(game, node["$ref"].removeprefix(OWN))
            return {name: resolve(member) for name, member in node.items()}

        return {name: resolve(member) for name, member in self.shapes[game].make(kind).items()}

    def widest_group(self, game: str, kind: str, schema: Json) -> str:
        """The family if all of it has this schema, else its games of one scoring, else the game."""
        entry = self.shapes[game].game
        for traits in (["family"], ["family", "scoring"]):
            peers = [peer for peer, shapes in self.shapes.items()
                     if all(shapes.game[trait] == entry[trait] for trait in traits)]
            if all(self.shapes[peer].has(kind) and self.schema(peer, kind) == schema
                   for peer in peers):
                return "".join(camel(entry[trait]) for trait in traits)
        return camel(game)

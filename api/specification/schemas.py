"""The schemas of each game's requests and replies, derived from its entry in the catalogue."""

import re
from collections.abc import Callable

from service import Json

# A reference to a schema of the game's own, such as its Move, until `Schemas` has named it.
OWN = "own:"
INT32_MAX = 2**31 - 1
MAX_BATCH_REQUESTS = 10_000
LINE_MEMBERS = ("moves", "max_moves")
# What a judge file holds, and what `generate` draws.
CASE_MEMBERS = ("values", "second_values", "rows", "stacks", "length")
DRAWING_MEMBERS = ("seed", "cases", "min_count", "max_count", "min_value", "max_value")

OUTCOMES = {"totals": "Outcome", "margin": "MarginOutcome", "win": "WinOutcome"}
# The member of an outcome by which a move is judged, and its schema.
MEASURES = {"totals": ("score", "Score"), "margin": ("margin", "Margin"),
            "win": ("winner", "Winner")}


def camel(name: str) -> str:
    """Capitalises each word, and the whole of a Roman numeral."""
    return "".join(word.upper() if re.fullmatch("[ivx]+", word) else word.capitalize()
                   for word in re.split("[-_]", name))


def ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def own(kind: str) -> Json:
    return {"$ref": OWN + kind}


def listed(items: Json, description: str = "") -> Json:
    return {**({"description": description} if description else {}),
            "type": "array", "items": items}


def record(required: Json, optional: Json | None = None) -> Json:
    return {"type": "object", **({"required": list(required)} if required else {}),
            "properties": {**required, **(optional or {})}}


def strict(schema: Json) -> Json:
    return {**schema, "additionalProperties": False}


def extended(base: Json, required: Json, optional: Json | None = None) -> Json:
    return {"allOf": [base, record(required, optional)]}


def integer(described: Json) -> Json:
    bounds = {name: described[name] for name in ("minimum", "maximum") if name in described}
    is_wide = bounds.get("maximum", INT32_MAX + 1) > INT32_MAX
    return {"type": "integer", **({"format": "int64"} if is_wide else {}), **bounds}


def member_type(member: Json) -> Json:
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

    def make(self, kind: str) -> Json:
        method: Callable[[], Json] = getattr(self, kind)
        return method()

    def member(self, member: Json) -> Json:
        """Refers to the frame's schema for a member of this name, if it has the same type."""
        if member.get("items") == "move":
            return own("history")
        schema = member_type(member)
        if not member["required"]:
            schema["type"] = [schema["type"], "null"]
        name = "WantMoves" if member["name"] == "moves" else camel(member["name"])
        in_frame = {**self.shared.get(name, {}), "description": ""}
        if in_frame == {**schema, "description": ""}:
            return ref(name)
        return {"description": member["description"], **schema}

    def request(self, members: list[Json], **required: Json) -> Json:
        schemas = {member["name"]: self.member(member) for member in members}
        names = [member["name"] for member in members if member["required"]] + list(required)
        return {"type": "object", **({"required": names} if names else {}),
                "additionalProperties": False, "properties": {**schemas, **required}}

    def request_or_values(self, members: list[Json]) -> Json:
        request = self.request(members)
        if request.get("required") != ["values"]:
            return request
        values = request["properties"]["values"]
        return {"oneOf": [request, {key: values[key] for key in values if key != "description"}]}

    def position_members(self) -> list[Json]:
        return [member for member in self.game["members"] if member["name"] not in LINE_MEMBERS]

    def solve_request(self) -> Json:
        return self.request_or_values(self.game["members"])

    def analyze_request(self) -> Json:
        return self.request_or_values(self.position_members())

    def review_request(self) -> Json:
        history = listed(own("move"), "The moves to review, `first` opening.")
        return self.request(self.position_members(), history=history)

    def batch_request(self) -> Json:
        requests = {**listed(own("solve_request")), "maxItems": MAX_BATCH_REQUESTS}
        return strict(record({"requests": requests}))

    def generate_request(self) -> Json:
        request = self.request(rule_members(self.game))
        request["properties"] |= {name: ref("Generate" + camel(name)) for name in DRAWING_MEMBERS}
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
        return {**listed(own("move"), "The moves already played from the start, `first` opening."),
                "type": ["array", "null"]}

    def outcome(self, required: Json, optional: Json | None = None) -> Json:
        reported = {"nim_value": ref("NimValue")} if "nim_value" in self.game["reports"] else {}
        return extended(ref(OUTCOMES[self.scoring]), required, {**reported, **(optional or {})})

    def if_scored(self, **members: str) -> Json:
        return {} if self.scoring == "win" else {name: ref(each) for name, each in members.items()}

    def turn(self) -> Json:
        return record({"player": ref("Player"), "move": own("move"), **self.if_scored(gain="Gain")})

    def solution(self) -> Json:
        description = "Best play, if it was asked for."
        if self.scoring != "solo":
            return self.outcome({}, {"moves": listed(own("turn"), description),
                                     "truncated": ref("Truncated")})
        is_decimal = any(part.get("as_string") for part in self.game["move"]["parts"])
        return record({"game": ref("GameId"), "score": ref("Decimal" if is_decimal else "Score")},
                      {"moves": listed(own("move"), description)})

    def option(self) -> Json:
        measure, schema = MEASURES[self.scoring]
        return {"description": f"A legal move, and the {measure} when both then play their best.",
                **record({"move": own("move"), "gain": ref("Gain"), measure: ref(schema),
                          "loss": ref("Loss"), "optimal": ref("Optimal")})}

    def analysis(self) -> Json:
        if self.scoring == "win":
            return self.outcome({"to_move": ref("Player"), "finished": ref("Finished"),
                                 "winning_moves": listed(own("move")), "reason": ref("Reason")})
        reported = {"max_take": ref("NextMaxTake")} if "max_take" in self.game["reports"] else {}
        # A limit with no default may be absent from the game, and so from the reply.
        is_certain = any(member["name"] == "max_take" and "default" in member
                         for member in self.game["members"])
        required, optional = (reported, {}) if is_certain else ({}, reported)
        return self.outcome({"to_move": ref("Player"), "remaining": ref("Remaining"), **required,
                             "options": listed(own("option"))}, optional)

    def reviewed_turn(self) -> Json:
        return extended(own("turn"), {**self.if_scored(loss="Loss"), "optimal": ref("Optimal"),
                                      "best_move": own("move")})

    def review(self) -> Json:
        measure, schema = MEASURES[self.scoring]
        return self.outcome({f"start_{measure}": ref(schema),
                             "moves": listed(own("reviewed_turn"))})

    def batch(self) -> Json:
        entry = record({}, {"result": own("solution"), "error": ref("Problem")})
        return record({"results": listed(entry)})


class Schemas:
    """Names the games' schemas, and collects those that are referred to."""

    def __init__(self, games: list[Json], shared: Json, released: dict[str, str]) -> None:
        self.shapes = {game["id"]: Shapes(game, shared) for game in games}
        self.released = released
        self.names: dict[tuple[str, str], str] = {}
        self.by_name: Json = {}

    def collected(self) -> Json:
        """In the order of the games that they belong to."""
        return {name: self.by_name[name] for game in self.shapes
                for (owner, _), name in self.names.items() if owner == game}

    def reference(self, game: str, kind: str) -> Json:
        if (game, kind) not in self.names:
            schema = self.schema(game, kind)
            prefix = self.widest_group(game, kind, schema)
            name = self.released.get(prefix, prefix) + camel(kind)
            name = self.names[game, kind] = self.released.get(name, name)
            if self.by_name.setdefault(name, schema) != schema:
                raise SystemExit(f"Two different schemas are called {name}.")
        return ref(self.names[game, kind])

    def schema(self, game: str, kind: str) -> Json:
        def resolve(node: object) -> object:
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
            if all(self.has(peer, kind) and self.schema(peer, kind) == schema for peer in peers):
                return "".join(camel(entry[trait]) for trait in traits)
        return camel(game)

    def has(self, game: str, kind: str) -> bool:
        entry = self.shapes[game].game
        return {"table_request": "table" in entry,
                "option": entry["scoring"] != "win"}.get(kind, True)

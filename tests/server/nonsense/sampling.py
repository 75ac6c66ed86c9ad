"""Makes a value that fits a JSON Schema, so that a new route or message needs no code here."""

LIKELY = {"RecordEntry": 14, "WonHand": 6, "DrawnHand": 2}
"""Weights in a union, for the models that have the most mahjong behind them."""


def _model(schema):
    return schema.get("$ref", "").rpartition("/")[2].removesuffix("-Input")


class Sampler:
    def __init__(self, definitions, rng, hints):
        """`hints` has a function for a field or a model, by name, that gives a likely value."""
        self.definitions, self.rng, self.hints = definitions, rng, hints

    def sample(self, schema, name=None):
        if "const" in schema:
            return schema["const"]
        if name in self.hints:
            return self.hints[name]()
        if "enum" in schema:
            return self.rng.choice(schema["enum"])
        if "$ref" in schema:
            return self.sample(self.definitions[schema["$ref"].rpartition("/")[2]], _model(schema))
        if choices := schema.get("anyOf") or schema.get("oneOf"):
            weights = [LIKELY.get(_model(each), 1) for each in choices]
            return self.sample(self.rng.choices(choices, weights)[0])
        return self._of_type(schema, name)

    def _of_type(self, schema, name):
        rng = self.rng
        match schema.get("type"):
            case "object":
                return {
                    field: self.sample(part, self._hint_for(name, field))
                    for field, part in schema.get("properties", {}).items()
                    if field in schema.get("required", ()) or "const" in part or rng.random() < 0.7
                }
            case "array":
                parts = schema.get("prefixItems") or [schema["items"]] * rng.choice([0, 0, 1, 2])
                return list(map(self.sample, parts))
            case "integer" | "number":
                least = int(schema.get("minimum", 0) + 0.99)
                most = int(schema.get("maximum", 3))
                return rng.choice([most, *range(least, min(most, least + 3) + 1)])
            case "boolean":
                return rng.random() < 0.5
            case "string" if schema.get("format") == "date":
                return f"2026-05-{rng.randint(10, 12)}"
            case "string":
                return self.token() if "pattern" in schema else f"Ann {rng.randrange(99)}"
        return None

    def _hint_for(self, model, field):
        return own if (own := f"{model}.{field}") in self.hints else field

    def token(self):
        return self.rng.randbytes(12).hex()

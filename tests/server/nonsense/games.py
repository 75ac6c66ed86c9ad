"""Valid rules, games and hands, from which the bad ones are made."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache, cached_property

from eastwind import EastwindError, ruleset
from eastwind.bots.plain import plain_move
from eastwind.game.events import HandStarted
from eastwind.records.formats import FORMATS
from eastwind.records.record import Record
from tests.server.nonsense.client import Request
from tests.support.client import NAMES
from tests.support.players import play_out

HANDS = [
    "234m567p23478s55p+9s",
    "1122m3344p5566s7z+7z",
    "19m19p19s1234567z+1z",
    "1112345678999p+5p",
]
HANDS += ["234m99p346s78s+5s", "234m99p34s+5s, pon 777z, chi 678s", "111222333z44z11p+4z"]
HANDS += [
    "123m456m789p123s456s1z+1z",
    "406p1z+1z, closed_kan 1111m, pon 999s, pon 555z",
    "147m258p369s1234z+5z",
]
POSITIONS = [
    "hand=23467m3468p2377s+5s&river.left=1z9m7z1p2s6p-r&dora=8p&scores=25000,25000,25000,25000",
    "rules=wrc&hand=234m99p34678s+4p,pon+777z+from+across&river.left=19m1z-t+5p-r&round=S3",
    "rules=mcr&hand=234m99p34678s377z&offer=7z&from=across&flowers=1f&seat_wind=W",
    "rules=sanma&hand=19m234678p23477s+5s&norths=1&norths.left=4z+after+1&river.left=1z9p",
    "rules=taiwanese&hand=234678m99p34678s377z+1z&river.right=1m2z&melds.right=pon+555z",
    "rules=hongkong&hand=23467m3468p2377s&river=9m&river.across=12z",
    "set.red_fives=0&hand=234567m234p2377s+1z&river=1m2z-r&river.right=9s9p&melds.left=closed_kan+6666z",
]
DETAILS = {
    "rules": "riichi sanma mcr hongkong taiwanese simple",
    "scores": "0 0,0,0 1000,0,-500,99000 0,0,0,0,0",
    "round": "E1 S4 W2 N4",
    "seat_wind": "E W N",
    "wall": "0 1 4 69 200",
    "hands_left": "1 2 200",
    "repeats": "1 200",
    "stakes": "500 1000",
    "after_flower": "1",
    "flowers": "1f 12345678f",
    "flowers.left": "1f 2345678f",
    "norths": "1 4 4z+after+9",
    "dora": "1z 99m 12345s",
    "offer": "5s 1z-r 4z-kita 5z-kan",
    "river": "1z 9p-r 19m19p19s123456z",
    "river.across": "5z-r 19m19p19s123456z",
    "melds.across": "pon+555z added_kan+5555z chi+789m+after+3 open_kan+9999p+from+left",
}


def any_position(rng):
    """With up to two details more, which may well not fit it."""
    fields = dict(field.split("=") for field in rng.choice(POSITIONS).split("&"))
    for name in rng.sample(list(DETAILS), rng.randrange(3)):
        fields[name] = rng.choice(DETAILS[name].split())
    return "&".join(map("=".join, fields.items()))


def one_hand(preset, seed, bot=None):
    """The first hand of a seeded game, which is all of one under the `simple` rules."""
    rules, events = ruleset(preset, **({"hands": 1} if preset == "simple" else {})), []
    for event, _ in play_out(rules.variant, seed, bot):
        if isinstance(event, HandStarted) and any(isinstance(each, HandStarted) for each in events):
            break
        events.append(event)
    return Record(rules, NAMES[: rules.variant.layout.players], tuple(events))


@cache
def badly_played(preset):
    """As a file. Its review has mistakes."""
    return FORMATS["eastwind"].write(one_hand(preset, 1, plain_move)).encode()


@dataclass
class Rules:
    preset: str
    changes: dict

    @cached_property
    def variant(self):
        return ruleset(self.preset, **self.changes).variant

    @property
    def players(self):
        return self.variant.layout.players

    @property
    def json(self):
        return asdict(self)


SHORTEST = Rules("simple", {"hands": 1})
"""No other game is over after one hand."""


def any_rules(presets, rng):
    """A preset with a few house rules, whose numbers are mostly at their limits."""
    preset, changes = rng.choice(presets), {}
    for option in rng.sample(preset["options"], min(len(preset["options"]), rng.randrange(5))):
        more = changes | {option["name"]: _value(option, rng)}
        with suppress(EastwindError):
            ruleset(preset["name"], **more)
            changes = more
    return Rules(preset["name"], changes)


def _value(option, rng):
    match option["kind"]:
        case "switch":
            return not option["value"]
        case "choice":
            return rng.choice(option["choices"])[0]
        case "number":
            return rng.choice([option["least"], option["most"], option["value"] + option["step"]])
    return [rng.choice([0, 2]) * each for each in option["value"]]


def offered_presets(client):
    return client.expect(Request("GET", "/api/presets"))


def any_action(rng):
    tile = rng.choice(["1m", "5m", "0p", "9s", "4z", "7z", "1f"])
    kind = rng.choice(["discard", "riichi", "chi", "pon", "open_kan", "closed_kan", "added_kan"])
    bare = rng.choice(["pass", "win", "kita", "abort", "ready", kind])
    return rng.choice([f"{kind} {tile}", f"{kind} {tile} with {tile}{tile}", bare])


def actions_in(update):
    discards = [tile["discard"] for tile in update["hand"] if tile["discard"]]
    return [choice["action"] for choice in update["choices"] + discards]

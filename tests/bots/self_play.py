"""The computer player in all four seats.

python -m tests.bots.self_play HANDS PRESET...
"""

import sys
from itertools import count, islice

from eastwind import ruleset
from eastwind.bots import club
from eastwind.game.events import HandEnded
from tests.support.players import play_out


def hand_results(rules, hands):
    variant = ruleset(rules).variant
    events = (event for seed in count() for event, _ in play_out(variant, seed, club.choose))
    return list(islice((event for event in events if isinstance(event, HandEnded)), hands))


if __name__ == "__main__":
    for preset in sys.argv[2:]:
        results = hand_results(preset, int(sys.argv[1]))
        print(preset, sum(bool(ended.scores) for ended in results), "won of", len(results))

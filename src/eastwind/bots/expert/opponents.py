"""How likely each opponent is to be ready, on which tiles, and for how much."""

from math import exp

from eastwind.analysis.unseen import Unseen
from eastwind.bots.expert.fitted import Fitted
from eastwind.bots.expert.signs import Showing, weighed
from eastwind.game.view import View


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-max(-30.0, log_odds)))


class Opponent:
    def __init__(self, view: View, seat: int, unseen: Unseen, fitted: Fitted) -> None:
        showing = Showing(view, seat)
        self.seat = seat
        self.riichi = showing.riichi
        self.discards = len(showing.river)
        self.ready = 1.0 if self.riichi else logistic(weighed(showing.of_readiness(), fitted.ready))
        weights = fitted.waits[self.riichi]
        self.waits = [
            logistic(weighed(signs, weights)) if signs else 0.0
            for signs in showing.of_waits(unseen)
        ]
        """The chance that each kind wins for them, if they are ready."""
        value = showing.of_value()
        self.may_declare = view.variant.has_stakes and not showing.melds
        self.base = max(weighed(value, fitted.base), 0.2 * fitted.usual_base)
        self.later_base = self.base
        """Their win's base if they are not ready yet."""
        if self.may_declare and not self.riichi:
            self.later_base += fitted.base["riichi"]

"""Ready hands that several tests deal."""

ALL_RUNS = "123789m45678p22s"
"""Waits on 3p, 6p and 9p."""

KAN_TO_COME = "111789m45678p22s"
"""The same waits and no yaku. A drawn 1m makes a kan that changes nothing."""

ROBBER = "56m123456p22789s"
"""All runs, waiting on 4m and 7m."""

SIMPLES = "234666m34588p67s"
MORE_SIMPLES = "345777m22678p34s"
YET_MORE_SIMPLES = "222678m33567p46s"
"""These three can be dealt together. Each wins on a thrown 5s with 1 han and 40 fu."""

FOUR_READY = {
    "east": "123456789m111p1z",
    "south": "123456789p111s2z",
    "west": "111m123456789s3z",
    "north": "234567m234567p4z",
}
"""Each waits on its own wind. North has no yaku."""

THREE_KANS = "111122223333z"
DECLARE_THREE_KANS = "E closed_kan 1z, E closed_kan 2z, E closed_kan 3z"

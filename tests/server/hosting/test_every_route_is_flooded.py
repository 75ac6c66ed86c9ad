"""The fairness benchmark keeps up with the app's routes."""

from fastapi.routing import iter_route_contexts

from benchmarks.fairness.floods import FIXED_SIZE, FLOODS
from eastwind.server.app import FEATURES


def test_each_route_is_flooded_or_said_to_be_of_fixed_size():
    routes = {
        f"{method} {route.path}"
        for feature in FEATURES
        for route in iter_route_contexts(feature.router.routes)
        for method in route.methods or ["SOCKET"]
    }
    flooded = {route for flood in FLOODS.values() for route in flood.routes}
    assert routes - flooded == set(FIXED_SIZE)
    assert flooded <= routes

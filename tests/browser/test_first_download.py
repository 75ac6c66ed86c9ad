from playwright.sync_api import expect

from tests.browser.drawn import TILES_ARE_DRAWN
from tests.support.counting_proxy import counting_proxy

MOST_BYTES = 350_000


def test_a_first_game_transfers_under_350_kb(open_screen, server):
    """Requests, headers and the socket's messages count too."""
    screen = open_screen(reduced_motion="no-preference")
    page, requests = screen.page, []
    page.on("request", lambda request: requests.append(request))
    with counting_proxy(server.port) as (url, sizes):
        page.goto(url)
        screen.button("Play now").click()
        expect(screen.hand.first).to_be_visible()
        screen.next_move()
        page.wait_for_function(f"() => {TILES_ARE_DRAWN} && document.fonts.status === 'loaded'")
        # Asking for a size waits until the answer has all come.
        bodies = sum(request.sizes()["responseBodySize"] for request in requests)
        print(f"{sum(sizes):,} bytes, of which {bodies:,} are {len(requests)} answers' bodies")
        assert bodies < sum(sizes) < MOST_BYTES

"""The manual's nginx configuration for one process, as it is printed there."""

import re
from pathlib import Path

from tests.support.client import Visitor
from tests.support.services import Nginx

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"


def test_a_hand_is_played_through_the_manuals_tls_proxy(shared_server):
    [printed] = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    proxying = printed.replace("http://127.0.0.1:8000", shared_server.url)
    with Nginx([shared_server.port] * 2, proxying) as nginx:
        visitor = Visitor(nginx)
        assert "Secure" in visitor.http.get("/t/any").headers["set-cookie"]
        assert visitor.http.get("/metrics").status_code == 404
        with visitor.at(visitor.open_table(preset="simple"), origin=nginx.url) as seat:
            assert seat.play_until("result")["result"]["title"]

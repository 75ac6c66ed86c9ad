import logging

from eastwind.server.core.logs import is_news


def test_only_the_drivers_echo_of_a_refused_batch_is_left_out():
    def is_logged(cause):
        said = {"msg": "error ignored terminating %r: %s", "args": ("<Pipeline>", cause)}
        return is_news(logging.makeLogRecord(said))

    assert not is_logged("pipeline aborted")
    assert is_logged("the connection is lost")

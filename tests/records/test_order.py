"""An upload in our own format is not judged, but its events must be in a possible order."""

import gzip
from pathlib import Path

import pytest

from eastwind.records.native import write_native
from eastwind.records.reading import read_record, read_upload
from eastwind.records.record import RecordError
from tests.records.material import EVERY_SAMPLE, SAMPLES, altered

LINES = SAMPLES["ours"].splitlines(keepends=True)
RELEASED = sorted(Path(__file__).parents[1].glob("release/*/records/*.gz"))


def in_our_format(name):
    return write_native(read_record(EVERY_SAMPLE[name]))


def first(kind):
    return next(at for at, line in enumerate(LINES) if f'"type":"{kind}"' in line)


def inserted(at, line):
    return "".join([*LINES[:at], line, *LINES[at:]])


@pytest.mark.parametrize("name", EVERY_SAMPLE)
def test_whatever_we_write_is_in_order(name):
    text = in_our_format(name)
    assert write_native(read_upload(text)) == text


@pytest.mark.slow
@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_so_is_what_a_release_wrote(path):
    assert read_upload(gzip.decompress(path.read_bytes()).decode()).is_over


DRAW = first("drew")
OUT_OF_ORDER = {
    "a second draw": (inserted(DRAW, LINES[DRAW]), DRAW + 1),
    "a draw out of turn": (inserted(DRAW, LINES[DRAW].replace('"seat":0', '"seat":2')), DRAW),
    "another tile than the wall's": (
        inserted(DRAW, '{"type":"drew","seat":0,"tile":"1f"}\n'),
        DRAW,
    ),
    "a stake without a riichi": (inserted(DRAW, '{"type":"staked","seat":1,"amount":1}\n'), DRAW),
    "a wall that ends early": (inserted(DRAW, '{"type":"wall_exhausted"}\n'), DRAW),
    "a fifth seat's stake": (altered("ours", '"staked":[0]', '"staked":[4]'), len(LINES) - 2),
    "a set of no tiles": (altered("ours", '["8m","8m"]', "[]"), len(LINES) - 2),
    "a melded pair": (
        altered("ours", '["8m","8m"],"declared":false', '["8m","8m"],"declared":true'),
        len(LINES) - 2,
    ),
    "a shorter wall": (altered("ours", '"tiles_left":70', '"tiles_left":1'), 1),
    "negative honba": (altered("ours", '"repeats":', '"repeats":-1,"was":'), 1),
}


@pytest.mark.parametrize(("text", "event"), OUT_OF_ORDER.values(), ids=OUT_OF_ORDER)
def test_an_impossible_order_is_refused_where_it_begins(text, event):
    with pytest.raises(RecordError, match=f"^It is damaged at event {event}, which does not fit"):
        read_upload(text)
    assert read_record(text).events, "one that was stored already still opens"


def test_a_ruling_is_still_taken_on_trust():
    text = altered("ours", '"amount":1000', '"amount":500')
    assert len(read_upload(text).events) == len(LINES) - 1

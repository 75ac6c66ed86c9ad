"""Answers a page's questions to the coach, while its table goes on."""

import asyncio
import logging
from copy import copy
from functools import partial

from eastwind.coach.advice import Question, advise
from eastwind.coach.sentence import Note
from eastwind.server.bot_pool import BotPool
from eastwind.server.connection import Connection
from eastwind.server.live_game import LiveGame
from eastwind.server.protocol import Advice
from eastwind.words import say

log = logging.getLogger(__name__)


def ask(question: Question, connection: Connection, game: LiveGame, pool: BotPool) -> None:
    """A newer question takes the place of one that has yet to be answered."""
    seat = connection.seat
    view, offers = game.state.views[seat].after(), list(map(copy, game.offers[seat]))
    prompt = game.prompts[seat]

    async def answer() -> None:
        try:
            action, notes = await pool.run(partial(advise, question, view, offers))
        except Exception:
            log.exception("The coach failed")
            action, notes = None, [Note(say("table.coach_failed"), [])]
        connection.send(
            Advice(
                question=question,
                prompt=prompt,
                action=str(action) if action else None,
                notes=notes,
            )
        )

    if connection.advising:
        connection.advising.cancel()
    connection.advising = asyncio.create_task(answer())

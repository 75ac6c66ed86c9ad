"""mjai: one JSON message an event, as riichi bots and review tools speak it."""

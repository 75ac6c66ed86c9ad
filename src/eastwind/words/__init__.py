"""The catalogue of wording. Each file in `en/` is a topic, and a key is `topic.entry`."""

from eastwind.words.catalogue import say, suggest, topic
from eastwind.words.errors import EastwindError

__all__ = ["EastwindError", "say", "suggest", "topic"]

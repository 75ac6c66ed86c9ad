"""Tenhou's two formats: the XML of its logs, and the JSON of its viewer at tenhou.net/6."""

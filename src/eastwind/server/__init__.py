"""HTTP and WebSocket routes, live tables, and their storage."""

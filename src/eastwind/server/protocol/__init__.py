"""Everything that passes between the server and the page.

`python -m eastwind.server.protocol` prints the schema from which the page's types are made.
"""

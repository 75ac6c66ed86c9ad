"""A club's roster as a file, with something wrong in it."""

import io
import zipfile

import xlsxwriter

from tests.server.nonsense.client import as_bytes
from tests.server.nonsense.damage import mutated, odd_bytes, odd_text

ROWS = [
    ["Name", "First name", "Last name", "EMA number", "Country"],
    ["Ann Lee", "Ann", "Lee", 4090001, "FR"],
    ["東 太郎", "太郎", "東", "04090002", "JP"],
    ["Bo", "", "", "", ""],
]


def bad_roster(rng):
    first, last = sorted(rng.sample(range(6), 2))
    rows = mutated([row[first:last] for row in ROWS[rng.randrange(2) :]], rng)
    rows = [row if isinstance(row, list) else [row] for row in (rows if type(rows) is list else [])]
    data = _workbook(rows, rng) if rng.random() < 0.4 else _text(rows, rng)
    return odd_bytes(data, rng) if rng.random() < 0.25 else data


def _text(rows, rng):
    separator = rng.choice(",;\t")
    text = rng.choice(["\n", "\r\n", "\r"]).join(separator.join(map(str, row)) for row in rows)
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp932", "cp1252"]), "replace")


def _workbook(rows, rng):
    """One of the XML files inside it may be damaged too."""
    whole, damaged = io.BytesIO(), io.BytesIO()
    with xlsxwriter.Workbook(whole, {"in_memory": True, "nan_inf_to_errors": True}) as book:
        sheet, date = book.add_worksheet(), book.add_format({"num_format": "yyyy-mm-dd"})
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                if isinstance(cell, int | float) and len(str(cell)) < 99:
                    sheet.write_number(y, x, cell, rng.choice([None, date]))
                else:
                    sheet.write_string(y, x, str(cell).encode(errors="replace").decode())
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(damaged, "w") as target:
        victim = rng.choice(["sheet1.xml", "sheet1.xml", "Strings.xml", "workbook.xml", "none"])
        for name in source.namelist():
            text = source.read(name).decode()
            target.writestr(name, as_bytes(odd_text(text, rng) if name.endswith(victim) else text))
    return damaged.getvalue()

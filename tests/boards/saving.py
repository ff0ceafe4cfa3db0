"""Random boards, saved in each form as people might, and then perhaps spoiled."""

import json

TILES = [*"aaeeiiostuu", "qu", "qu", "é", "ú", "ß", "ж", "字", "", "th", "q", "ing"]
TILES += ["?", "h:3w", "e:2l:4w", "qu:2l", "q:3w", "?:2w"]
MARKED = ["*", "e|o", "e/o", "q|qu", "re-", "-ing", "h:tw", "la=9", "e:2w:2l", "e:5l"]
_ODD = [*"?*|=aqQuU.,;:/ \t\n\n\"'#()_1-é\\[]{}", ",,", "\xa0", "\u0301", "\u2028", "İ", "I", " 12"]


def _tile(chance, tile, is_spaced):
    if tile == "qu":
        return chance.choice(["q", "Qu"] if is_spaced else ["q"] * 5 + ["(qu)"])
    if is_spaced and not tile.isalpha() and chance.random() < 0.5:
        return tile or "."
    if len(tile) > 2 or tile == "q" or (len(tile) == 2 and not is_spaced):
        return f"({tile})"
    return tile or chance.choice("._")


def _rows(chance, size):
    """Rows of tiles, and as they are written without spaces and with them."""
    rows, columns = size or [chance.choice([2, 3, 4, 4, 5, 5, 6, 8])] * 2
    tiles = chance.choice([TILES[:13], TILES[:13], TILES[:13], TILES, TILES, TILES + MARKED])
    board = [chance.choices(tiles, k=columns) for _ in range(rows)]
    case, qu = chance.choice([str.lower, str.upper]), chance.choice(["q", "q", "qu"])
    unspaced = ["".join(_tile(chance, tile, False) for tile in row) for row in board]
    unspaced = [case(row if "(" in row else row.replace("q", qu)) for row in unspaced]
    return unspaced, [[_tile(chance, tile, True) for tile in row] for row in board]


def line(chance, size):
    unspaced, spaced = _rows(chance, size)
    gap = chance.choice([" ", " ", ",", ", ", "\t", ";"])
    tiles = [gap.join(row) for row in spaced]
    forms = [each.join(unspaced) for each in ("", "", "/", " / ", gap)]
    text = chance.choice([*forms, gap.join(tiles), "/".join(tiles)])
    return text + chance.choice([""] * 6 + [" ", ",", ": 12", "\t7", " # x", " # note", "#", "/"])


def _grid(chance, size):
    unspaced, spaced = _rows(chance, size)
    gap = chance.choice([" ", " ", ",", "\t"])
    rows = chance.choice([unspaced, [gap.join(row) for row in spaced]])
    return "\n".join(rows) + chance.choice(["", "\n"])


def _id(chance):
    return chance.choice(["mon", " a b ", "é😀", "", "=1", "'=1", 'say "hi"', "a\nb", "x,y", "#1"])


def _value(chance, size):
    unspaced, spaced = _rows(chance, size)
    flat = [tile for row in spaced for tile in row]
    board = chance.choice([line(chance, size), unspaced, spaced, flat])
    name = chance.choice([7, -1, 1.5, None, [1], _id(chance), _id(chance)])
    others = chance.choice([{}, {"id": name}, {"ID": name, "words": ["a", {"b": [1e3, True]}]}])
    if chance.random() < 0.1:
        others |= {"Rows": chance.choice([2, 4]), "num_cols": chance.choice([4, "8"])}
    return chance.choice([board, {"board": board} | others, others | {"board": board}])


def _cell(chance, text, delimiter):
    must = any(mark in text for mark in (delimiter, '"', "\n"))
    return '"{}"'.format(text.replace('"', '""')) if must or chance.random() < 0.2 else text


def as_text(chance, size):
    return "\n".join(chance.choice([line, _grid])(chance, size) for _ in range(6)) + "\n"


def as_table(chance, size):
    delimiter = chance.choice(",;\t")
    header = chance.choice(
        ["board", "id board", "board note id", "index board score word_count id"]
    )
    rows = [header.split()]
    rows += [
        [line(chance, size) if n == "board" else _id(chance) for n in rows[0]] for _ in range(6)
    ]
    return "".join(delimiter.join(_cell(chance, c, delimiter) for c in row) + "\n" for row in rows)


def as_json(chance, size):
    values = [{"board": line(chance, size)}, *(_value(chance, size) for _ in range(6))]
    style = {"ensure_ascii": chance.random() < 0.5, "indent": chance.choice([None, None, 1])}
    if chance.random() < 0.5:
        return json.dumps(values, **style)
    return "".join(json.dumps(value, **style) + "\n" for value in values)


FORMS = {"text": as_text, "table": as_table, "json": as_json}


def spoiled(chance, text):
    for _ in range(chance.choice([0, 1, 1, 3])):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice([*_ODD, "", ""]) + text[at + chance.randrange(2) :]
    return text

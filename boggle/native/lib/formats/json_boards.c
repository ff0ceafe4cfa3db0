/* The fast path of boggle/formats/boards/json_form.py and records.py. */
#include "read_boards.h"

enum { MOST_LEVELS = 6, MOST_ID_DIGITS = 18, LEAST_ROW_TILES = 3 };

typedef struct {
    Size size;
    IdKind id_kind;
    Span id;
} Value;

static At take_string_board(BoardReader *reader, At at, Size *size) {
    Span text;
    if (!(at = json_string(at, &reader->scratch, &text))) return NULL;
    *size = draft_board(&reader->draft, text.bytes, text.bytes + text.size);
    return at;
}

/* An array of tiles, as one row. */
static At take_tiles(BoardReader *reader, At at) {
    for (bool is_first = true;; is_first = false) {
        Span text;
        at = skip_spaces(json_string(skip_spaces(at + 1), &reader->scratch, &text));
        if (!at || !draft_tile(&reader->draft, text, is_first)) return NULL;
        if (*at != ',') return *at == ']' ? at + 1 : NULL;
    }
}

/* A string of unspaced tiles, too many to be one tile. */
static At take_row(BoardReader *reader, At at) {
    Draft *draft = &reader->draft;
    Span text;
    if (!(at = json_string(at, &reader->scratch, &text)) || memchr(text.bytes, ' ', text.size) ||
        draft_line(draft, text.bytes, text.bytes + text.size) != TILES)
        return NULL;
    const Row *row = draft->row + draft->rows - 1;
    return row->tiles >= LEAST_ROW_TILES && !row->is_spaced ? at : NULL;
}

static At take_rows(BoardReader *reader, At at) {
    for (;;) {
        at = skip_spaces(at + 1);
        at = skip_spaces(*at == '[' ? take_tiles(reader, at) : take_row(reader, at));
        if (!at || *at != ',') return at && *at == ']' ? at + 1 : NULL;
    }
}

/* `is_top`: on its own an array may be a list of boards, unless it is a small square. */
static At take_board(BoardReader *reader, At at, bool is_top, Size *size) {
    Draft *draft = &reader->draft;
    if (*at != '[') return take_string_board(reader, at, size);
    TileCode *const out = draft->out;
    const size_t scratch = reader->scratch.size;
    At end = take_tiles(reader, at);
    if (end) return *size = settle_tiles(draft), end;
    draft_start(draft, out), reader->scratch.size = scratch;
    if (!(end = take_rows(reader, at))) return NULL;
    *size = settle_rows(draft);
    const bool is_small_square = size->rows == size->columns && size->rows <= MAX_UNSIZED_SIDE;
    for (size_t row = 0; row < draft->rows; row++)
        if (is_top && draft->row[row].tiles > MAX_UNSIZED_SIDE) return NULL;
    return !is_top || (is_small_square && !draft->given.rows) ? end : NULL;
}

static At take_id(BoardReader *reader, At at, Value *value) {
    uint64_t number;
    At end = json_digits(at, MOST_ID_DIGITS, &number);
    if (end) return value->id_kind = JSON_ID, value->id = (Span){at, (size_t)(end - at)}, end;
    if (*at == 'n') return value->id_kind = NULL_ID, json_skip_value(at, 0);
    return value->id_kind = TEXT_ID, json_string(at, &reader->scratch, &value->id);
}

static bool is_id(Span name) {
    return name.size == 2 && (name.bytes[0] | 0x20) == 'i' && (name.bytes[1] | 0x20) == 'd';
}

/* Whether the field may state the board's shape, which is for records.py to follow. */
static bool may_be_side(Span name) {
    static const char *const ENDINGS[] = {"rows", "cols", "columns", "width", "height"};
    const uint8_t last = name.size < 4 ? 0 : name.bytes[name.size - 1] | 0x20;
    if (last != 's' && last != 'h' && last != 't') return false;
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++) {
        size_t left = strlen(ENDINGS[i]), at = name.size;
        while (left && at && (name.bytes[at - 1] | 0x20) == ENDINGS[i][left - 1]) left--, at--;
        if (!left) return true;
    }
    return false;
}

static At take_object(BoardReader *reader, At at, Span key, Value *value) {
    bool has_board = false;
    do {
        Span name;
        if (!(at = skip_mark(json_plain_string(skip_spaces(at + 1), &name), ':'))) return NULL;
        if (name.size == key.size && !memcmp(name.bytes, key.bytes, key.size)) {
            at = has_board || is_id(name) ? NULL : take_board(reader, at, false, &value->size);
            has_board = true;
        } else if (is_id(name)) {
            at = value->id_kind == NO_ID ? take_id(reader, at, value) : NULL;
        } else {
            at = *at != '[' && may_be_side(name) ? NULL : json_skip_value(at, MOST_LEVELS);
        }
    } while ((at = skip_spaces(at)) && *at == ',');
    return at && *at == '}' ? at + 1 : NULL;
}

static uint64_t count_lines(At at, At end) {
    uint64_t lines = 0;
    while ((at = memchr(at, '\n', (size_t)(end - at)))) at++, lines++;
    return lines;
}

size_t read_json_boards(BoardReader *reader, Span text, Span key, bool in_array) {
    At at = text.bytes, end = at + text.size;
    while (start_board(reader, (size_t)(end - at))) {
        /* No string grows by being written out, and its quotes leave room for the zero. */
        reader->scratch.size = 0;
        if (!buffer_room(&reader->scratch, (size_t)(end - at))) break;
        Value value = {.id = {at, 0}};
        At start = skip_spaces(at);
        At stop = *start == '{' ? take_object(reader, start, key, &value)
                                : take_board(reader, start, !in_array, &value.size);
        if (!stop || !value.size.rows || stop - start > MOST_BOARD_BYTES) break;
        if (in_array && *(stop = skip_spaces(stop)) != ',') break;
        stop += in_array;
        reader->line += count_lines(at, start);
        keep_board(reader, value.size);
        keep_id(reader, value.id_kind, value.id);
        reader->line += count_lines(start, stop);
        at = stop;
    }
    return (size_t)(at - text.bytes);
}

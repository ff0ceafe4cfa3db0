/* The fast path of boggle/formats/boards/text_form.py. */
#include "read_boards.h"

enum { MOST_TITLE_WORD = 16 };

static At line_end(At at, At end) { return memchr(at, '\n', (size_t)(end - at)); }
static bool is_capital(uint8_t byte) { return (uint8_t)(byte - 'A') < 26; }

static bool is_long_word(At at) {
    size_t letters = 0;
    while (is_capital(at[letters] & 0xDF)) letters++;
    return letters > MOST_TITLE_WORD;
}

/* A word such as September reads as a board, and so does a ruled line. */
static bool may_be_title(At at, At end) {
    while (*at == ' ' || *at == '\t') at++;
    if (end - at >= 3 && (*at == '_' || *at == '.') && at[1] == *at && at[2] == *at) return true;
    if (end - at < 3 || !is_capital(at[0]) || is_capital(at[1]) || is_capital(at[2])) return false;
    const bool starts_with_word = at[1] >= 'a' && at[2] >= 'a';
    return starts_with_word && !memchr(at, '/', (size_t)(end - at)) && !is_long_word(at);
}

static bool is_same(Size one, Size other) {
    return one.rows == other.rows && one.columns == other.columns;
}

/* Past a number such as "12. " before a board. */
static At after_number(At start) {
    At at = start;
    while (at - start < 12 && *at >= '0' && *at <= '9') at++;
    if (at > start && *at == '.') at++;
    return at > start && (*at == ' ' || *at == ',' || *at == '\t') ? at + 1 : start;
}

static bool is_sure(const BoardReader *reader, Size size, bool follows_number) {
    const Draft *draft = &reader->draft;
    const unsigned way = draft->has_slash ? SLASHED : draft->rows > 1 ? SPACED : IN_ONE;
    if (way == SPACED && draft->has_cells) return false; /* it could be a header */
    return is_allowed(reader, size, follows_number || draft->has_number ? way | NUMBERED : way);
}

/* The draft holds the first row, whose line ends at `*stop`. Moves that to the end of the last. */
static Size take_grid(Draft *draft, At *stop, At end) {
    const Size given = draft->given, none = {0, 0};
    for (size_t width = draft->row[0].tiles, least = width / 2; width >= least && width > 1;
         width--) {
        const size_t height = given.rows ? given.rows : width;
        if (!row_fits(draft, draft->row, width) ||
            (given.rows ? width != given.columns : width > MAX_UNSIZED_SIDE))
            continue;
        /* Rows that were read for a wider grid must all belong to this one. */
        bool fits = draft->rows <= height;
        for (size_t row = 1; fits && row < height; row++) {
            if (row == draft->rows) {
                At start = *stop + 1;
                if (!(*stop = line_end(start, end)) || draft_line(draft, start, *stop) != TILES)
                    return none;
            }
            fits = row_fits(draft, draft->row + row, width);
        }
        if (!draft->may_close_up && !fits) return none;
        if (!fits) continue;
        const Size size = settle_rows(draft);
        return size.columns == width ? size : none;
    }
    return none;
}

/* Rows that are left over spoil the grid above them, so a blank line or a grid must follow. */
static bool ends_well(const Draft *draft, Size size, At at, At end) {
    if (at < end && *at == '\n') return true;
    At stop = line_end(at, end);
    Draft next;
    next.given = draft->given, next.tile_of = draft->tile_of;
    draft_start(&next, draft->out);
    return stop && draft_line(&next, at, stop) == TILES &&
           is_same(size, take_grid(&next, &stop, end));
}

size_t read_text_boards(BoardReader *reader, Span text, bool lines_only) {
    Draft *draft = &reader->draft;
    At at = text.bytes, end = at + text.size;
    for (At stop; (stop = line_end(at, end)) && start_board(reader, (size_t)(end - at));
         at = stop + 1) {
        if (!lines_only && at == stop) {
            reader->line++;
            continue;
        }
        if (!lines_only && may_be_title(at, stop)) break;
        At start = lines_only ? at : after_number(at);
        Size size = draft_board(draft, start, stop);
        size_t lines = 1;
        if (!size.rows) {
            if (lines_only) break;
            start_board(reader, 0);
            const LineKind kind = draft_line(draft, at, stop);
            if (kind == NO_TILES) {
                reader->line++;
                continue;
            }
            if (kind != TILES || !(size = take_grid(draft, &stop, end)).rows ||
                !is_allowed(reader, size, GRID) || !ends_well(draft, size, stop + 1, end))
                break;
            lines = size.rows;
        } else if (!lines_only && !is_sure(reader, size, start > at)) {
            break;
        }
        keep_board(reader, size);
        reader->line += lines;
    }
    return (size_t)(at - text.bytes);
}

/* The fast path of boggle/formats/boards/text_form.py. */
#include "read_boards.h"

enum { MOST_TITLE_WORD = 16, LABEL_LETTERS = 9 };

static At line_end(At at, At end) { return memchr(at, '\n', (size_t)(end - at)); }
static bool is_capital(uint8_t byte) { return (uint8_t)(byte - 'A') < 26; }

static bool is_long_word(At at) {
    size_t letters = 0;
    while (is_capital(at[letters] & 0xDF)) letters++;
    return letters > MOST_TITLE_WORD;
}

/* Python warns of a word such as September, which reads as a board. */
static bool may_be_title(At at, At end) {
    while (*at == ' ' || *at == '\t') at++;
    if (end - at < 3 || !is_capital(at[0]) || is_capital(at[1]) || is_capital(at[2])) return false;
    const bool starts_with_word = at[1] >= 'a' && at[2] >= 'a';
    return starts_with_word && !memchr(at, '/', (size_t)(end - at)) && !is_long_word(at);
}

/* Python may warn of a file's first line such as "highscore: 30". */
static bool is_label(At at, At end) {
    if (end - at <= LABEL_LETTERS || at[LABEL_LETTERS] != ':') return false;
    for (size_t i = 0; i < LABEL_LETTERS; i++)
        if (!is_capital(at[i] & 0xDF)) return false;
    return true;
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

size_t read_text_boards(BoardReader *reader, Span text, bool lines_only) {
    Draft *draft = &reader->draft;
    At at = text.bytes, end = at + text.size;
    for (At stop; (stop = line_end(at, end)) && start_board(reader, (size_t)(end - at));
         at = stop + 1) {
        if (!lines_only && may_be_title(at, stop)) break;
        Size size = draft_board(draft, at, stop);
        if (!lines_only && size.rows && !reader->has_met_label && is_label(at, stop)) {
            reader->has_met_label = true;
            break;
        }
        if (!size.rows) {
            if (lines_only) break;
            start_board(reader, 0);
            const LineKind kind = draft_line(draft, at, stop);
            if (kind == NO_TILES) {
                reader->line++;
                continue;
            }
            if (kind != TILES || *at == '_' || !(size = take_grid(draft, &stop, end)).rows) break;
            keep_board(reader, size);
            reader->line += size.rows;
        } else {
            keep_board(reader, size);
            reader->line++;
        }
    }
    return (size_t)(at - text.bytes);
}

/* The fast path of boggle/formats/boards/table_form.py: rows on one line, with every cell there. */
#include "read_boards.h"

static At find(At at, At end, uint8_t byte) {
    At found = memchr(at, byte, (size_t)(end - at));
    return found ? found : end;
}

/* False unless the line splits into the table's cells beyond doubt. */
static bool split_row(At at, At end, const TableShape *shape, Span *board, Span *id) {
    for (size_t column = 0; column < shape->columns; column++) {
        At start = at;
        while (*at == ' ') at++;
        const bool is_quoted = *at == '"';
        if (is_quoted || shape->delimiter == ' ') start = at += is_quoted;
        At stop = find(at, end, is_quoted ? '"' : shape->delimiter);
        while (is_quoted && stop < end && stop[1] == '"') stop = find(stop + 2, end, '"');
        if (is_quoted && stop == end) return false;
        const Span cell = {start, (size_t)(stop - start)};
        if (column == shape->board) *board = cell;
        if (column == shape->id) *id = cell;
        at = stop + is_quoted;
        if (column + 1 < shape->columns ? *at++ != shape->delimiter : at != end) return false;
    }
    return true;
}

static bool read_id(Span *id, const TableShape *shape) {
    if (skip_plain_text(id->bytes) < id->bytes + id->size) return false;
    if (shape->is_results) return !id->size || (*id->bytes != '\'' && *id->bytes != ' ');
    while (id->size && *id->bytes == ' ') id->bytes++, id->size--;
    while (id->size && id->bytes[id->size - 1] == ' ') id->size--;
    return true;
}

/* A comment, a Markdown fence and their like are for Python to tell from a row. */
static bool may_be_remark(At at) {
    while (*at == ' ' || *at == '\t') at++;
    if (*at == '#' || *at == '`' || *at == '/') return true;
    return ((*at < ' ' || *at >= 0x80) && skip_plain_text(at) == at) ||
           !strncmp((const char *)at, "sep=", 4);
}

size_t read_table_boards(BoardReader *reader, Span text, const TableShape *shape) {
    At at = text.bytes, end = at + text.size;
    for (At stop; (stop = find(at, end, '\n')) < end; at = stop + 1, reader->line++) {
        if (at == stop) continue;
        Span board = {at, 0}, id = {at, 0};
        if (may_be_remark(at) || !split_row(at, stop, shape, &board, &id) || !read_id(&id, shape) ||
            !start_board(reader, board.size))
            break;
        const Size size = draft_board(&reader->draft, board.bytes, board.bytes + board.size);
        if (!size.rows || memchr(board.bytes, '#', board.size)) break;
        if (!is_allowed(reader, size, IN_ONE)) break;
        keep_board(reader, size);
        if (shape->id < shape->columns)
            keep_id(reader, shape->is_results && !id.size ? NO_ID : TEXT_ID, id);
    }
    return (size_t)(at - text.bytes);
}

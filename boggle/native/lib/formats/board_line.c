#include "board_line.h"

enum { MOST_NUMBER_DIGITS = 12, LEAST_SPACED_ROWS = 3 };

static const Size NO_SIZE = {0, 0};

/* The next character's tile, or 0. */
static inline TileCode take_tile(Draft *draft, At *at) {
    At next = *at;
    const uint32_t letter = take_utf8(&next, NULL);
    const TileCode tile = letter < KNOWN_CHARACTERS ? draft->tile_of[letter] : 0;
    if (tile == 'u' && letter >= 0x80) draft->may_close_up = false;
    if (tile) *at = next;
    return tile;
}

/* Makes one tile of the letters from `start` on. `goes_on` if bonuses follow. */
static bool join(Draft *draft, TileCode *start, bool goes_on) {
    const size_t letters = (size_t)(draft->out - start);
    if (letters == 2 && start[0] == QU && start[1] == 'u' && !goes_on) return draft->out--, true;
    for (size_t i = 0; i < letters; i++) {
        if (start[i] == BLOCKED || (start[i] == '?' && letters > 1)) return false;
        if (start[i] == draft->tile_of['q']) start[i] = LONE_Q;
        if (goes_on || i + 1 < letters) start[i] |= JOINED;
    }
    return letters && letters <= MAX_LETTERS;
}

/* The "|o" of (e|o), if `first` is the one letter before it. */
static At take_choice(Draft *draft, At at, const TileCode *first) {
    At next = at + 1;
    const TileCode other = *at == '|' && draft->out == first + 1 ? take_tile(draft, &next) : 0;
    if (other && other != *first) *draft->out++ = '|', *draft->out++ = other;
    return other ? next : at;
}

/* One such as ":3w", if it is of that kind. */
static At take_bonus(Draft *draft, At at, TileCode kind) {
    if (at[0] != ':' || at[1] < '2' || at[1] > '4' || (at[2] | 0x20u) != kind) return at;
    *draft->out++ = ':' | JOINED, *draft->out++ = at[1] | JOINED;
    *draft->out++ = at[3] == ':' ? kind | JOINED : kind;
    return at + 3;
}

/* Unspaced tiles. `is_bare` if none stands in parentheses. */
static inline At take_group(Draft *draft, At at, Row *group, bool *is_bare) {
    const uint16_t *tile_of = draft->tile_of;
    *group = (Row){.start = draft->out}, *is_bare = true;
    for (TileCode tile;; group->tiles++) {
        TileCode *out = draft->out;
        At first = at;
        while (*at < 0x80 && (tile = tile_of[*at])) *out++ = tile, at++;
        draft->out = out, group->tiles += (size_t)(at - first);
        if (*at == '(') {
            for (at++; (tile = take_tile(draft, &at));) *draft->out++ = tile;
            at = take_choice(draft, at, out);
            if (!join(draft, out, *at == ':')) return NULL;
            at = take_bonus(draft, take_bonus(draft, at, 'l'), 'w');
            if (*at++ != ')') return NULL;
            *is_bare = draft->may_close_up = false;
        } else if (*at >= 0x80 && (tile = take_tile(draft, &at))) {
            *draft->out++ = tile;
        } else {
            return group->end = draft->out, at;
        }
    }
}

/* Adds to `cells` how many of them end a cell of a table. */
static inline At skip_separators(At at, At end, unsigned *cells) {
    for (; at < end; at++) {
        const bool ends_cell = *at == ',' || *at == ';' || *at == '\t';
        if (!ends_cell && *at != ' ' && *at != '"') break;
        *cells += ends_cell;
    }
    return at;
}

/* What stands between slashes: one group, spaced tiles, or rows with spaces between them. */
static At take_part(Draft *draft, At at, At end, size_t *rows) {
    const size_t first = draft->rows;
    Row spaced = {.start = draft->out, .is_spaced = true};
    for (size_t groups = 0;; groups++) {
        Row group;
        bool is_bare;
        unsigned cells = 0;
        At start = skip_separators(at, end, &cells);
        if (!(at = start < end ? take_group(draft, start, &group, &is_bare) : start)) return NULL;
        if (at == start) break;
        if (cells > (groups ? 1u : 0u)) return NULL; /* an empty cell may be a blocked one */
        if (cells) draft->has_cells = true;
        At next = skip_separators(at, end, &cells);
        const bool is_alone =
            !groups && (next == at || next == end || *next == '/' || *next == '#' || *next == ':' ||
                        (*next >= '0' && *next <= '9'));
        if (is_alone || group.tiles >= LEAST_SPACED_ROWS) {
            if (spaced.tiles || draft->rows == MAX_SIDE) return NULL;
            draft->row[draft->rows++] = group;
        } else {
            if (draft->rows > first ||
                (group.tiles == 2 && !(is_bare && join(draft, group.start, false))))
                return NULL;
            spaced.tiles++;
        }
    }
    if (spaced.tiles) {
        /* Alone, a group of two letters would be two tiles. */
        if (spaced.tiles == 1 || draft->rows == MAX_SIDE) return NULL;
        spaced.end = draft->out;
        draft->row[draft->rows++] = spaced;
    }
    *rows = draft->rows - first;
    return at;
}

/* One whose # cannot be a blocked cell: it stands apart, before a word or a number. */
static bool is_plain_comment(At at, At end, bool follows_tiles) {
    if (end - at < 2 || end - at > 200 || at[1] != ' ') return false;
    if (follows_tiles && at[-1] != ' ' && at[-1] != '\t') return false;
    bool has_word = false;
    for (size_t letters = 0; at < end && (*at == '\t' || (*at >= ' ' && *at < 0x7F)); at++) {
        letters = (uint8_t)((*at | 0x20) - 'a') < 26 ? letters + 1 : 0;
        has_word |= letters > 2 || (*at >= '0' && *at <= '9');
    }
    return at == end && has_word;
}

LineKind draft_line(Draft *draft, At at, At end) {
    size_t rows;
    bool has_slash = false, has_tight_slash = false;
    const At start = at;
    draft->has_cells = false;
    for (;; at++, has_slash = true) {
        if (!(at = take_part(draft, at, end, &rows))) return UNREAD;
        if (at == end || *at != '/') break;
        if (rows != 1) return UNREAD;
        has_tight_slash |= at[-1] != ' ' && at[1] != ' ';
    }
    if (has_slash ? rows > 1 : rows == 2) return UNREAD;
    /* Among spaced tiles, E/O is no end of a row. */
    for (size_t row = 0; has_tight_slash && row < draft->rows; row++)
        if (draft->row[row].is_spaced) return UNREAD;

    unsigned cells = 0;
    const bool has_colon = at < end && *at == ':';
    At digits = has_colon ? skip_separators(at + 1, end, &cells) : at;
    const bool may_number = (rows || has_slash) && (has_colon || memchr(" \t,;\"", at[-1], 5));
    for (at = digits; may_number && at < end && *at >= '0' && *at <= '9';) at++;
    const bool has_number = at > digits;
    draft->has_number = has_number, draft->has_slash = has_slash;
    if ((has_colon && !has_number) || at - digits > MOST_NUMBER_DIGITS) return UNREAD;
    at = skip_separators(at, end, &cells);
    if (at < end && !(*at == '#' && is_plain_comment(at, end, at > start))) return UNREAD;
    return has_slash || rows > 1 ? ROWS : !rows ? NO_TILES : has_number ? TILES_AND_NUMBER : TILES;
}

bool draft_tile(Draft *draft, Span text, bool starts_row) {
    Row group;
    bool is_bare;
    if (take_group(draft, text.bytes, &group, &is_bare) != text.bytes + text.size || !group.tiles ||
        (group.tiles > 1 && !(group.tiles == 2 && is_bare && join(draft, group.start, false))) ||
        (starts_row && draft->rows == MAX_SIDE))
        return false;
    if (starts_row) draft->row[draft->rows++] = (Row){.start = group.start, .is_spaced = true};
    draft->row[draft->rows - 1].end = draft->out, draft->row[draft->rows - 1].tiles++;
    return true;
}

/* Its tiles, with each `qu` as one. */
static size_t closed_up(const Draft *draft, const Row *row) {
    size_t tiles = row->tiles;
    for (const TileCode *at = row->start; !row->is_spaced && at + 1 < row->end; at++)
        tiles -= at[0] == draft->tile_of['q'] && at[1] == 'u';
    return tiles;
}

bool row_fits(const Draft *draft, const Row *row, size_t tiles) {
    return row->tiles == tiles || (draft->may_close_up && closed_up(draft, row) == tiles);
}

/* Gives every row that width, if all can have it. */
static bool settle(Draft *draft, size_t width) {
    bool all_wide = true;
    for (const Row *row = draft->row; row < draft->row + draft->rows; row++) {
        if (!row_fits(draft, row, width)) return false;
        all_wide &= row->tiles == width;
    }
    if (all_wide) return true;
    const TileCode q = draft->tile_of['q'];
    draft->out = draft->row[0].start;
    for (const Row *row = draft->row; row < draft->row + draft->rows; row++)
        for (const TileCode *at = row->start; at < row->end; at++) {
            const TileCode tile = *draft->out++ = *at;
            if (row->tiles == width || tile != q || at + 1 == row->end || at[1] != 'u') continue;
            if (q == QU) at++;
            else draft->out[-1] = LONE_Q | JOINED;
        }
    return true;
}

Size settle_rows(Draft *draft) {
    size_t width = draft->row[0].tiles;
    if (!settle(draft, width) &&
        !(draft->may_close_up && settle(draft, width = closed_up(draft, draft->row))))
        return NO_SIZE;
    return width <= MAX_SIDE ? (Size){(uint32_t)draft->rows, (uint32_t)width} : NO_SIZE;
}

static Size filled_by(size_t tiles, Size given) {
    if (given.rows) return tiles == given.rows * given.columns ? given : NO_SIZE;
    for (uint32_t side = 3; side <= 6; side++)
        if (tiles == side * side) return (Size){side, side};
    return NO_SIZE;
}

Size settle_tiles(Draft *draft) {
    const Size wide = filled_by(draft->row[0].tiles, draft->given);
    if (wide.rows) return wide;
    const size_t tiles = closed_up(draft, draft->row);
    const Size narrow = filled_by(tiles, draft->given);
    return narrow.rows && settle(draft, tiles) ? narrow : NO_SIZE;
}

/* The commonest line is letters and nothing else, and needs none of draft_line's questions. */
static bool draft_letters(Draft *draft, At at, At end) {
    const uint16_t *tile_of = draft->tile_of;
    TileCode *out = draft->out;
    for (TileCode tile; *at < 0x80 && (tile = tile_of[*at]); at++) *out++ = tile;
    if (at != end || out == draft->out) return false;
    draft->row[draft->rows++] = (Row){draft->out, out, (size_t)(out - draft->out), false};
    draft->out = out, draft->has_number = draft->has_slash = draft->has_cells = false;
    return true;
}

Size draft_board(Draft *draft, At at, At end) {
    const LineKind kind = draft_letters(draft, at, end) ? TILES : draft_line(draft, at, end);
    if (kind != ROWS) return kind >= TILES ? settle_tiles(draft) : NO_SIZE;
    const Size size = settle_rows(draft);
    if (draft->has_slash) return size;
    const bool may_be_several = size.rows != size.columns && filled_by(size.columns, NO_SIZE).rows;
    return size.columns < LEAST_SPACED_ROWS || may_be_several ? NO_SIZE : size;
}

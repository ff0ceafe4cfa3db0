/* The fast path of the readers of results, in JSON lines and in CSV. A test holds it to those in
 * boggle/formats/results/. */
#include "json.h"
#include "word_index.h"

enum { MOST_DIGITS = 15, MOST_TIME_DIGITS = 9, MOST_LEVELS = 8 };
enum { NEEDED = 1 << BOARD_CELL | 1 << SCORE_CELL | 1 << COUNT_CELL };

typedef struct {
    Span board;
    uint64_t score, word_count, nanoseconds;
    unsigned has; /* a bit for each role */
    uint32_t *words_end;
} Record;

static At read_time(At at, uint64_t *nanoseconds) {
    at = json_digits(at, MOST_TIME_DIGITS, nanoseconds);
    *nanoseconds *= 1000;
    if (!at || *at != '.') return at;
    At first = ++at;
    for (unsigned worth = 100; worth && (uint8_t)(*at - '0') < 10; worth /= 10)
        *nanoseconds += (*at++ & 15u) * worth;
    return at > first ? at : NULL;
}

static At read_number(At at, Role role, Record *record) {
    if (role == TIME_CELL) return read_time(at, &record->nanoseconds);
    return json_digits(at, MOST_DIGITS, role == SCORE_CELL ? &record->score : &record->word_count);
}

static At read_json_words(At at, At end, WordIndex *index, Record *record) {
    uint32_t *out = record->words_end;
    if (!(at = skip_mark(at, '[')) || at >= end) return NULL;
    if (*at == ']') return at + 1;
    while (*at++ == '"') {
        if ((*out++ = take_word(index, &at, end, '"')) == NO_WORD || at == end) return NULL;
        if (*++at == ']') return record->words_end = out, at + 1;
        if (*at++ != ',') return NULL;
        if (__builtin_expect(*at == ' ', 0)) at++;
    }
    return NULL;
}

static Role role_of(Span key) {
    return span_is(key, "board")        ? BOARD_CELL
           : span_is(key, "score")      ? SCORE_CELL
           : span_is(key, "word_count") ? COUNT_CELL
           : span_is(key, "solve_us")   ? TIME_CELL
           : span_is(key, "words")      ? WORDS_CELL
                                        : OTHER_CELL;
}

static bool read_json(At at, At end, WordIndex *index, Record *record) {
    while (*at == ' ' || *at == '\t') at++;
    if (*at != '{') return false;
    for (at = skip_spaces(at + 1);; at = skip_spaces(at + 1)) {
        Span key;
        if (!(at = skip_mark(json_plain_string(at, &key), ':'))) return false;
        const Role role = role_of(key);
        if (role != OTHER_CELL && record->has >> role & 1) return false;
        record->has |= 1u << role;
        at = skip_spaces(role == OTHER_CELL   ? json_skip_value(at, MOST_LEVELS)
                         : role == BOARD_CELL ? json_plain_string(at, &record->board)
                         : role == WORDS_CELL ? read_json_words(at, end, index, record)
                                              : read_number(at, role, record));
        if (!at || at >= end) return false;
        if (*at != ',') return *at == '}' && skip_spaces(at + 1) >= end;
    }
}

static bool read_cell(At at, At end, Role role, WordIndex *index, Record *record) {
    if (at == end || role == OTHER_CELL) return true;
    record->has |= 1u << role;
    if (role == BOARD_CELL) {
        record->board = (Span){at, (size_t)(end - at)};
        return *at != ' ' && end[-1] != ' ' && skip_plain_text(at) >= end;
    }
    if (role != WORDS_CELL) return read_number(at, role, record) == end;
    uint32_t *out = record->words_end;
    do
        if ((*out++ = take_word(index, &at, end, ' ')) == NO_WORD) return false;
    while (at++ < end);
    record->words_end = out;
    return true;
}

static At find(At at, At end, uint8_t byte) {
    At found = memchr(at, byte, (size_t)(end - at));
    return found ? found : end;
}

static bool read_csv(At at, At end, Span roles, uint8_t delimiter, WordIndex *index,
                     Record *record) {
    bool lists_words = false;
    for (size_t column = 0; column < roles.size; column++) {
        const bool is_quoted = *at == '"';
        At stop = find(at += is_quoted, end, is_quoted ? '"' : delimiter);
        while (is_quoted && stop < end && stop[1] == '"') stop = find(stop + 2, end, '"');
        if (is_quoted ? stop == end : *at == ' ') return false;
        if (!read_cell(at, stop, roles.bytes[column], index, record)) return false;
        lists_words |= roles.bytes[column] == WORDS_CELL;
        at = stop + is_quoted;
        if (column + 1 < roles.size ? *at++ != delimiter : at != end) return false;
    }
    if (lists_words && !record->word_count) record->has |= 1 << WORDS_CELL;
    return true;
}

/* A row goes on over lines while one of its quoted cells is open. */
static At end_of_row(At at, At end, uint8_t delimiter, size_t *lines) {
    bool is_open = false, may_open = true;
    for (; at < end - 1 && (*at != '\n' || is_open); at++) {
        *lines += *at == '\n';
        if (*at == '"' && (is_open || may_open)) is_open = !is_open, may_open = true;
        else may_open = *at == delimiter || (may_open && *at == ' ');
    }
    return at;
}

static void keep(ResultsRead *records, const Record *record) {
    Buffer *column = records->column;
    add_number(column + READ_SCORES, record->score);
    add_number(column + READ_WORD_COUNTS, record->word_count);
    if (record->has >> TIME_CELL & 1) add_number(column + READ_NANOSECONDS, record->nanoseconds);
    buffer_add(column + READ_BOARDS, record->board.bytes, record->board.size);
    add_start(column + READ_BOARD_STARTS, column[READ_BOARDS].size);
    buffer_ends_at(column + READ_WORDS, record->words_end);
    records->with_words += record->has >> WORDS_CELL & 1;
}

void read_results(Span text, Span roles, uint8_t delimiter, WordIndex *index,
                  ResultsRead *records) {
    At const text_end = text.bytes + text.size;
    add_start(records->column + READ_BOARD_STARTS, 0);
    for (At at = text.bytes, end; at < text_end; at = end + 1, records->lines++) {
        end = find(at, text_end, '\n');
        const size_t most_words = (size_t)(end - at) / 2 + roles.size + 1;
        Record record = {
            .words_end = buffer_room(records->column + READ_WORDS, most_words * sizeof(uint32_t))};
        if (!record.words_end) return;
        const bool is_read = roles.size ? read_csv(at, end, roles, delimiter, index, &record)
                                        : read_json(at, end, index, &record);
        if (is_read && (record.has & NEEDED) == NEEDED) {
            keep(records, &record);
            continue;
        }
        add_number(records->column + READ_LEFT, records->lines);
        if (roles.size) end = end_of_row(at, text_end, delimiter, &records->lines);
        add_number(records->column + READ_LEFT, (uint64_t)(at - text.bytes));
        add_number(records->column + READ_LEFT, (uint64_t)(end - text.bytes));
    }
}

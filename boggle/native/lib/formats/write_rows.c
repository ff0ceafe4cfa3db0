/* Writes columns as lines of JSON or CSV. It knows the kinds of field, and no field by name.
 * boggle/formats/results/lines.py is the twin of this. */
#include "../table/table.h"

enum {
    FIELD_ROOM = MAX_LEAD + 64, /* for a lead, a number or brackets, and a vector's overrun */
    WORD_ROOM = 8,              /* beside its text */
    PLACE_ROOM = sizeof "[255,255]," - 1,
    NUMBER_ROOM = sizeof "4294967295," - 1,
    ESCAPE_ROOM = sizeof "\\u0000" - 1,
    FEW_WORDS = 1024,
    NEAR_PLACE = sizeof "[0,0]," - 1,
    SHORT_PATH_BYTES = 8 * NEAR_PLACE,
    GROUP = 8,
    WORDS_AHEAD = 64,
    FEW_PLACES = 8192,
    AHEAD = 1024, /* bytes; a batch does not fit in the cache */
};

#define PUT(out, literal) ((uint8_t *)memcpy(out, literal, sizeof literal - 1) + sizeof literal - 1)

static uint8_t *put_span(uint8_t *out, Span span) {
    if (span.size) memcpy(out, span.bytes, span.size);
    return out + span.size;
}

static inline uint8_t *put_number(uint8_t *out, uint64_t number) {
    if (number < 10000) { /* four digits, less the leading zeros, without a branch */
        const uint32_t n = (uint32_t)number, zeros = (unsigned)(n < 10) + (n < 100) + (n < 1000);
        const uint32_t pairs = n / 100 | n % 100 << 16, tens = pairs * 103 >> 10 & 0x000F000F;
        const uint32_t text = (tens | (pairs - tens * 10) << 8 | 0x30303030) >> 8 * zeros;
        return (uint8_t *)memcpy(out, &text, sizeof text) + 4 - zeros;
    }
    unsigned digits = 5;
    for (uint64_t rest = number; rest >= 100000; rest /= 10) digits++;
    for (unsigned i = digits; i--; number /= 10) out[i] = (uint8_t)('0' + number % 10);
    return out + digits;
}

static uint8_t *put_microseconds(uint8_t *out, uint64_t nanoseconds) {
    out = put_number(out, nanoseconds / 1000);
    *out++ = '.';
    *out++ = (uint8_t)('0' + nanoseconds / 100 % 10);
    *out++ = (uint8_t)('0' + nanoseconds / 10 % 10);
    return out;
}

/* Writes "word", with its quotes and comma; or with another byte for the opening quote. */
static inline uint8_t *put_word(uint8_t *out, const uint8_t *entry, uint8_t opening) {
    size_t size = entry[0] + 4u;
    /* The size becomes the opening in a register, which spares a store. */
    typedef uint8_t Slot __attribute__((vector_size(SLOT_BYTES)));
    Slot slot;
    memcpy(&slot, entry, sizeof slot);
    slot = (slot & ~(Slot){0xFF}) | (Slot){opening};
    memcpy(out, &slot, sizeof slot);
    if (__builtin_expect(size > SLOT_BYTES, 0))
        for (size_t at = SLOT_BYTES; at < size; at += SLOT_BYTES)
            memcpy(out + at, entry + at, SLOT_BYTES);
    return out + size;
}

/* Turns the comma behind the last of `count` items into `bracket`. */
static uint8_t *close_list(uint8_t *out, size_t count, uint8_t bracket) {
    out -= count > 0;
    *out = bracket;
    return out + 1;
}

typedef struct {
    const uint8_t *text; /* the table's */
    const uint32_t *number;
    size_t count, in_reach; /* with those of later rows */
} Words;

static inline const uint8_t *entry_of(Words words, size_t i) {
    return words.text + (size_t)words.number[i] * SLOT_BYTES;
}

static Words words_of(const Field *field, size_t row, const Table *table) {
    const Start *starts = field->column[0];
    return (Words){table->text, (const uint32_t *)field->column[1] + starts[row],
                   (size_t)(starts[row + 1] - starts[row]), field->items[1] - (size_t)starts[row]};
}

/* Each word takes `shorter` bytes less than put_word writes. */
static inline uint8_t *put_words(uint8_t *out, Words words, uint8_t opening, size_t shorter) {
    size_t i = 0;
    for (; i + GROUP <= words.count && i + GROUP + WORDS_AHEAD <= words.in_reach; i += GROUP) {
        __builtin_prefetch(out + AHEAD, 1, 0);
        __builtin_prefetch(words.number + i + AHEAD / sizeof *words.number);
#pragma GCC unroll 8
        for (size_t j = 0; j < GROUP; j++) {
            __builtin_prefetch(entry_of(words, i + j + WORDS_AHEAD));
            out = put_word(out, entry_of(words, i + j), opening) - shorter;
        }
    }
    for (; i < words.count; i++) out = put_word(out, entry_of(words, i), opening) - shorter;
    return out;
}

static uint8_t *put_json_words(uint8_t *out, Words words) {
    return close_list(put_words(PUT(out, "["), words, '"', 0), words.count, ']');
}

/* The first word's space falls on the last byte of the lead, which is put back. */
static uint8_t *put_csv_words(uint8_t *out, Words words) {
    uint8_t *first = out - 1, kept = *first;
    out = put_words(out - (words.count > 0), words, ' ', sizeof "\"," - 1);
    *first = kept;
    return out;
}

static size_t items_in(const Field *field, size_t row) {
    const Start *starts = field->column[0];
    return (size_t)(starts[row + 1] - starts[row]);
}

/* A JSON array; for CSV, with spaces between the numbers. */
static uint8_t *put_numbers(uint8_t *out, const Field *field, size_t row, bool csv) {
    const Start *starts = field->column[0];
    const uint32_t *number = (const uint32_t *)field->column[1] + starts[row];
    const size_t count = items_in(field, row);
    if (!csv) *out++ = '[';
    for (size_t i = 0; i < count; i++) {
        out = put_number(out, number[i]);
        *out++ = csv ? ' ' : ',';
    }
    return csv ? out - (count > 0) : close_list(out, count, ']');
}

/* Writes [row,column], for each place, where every number has one digit. */
static bool put_near_places(uint8_t *restrict out, const uint16_t *place, size_t count) {
    uint8_t farthest = 0;
    for (size_t i = 0; i < 2 * count; i++) {
        const uint8_t side = ((const uint8_t *)place)[i];
        farthest = side > farthest ? side : farthest;
    }
    uint64_t zeros;
    memcpy(&zeros, "[0,0],\0", sizeof zeros);
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        const uint64_t text = zeros + (place[i] * 0x10100u & 0xFF00FF00); /* to bytes 1 and 3 */
        memcpy(out + i * NEAR_PLACE, &text, sizeof text);
    }
    return farthest < 10;
}

static uint8_t *put_places(uint8_t *out, const uint16_t *place, size_t count) {
    for (size_t i = 0; i < count; i++) {
        out = put_number(PUT(out, "["), place[i] & 0xFF);
        out = PUT(put_number(PUT(out, ","), place[i] >> 8), "],");
    }
    return out;
}

/* A JSON object; for CSV, in a quoted cell. A board's places are written in one run first, and
 * each short path is then copied in full and cut, so that no branch depends on its length. */
static uint8_t *put_paths(uint8_t *out, Words words, const Start *starts, const uint16_t *places,
                          bool csv) {
    uint8_t near[FEW_PLACES * NEAR_PLACE + SHORT_PATH_BYTES];
    const size_t first = (size_t)starts[0], count = (size_t)starts[words.count] - first;
    const bool is_near = count <= FEW_PLACES && put_near_places(near, places + first, count);
    out = csv ? PUT(out, "\"{") : PUT(out, "{");
    for (size_t i = 0; i < words.count; i++) {
        const size_t start = (size_t)starts[i], tiles = (size_t)starts[i + 1] - start;
        if (csv) out = PUT(put_word(PUT(out, "\""), entry_of(words, i), '"') - 1, "\":[");
        else out = PUT(put_word(out, entry_of(words, i), '"') - 1, ":[");
        if (is_near && tiles * NEAR_PLACE <= SHORT_PATH_BYTES) {
            memcpy(out, near + (start - first) * NEAR_PLACE, SHORT_PATH_BYTES);
            out += tiles * NEAR_PLACE;
        } else {
            out = put_places(out, places + start, tiles);
        }
        __builtin_prefetch(out + AHEAD, 1);
        out = PUT(out - 1, "],");
    }
    out = close_list(out, words.count, '}');
    return csv ? PUT(out, "\"") : out;
}

static uint8_t *put_escape(uint8_t *out, uint32_t unit) {
    out = PUT(out, "\\u");
    for (unsigned shift = 16; shift;)
        *out++ = (uint8_t) "0123456789abcdef"[unit >> (shift -= 4) & 15];
    return out;
}

/* As Python's json writes a string: in ASCII. */
static uint8_t *put_json_text(uint8_t *out, Span text) {
    static const char shorthand[128] = {['"'] = '"',  ['\\'] = '\\', ['\b'] = 'b', ['\f'] = 'f',
                                        ['\n'] = 'n', ['\r'] = 'r',  ['\t'] = 't'};
    *out++ = '"';
    for (const uint8_t *at = text.bytes, *end = at + text.size; at < end;) {
        const uint32_t letter = take_utf8(&at, end), above = letter - 0x10000;
        if (letter < 0x80 && shorthand[letter]) *out++ = '\\', *out++ = (uint8_t)shorthand[letter];
        else if (letter >= ' ' && letter <= '~') *out++ = (uint8_t)letter;
        else if (letter < 0x10000) out = put_escape(out, letter);
        else out = put_escape(put_escape(out, 0xD800 + (above >> 10)), 0xDC00 + (above & 0x3FF));
    }
    return PUT(out, "\"");
}

static bool opens_as_formula(Span text) {
    size_t at = 0;
    while (at < text.size && (text.bytes[at] == ' ' || text.bytes[at] == '\'')) at++;
    return at < text.size && memchr("=+-@\t\r\n", text.bytes[at], 7);
}

static uint8_t *put_csv_text(uint8_t *out, Span text, bool guarded) {
    *out++ = '"';
    if (guarded && opens_as_formula(text)) *out++ = '\'';
    for (size_t i = 0; i < text.size; i++)
        if ((*out++ = text.bytes[i]) == '"') *out++ = '"';
    return PUT(out, "\"");
}

static Span text_of(const Field *field, size_t row) {
    const Start *starts = field->column[0];
    return (Span){(const uint8_t *)field->column[1] + starts[row],
                  (size_t)(starts[row + 1] - starts[row])};
}

static size_t room_for_words(Words words) {
    /* The worst case is quick to work out, but too much to ask for very many words. */
    if (words.count <= FEW_WORDS) return words.count * (MAX_WORD_BYTES + WORD_ROOM);
    size_t room = 0;
    for (size_t i = 0; i < words.count; i++) room += entry_of(words, i)[0] + 1u + WORD_ROOM;
    return room;
}

static const Start *path_starts_of(const Field *field, size_t row) {
    return (const Start *)field->column[2] + ((const Start *)field->column[0])[row];
}

static size_t room_for(const Field *field, size_t row, const Table *table) {
    if (field->kind == TEXTS || field->kind == IDS) return text_of(field, row).size * ESCAPE_ROOM;
    if (field->kind == NUMBER_LISTS) return items_in(field, row) * NUMBER_ROOM;
    if (field->kind != WORD_LISTS && field->kind != PATH_LISTS) return 0;
    const size_t room = room_for_words(words_of(field, row, table));
    if (field->kind == WORD_LISTS) return room;
    return room +
           (size_t)(*path_starts_of(field, row + 1) - *path_starts_of(field, row)) * PLACE_ROOM;
}

static uint8_t *put_field(uint8_t *out, const Field *field, size_t row, const Table *table,
                          bool csv) {
    const uint64_t *numbers = field->column[0];
    uint8_t *const before = out;
    memcpy(out, field->lead, MAX_LEAD);
    out += field->lead_size;
    switch (field->kind) {
    case COUNTING:
        return put_number(out, numbers[0] + row);
    case NUMBERS:
        return put_number(out, numbers[row]);
    case TIMES:
        return put_microseconds(out, numbers[row]);
    case TEXTS:
        if (csv) return put_span(out, text_of(field, row));
        return PUT(put_span(PUT(out, "\""), text_of(field, row)), "\"");
    case IDS: {
        const IdKind kind = ((const uint8_t *)field->column[2])[row];
        if (csv) return put_csv_text(out, text_of(field, row), kind == TEXT_ID);
        if (kind < TEXT_ID) return kind == NO_ID ? before : PUT(out, "null");
        return (kind == TEXT_ID ? put_json_text : put_span)(out, text_of(field, row));
    }
    case WORD_LISTS:
        return (csv ? put_csv_words : put_json_words)(out, words_of(field, row, table));
    case NUMBER_LISTS:
        return put_numbers(out, field, row, csv);
    default:
        return put_paths(out, words_of(field, row, table), path_starts_of(field, row),
                         field->column[3], csv);
    }
}

void write_rows(const Rows *rows, const Table *table, Buffer *text) {
    const Field *const end = rows->field + rows->fields;
    for (size_t row = 0; row < rows->rows; row++) {
        size_t room = rows->fields * FIELD_ROOM + rows->ending.size;
        for (const Field *field = rows->field; field < end; field++)
            room += room_for(field, row, table);
        uint8_t *out = buffer_room(text, room);
        if (!out) return;
        for (const Field *field = rows->field; field < end; field++)
            out = put_field(out, field, row, table, rows->csv);
        buffer_ends_at(text, put_span(out, rows->ending));
    }
}

#include "table.h"

static bool nodes_stay_inside(const uint32_t *nodes, size_t fields, uint32_t slots) {
    /* The vector kernels read a node as 16 bytes, so one more node must follow any child. */
    const uint32_t last_base = (uint32_t)(fields - (CODES + 1) * NODE_FIELDS);
    uint32_t bad = 0;
    for (size_t at = 0; at < fields; at += NODE_FIELDS) {
        uint32_t base = nodes[at + NODE_BASE], word = nodes[at + NODE_WORD];
        bad |= (base > last_base) | (base % NODE_FIELDS != 0);
        bad |= ((word & SLOT_MASK) >= slots) | (word >> LENGTH_SHIFT > MAX_LETTERS);
    }
    return !bad;
}

static bool read_letters(Table *table, Span letters) {
    if (letters.size % sizeof(TileCode) || letters.size / sizeof(TileCode) > NO_LETTER)
        return false;
    memcpy(table->tile, letters.bytes, letters.size);
    table->codes = (unsigned)(letters.size / sizeof(TileCode));
    memset(table->tile_code, table->complete ? NO_LETTER : UNCODED, sizeof table->tile_code);
    for (uint8_t code = 0; code < table->codes; code++)
        if (table->tile[code] < TABLED_TILES) table->tile_code[table->tile[code]] = code;
    table->tile_code[BLOCKED] = NO_LETTER;
    table->tile_code[ANY_LETTER] = UNCODED;
    return true;
}

/* Returns NULL, or what is wrong. */
static const char *fill_table(Table *table, Span nodes, Span text, Span letters, bool complete) {
    size_t fields = nodes.size / sizeof(uint32_t);
    if ((uintptr_t)nodes.bytes % sizeof(uint32_t) ||
        nodes.size % (NODE_FIELDS * sizeof(uint32_t)) || fields < PAIR_FIELDS + NODE_FIELDS ||
        fields > INT32_MAX)
        return "its walk table has an impossible size";
    if (text.size <= TEXT_PADDING || text.size % SLOT_BYTES ||
        (text.size - TEXT_PADDING) / SLOT_BYTES > SLOT_MASK)
        return "its word text has an impossible size";

    table->nodes = (const uint32_t *)(const void *)nodes.bytes;
    table->fields = fields;
    table->text = text.bytes;
    table->slots = (uint32_t)((text.size - TEXT_PADDING) / SLOT_BYTES);
    table->complete = complete;
    if (!nodes_stay_inside(table->nodes, fields, table->slots))
        return "its walk table points outside itself";
    for (unsigned field = 0; field < CODES * NODE_FIELDS; field++) /* spare lanes end there */
        if (table->nodes[EMPTY_ROW + field]) return "its walk table has no empty row";
    return read_letters(table, letters) ? NULL : "its alphabet is malformed";
}

Table *table_new(Span nodes, Span text, Span letters, bool complete, const char **fault) {
    Table *table = calloc(1, sizeof *table);
    *fault = table ? fill_table(table, nodes, text, letters, complete) : NULL;
    return *fault ? free(table), NULL : table;
}

void table_free(Table *table) { free(table); }

uint32_t table_slots(const Table *table) { return table->slots; }

void table_list_words(const Table *table, Buffer *words) {
    for (uint32_t slot = 0; slot < table->slots; slot = table_next_slot(table, slot))
        buffer_add(words, &slot, sizeof slot);
}

bool words_are_sound(const Table *table, const uint32_t *words, size_t count) {
    int wrong = 0;
    for (size_t i = 0; i < count; i++) wrong |= words[i] >= table->slots;
    return !wrong;
}

uint8_t table_code(const Table *table, TileCode tile) {
    if (tile < TABLED_TILES) return table->tile_code[tile];
    for (uint8_t code = 0; code < table->codes; code++)
        if (table->tile[code] == tile) return code;
    return table->complete ? NO_LETTER : UNCODED;
}

void table_mark(const Table *table, Span words, uint8_t value, uint8_t *column) {
    const uint8_t *at = words.bytes, *end = at + words.size, *stop;
    for (uint32_t slot = 0; (stop = memchr(at, '\n', (size_t)(end - at))); at = stop + 1) {
        const size_t size = (size_t)(stop - at);
        for (; slot < table->slots; slot = table_next_slot(table, slot)) {
            const Span word = table_word(table, slot);
            const int order = memcmp(word.bytes, at, word.size < size ? word.size : size);
            if (!order && word.size == size) column[slot] = value;
            if (order > 0 || (!order && word.size >= size)) break;
        }
    }
}

Span table_spell(const Table *table, uint32_t word) { return table_word(table, word); }

void table_spell_all(const Table *table, const uint32_t *words, size_t count, Buffer *starts,
                     Buffer *text) {
    size_t size = 0;
    for (size_t i = 0; i < count; i++) size += table_word(table, words[i]).size;
    Start *start = buffer_room(starts, (count + 1) * sizeof *start);
    uint8_t *out = buffer_room(text, size + SLOT_BYTES);
    if ((text->failed |= size > INT32_MAX) || !start) return;
    size = 0;
    for (size_t i = 0; i < count; i++) {
        const Span word = table_word(table, words[i]);
        start[i] = (Start)size;
        for (size_t at = 0; at < word.size; at += SLOT_BYTES)
            memcpy(out + size + at, word.bytes + at, SLOT_BYTES);
        size += word.size;
    }
    start[count] = (Start)size;
    starts->size = (count + 1) * sizeof *start, text->size = size;
}

#include "table.h"

#include <string.h>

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
    const uint8_t *at = letters.bytes, *end = at + letters.size;
    for (table->codes = 0; at < end; table->codes++) {
        const uint8_t *space = memchr(at, ' ', (size_t)(end - at));
        if (!space || table->codes == NO_LETTER) return false;
        table->letter[table->codes] = (Span){at, (size_t)(space - at)};
        at = space + 1;
    }
    return true;
}

const char *table_open(Table *table, Span nodes, Span text, Span letters, bool complete) {
    size_t fields = nodes.size / sizeof(uint32_t);
    if ((uintptr_t)nodes.bytes % sizeof(uint32_t) ||
        nodes.size % (NODE_FIELDS * sizeof(uint32_t)) || fields < PAIR_FIELDS + NODE_FIELDS ||
        fields > INT32_MAX)
        return "its walk table has an impossible size";
    if (text.size <= TEXT_PADDING || text.size % SLOT_BYTES ||
        (text.size - TEXT_PADDING) / SLOT_BYTES > SLOT_MASK)
        return "its word text has an impossible size";

    table->nodes = (const uint32_t *)(const void *)nodes.bytes;
    table->text = text.bytes;
    table->slots = (uint32_t)((text.size - TEXT_PADDING) / SLOT_BYTES);
    table->complete = complete;
    if (!nodes_stay_inside(table->nodes, fields, table->slots))
        return "its walk table points outside itself";
    for (unsigned field = 0; field < CODES * NODE_FIELDS; field++) /* spare lanes end there */
        if (table->nodes[EMPTY_ROW + field]) return "its walk table has no empty row";
    if (!read_letters(table, letters)) return "its alphabet is malformed";

    memset(table->face_code, UNCODED, sizeof table->face_code);
    for (uint8_t face = 'a'; face <= 'z'; face++)
        table->face_code[face] = (uint8_t)table_code(table, (Span){&face, 1});
    table->face_code['q'] = (uint8_t)table_code(table, (Span){(const uint8_t *)"qu", 2});
    table->face_code['.'] = NO_LETTER;
    return NULL;
}

unsigned table_code(const Table *table, Span letter) {
    for (unsigned code = 0; code < table->codes; code++)
        if (table->letter[code].size == letter.size &&
            !memcmp(table->letter[code].bytes, letter.bytes, letter.size))
            return code;
    return table->complete ? NO_LETTER : UNCODED;
}

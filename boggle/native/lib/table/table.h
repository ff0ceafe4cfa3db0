/* The walk table of a dictionary artifact, as the kernels see it.
 * build.c writes it and docs/artifact.md describes it. */
#ifndef BOGGLE_TABLE_H
#define BOGGLE_TABLE_H

#include "../base/boards.h"

enum {
    CODE_BITS = 5,
    CODES = 1 << CODE_BITS, /* letter codes; each has a bit in a node's mask */
    NO_LETTER = 31,         /* the code of a cell that no word can use */
    NODE_FIELDS = 3,        /* a node is three 32-bit fields: */
    NODE_MASK = 0,          /*   the codes of its children */
    NODE_BASE = 1,          /*   the child for code c starts at field base + 3c */
    NODE_WORD = 2,          /*   letters << 24 | slot, or 0 if no word ends here */
    LENGTH_SHIFT = 24,
    SLOT_MASK = (1 << LENGTH_SHIFT) - 1,
    SLOT_BYTES = 16, /* a word's text starts at a multiple of this */
    MAX_WORD_BYTES = 256,
    TEXT_PADDING = 272, /* zeros behind the last slot: the longest entry fits in them */
    /* The table opens with a node for every pair of codes. Row NO_LETTER is empty. */
    PAIR_FIELDS = CODES * CODES * NODE_FIELDS,
    EMPTY_ROW = NO_LETTER * CODES * NODE_FIELDS,
};

enum { TABLED_TILES = 0x800 }; /* the alphabets from Latin to Arabic */

struct Table {
    const uint32_t *nodes;
    const uint8_t *text;
    size_t fields; /* in `nodes` */
    uint32_t slots;
    unsigned codes;                  /* how many codes are in use */
    bool complete;                   /* every letter of every word has a code */
    TileCode tile[CODES];            /* what each code stands for */
    uint8_t tile_code[TABLED_TILES]; /* table_code of the first tiles */
};

enum { UNCODED = 0x80, ANY_LETTER = '?' };

/* The code of a tile of one letter, or Qu; NO_LETTER if no word has it; else UNCODED. */
uint8_t table_code(const Table *table, TileCode tile);

/* `slot` may be a whole NODE_WORD.
 * A slot holds: the word's size in bytes less one, the word, a quote, a comma. */
static inline const uint8_t *table_entry(const Table *table, uint32_t slot) {
    return table->text + (size_t)(slot & SLOT_MASK) * SLOT_BYTES;
}

static inline Span table_word(const Table *table, uint32_t slot) {
    const uint8_t *entry = table_entry(table, slot);
    return (Span){entry + 1, entry[0] + 1u};
}

static inline uint32_t table_next_slot(const Table *table, uint32_t slot) {
    return slot + (table_entry(table, slot)[0] + 4u + SLOT_BYTES - 1) / SLOT_BYTES;
}

#endif

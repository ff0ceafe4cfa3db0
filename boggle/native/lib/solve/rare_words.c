#include "rare_words.h"

#include "../table/trie.h"

enum { MOST_WORDS = 1 << 18 }; /* each thread has a table of its own */

typedef struct {
    RareWords *rare;
    Buffer words, codes, nodes;
    uint8_t q, u, qu;
} Builder;

static unsigned letters_of(const RareWord *word) { return word->word >> LENGTH_SHIFT; }

uint8_t rare_words_code(const RareWords *rare, TileCode tile) {
    const uint8_t own = table_code(&rare->table, tile);
    if (own != UNCODED) return own;
    for (uint8_t code = NO_LETTER; tile && code--;)
        if (rare->letters[code] == tile) return code;
    return NO_LETTER;
}

/* The last codes are those of the least frequent letters, so sharing them misleads least. */
static uint8_t share_code(Builder *builder, TileCode letter) {
    TileCode *letters = builder->rare->letters;
    if (letter == LONE_Q || letter == 'u') return NO_LETTER; /* the Qu tile needs their own */
    for (uint8_t code = (uint8_t)builder->rare->table.codes; code--;) {
        if (code == builder->q || code == builder->u || code == builder->qu) continue;
        if (!letters[code]) letters[code] = letter;
        if (letters[code] == letter) return code;
    }
    return NO_LETTER;
}

static bool add_if_rare(Builder *builder, const Table *table, uint32_t slot) {
    const Span word = table_word(table, slot);
    uint8_t codes[MAX_LETTERS];
    uint32_t count = 0;
    bool is_rare = false;
    for (const uint8_t *at = word.bytes, *end = at + word.size; at < end; count++) {
        const uint32_t letter = take_utf8(&at, end);
        const TileCode tile = letter == 'q' ? LONE_Q : letter;
        uint8_t code = table_code(table, tile);
        if (code == UNCODED) is_rare = true, code = share_code(builder, tile);
        if (code == NO_LETTER || count == MAX_LETTERS) return false;
        codes[count] = code;
    }
    if (!is_rare) return true;
    buffer_add(&builder->words, &(RareWord){.word = count << LENGTH_SHIFT | slot},
               sizeof(RareWord));
    buffer_add(&builder->codes, codes, count);
    return builder->words.size <= MOST_WORDS * sizeof(RareWord);
}

static int by_codes(const void *one, const void *other) {
    const RareWord *a = one, *b = other;
    const unsigned in_a = letters_of(a), in_b = letters_of(b);
    const int order = memcmp(a->codes, b->codes, in_a < in_b ? in_a : in_b);
    return order ? order : (int)in_a - (int)in_b;
}

/* The words are sorted. With no odds given, the nodes are placed in that order. */
static Buffer nodes_for(const Builder *builder, RareWord *words, uint32_t count) {
    Trie trie = {.q = builder->q, .u = builder->u, .qu = builder->qu};
    for (uint32_t i = 0; i < count; i++) {
        const unsigned letters = letters_of(words + i);
        if (i && !by_codes(words + i - 1, words + i)) words[i - 1].next_is_alike = true;
        else trie_add(&trie, words[i].codes, letters, letters << LENGTH_SHIFT | i);
    }
    return trie_lay_out(&trie);
}

static bool build(Builder *builder, const Table *table) {
    for (uint32_t slot = 0; slot < table->slots; slot = table_next_slot(table, slot))
        if (!add_if_rare(builder, table, slot)) return false;
    const size_t count = builder->words.size / sizeof(RareWord);
    if (!count || builder->words.failed || builder->codes.failed) return false;
    RareWord *words = builder->rare->words = (void *)builder->words.bytes;
    for (size_t i = 0, at = 0; i < count; at += letters_of(words + i++))
        words[i].codes = builder->codes.bytes + at;
    qsort(words, count, sizeof *words, by_codes);
    builder->nodes = nodes_for(builder, words, (uint32_t)count);
    return !builder->nodes.failed;
}

RareWords *rare_words_new(const Table *table) {
    RareWords *rare = calloc(1, sizeof *rare);
    if (!rare) return NULL;
    rare->table = *table;
    Builder builder = {.rare = rare,
                       .q = table_code(table, LONE_Q),
                       .u = table_code(table, 'u'),
                       .qu = table_code(table, QU)};
    const bool built = build(&builder, table);
    free(builder.codes.bytes);
    rare->words = (void *)builder.words.bytes;
    rare->table.nodes = (void *)builder.nodes.bytes;
    rare->table.fields = builder.nodes.size / sizeof(uint32_t);
    return built ? rare : (rare_words_free(rare), NULL);
}

void rare_words_free(RareWords *rare) {
    if (!rare) return;
    free((void *)rare->table.nodes);
    free(rare->words);
    free(rare);
}

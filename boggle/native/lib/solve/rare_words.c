#include "rare_words.h"

enum { MOST_WORDS = 1 << 18 };        /* each thread has a table of its own */
enum { LOOK_BACK = 2 * CODES };       /* how many places the packer searches for holes */
enum { FIRST_PLACE = CODES * CODES }; /* behind the rows of pairs */

typedef struct {
    uint32_t mask, base, word;
} Node;

typedef struct {
    RareWords *rare;
    Buffer words, codes, nodes;
    size_t places; /* in use; `nodes` has more, all zeros */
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

static Node *node_at(const Builder *builder, uint32_t base, unsigned code) {
    return (Node *)(void *)builder->nodes.bytes + base / NODE_FIELDS + code;
}

/* Keeps room for a row of children at any place in use, and for the node that a vector overreads.
 */
static bool make_room(Builder *builder) {
    static const Node zeros[CODES];
    while (!builder->nodes.failed &&
           builder->nodes.size < (builder->places + CODES + 1) * sizeof(Node))
        buffer_add(&builder->nodes, zeros, sizeof zeros);
    return !builder->nodes.failed;
}

static bool fits(const Node *row, uint32_t mask) {
    for (; mask; mask &= mask - 1) {
        const Node *place = row + __builtin_ctz(mask);
        if (place->mask || place->word) return false;
    }
    return true;
}

/* Returns the base of the children. */
static uint32_t place_children(Builder *builder, const Node children[CODES], uint32_t mask) {
    const size_t places = builder->places;
    size_t place = places > FIRST_PLACE + LOOK_BACK ? places - LOOK_BACK : FIRST_PLACE;
    Node *nodes = node_at(builder, 0, 0);
    while (!fits(nodes + place, mask)) place++;
    for (; mask; mask &= mask - 1) {
        const unsigned code = (unsigned)__builtin_ctz(mask);
        nodes[place + code] = children[code];
        if (place + code >= builder->places) builder->places = place + code + 1;
    }
    return (uint32_t)place * NODE_FIELDS;
}

/* The node of the words from `at` up to `end`, which have their first `depth` codes in common. */
static Node build_node(Builder *builder, RareWord *at, const RareWord *end, unsigned depth) {
    Node node = {0}, children[CODES];
    for (; at < end && letters_of(at) == depth; at++) {
        if (node.word) at[-1].next_is_alike = true;
        else node.word = depth << LENGTH_SHIFT | (uint32_t)(at - builder->rare->words);
    }
    while (at < end) {
        RareWord *const first = at;
        const uint8_t code = first->codes[depth];
        while (at < end && at->codes[depth] == code) at++;
        const Node child = children[code] = build_node(builder, first, at, depth + 1);
        node.mask |= 1u << code;
        /* The Qu tile is a letter of its own, whose node is a copy of the one two steps down. */
        if (code == builder->q && builder->qu < NO_LETTER && builder->u < NO_LETTER &&
            child.mask >> builder->u & 1) {
            children[builder->qu] = *node_at(builder, child.base, builder->u);
            node.mask |= 1u << builder->qu;
        }
    }
    if (!node.mask || !make_room(builder)) return (Node){.word = node.word};
    node.base = place_children(builder, children, node.mask);
    return node;
}

static void fill_pairs(Builder *builder, Node root) {
    for (unsigned first = 0; first < NO_LETTER; first++) {
        if (!(root.mask >> first & 1)) continue;
        const Node node = *node_at(builder, root.base, first);
        for (unsigned second = 0; second < NO_LETTER; second++)
            if (node.mask >> second & 1)
                *node_at(builder, 0, first * CODES + second) = *node_at(builder, node.base, second);
    }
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
    const Node root = build_node(builder, words, words + count, 0);
    if (!make_room(builder)) return false;
    fill_pairs(builder, root);
    return true;
}

RareWords *rare_words_new(const Table *table) {
    RareWords *rare = calloc(1, sizeof *rare);
    if (!rare) return NULL;
    rare->table = *table;
    Builder builder = {.rare = rare,
                       .places = FIRST_PLACE,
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

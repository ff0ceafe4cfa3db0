#include "trie.h"

#include "../base/bytes.h"

enum { WINDOW = 256 }; /* how far back the packer looks for holes */

/* Node 0 is the root, and stands for none. */
typedef struct {
    uint32_t mask, word, parent;
    uint32_t base; /* the place of its children; in a copy, the node that it copies */
    uint8_t code;
} Node;

/* A node of two letters or more that has children. */
typedef struct {
    uint64_t rarity; /* falls as the visits rise */
    uint32_t node, mask;
} Parent;

static Node *nodes_of(const Trie *trie) { return (void *)trie->nodes.bytes; }
static uint32_t node_count(const Trie *trie) { return (uint32_t)(trie->nodes.size / sizeof(Node)); }

/* Returns 0 if memory is short. */
static uint32_t add_node(Trie *trie, uint32_t parent, uint8_t code) {
    const uint32_t node = node_count(trie);
    buffer_add(&trie->nodes, &(Node){.parent = parent, .code = code}, sizeof(Node));
    if (trie->nodes.failed) return 0;
    nodes_of(trie)[parent].mask |= 1u << code;
    return node;
}

static void add_parent(Trie *trie, uint32_t node, double visits) {
    uint64_t bits; /* those of a positive double sort as it does */
    memcpy(&bits, &visits, sizeof bits);
    buffer_add(&trie->parents, &(Parent){.rarity = ~bits, .node = node}, sizeof(Parent));
}

void trie_add(Trie *trie, const uint8_t *codes, unsigned count, uint32_t value) {
    if (!trie->nodes.size) buffer_add(&trie->nodes, &(Node){0}, sizeof(Node));
    trie->path[0].visits = 1;
    unsigned at = 0;
    while (at < trie->depth && at < count && trie->path[at].next_code == codes[at]) at++;
    for (; at < count && !trie->nodes.failed; at++) {
        const uint32_t parent = trie->path[at].node;
        if (at >= 2 && !nodes_of(trie)[parent].mask)
            add_parent(trie, parent, trie->path[at].visits);
        trie->path[at].next_code = codes[at];
        trie->path[at + 1].node = add_node(trie, parent, codes[at]);
        trie->path[at + 1].visits = trie->path[at].visits * trie->odds[codes[at]];
    }
    if (!trie->nodes.failed) nodes_of(trie)[trie->path[count].node].word = value;
    trie->depth = count;
}

/* The Qu tile is a letter of its own, whose node is a copy of the one two steps down.
 * Returns the node of the prefix "qu", or 0. */
static uint32_t add_qu_children(Trie *trie) {
    uint32_t first_qu = 0;
    if (trie->qu >= NO_LETTER) return 0;
    for (uint32_t node = 1, count = node_count(trie); node < count; node++) {
        const Node u = nodes_of(trie)[node];
        if (u.code != trie->u || !u.parent) continue;
        const Node q = nodes_of(trie)[u.parent];
        if (q.code != trie->q) continue;
        const uint32_t copy = add_node(trie, q.parent, trie->qu);
        nodes_of(trie)[copy].base = node;
        if (!q.parent) first_qu = node;
    }
    return first_qu;
}

/* A radix sort, which keeps equals in their order. */
static bool sort_by_rarity(Parent *parents, size_t count) {
    Parent *const spare = calloc(count + 1, sizeof *spare), *from = parents, *to = spare;
    if (!spare) return false;
    for (unsigned shift = 0; shift < 64; shift += 8) {
        size_t starts[257] = {0};
        for (size_t i = 0; i < count; i++) starts[(from[i].rarity >> shift & 255) + 1]++;
        for (unsigned digit = 0; digit < 256; digit++) starts[digit + 1] += starts[digit];
        for (size_t i = 0; i < count; i++) to[starts[from[i].rarity >> shift & 255]++] = from[i];
        Parent *const sorted = to;
        to = from, from = sorted;
    }
    free(spare);
    return true;
}

/* The least offset at which `mask` meets no bit of `taken`. */
static unsigned first_fit(const uint64_t *taken, uint32_t mask) {
    for (unsigned at = 0;; at++) {
        uint64_t clashes = 0;
        for (uint32_t rest = mask; rest; rest &= rest - 1) {
            const int code = __builtin_ctz(rest);
            clashes |= taken[at] >> code | taken[at + 1] << 1 << (63 - code);
        }
        if (~clashes) return 64 * at + (unsigned)__builtin_ctzll(~clashes);
    }
}

/* Gives each parent a base, so that no two children meet at base + code. Often visited parents go
 * first, which packs the nodes that matter into few cache lines. Returns how many places the table
 * has, or 0 if memory is short. */
static size_t place_children(Trie *trie) {
    Node *const nodes = nodes_of(trie);
    Parent *const parents = (void *)trie->parents.bytes;
    const size_t count = trie->parents.size / sizeof *parents;
    for (size_t i = 0; i < count; i++) parents[i].mask = nodes[parents[i].node].mask;
    if (!sort_by_rarity(parents, count)) return 0;

    /* Bit i of `taken` stands for place `start + i`. The rows of pairs come before all others. */
    uint64_t taken[WINDOW / 64 + 2] = {UINT32_MAX};
    size_t start = NO_LETTER * CODES, end = start + CODES;
    for (size_t i = 0; i < count; i++) {
        const uint64_t mask = parents[i].mask;
        const unsigned offset = first_fit(taken, parents[i].mask);
        nodes[parents[i].node].base = (uint32_t)(start + offset);
        taken[offset / 64] |= mask << offset % 64;
        taken[offset / 64 + 1] |= mask >> 1 >> (63 - offset % 64);
        const size_t behind = start + offset + 64 - (unsigned)__builtin_clzll(mask);
        if (behind > end) end = behind;
        if (end - start <= WINDOW) continue;
        start += CODES;
        for (unsigned at = 0; at <= WINDOW / 64; at++)
            taken[at] = taken[at] >> CODES | taken[at + 1] << (64 - CODES);
    }
    return end + CODES + 1; /* a row at the last place, and the node that a vector overreads */
}

static void put_node(uint32_t *fields, size_t place, const Node *node) {
    fields[NODE_FIELDS * place + NODE_MASK] = node->mask;
    fields[NODE_FIELDS * place + NODE_BASE] = NODE_FIELDS * node->base;
    fields[NODE_FIELDS * place + NODE_WORD] = node->word;
}

static void put_nodes(const Trie *trie, uint32_t first_qu, uint32_t *fields) {
    const Node *const nodes = nodes_of(trie);
    for (uint32_t at = 1, count = node_count(trie); at < count; at++) {
        const Node *node = nodes + at, *parent = nodes + node->parent;
        if (!node->parent) continue;
        const Node *source = node->code == trie->qu ? nodes + node->base : node;
        const size_t row = parent->parent ? parent->base : (size_t)CODES * parent->code;
        put_node(fields, row + node->code, source);
        /* "qu" has its children twice: at its base, and in the Qu tile's row of pairs. */
        if (node->parent == first_qu)
            put_node(fields, (size_t)CODES * trie->qu + node->code, source);
    }
}

Buffer trie_lay_out(Trie *trie) {
    const uint32_t first_qu = add_qu_children(trie);
    const size_t places = trie->nodes.failed || trie->parents.failed ? 0 : place_children(trie);
    free(trie->parents.bytes);
    const size_t node_size = NODE_FIELDS * sizeof(uint32_t), size = places * node_size;
    uint32_t *fields = places ? calloc(places, node_size) : NULL;
    if (fields) put_nodes(trie, first_qu, fields);
    free(trie->nodes.bytes);
    return fields ? (Buffer){(void *)fields, size, size, false} : (Buffer){.failed = true};
}

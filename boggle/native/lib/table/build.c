/* Makes a walk table of words. boggle/dictionary/python_table.py is the twin of this. */
#include "../base/bytes.h"
#include "trie.h"

static const double TOUCHING = 4.5; /* about how many ways a path can go on */

typedef struct {
    uint32_t *counts; /* by code point, as are the next */
    uint8_t *codes;
    uint32_t end; /* behind the highest letter */
    uint32_t total;
} Alphabet;

typedef struct {
    uint32_t letter, count;
} Letter;

static bool comes_before(Span one, Span other) {
    const int order = memcmp(one.bytes, other.bytes, one.size < other.size ? one.size : other.size);
    return order ? order < 0 : one.size < other.size;
}

static const char *count_letters(Span word, Alphabet *alphabet) {
    unsigned count = 0;
    for (const uint8_t *at = word.bytes, *end = at + word.size; at < end; count++) {
        const uint32_t letter = take_utf8(&at, end);
        if (letter == NOT_UTF8) return "the words are not UTF-8";
        if (letter < 'a' || (letter > 'z' && letter < 0x80))
            return "a word has a sign that is no lower-case letter";
        if (count == MAX_LETTERS) return "a word is past the limit of 64 letters";
        alphabet->counts[letter]++;
        if (letter >= alphabet->end) alphabet->end = letter + 1;
    }
    alphabet->total += count;
    return count ? NULL : "a line has no word";
}

/* Checks the words, counts their letters and writes the text. Returns NULL, or what is wrong. */
static const char *read_words(Span lines, Alphabet *alphabet, Buffer *text) {
    static const uint8_t zeros[TEXT_PADDING];
    Span previous = {lines.bytes, 0};
    for (size_t at = 0; at < lines.size; at += previous.size + 1) {
        const uint8_t *end = memchr(lines.bytes + at, '\n', lines.size - at);
        if (!end) return "the last word has no newline";
        const Span word = {lines.bytes + at, (size_t)(end - lines.bytes) - at};
        const char *fault = count_letters(word, alphabet);
        if (fault) return fault;
        if (!comes_before(previous, word)) return "the words are not sorted, or one is repeated";
        if (text->size / SLOT_BYTES > SLOT_MASK - TEXT_PADDING)
            return "the words are past the limit of 256 MB of text; use fewer";
        const size_t size = (word.size + 3 + SLOT_BYTES - 1) / SLOT_BYTES * SLOT_BYTES;
        uint8_t *entry = buffer_room(text, size);
        if (!entry) return NULL;
        memset(entry + size - SLOT_BYTES, 0, SLOT_BYTES);
        entry[0] = (uint8_t)(word.size - 1);
        memcpy(entry + 1, word.bytes, word.size);
        memcpy(entry + 1 + word.size, "\",", 2);
        text->size += size, previous = word;
    }
    buffer_add(text, zeros, sizeof zeros);
    return NULL;
}

static int by_count(const void *one, const void *other) {
    const Letter *a = one, *b = other;
    if (a->count != b->count) return a->count > b->count ? -1 : 1;
    return (a->letter > b->letter) - (a->letter < b->letter);
}

/* Q and U get codes, and so do the most frequent of the other letters. */
static void choose_codes(Alphabet *alphabet, Trie *trie, NewTable *table) {
    const uint32_t *counts = alphabet->counts;
    const bool has_qu = counts['q'] && counts['u'];
    const size_t most_others = NO_LETTER - (has_qu ? 3u : counts['q'] || counts['u']);
    Letter chosen[CODES];
    size_t count = 0;
    table->complete = true;
    for (uint32_t letter = 0; letter < alphabet->end; letter++) {
        if (!counts[letter] || letter == 'q' || letter == 'u') continue;
        chosen[count++] = (Letter){letter, counts[letter]};
        if (count <= most_others) continue;
        qsort(chosen, count--, sizeof *chosen, by_count);
        table->complete = false;
    }
    if (counts['q']) chosen[count++] = (Letter){'q', counts['q']};
    if (counts['u']) chosen[count++] = (Letter){'u', counts['u']};
    qsort(chosen, count, sizeof *chosen, by_count);

    memset(alphabet->codes, UNCODED, alphabet->end);
    for (uint8_t code = 0; code < count; code++) {
        const uint32_t letter = chosen[code].letter;
        alphabet->codes[letter] = code;
        trie->odds[code] = TOUCHING * chosen[code].count / alphabet->total;
        buffer_add(&table->letters, &(TileCode){letter == 'q' ? LONE_Q : letter}, sizeof(TileCode));
    }
    if (!has_qu) return;
    trie->q = alphabet->codes['q'], trie->u = alphabet->codes['u'], trie->qu = (uint8_t)count;
    buffer_add(&table->letters, &(TileCode){QU}, sizeof(TileCode));
}

/* A word with a letter that has no code gets no nodes. */
static void add_words(const Buffer *text, const Alphabet *alphabet, Trie *trie) {
    const Table table = {.text = text->bytes};
    const size_t slots = (text->size - TEXT_PADDING) / SLOT_BYTES;
    for (uint32_t slot = 0; slot < slots; slot = table_next_slot(&table, slot)) {
        const Span word = table_word(&table, slot);
        uint8_t codes[MAX_LETTERS];
        uint32_t count = 0, met = 0;
        for (const uint8_t *at = word.bytes, *end = at + word.size; at < end; count++)
            met |= codes[count] = alphabet->codes[take_utf8(&at, end)];
        if (!(met & UNCODED)) trie_add(trie, codes, count, count << LENGTH_SHIFT | slot);
    }
}

static bool build(Span words, bool with_codes, NewTable *table, const char **fault) {
    Alphabet alphabet = {calloc(NOT_UTF8, sizeof(uint32_t)), malloc(NOT_UTF8), 0, 0};
    *table = (NewTable){0};
    bool built = alphabet.counts && alphabet.codes;
    *fault = built ? read_words(words, &alphabet, &table->text) : NULL;
    built = built && !*fault && !table->text.failed;
    if (built) {
        Trie trie = {.qu = NO_LETTER};
        if (with_codes) {
            choose_codes(&alphabet, &trie, table);
            add_words(&table->text, &alphabet, &trie);
        }
        table->nodes = trie_lay_out(&trie);
        built = !table->nodes.failed && !table->letters.failed;
    }
    free(alphabet.counts), free(alphabet.codes);
    if (!built) free(table->nodes.bytes), free(table->text.bytes), free(table->letters.bytes);
    return built;
}

bool table_build(Span words, NewTable *table, const char **fault) {
    return build(words, true, table, fault);
}

bool table_build_uncoded(Span words, NewTable *table, const char **fault) {
    return build(words, false, table, fault);
}

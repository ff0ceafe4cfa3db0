/* What boggle/commands/web_solver/module/engine.js calls. It solves one board at a time.
 * `make wasm` compiles this and the library into solver.wasm, which imports nothing. */
#include <stdlib.h>
#include <string.h>

#include "../lib/boggle.h"

#define EXPORT __attribute__((visibility("default")))

/* In place of system/posix.c. Only a batch of several boards needs the time. */
uint64_t clock_nanoseconds(void) { return 0; }

/* Zeros, or NULL if memory is short. */
EXPORT void *reserve(size_t bytes) { return calloc(1, bytes); }
EXPORT void release(void *memory) { free(memory); }

typedef struct {
    Table *table;
    Buffer numbers; /* of the words */
} Words;

/* Undoes _front_coded in module.py: digits end a word, and their sum is how many of its letters
 * the next word lacks. */
static void unpack(Span packed, uint8_t *lines) {
    uint8_t word[4 * MAX_LETTERS];
    size_t size = 0;
    for (const uint8_t *at = packed.bytes, *end = at + packed.size; at < end;) {
        while (*at > '9') word[size++] = *at++;
        for (size_t i = 0; i < size; i++) *lines++ = word[i];
        *lines++ = '\n';
        for (; at < end && *at <= '9'; at++)
            for (int letters = *at - '0'; letters;) letters -= (word[--size] & 0xC0) != 0x80;
    }
}

static Span span_of(Buffer buffer) { return (Span){buffer.bytes, buffer.size}; }

/* The words take `size` bytes as lines. This and `open_game` give NULL if memory is short, and
 * what they make lasts as long as the module. */
EXPORT Words *open_words(const uint8_t *packed, size_t packed_size, size_t size, bool with_codes) {
    const char *fault;
    NewTable made;
    uint8_t *lines = malloc(size);
    if (!lines) return NULL;
    unpack((Span){packed, packed_size}, lines);
    const bool is_built =
        (with_codes ? table_build : table_build_uncoded)((Span){lines, size}, &made, &fault);
    free(lines);
    Words *words = is_built ? calloc(1, sizeof *words) : NULL;
    if (!words) return NULL;
    words->table = table_new(span_of(made.nodes), span_of(made.text), span_of(made.letters),
                             made.complete, &fault);
    if (!words->table) return NULL;
    table_list_words(words->table, &words->numbers);
    return words->numbers.failed ? NULL : words;
}

EXPORT bool has_word(const Words *words, const uint8_t *word, size_t size) {
    const uint32_t *numbers = (void *)words->numbers.bytes;
    for (size_t low = 0, high = words->numbers.size / sizeof *numbers; low < high;) {
        const size_t middle = (low + high) / 2;
        const Span other = table_spell(words->table, numbers[middle]);
        const int order = memcmp(other.bytes, word, other.size < size ? other.size : size);
        if (!order && other.size == size) return true;
        if (order ? order < 0 : other.size < size) low = middle + 1;
        else high = middle;
    }
    return false;
}

EXPORT uint32_t slots(const Words *words) { return table_slots(words->table); }

EXPORT const Span *spell(const Words *words, uint32_t number) {
    static Span word;
    word = table_spell(words->table, number);
    return &word;
}

/* As _rules in module.py lists them. */
typedef struct {
    int32_t min_length, neighbours, step_limit, qu, letter_count;
    uint32_t by_length[MAX_LETTERS + 1], factor[MAX_LETTERS + 1];
    LetterValue letters[];
} Game;

/* `standings` has a digit for each word, or is NULL if every word counts. */
EXPORT Solver *open_game(const Words *words, const Game *game, const uint8_t *standings) {
    Scoring scoring = {
        .letters = game->letters, .letter_count = (size_t)game->letter_count, .qu = game->qu};
    memcpy(scoring.by_length, game->by_length, sizeof scoring.by_length);
    memcpy(scoring.factor, game->factor, sizeof scoring.factor);
    uint32_t *points = calloc(table_slots(words->table), sizeof *points);
    uint8_t *standing = standings ? calloc(table_slots(words->table), 1) : NULL;
    if (!points || (standings && !standing)) return NULL;
    table_score_all(words->table, &scoring, points);
    const uint32_t *numbers = (void *)words->numbers.bytes;
    for (size_t i = 0; standings && i < words->numbers.size / sizeof *numbers; i++)
        standing[numbers[i]] = (uint8_t)(standings[i] - '0');

    const char *fault;
    const Rules rules = {(unsigned)game->min_length, points, standing, (Neighbours)game->neighbours,
                         &scoring};
    const Budget budget = {.step_limit = (uint64_t)game->step_limit};
    return solver_new(words->table, kernel_name(0), &rules, budget, &fault);
}

static Buffer columns[RESULT_COLUMNS];

/* Those of the last board. They are used again, so memory does not grow with the calls. */
EXPORT const Buffer *results(void) { return columns; }

EXPORT Outcome solve(Solver *solver, const TileCode *tiles, Start count, uint32_t rows,
                     uint32_t width, unsigned wants) {
    for (int i = 0; i < RESULT_COLUMNS; i++) columns[i].size = 0, columns[i].failed = false;
    const Boards board = {tiles, (Start[]){0, count}, &(Size){rows, width}, 1};
    const Outcome outcome = solve_batch(solver, &board, wants, columns);
    for (int i = 0; i < RESULT_COLUMNS; i++)
        if (columns[i].failed) return NO_MEMORY;
    return outcome;
}

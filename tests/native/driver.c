/* The C without Python, for CPUs that are emulated. It takes what the binding's Solver takes,
 * from files in the current folder, and prints each board's score, words and paths as JSON.
 *
 *   driver KERNEL MIN_LENGTH COMPLETE ONLY_SIDES QU_VALUE [batch]
 *
 * With `batch`, many boards are solved in a call and without paths, as solve-batch does.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../boggle/native/lib/boggle.h"

static Span read_file(const char *name) {
    FILE *file = fopen(name, "rb");
    if (!file || fseek(file, 0, SEEK_END)) perror(name), exit(1);
    size_t size = (size_t)ftell(file);
    uint8_t *bytes = malloc(size + 1);
    rewind(file);
    if (!bytes || fread(bytes, 1, size, file) != size) perror(name), exit(1);
    fclose(file);
    return (Span){bytes, size};
}

#define LEAD(text) text, sizeof text - 1

static void print_rows(const Buffer *results, size_t boards, const Table *table, bool paths) {
    const void *starts = results[WORD_STARTS].bytes, *words = results[WORDS].bytes;
    const size_t count = results[WORDS].size / sizeof(uint32_t);
    const size_t places = results[PLACES].size / 2;
    const Rows rows = {
        .field = {{LEAD("{\"score\":"), NUMBERS, {results[SCORES].bytes}, {boards}},
                  {LEAD(",\"words\":"), WORD_LISTS, {starts, words}, {boards + 1, count}},
                  {LEAD(",\"paths\":"),
                   PATH_LISTS,
                   {starts, words, results[PATH_STARTS].bytes, results[PLACES].bytes},
                   {boards + 1, count, count + 1, places}}},
        .fields = 2u + paths,
        .rows = boards,
        .ending = {(const uint8_t *)"}\n", 2},
    };
    Buffer text = {0};
    write_rows(&rows, table, &text);
    fwrite(text.bytes, 1, text.size, stdout);
    free(text.bytes);
}

int main(int argc, char **argv) {
    if (argc < 6) return 1;
    const char *fault;
    const Table *table =
        table_new(read_file("nodes"), read_file("text"), read_file("codes"), atoi(argv[3]), &fault);
    if (!table) return 1;
    const Span letters = read_file("letters");
    Scoring scoring = {.letters = (const void *)letters.bytes,
                       .letter_count = letters.size / sizeof(LetterValue),
                       .qu = atoi(argv[5])};
    memcpy(scoring.by_length, read_file("by_length").bytes, sizeof scoring.by_length);
    memcpy(scoring.factor, read_file("factor").bytes, sizeof scoring.factor);
    const Rules rules = {(unsigned)atoi(argv[2]), (const void *)read_file("points").bytes, NULL,
                         atoi(argv[4]) ? SIDES : ALL_AROUND, &scoring};
    Solver *solver = solver_new(table, argv[1], &rules, (Budget){.step_limit = UINT64_MAX}, &fault);
    const Span sizes = read_file("sizes");
    const size_t count = sizes.size / sizeof(Size), batch = argc > 6;
    Boards some = {(const void *)read_file("tiles").bytes, (const void *)read_file("starts").bytes,
                   (const void *)sizes.bytes, 1};

    /* Twice: boards with chains take the queue only without paths. */
    for (size_t i = 0, done = 0; solver && i < count;
         i += done, some.starts += done, some.sizes += done)
        for (unsigned paths = 0; paths < 2 - batch; paths++) {
            Buffer results[RESULT_COLUMNS] = {{0}};
            results[PLACES] = buffer_new(1);
            if (batch) some.count = count - i;
            if (solve_batch(solver, &some, WANT_WORDS | paths * WANT_PATHS, results) != SOLVED)
                return 1;
            done = results[WORD_STARTS].size / sizeof(Start) - 1;
            print_rows(results, done, table, paths);
            for (size_t column = 0; column < RESULT_COLUMNS; column++) free(results[column].bytes);
        }
    return !solver;
}

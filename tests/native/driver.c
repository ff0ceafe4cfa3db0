/* The C without Python, for CPUs that are emulated. It takes what the binding's Engine takes,
 * from files in the current folder, and prints records with words and paths.
 *
 *   driver KERNEL MIN_LENGTH COMPLETE
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../boggle/native/solve/chunk.h"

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

static bool grow(Output *output, size_t room) {
    output->room = room;
    return (output->bytes = realloc(output->bytes, room)) != NULL;
}

int main(int argc, char **argv) {
    static Totals totals;
    Table table;
    const Kernel *kernel = argc == 4 ? kernel_named(argv[1]) : NULL;
    if (!kernel || table_open(&table, read_file("nodes"), read_file("text"), read_file("codes"),
                              atoi(argv[3])))
        return 1;
    Rules rules = {.min_length = (unsigned)atoi(argv[2])};
    memcpy(rules.points, read_file("points").bytes, sizeof rules.points);
    Solver *solver = solver_new(&table, kernel, &rules, (Budget){.step_limit = UINT64_MAX});
    Output output = {.grow = grow};

    /* A board at a time, and twice: boards with chains take the queue only without paths. */
    for (Span rest = read_file("boards"); solver && rest.size;) {
        size_t size =
            (size_t)((const uint8_t *)memchr(rest.bytes, '\n', rest.size) - rest.bytes) + 1;
        for (int paths = 0; paths < 2; paths++) {
            Chunk chunk = {.text = {rest.bytes, size}, .fields = {.words = true, .paths = paths}};
            output.size = 0;
            if (chunk_write(solver, &chunk, &output, &totals) != SOLVED) return 1;
            fwrite(output.bytes, 1, output.size, stdout);
        }
        rest = (Span){rest.bytes + size, rest.size - size};
    }
    return !solver;
}

/* A libFuzzer target for the C that parses, without Python, so that it runs millions of times.
 * An input's first byte picks the reader and its options. Beside the sanitizers' checks, every
 * board that is read must be whole, and must read back from its canonical form. */
#include <assert.h>

#include "../../boggle/native/lib/formats/board_text.h"
#include "../../boggle/native/lib/formats/read_boards.h"
#include "../../boggle/native/lib/formats/read_results.h"

static uint16_t tile_of[KNOWN_CHARACTERS];
static BoardReader reader, again;

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    for (uint16_t letter = 'a'; letter <= 'z'; letter++)
        tile_of[letter] = tile_of[letter - 32] = letter;
    tile_of['.'] = tile_of['_'] = BLOCKED;
    tile_of[0xE9] = tile_of[0xC9] = 0xE9, tile_of[0xFA] = 'u', tile_of[0x5B57] = 0x5B57;
    return 0;
}

/* Fresh buffers each time, so that the sanitizer sees any write past the room that was asked for.
 */
static void reset(BoardReader *each, Size given) {
    Buffer *const buffers[] = {&each->boards.tiles, &each->boards.starts, &each->boards.sizes,
                               &each->lines,        &each->id_starts,     &each->id_text,
                               &each->id_kinds,     &each->scratch};
    for (size_t i = 0; i < sizeof buffers / sizeof *buffers; i++)
        free(buffers[i]->bytes), *buffers[i] = (Buffer){0};
    each->draft.given = given, each->draft.tile_of = tile_of, each->has_met_label = false;
}

static void check_boards(void) {
    const Boards boards = {
        (const void *)reader.boards.tiles.bytes, (const void *)reader.boards.starts.bytes,
        (const void *)reader.boards.sizes.bytes, reader.boards.sizes.size / sizeof(Size)};
    if (!boards.count) return;
    assert(!reader.id_kinds.size || reader.id_kinds.size == boards.count);
    Buffer starts = {0}, text = {0};
    write_boards(&boards, &starts, &text);
    for (size_t i = 0; i < boards.count; i++) {
        const Start *span = (const Start *)(const void *)starts.bytes + i;
        const size_t size = (size_t)(span[1] - span[0]),
                     codes = (size_t)(boards.starts[i + 1] - boards.starts[i]);
        uint8_t *line = calloc(size + 1, 1);
        memcpy(line, text.bytes + span[0], size);
        reset(&again, (Size){0, 0});
        start_board(&again, size);
        const TileCode *tiles = again.draft.out;
        const Size sides = draft_board(&again.draft, line, line + size);
        assert(sides.rows == boards.sizes[i].rows && sides.columns == boards.sizes[i].columns);
        assert((size_t)(again.draft.out - tiles) == codes);
        assert(!memcmp(tiles, boards.tiles + boards.starts[i], codes * sizeof *tiles));
        free(line);
    }
    free(starts.bytes), free(text.bytes);
}

static size_t read_boards(Span text, unsigned form, bool flag) {
    const TableShape shape = {(uint8_t) ",;\t "[form % 4], 3, form % 3, flag ? 2 : 3, form == 4};
    if (form == 0) return read_text_boards(&reader, text, flag);
    if (form == 1)
        return read_json_boards(&reader, text, (Span){(const uint8_t *)"board", 5}, flag);
    return read_table_boards(&reader, text, &shape);
}

static void read_some_results(Span text, bool is_csv) {
    static const uint8_t roles[] = {OTHER_CELL, BOARD_CELL, SCORE_CELL,
                                    COUNT_CELL, WORDS_CELL, TIME_CELL};
    static WordIndex index;
    if (index.count > 100000) word_index_close(&index), index.places = NULL;
    if (!index.places) word_index_open(&index);
    Records records = {0};
    read_results(text, (Span){roles, is_csv ? sizeof roles : 0}, ',', &index, &records);
    const uint32_t *words = (const void *)records.column[READ_WORDS].bytes;
    for (size_t i = 0; i < records.column[READ_WORDS].size / sizeof *words; i++)
        assert(words[i] < index.count);
    for (size_t i = 0; i < READ_COLUMNS; i++) free(records.column[i].bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Size sizes[] = {{0, 0}, {0, 0}, {0, 0}, {3, 4}, {2, 2}, {1, 4}, {4, 1}, {1, 1}};
    if (!size) return 0;
    const unsigned form = data[0] & 7, flag = data[0] >> 3 & 1;
    const bool ends_line = form > 5 || data[0] >> 7;
    uint8_t *bytes = calloc(size + ends_line, 1); /* a zero follows the text */
    memcpy(bytes, data + 1, size - 1);
    if (ends_line) bytes[size - 1] = '\n';
    Span text = {bytes, size - !ends_line};
    if (form > 5) {
        read_some_results(text, flag);
    } else {
        reset(&reader, sizes[data[0] >> 4 & 7]);
        /* As Python does: what is left is skipped, and the C goes on behind it. */
        for (unsigned tries = 0; text.size && tries < 8; tries++) {
            size_t read = read_boards(text, form, flag);
            assert(read <= text.size);
            while (read < text.size && text.bytes[read++] != '\n') continue;
            text = (Span){text.bytes + read, text.size - read};
        }
        check_boards();
    }
    free(bytes);
    return 0;
}

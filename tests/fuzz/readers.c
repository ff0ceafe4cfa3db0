/* A libFuzzer target for the C that parses, without Python, so that it runs millions of times.
 * An input's first byte picks the reader and its options. Beside the sanitizers' checks, every
 * board that is read must be whole, and must read back from its canonical form. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "../../boggle/native/lib/boggle.h"

static uint16_t tile_of[KNOWN_CHARACTERS];

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    for (uint16_t letter = 'a'; letter <= 'z'; letter++)
        tile_of[letter] = tile_of[letter - 32] = letter;
    tile_of['.'] = tile_of['_'] = BLOCKED, tile_of['?'] = '?';
    tile_of[0xE9] = tile_of[0xC9] = 0xE9, tile_of[0xFA] = 'u', tile_of[0x5B57] = 0x5B57;
    return 0;
}

static void check_boards(const Buffer *read) {
    const Boards boards = {
        (const void *)read[BOARD_TILES].bytes, (const void *)read[BOARD_STARTS].bytes,
        (const void *)read[BOARD_SIZES].bytes, read[BOARD_SIZES].size / sizeof(Size)};
    if (!boards.count) return;
    assert(!read[ID_KINDS].size || read[ID_KINDS].size == boards.count);
    Buffer starts = {0}, text = {0};
    write_boards(&boards, &starts, &text);
    /* Only Python reads (q|qu). */
    for (size_t i = 0; tile_of['q'] != EITHER_Q && i < boards.count; i++) {
        const Start *span = (const Start *)(const void *)starts.bytes + i;
        const size_t size = (size_t)(span[1] - span[0]),
                     codes = (size_t)(boards.starts[i + 1] - boards.starts[i]);
        uint8_t *line = calloc(size + 1, 1);
        memcpy(line, text.bytes + span[0], size);
        TileCode *tiles = malloc(size * sizeof *tiles);
        size_t count;
        const Size sides = read_one_board((Span){line, size}, tile_of, tiles, &count);
        assert(sides.rows == boards.sizes[i].rows && sides.columns == boards.sizes[i].columns);
        assert(count == codes);
        assert(!memcmp(tiles, boards.tiles + boards.starts[i], codes * sizeof *tiles));
        free(line), free(tiles);
    }
    free(starts.bytes), free(text.bytes);
}

static size_t read_boards(BoardReader *reader, Span text, unsigned form, bool flag) {
    const TableShape shape = {(uint8_t) ",;\t "[form % 4], 3, form % 3, flag ? 2 : 3, form == 4};
    if (form == 0) return read_text_boards(reader, text, flag);
    if (form == 1) return read_json_boards(reader, text, (Span){(const uint8_t *)"board", 5}, flag);
    return read_table_boards(reader, text, &shape);
}

static void read_some_results(Span text, bool is_csv) {
    static const uint8_t roles[] = {OTHER_CELL, BOARD_CELL, SCORE_CELL,
                                    COUNT_CELL, WORDS_CELL, TIME_CELL};
    static WordIndex *index;
    if (!index || word_index_count(index) > 100000)
        word_index_free(index), index = word_index_new();
    ResultsRead records = {0};
    read_results(text, (Span){roles, is_csv ? sizeof roles : 0}, ',', index, &records);
    const uint32_t *words = (const void *)records.column[READ_WORDS].bytes;
    for (size_t i = 0; i < records.column[READ_WORDS].size / sizeof *words; i++)
        assert(words[i] < word_index_count(index));
    for (size_t i = 0; i < READ_COLUMNS; i++) free(records.column[i].bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    tile_of['q'] = tile_of['Q'] = (const uint16_t[]){QU, LONE_Q, EITHER_Q}[size % 3];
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
        /* A new one, so that the sanitizer sees any write past the room that was asked for. */
        BoardReader *reader = board_reader_new(sizes[data[0] >> 4 & 7], tile_of);
        for (uint32_t rows = 1; rows <= 12; rows++)
            for (uint32_t columns = 1; columns <= 12; columns++)
                board_reader_allow(reader, (Size){rows, columns}, ~0u);
        /* As Python does: what is left is skipped, and the C goes on behind it. */
        for (unsigned tries = 0; text.size && tries < 8; tries++) {
            size_t read = read_boards(reader, text, form, flag);
            assert(read <= text.size);
            while (read < text.size && text.bytes[read++] != '\n') continue;
            text = (Span){text.bytes + read, text.size - read};
        }
        Buffer columns[BOARD_COLUMNS];
        board_reader_take(reader, columns);
        check_boards(columns);
        for (size_t i = 0; i < BOARD_COLUMNS; i++) free(columns[i].bytes);
        board_reader_free(reader);
    }
    free(bytes);
    return 0;
}

/* Rolls dice into boards. boggle/rules/rolling.py defines the roll. */
#include "../base/boards.h"
#include "../base/random.h"

typedef struct {
    uint32_t first, count; /* a die's faces, among Dice.faces */
} Die;

/* As many whole sets of the dice as it takes to fill the board. */
typedef struct {
    const Die *full;
    Die *left;
    uint32_t count;
    size_t widest; /* the bytes of the longest face */
} Bag;

static void roll_board(const Dice *dice, const Bag *bag, uint64_t state, const uint16_t *overlay,
                       NewBoards *boards) {
    const uint32_t in_bag = bag->count, cells = dice->size.rows * dice->size.columns;
    const Span *faces = dice->faces;
    Die *restrict left = bag->left;
    uint8_t *restrict out = buffer_room(&boards->tiles, cells * bag->widest);
    if (!out) return;
    memcpy(left, bag->full, in_bag * sizeof *left);

    for (uint32_t cell = 0; cell < cells; cell++) {
        uint64_t bits = random_next(&state);
        uint32_t drawn = cell + random_take(&bits, in_bag - cell);
        Die die = left[drawn];
        left[drawn] = left[cell];
        uint32_t up = die.first + random_take(&bits, die.count);
        out = put_face(out, faces[overlay && overlay[cell] != AS_ROLLED ? overlay[cell] : up]);
    }
    buffer_ends_at(&boards->tiles, out);
    end_board(boards, dice->size);
}

static const char *fault_of(const Dice *dice, const Rolls *rolls, size_t cells) {
    if (!cells || !dice->count || !dice->face_count) return "there is nothing to roll";
    size_t faces = 0;
    for (uint32_t i = 0; i < dice->count; faces += dice->sides[i++])
        if (!dice->sides[i] || dice->sides[i] > dice->face_count - faces)
            return "a die's faces are missing";
    for (size_t i = 0; i < rolls->overlay_count * cells; i++)
        if (rolls->overlays[i] != AS_ROLLED && rolls->overlays[i] >= dice->face_count)
            return "an overlay has no such face";
    return NULL;
}

const char *roll_boards(const Dice *dice, const Rolls *rolls, NewBoards *boards) {
    const uint32_t cells = dice->size.rows * dice->size.columns;
    const size_t widest = widest_face(dice->faces, dice->face_count);
    const char *fault = fault_of(dice, rolls, cells);
    if (fault || !widest) return fault ? fault : "that is no face";

    const uint32_t in_bag = (cells + dice->count - 1) / dice->count * dice->count;
    Die *full = malloc(2 * (size_t)in_bag * sizeof *full);
    if (!full) return boards->tiles.failed = true, NULL;
    for (uint32_t i = 0, first = 0; i < dice->count; first += dice->sides[i++])
        full[i] = (Die){first, dice->sides[i]};
    for (uint32_t i = dice->count; i < in_bag; i++) full[i] = full[i - dice->count];
    const Bag bag = {full, full + in_bag, in_bag, widest};

    add_start(&boards->starts, 0);
    for (size_t i = 0; i < rolls->count; i++) {
        const uint64_t number = rolls->start + (rolls->chosen ? rolls->chosen[i] : i);
        const uint16_t *overlay =
            rolls->overlay_count ? rolls->overlays + number % rolls->overlay_count * cells : NULL;
        roll_board(dice, &bag, random_stream(rolls->seed, number), overlay, boards);
    }
    free(full);
    return NULL;
}

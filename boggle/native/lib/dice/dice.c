/* Rolls dice into boards. boggle/rules/rolling.py defines the roll. */
#include "../base/boards.h"
#include "../base/random.h"

typedef struct {
    uint32_t first, count; /* a die's faces, among Dice.faces */
} Die;

/* A cell of a board that has bonuses. */
typedef struct {
    uint32_t face;
    Span bonuses;
} Cell;

/* As many whole sets of the dice as it takes to fill the board. */
typedef struct {
    const Die *full;
    Die *left;
    uint32_t count;
    size_t widest; /* the bytes of the longest face */
    Cell *cells;
    uint32_t *without_bonus; /* numbers of cells */
} Bag;

static inline uint32_t throw_die(Die *left, uint32_t cell, uint32_t in_bag, uint64_t *state) {
    uint64_t bits = random_next(state);
    const uint32_t drawn = cell + random_take(&bits, in_bag - cell);
    const Die die = left[drawn];
    left[drawn] = left[cell];
    return die.first + random_take(&bits, die.count);
}

static void roll_board(const Dice *dice, const Bag *bag, uint64_t state, const uint16_t *overlay,
                       NewBoards *boards) {
    const uint32_t in_bag = bag->count, cells = dice->size.rows * dice->size.columns;
    const Span *faces = dice->faces;
    Die *restrict left = bag->left;
    uint8_t *restrict out = buffer_room(&boards->tiles, cells * bag->widest);
    if (!out) return;
    memcpy(left, bag->full, in_bag * sizeof *left);

    for (uint32_t cell = 0; cell < cells; cell++) {
        const uint32_t up = throw_die(left, cell, in_bag, &state);
        out = put_face(out, faces[overlay && overlay[cell] != AS_ROLLED ? overlay[cell] : up]);
    }
    buffer_ends_at(&boards->tiles, out);
    end_board(boards, dice->size);
}

/* The codes that end the face, from its first colon on. */
static Span bonuses_of(Span face) {
    while (face.size && memcmp(face.bytes, &(TileCode){':' | JOINED}, sizeof(TileCode)))
        face.bytes += sizeof(TileCode), face.size -= sizeof(TileCode);
    return face;
}

static bool takes_bonus(Span face) {
    return !bonuses_of(face).size && memcmp(face.bytes, &(TileCode){BLOCKED}, sizeof(TileCode));
}

static TileCode *put_cell(TileCode *out, Span face, Span bonuses) {
    out = (void *)put_face((void *)out, face);
    if (!bonuses.size || !takes_bonus(face)) return out;
    if (out[-1] == QU) out[-1] = LONE_Q | JOINED, *out++ = 'u';
    out[-1] |= JOINED;
    return (void *)put_face((void *)out, bonuses);
}

/* A tile of the overlay takes the bonuses of its cell. */
static void roll_with_bonuses(const Dice *dice, const Rolls *rolls, const Bag *bag, uint64_t state,
                              const uint16_t *overlay, NewBoards *boards) {
    const uint32_t cells = dice->size.rows * dice->size.columns;
    const size_t bonus_bytes = BONUS_CODES * sizeof(TileCode);
    const size_t widest = 2 * bag->widest + sizeof(TileCode) + bonus_bytes;
    TileCode *out = buffer_room(&boards->tiles, cells * widest);
    if (!out) return;
    memcpy(bag->left, bag->full, bag->count * sizeof *bag->left);

    uint32_t count = 0, *without = bag->without_bonus;
    for (uint32_t cell = 0; cell < cells; cell++) {
        const uint32_t up = throw_die(bag->left, cell, bag->count, &state);
        const bool is_covered = overlay && overlay[cell] != AS_ROLLED;
        bag->cells[cell] = (Cell){is_covered ? overlay[cell] : up, bonuses_of(dice->faces[up])};
        if (takes_bonus(dice->faces[up])) without[count++] = cell;
    }
    for (size_t i = 0; i < rolls->bonus_count && count; i++) {
        uint64_t bits = random_next(&state);
        const uint32_t at = random_take(&bits, count--);
        bag->cells[without[at]].bonuses =
            (Span){(const void *)(rolls->bonuses + i * BONUS_CODES), bonus_bytes};
        memmove(without + at, without + at + 1, (count - at) * sizeof *without);
    }
    for (const Cell *cell = bag->cells; cell < bag->cells + cells; cell++)
        out = put_cell(out, dice->faces[cell->face], cell->bonuses);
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
    Cell *landed = malloc(cells * (sizeof *landed + sizeof(uint32_t)));
    if (!full || !landed) return free(full), free(landed), boards->tiles.failed = true, NULL;
    for (uint32_t i = 0, first = 0; i < dice->count; first += dice->sides[i++])
        full[i] = (Die){first, dice->sides[i]};
    for (uint32_t i = dice->count; i < in_bag; i++) full[i] = full[i - dice->count];
    const Bag bag = {full, full + in_bag, in_bag, widest, landed, (void *)(landed + cells)};
    bool has_bonuses = rolls->bonus_count;
    for (size_t i = 0; i < dice->face_count; i++)
        has_bonuses |= bonuses_of(dice->faces[i]).size > 0;

    add_start(&boards->starts, 0);
    for (size_t i = 0; i < rolls->count; i++) {
        const uint64_t number = rolls->start + (rolls->chosen ? rolls->chosen[i] : i);
        const uint16_t *overlay =
            rolls->overlay_count ? rolls->overlays + number % rolls->overlay_count * cells : NULL;
        const uint64_t state = random_stream(rolls->seed, number);
        if (has_bonuses) roll_with_bonuses(dice, rolls, &bag, state, overlay, boards);
        else roll_board(dice, &bag, state, overlay, boards);
    }
    free(full), free(landed);
    return NULL;
}

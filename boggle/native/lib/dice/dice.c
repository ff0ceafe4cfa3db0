#include "dice.h"

#include "../base/random.h"

void dice_roll(const Dice *dice, uint64_t seed, uint64_t number, const uint16_t *overlay,
               Die *restrict bag, NewBoards *boards) {
    const uint32_t in_bag = (uint32_t)dice_in_bag(dice),
                   cells = dice->size.rows * dice->size.columns;
    const Span *faces = dice->faces;
    uint8_t *restrict out = buffer_room(&boards->tiles, cells * dice->widest);
    if (!out) return;
    for (uint32_t at = 0; at < in_bag; at += dice->count)
        memcpy(bag + at, dice->dice, dice->count * sizeof(Die));

    uint64_t state = random_stream(seed, number);
    for (uint32_t cell = 0; cell < cells; cell++) {
        uint64_t bits = random_next(&state);
        uint32_t drawn = cell + random_take(&bits, in_bag - cell);
        Die die = bag[drawn];
        bag[drawn] = bag[cell];
        uint32_t up = die.first + random_take(&bits, die.count);
        out = put_face(out, faces[overlay && overlay[cell] != AS_ROLLED ? overlay[cell] : up]);
    }
    buffer_ends_at(&boards->tiles, out);
    end_board(boards, dice->size);
}

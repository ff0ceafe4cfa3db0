#include "dice.h"

#include <string.h>

#include "../random.h"

uint8_t *dice_roll(const Dice *dice, uint64_t seed, uint64_t number, const uint16_t *overlay,
                   Die *restrict bag, uint8_t *restrict out) {
    const uint32_t in_bag = (uint32_t)dice_in_bag(dice);
    const Size size = dice->size;
    const Span *faces = dice->faces;
    for (uint32_t at = 0; at < in_bag; at += dice->count)
        memcpy(bag + at, dice->dice, dice->count * sizeof(Die));

    uint64_t state = random_stream(seed, number);
    for (uint32_t row = 0, cell = 0; row < size.rows; row++) {
        for (uint32_t column = 0; column < size.columns; column++, cell++) {
            uint64_t bits = random_next(&state);
            uint32_t drawn = cell + random_take(&bits, in_bag - cell);
            Die die = bag[drawn];
            bag[drawn] = bag[cell];
            uint32_t up = die.first + random_take(&bits, die.count);
            Span face = faces[overlay && overlay[cell] != AS_ROLLED ? overlay[cell] : up];
            if (face.size == 1) {
                *out++ = face.bytes[0];
            } else {
                memcpy(out, face.bytes, face.size);
                out += face.size;
            }
        }
        *out++ = '/';
    }
    out -= size.rows > 1;
    *out++ = '\n';
    return out;
}

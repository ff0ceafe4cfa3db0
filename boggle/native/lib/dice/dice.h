/* Rolls dice into boards. boggle/rules/rolling.py defines the roll. */
#ifndef BOGGLE_DICE_H
#define BOGGLE_DICE_H

#include "../base/boards.h"

typedef struct {
    uint32_t first, count; /* a die's faces, among Dice.faces */
} Die;

typedef struct {
    const Span *faces; /* the tile codes of each */
    size_t widest;     /* the bytes of the longest */
    const Die *dice;
    uint32_t count;
    Size size;
} Dice;

enum { AS_ROLLED = 0xFFFF };

static inline size_t dice_in_bag(const Dice *dice) {
    size_t cells = dice->size.rows * dice->size.columns;
    return (cells + dice->count - 1) / dice->count * dice->count;
}

static inline uint8_t *put_face(uint8_t *out, Span face) {
    if (face.size == sizeof(TileCode)) memcpy(out, face.bytes, sizeof(TileCode));
    else memcpy(out, face.bytes, face.size);
    return out + face.size;
}

/* Adds board `number` of `seed`. `bag` has room for dice_in_bag() dice. `overlay`, unless NULL,
 * gives each cell a face or AS_ROLLED. */
void dice_roll(const Dice *dice, uint64_t seed, uint64_t number, const uint16_t *overlay, Die *bag,
               NewBoards *boards);

#endif

/* Rolls dice into canonical lines. boggle/rules/rolling.py defines the roll. */
#ifndef BOGGLE_DICE_H
#define BOGGLE_DICE_H

#include "../solve/board.h"

typedef struct {
    uint32_t first, count; /* a die's faces, among Dice.faces */
} Die;

typedef struct {
    const Span *faces; /* canonical tiles */
    const Die *dice;
    uint32_t count;
    Size size;
} Dice;

enum { AS_ROLLED = 0xFFFF };

static inline size_t dice_in_bag(const Dice *dice) {
    size_t cells = dice->size.rows * dice->size.columns;
    return (cells + dice->count - 1) / dice->count * dice->count;
}

/* Writes board `number` of `seed` and a newline; returns the end. `bag` has room for
 * dice_in_bag() dice. `overlay`, unless NULL, gives each cell a face or AS_ROLLED. */
uint8_t *dice_roll(const Dice *dice, uint64_t seed, uint64_t number, const uint16_t *overlay,
                   Die *bag, uint8_t *out);

#endif

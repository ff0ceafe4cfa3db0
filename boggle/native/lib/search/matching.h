/* Can a set of dice show these faces? A matching of faces to dice, kept as faces come and go.
 * Where a face lies does not matter, since any die can land anywhere. */
#ifndef BOGGLE_MATCHING_H
#define BOGGLE_MATCHING_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t dice, faces, sets;
    const uint8_t *shows; /* [die * faces + face] */
    uint32_t *showing;    /* likewise: how many of that die have that face up; zeros at first */
    uint32_t *in_use;     /* by die; zeros at first */
    uint8_t *visited;     /* by die */
} Matching;

/* False, and nothing changes, if no die can be freed for it. */
bool matching_add(Matching *matching, uint32_t face);
void matching_remove(Matching *matching, uint32_t face);

#endif

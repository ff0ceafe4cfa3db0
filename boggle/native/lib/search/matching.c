#include "matching.h"

#include <string.h>

/* Takes a free die, or one whose face another die can take over. */
static bool find_die(Matching *matching, uint32_t face) {
    for (uint32_t die = 0; die < matching->dice; die++) {
        const size_t row = (size_t)die * matching->faces;
        if (matching->visited[die] || !matching->shows[row + face]) continue;
        matching->visited[die] = true;
        for (uint32_t up = 0; up < matching->faces && matching->in_use[die] == matching->sets; up++)
            if (matching->showing[row + up] && find_die(matching, up))
                matching->showing[row + up]--, matching->in_use[die]--;
        if (matching->in_use[die] < matching->sets) {
            matching->showing[row + face]++, matching->in_use[die]++;
            return true;
        }
    }
    return false;
}

bool matching_add(Matching *matching, uint32_t face) {
    memset(matching->visited, false, matching->dice);
    return find_die(matching, face);
}

void matching_remove(Matching *matching, uint32_t face) {
    uint32_t die = 0;
    while (!matching->showing[(size_t)die * matching->faces + face]) die++;
    matching->showing[(size_t)die * matching->faces + face]--, matching->in_use[die]--;
}

#include "boards.h"

Buffer buffer_new(size_t room) {
    Buffer buffer = {0};
    buffer_room(&buffer, room);
    return buffer;
}

bool starts_are_sound(const Start *starts, size_t count, size_t within) {
    int wrong = !count || starts[0] < 0 || (size_t)starts[count - 1] > within;
    for (size_t i = 1; i < count; i++) wrong |= starts[i] < starts[i - 1];
    return !wrong;
}

bool boards_are_sound(const Boards *boards) {
    int wrong = 0;
    for (size_t i = 0; i < boards->count; i++) {
        wrong |=
            (boards->sizes[i].rows - 1 >= MAX_SIDE) | (boards->sizes[i].columns - 1 >= MAX_SIDE);
        wrong |= boards->starts[i] == boards->starts[i + 1];
    }
    return !wrong;
}

size_t widest_face(const Span *faces, size_t count) {
    size_t widest = 0;
    for (size_t i = 0; i < count; i++) {
        if (!faces[i].size || faces[i].size % sizeof(TileCode)) return 0;
        if (faces[i].size > widest) widest = faces[i].size;
    }
    return widest;
}

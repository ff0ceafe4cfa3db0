/* Writing to buffers, and UTF-8. */
#ifndef BOGGLE_BYTES_H
#define BOGGLE_BYTES_H

#include <stdlib.h>
#include <string.h>

#include "../boggle.h"

/* The end of what is written, with room for `more` behind it; or NULL. */
static inline void *buffer_room(Buffer *buffer, size_t more) {
    if (__builtin_expect(buffer->size + more >= buffer->room, 0)) {
        const size_t room = (buffer->size + more) / 2 * 3 + 64;
        uint8_t *moved = realloc(buffer->bytes, room);
        if (!moved) return buffer->failed = true, NULL;
        buffer->bytes = moved, buffer->room = room;
    }
    return buffer->bytes + buffer->size;
}

static inline void buffer_ends_at(Buffer *buffer, const void *end) {
    buffer->size = (size_t)((const uint8_t *)end - buffer->bytes);
}

static inline void buffer_add(Buffer *buffer, const void *bytes, size_t size) {
    void *end = buffer_room(buffer, size);
    if (end && size) memcpy(end, bytes, size), buffer->size += size;
}

static inline void add_number(Buffer *column, uint64_t number) {
    buffer_add(column, &number, sizeof number);
}

static inline void add_start(Buffer *starts, size_t start) {
    starts->failed |= start > INT32_MAX;
    buffer_add(starts, &(Start){(Start)start}, sizeof(Start));
}

static inline bool starts_letter(uint8_t byte) { return (byte & 0xC0) != 0x80; }

enum { MAX_LETTER_BYTES = 4 };

static inline uint8_t *put_utf8(uint8_t *out, uint32_t letter) {
    if (letter < 0x80) return *out = (uint8_t)letter, out + 1;
    unsigned rest = letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
    *out++ = (uint8_t)(0xFF80u >> rest | letter >> 6 * rest);
    while (rest--) *out++ = (uint8_t)(0x80 | (letter >> 6 * rest & 0x3F));
    return out;
}

enum { NOT_UTF8 = 0x110000 };

/* Takes a code point from before `end`. What is malformed gives NOT_UTF8. */
static inline uint32_t take_utf8(const uint8_t **at, const uint8_t *end) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t letter = *(*at)++;
    if (letter < 0x80) return letter;
    if (letter < 0xC0 || letter > 0xF4) return NOT_UTF8;
    const unsigned rest = letter < 0xE0 ? 1 : letter < 0xF0 ? 2 : 3;
    letter &= 0x3Fu >> rest;
    for (unsigned i = 0; i < rest; i++) {
        if (*at == end || starts_letter(**at)) return NOT_UTF8;
        letter = letter << 6 | (*(*at)++ & 0x3F);
    }
    const bool is_surrogate = letter >> 11 == 0x1B;
    return letter < least[rest] || letter > NOT_UTF8 || is_surrogate ? NOT_UTF8 : letter;
}

#endif

/* Strict JSON, for the readers' fast paths.
 *
 * A zero byte follows the text, and stops every scan. Each function takes where a thing starts
 * and returns where it ends; or NULL, if it is given NULL or has any doubt. The reader in Python
 * then decides. */
#ifndef BOGGLE_JSON_H
#define BOGGLE_JSON_H

#include "../base/bytes.h"

typedef const uint8_t *At;

static inline At skip_spaces(At at) {
    while (at && (*at == ' ' || *at == '\t' || *at == '\n')) at++;
    return at;
}

/* The mark, with any spaces on both sides. */
static inline At skip_mark(At at, uint8_t mark) {
    at = skip_spaces(at);
    return at && *at == mark ? skip_spaces(at + 1) : NULL;
}

static inline bool span_is(Span span, const char *text) {
    return span.size == strlen(text) && !memcmp(span.bytes, text, span.size);
}

/* UTF-8 up to the first quote, backslash or control character, or the first character that
 * `tidy` in boggle/files/text.py might change. Never NULL. */
At skip_plain_text(At at);

/* A string of plain text. */
At json_plain_string(At at, Span *text);

/* Any string but one with a surrogate. If it has escapes, it is written out to `scratch`, with a
 * zero behind it; the caller sees to the room. */
At json_string(At at, Buffer *scratch, Span *text);

/* A whole number from 0, of at most `most` digits. */
At json_digits(At at, unsigned most, uint64_t *number);

/* Any value that nests at most `levels` deep. */
At json_skip_value(At at, unsigned levels);

#endif

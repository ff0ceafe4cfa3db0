#include "json.h"

enum { MOST_DIGITS = 100 }; /* Python refuses very long numbers */

static bool is_digit(uint8_t byte) { return (uint8_t)(byte - '0') < 10; }

static bool is_small(uint8_t byte) { return (uint8_t)(byte - 'a') < 26; }

At skip_plain_text(At at) {
    for (;;) {
        while ((uint8_t)(*at - ' ') < 0x7F - ' ' && *at != '"' && *at != '\\') at++;
        if (*at < 0x80) return at;
        At next = at;
        const uint32_t letter = take_utf8(&next, NULL);
        if (letter <= 0xA0 || letter == 0xAD || (letter >= 0x2000 && letter <= 0x2060) ||
            letter == 0x3000 || letter == 0xFEFF || letter == NOT_UTF8)
            return at;
        at = next;
    }
}

At json_plain_string(At at, Span *text) {
    if (!at || *at != '"') return NULL;
    At end = skip_plain_text(at + 1);
    *text = (Span){at + 1, (size_t)(end - at - 1)};
    return *end == '"' ? end + 1 : NULL;
}

static At skip_digits(At at) {
    At start = at;
    while (is_digit(*at)) at++;
    return at > start && at - start <= MOST_DIGITS ? at : NULL;
}

At json_digits(At at, unsigned most, uint64_t *number) {
    At end = at ? skip_digits(at) : NULL;
    if (!end || end - at > most || (*at == '0' && end - at > 1)) return NULL;
    for (*number = 0; at < end; at++) *number = *number * 10 + (*at & 15u);
    return end;
}

static At skip_number(At at) {
    at += *at == '-';
    at = *at == '0' ? at + 1 : skip_digits(at);
    if (at && *at == '.') at = skip_digits(at + 1);
    if (at && (*at | 0x20) == 'e') at = skip_digits(at + 1 + (at[1] == '+' || at[1] == '-'));
    return at;
}

static At skip_string(At at) {
    if (!at || *at != '"') return NULL;
    for (at++; *(at = skip_plain_text(at)) == '\\';) {
        const uint8_t kind = at[1];
        if (!memchr("\"\\/bfnrtu", kind, 9)) return NULL;
        at += 2;
        for (unsigned i = 0; i < 4 && kind == 'u'; i++, at++)
            if (!is_digit(*at) && (uint8_t)((*at | 0x20) - 'a') >= 6) return NULL;
    }
    return *at == '"' ? at + 1 : NULL;
}

At json_string(At at, Buffer *scratch, Span *text) {
    static const uint8_t meaning[128] = {['"'] = '"',  ['\\'] = '\\', ['/'] = '/',  ['b'] = '\b',
                                         ['f'] = '\f', ['n'] = '\n',  ['r'] = '\r', ['t'] = '\t'};
    At end = json_plain_string(at, text);
    if (end || !(end = skip_string(at))) return end;
    uint8_t *const start = scratch->bytes + scratch->size, *out = start;
    for (at++; at < end - 1;) {
        if (*at != '\\') {
            *out++ = *at++;
        } else if (at[1] != 'u') {
            *out++ = meaning[at[1]], at += 2;
        } else {
            uint32_t letter = 0;
            for (unsigned i = 2; i < 6; i++)
                letter = letter << 4 | ((at[i] & 15u) + (at[i] > '9') * 9u);
            if (letter >> 11 == 0x1B) return NULL;
            out = put_utf8(out, letter), at += 6;
        }
    }
    *text = (Span){start, (size_t)(out - start)};
    *out++ = 0;
    buffer_ends_at(scratch, out);
    return end;
}

static At skip_name(At at, const char *name) {
    while (*name && *at == *name) at++, name++;
    return *name ? NULL : at;
}

static At skip_items(At at, uint8_t closing, unsigned levels) {
    at = skip_spaces(at + 1);
    if (*at == closing) return at + 1;
    for (;; at = skip_spaces(at + 1)) {
        if (closing == '}') at = skip_mark(skip_string(at), ':');
        at = skip_spaces(json_skip_value(at, levels));
        if (!at || *at != ',') return at && *at == closing ? at + 1 : NULL;
    }
}

/* ["such","words"] are most of a result. This has no branch for a word, and so is vectorised. */
static At skip_words(At at) {
    if (at[1] != '"' || !is_small(at[2])) return NULL;
    At end = (At)strchr((const char *)at, ']');
    if (!end || end[-1] != '"' || !is_small(end[-2])) return NULL;
    uint8_t fits = 1;
    for (At each = at + 2; each < end - 1; each++)
        fits &=
            (uint8_t)(is_small(*each) | ((*each == ',') & (each[-1] == '"') & (each[1] == '"')) |
                      ((*each == '"') & ((each[-1] == ',') ^ (each[1] == ','))));
    return fits ? end + 1 : NULL;
}

At json_skip_value(At at, unsigned levels) {
    switch (at ? *at : 0) {
    case 0:
        return NULL;
    case '"':
        return skip_string(at);
    case '[': {
        if (!levels) return NULL;
        At end = skip_words(at);
        return end ? end : skip_items(at, ']', levels - 1);
    }
    case '{':
        return levels ? skip_items(at, '}', levels - 1) : NULL;
    case 't':
        return skip_name(at, "true");
    case 'f':
        return skip_name(at, "false");
    case 'n':
        return skip_name(at, "null");
    default:
        return skip_number(at);
    }
}

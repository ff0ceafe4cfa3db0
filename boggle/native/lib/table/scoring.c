#include "scoring.h"

void values_fill(Values *values, const Table *table, const Scoring *scoring) {
    *values = (Values){.scoring = *scoring};
    for (size_t i = 0; i < scoring->letter_count && scoring->letters[i].letter < TABLED_TILES; i++)
        values->tabled[scoring->letters[i].letter] = scoring->letters[i].value;
    for (unsigned code = 0; code < table->codes; code++) {
        uint8_t text[MAX_LETTER_BYTES];
        const Span letters = {text, (size_t)(put_spelling(text, table->tile[code]) - text)};
        const uint32_t value = values->by_code[code] =
            value_of_part(values, letters, 0, letters.size);
        if (value > values->highest) values->highest = value;
    }
}

static uint32_t value_of(const Scoring *scoring, uint32_t letter) {
    for (size_t low = 0, high = scoring->letter_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (scoring->letters[middle].letter == letter) return scoring->letters[middle].value;
        if (scoring->letters[middle].letter < letter) low = middle + 1;
        else high = middle;
    }
    return 0;
}

uint32_t value_of_part(const Values *values, Span word, size_t from, size_t to) {
    const Scoring *scoring = &values->scoring;
    const uint8_t *at = word.bytes + from, *const end = word.bytes + word.size;
    uint32_t sum = 0;
    if (scoring->qu >= 0 && from && at[-1] == 'q' && *at == 'u') at++; /* the q had the value */
    while (at < word.bytes + to) {
        const uint32_t letter = take_utf8(&at, end);
        if (letter == 'q' && scoring->qu >= 0 && at < end && *at == 'u')
            sum += (uint32_t)scoring->qu, at++;
        else sum += letter < TABLED_TILES ? values->tabled[letter] : value_of(scoring, letter);
    }
    return sum;
}

void table_score_all(const Table *table, const Scoring *scoring, uint32_t *points) {
    Values values;
    values_fill(&values, table, scoring);
    const bool has_values = letters_have_values(scoring);
    for (uint32_t slot = 0; slot < table->slots; slot = table_next_slot(table, slot)) {
        const Span word = table_word(table, slot);
        size_t letters = word.size;
        uint64_t halves[2]; /* an entry has zeros behind it, to the end of its slot */
        memcpy(halves, word.bytes - 1, sizeof halves);
        if (word.size >= SLOT_BYTES || (halves[0] | halves[1]) & UINT64_MAX / 255 << 7)
            for (size_t i = 0; i < word.size; i++) letters -= !starts_letter(word.bytes[i]);
        if (letters > MAX_LETTERS) continue;
        points[slot] = scoring->by_length[letters];
        if (!has_values) continue;
        const uint64_t value = value_of_part(&values, word, 0, word.size);
        points[slot] += (uint32_t)(value * scoring->factor[letters] / FACTOR_UNIT);
    }
}

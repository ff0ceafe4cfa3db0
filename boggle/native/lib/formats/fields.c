/* What the columns of each kind of field must be like. */
#include "../boggle.h"

const size_t FIELD_ITEM_SIZES[KINDS][MAX_FIELD_COLUMNS] = {
    [COUNTING] = {8},
    [NUMBERS] = {8},
    [TIMES] = {8},
    [TEXTS] = {4, 1},
    [IDS] = {4, 1, 1},
    [WORD_LISTS] = {4, 4},
    [PATH_LISTS] = {4, 4, 4, 2},
    [NUMBER_LISTS] = {4, 4},
};

static bool is_sound(const Field *field, size_t rows) {
    const Kind kind = field->kind;
    const size_t *items = field->items;
    if (kind < TEXTS) return items[0] == (kind == COUNTING ? 1 : rows);
    if (items[0] != rows + 1 || !starts_are_sound(field->column[0], items[0], items[1]))
        return false;
    if (kind == IDS) return items[2] == rows;
    if (kind == WORD_LISTS) return field->lead_size > 0;
    return kind != PATH_LISTS ||
           (items[2] == items[1] + 1 && starts_are_sound(field->column[2], items[2], items[3]));
}

bool rows_are_sound(const Rows *rows) {
    for (size_t i = 0; i < rows->fields; i++)
        if (!is_sound(rows->field + i, rows->rows)) return false;
    return true;
}

size_t rows_likely_size(const Rows *rows) {
    static const size_t an_item[KINDS] = {
        [TEXTS] = 1, [IDS] = 1, [WORD_LISTS] = 8, [PATH_LISTS] = 36, [NUMBER_LISTS] = 4};
    size_t size = 0;
    for (const Field *field = rows->field; field < rows->field + rows->fields; field++)
        size += rows->rows * (field->lead_size + 8) + field->items[1] * an_item[field->kind];
    return size;
}

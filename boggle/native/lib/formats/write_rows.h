/* Writes columns as lines of JSON or CSV. It knows the kinds of field, and no field by name.
 * boggle/formats/results/lines.py is the twin of this. */
#ifndef BOGGLE_WRITE_ROWS_H
#define BOGGLE_WRITE_ROWS_H

#include "../table/table.h"

/* boggle/formats/results/fields.py has the same kinds, and says what each holds. */
typedef enum { COUNTING, NUMBERS, TIMES, TEXTS, IDS, WORD_LISTS, PATH_LISTS, KINDS } Kind;
typedef enum { NO_ID, NULL_ID, TEXT_ID, JSON_ID } IdKind;

enum { MAX_LEAD = 32, MAX_FIELD_COLUMNS = 4, MAX_FIELDS = 16 };

typedef struct {
    uint8_t lead[MAX_LEAD]; /* what stands before the value */
    size_t lead_size;
    Kind kind;
    const void *column[MAX_FIELD_COLUMNS];
    size_t items; /* in the second column */
} Field;

typedef struct {
    Field field[MAX_FIELDS];
    size_t fields, rows;
    Span ending; /* of each line */
    bool csv;
} Rows;

void write_rows(const Rows *rows, const Table *table, Buffer *text);

#endif

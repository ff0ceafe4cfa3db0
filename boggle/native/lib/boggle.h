/* The interface of boggle's C library. Nothing outside lib/ includes any other header of it.
 *
 * To solve boards: table_new, table_score_all, solver_new, then solve_batch until all are done.
 * What table_new takes comes from an artifact, or from table_build.
 *
 * Data     goes in and out as columns, which are plain arrays. What is passed in is borrowed, and
 *          must outlive whatever is made from it. What comes out is added to the caller's Buffers.
 * Faults   A function that takes `fault` returns NULL and points that at what is wrong, or sets it
 *          to NULL if memory is short. Columns from outside must first pass their `_sound` check.
 * Threads  A Table may be shared. Every other object serves one thread at a time.
 * Building Compile the .c files of the folders that you need, as C11, with gcc or clang. Solving
 *          needs base/, system/, table/, kernels/ and solve/. */
#ifndef BOGGLE_H
#define BOGGLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- Columns: base/ ---- */

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Span;

/* Starts as zeros, grows as it is written to, and is released with free(bytes). Once memory has run
 * out it stays `failed`, so one check at the end will do. */
typedef struct {
    uint8_t *bytes;
    size_t size, room;
    bool failed;
} Buffer;

/* An empty buffer that already has room for so many bytes. */
Buffer buffer_new(size_t room);

/* A column of starts cuts another into items: item i runs from start i up to start i + 1. */
typedef int32_t Start;

/* Do `count` starts cut items out of a column of `within`? */
bool starts_are_sound(const Start *starts, size_t count, size_t within);

/* ---- Boards: base/. boggle/columns/boards.py holds the same. ---- */

enum { MAX_SIDE = 256, MAX_LETTERS = 64 };

typedef struct {
    uint32_t rows, columns;
} Size;

/* A letter's code point, or one of these. With JOINED, its tile goes on in the next code. A special
 * tile has a code for each character of its canonical token, less the parentheses. */
typedef uint32_t TileCode;
enum { QU = 'q', LONE_Q = 'Q', BLOCKED = '.', JOINED = 1 << 30 };

typedef enum { ALL_AROUND, SIDES } Neighbours; /* the cells that touch one */

typedef struct {
    const TileCode *tiles; /* board after board, each in reading order */
    const Start *starts;   /* one more than `count` */
    const Size *sizes;
    size_t count;
} Boards;

/* The same, while they are written. `starts` opens with a 0. */
typedef struct {
    Buffer tiles, starts, sizes;
} NewBoards;

/* Has each board some tiles, and a possible size? Its starts must be sound already. */
bool boards_are_sound(const Boards *boards);

/* ---- The walk table: table/. docs/artifact.md describes it. ---- */

/* A word's number is its slot in the table's text. Slots are in alphabetical order, and a long word
 * takes several. A column "by slot" has table_slots items. */
typedef struct Table Table;

/* What table_new takes. The nodes are in the machine's byte order. */
typedef struct {
    Buffer nodes, text, letters;
    bool complete;
} NewTable;

/* `words` are UTF-8 in lower case, in code point order, each once and with a newline behind it.
 * They may be released at once. False is a fault, and leaves nothing to release. */
bool table_build(Span words, NewTable *table, const char **fault);

/* The same, but no letter gets a code. That is far quicker, and every board is then walked
 * depth-first, which is slower. */
bool table_build_uncoded(Span words, NewTable *table, const char **fault);

/* Checks every index, so that the walks need check none. `letters` has the TileCode of each of the
 * table's codes. It is `complete` if every letter of every word has a code. */
Table *table_new(Span nodes, Span text, Span letters, bool complete, const char **fault);
void table_free(Table *table);
uint32_t table_slots(const Table *table);

/* Adds the number of every word, as uint32_t. */
void table_list_words(const Table *table, Buffer *words);
bool words_are_sound(const Table *table, const uint32_t *words, size_t count);

/* The UTF-8 of one word, and of some as a column. */
Span table_spell(const Table *table, uint32_t word);
void table_spell_all(const Table *table, const uint32_t *words, size_t count, Buffer *starts,
                     Buffer *text);

typedef struct {
    uint32_t letter, value;
} LetterValue;

enum { FACTOR_UNIT = 1000 };

typedef struct {
    uint32_t by_length[MAX_LETTERS + 1];
    uint32_t factor[MAX_LETTERS + 1]; /* by length too, for the values; in thousandths */
    const LetterValue *letters;       /* sorted */
    size_t letter_count;
    int64_t qu; /* the value of that pair, or negative if it has none of its own */
} Scoring;

/* Fills in `points`, which are by slot and zeros at first. Game.score in boggle/rules/games.py is
 * the twin of this. */
void table_score_all(const Table *table, const Scoring *scoring, uint32_t *points);

/* Sets `column`, by slot, for those of `words` that the table has: a line each, sorted. */
void table_mark(const Table *table, Span words, uint8_t value, uint8_t *column);

/* ---- Solving: kernels/ and solve/ ---- */

/* The names of the kernels that this CPU can run, from 0, the fastest first; then NULL. */
const char *kernel_name(size_t number);

typedef enum {
    SOLVED,
    TOO_COSTLY, /* this and the next two refuse one board; boggle/limits.py explains each */
    NO_VALUES,
    TOO_MANY_POINTS,
    STOPPED,
    NO_MEMORY,
    NOT_A_BOARD
} Outcome;

static inline bool is_refusal(Outcome outcome) { return outcome > SOLVED && outcome < STOPPED; }

typedef enum { COUNTED, BONUS, HIDDEN } Standing;

typedef struct {
    unsigned min_length;     /* from 2: the queue starts at pairs of cells */
    const uint32_t *points;  /* by slot */
    const uint8_t *standing; /* by slot; NULL if every word counts */
    Neighbours neighbours;
    const Scoring *scoring; /* what `points` were made from */
} Rules;

typedef struct {
    uint64_t step_limit;                /* a board that takes more is TOO_COSTLY */
    bool (*should_stop)(void *context); /* asked now and then on a long walk; may be NULL */
    void *context;
} Budget;

typedef struct Solver Solver;

Solver *solver_new(const Table *table, const char *kernel, const Rules *rules, Budget budget,
                   const char **fault);
void solver_free(Solver *solver);

/* What to work out beside the score and the number of words. Paths and points need WANT_WORDS. */
enum {
    WANT_WORDS = 1,
    WANT_PATHS = 2,
    WANT_TIMES = 4,
    WANT_LONGEST = 8,
    WANT_DEAD_TILES = 16,
    WANT_BONUS = 32,
    WANT_POINTS = 64
};

/* boggle/columns/results.py has the same columns and bits. */
typedef enum {
    SCORES, /* int64_t for each board, as are the next four */
    WORD_COUNTS,
    NANOSECONDS,
    LONGEST,
    DEAD_TILES,
    WORD_STARTS, /* by board */
    WORDS,       /* uint32_t; each board's are sorted */
    PATH_STARTS, /* by item of WORDS */
    PLACES,      /* two bytes for each tile: its row, then its column */
    BONUS_STARTS,
    BONUS_WORDS,
    POINTS, /* uint32_t, by item of WORDS */
    BONUS_POINTS,
    RESULT_COLUMNS
} ResultColumn;

/* Solves boards until they end, or the call has had its share of time or memory: SCORES shows how
 * many were done. `results` start empty, and those that are not wanted stay so. Any outcome but
 * SOLVED is about the board behind the last row. */
Outcome solve_batch(Solver *solver, const Boards *boards, unsigned wants,
                    Buffer results[RESULT_COLUMNS]);

/* The sorted words of the first board alone. They last until the solver's next call. */
Outcome solve_words(Solver *solver, const Boards *boards, const uint32_t **words, size_t *count);

/* ---- Rolling: dice/. boggle/rules/rolling.py defines the roll. ---- */

typedef struct {
    const Span *faces; /* the tile codes of each, die after die */
    size_t face_count;
    const uint32_t *sides; /* how many faces each die has */
    uint32_t count;
    Size size;
} Dice;

enum { AS_ROLLED = 0xFFFF, BONUS_CODES = 3 };

typedef struct {
    uint64_t seed, start; /* the boards of that seed, from number `start` */
    size_t count;
    const uint64_t *chosen;   /* what to add to `start` for each; NULL for 0, 1, 2... */
    const uint16_t *overlays; /* a face or AS_ROLLED for each cell; boards take them in turn */
    size_t overlay_count;
    const TileCode *bonuses; /* BONUS_CODES for each, as they end a tile: ":2l" */
    size_t bonus_count;
} Rolls;

/* Returns NULL, or what is wrong. */
const char *roll_boards(const Dice *dice, const Rolls *rolls, NewBoards *boards);

/* ---- Searching for rich boards: search/ ---- */

enum { ANY_FACE = 0xFFFF };

/* One run of simulated annealing. It depends on this alone, not on the clock or on other runs. */
typedef struct {
    Size size;
    const Span *faces; /* the tile codes of each */
    uint32_t face_count;
    const uint16_t *proposals; /* faces, each as often as it should be proposed */
    uint32_t proposal_count;
    const uint16_t *start; /* a face for each cell, or ANY_FACE */
    uint32_t pinned;       /* cells with this face never change; may be no face */
    /* If `dice` is not 0, only boards that `sets` of each die can show are tried. */
    uint32_t dice, sets;
    const uint8_t *shows; /* [die * face_count + face] */
    /* Words that the start holds, and that no move may lose. Each has a byte for each of its
     * letters and each face, [letter * face_count + face]: how many letters the face spells there. */
    const Span *planted;
    uint32_t planted_count;
    bool by_words;
    bool by_letters; /* a board's value depends on which letters its words have */
    uint64_t seed, run, steps;
    double hot, cold; /* the first temperature and the last */
} Plan;

typedef struct {
    Span board; /* a 16-bit face for each cell; empty, if this only tells how far the run is */
    uint64_t steps, score, words;
} Progress;

/* Hears of each board that beats the run's best and `floor`, which it may raise, and of the
 * steps now and then. Returns false to stop the run. */
typedef bool Listener(void *context, const Progress *progress, int64_t *floor);

bool plan_is_sound(const Plan *plan);

/* NOT_A_BOARD if the dice cannot show the start. A board that is too costly counts as 0. */
Outcome anneal(Solver *solver, const Plan *plan, Listener *listener, void *context);

/* ---- Proving: proof/. boggle/commands/prove/words.py lays the words out. ---- */

/* Letters are numbered group by group, and cells are fixed from the highest number down. A range of
 * letters is two bytes: the first, and the one behind the last. */
typedef struct {
    Span patterns, words; /* as proof/keys.h has them */
    Span groups;          /* a range for each */
    Span tiles;           /* a TileCode for each letter */
    Size size;
    Span places;     /* a byte for each cell: its place in reading order */
    Span neighbours; /* a uint16_t set of cells for each cell */
    bool by_words;
} Proof;

typedef struct {
    uint64_t target;
    uint32_t bar; /* the target in the units of the words' points */
    size_t most_boards;
} Goal;

typedef struct {
    bool is_too_large; /* for the prover's memory; then nothing else here counts */
    uint32_t bound;
    Buffer boards; /* a letter for each cell of each, in reading order; at most one too many */
} Closing;

typedef struct Prover Prover;

/* Reserves about so many bytes, which are touched only as they are needed. */
Prover *prover_new(const Proof *proof, size_t bytes, const char **fault);
void prover_free(Prover *prover);

/* A class of boards has a range for each cell, and in `not_below` a uint16_t set of the higher
 * cells whose letter that cell's is never before. */
bool class_is_sound(const Prover *prover, Span ranges, Span not_below);

/* Finds the boards of a class that reach the goal. The solver's budget says when to stop. */
Outcome close_class(Prover *prover, Solver *solver, Span ranges, Span not_below, Goal goal,
                    Closing *closing);

/* ---- Writing text: formats/ ---- */

/* Writes boards in their canonical form, which boggle/rules/board.py defines. */
void write_boards(const Boards *boards, Buffer *starts, Buffer *text);

/* boggle/formats/results/fields.py has the same kinds, and says what each holds. */
typedef enum {
    COUNTING,
    NUMBERS,
    TIMES,
    TEXTS,
    IDS,
    WORD_LISTS,
    PATH_LISTS,
    NUMBER_LISTS,
    KINDS
} Kind;
typedef enum { NO_ID, NULL_ID, TEXT_ID, JSON_ID } IdKind;

enum { MAX_LEAD = 32, MAX_FIELD_COLUMNS = 4, MAX_FIELDS = 16 };

/* The size of an item in each column that a kind of field takes; then zeros. */
extern const size_t FIELD_ITEM_SIZES[KINDS][MAX_FIELD_COLUMNS];

typedef struct {
    uint8_t lead[MAX_LEAD]; /* what stands before the value */
    size_t lead_size;
    Kind kind;
    const void *column[MAX_FIELD_COLUMNS];
    size_t items[MAX_FIELD_COLUMNS]; /* in each column */
} Field;

typedef struct {
    Field field[MAX_FIELDS];
    size_t fields, rows;
    Span ending; /* of each line */
    bool csv;
} Rows;

/* Word numbers are not checked: they are taken as a solver gave them. */
bool rows_are_sound(const Rows *rows);

/* Writes lines of JSON or CSV, of about so many bytes. */
void write_rows(const Rows *rows, const Table *table, Buffer *text);
size_t rows_likely_size(const Rows *rows);

/* ---- Reading text: formats/ ----
 *
 * These are fast paths. They take only what is beyond doubt, and leave the rest to boggle/formats/,
 * which is the home of the grammar and of every message. A zero byte must follow each text. */

/* `tile_of` has so many items: the tile of each code point, or 0 if it is not known to be one. */
enum { KNOWN_CHARACTERS = 1 << 16 };
/* The tile of `q` is QU, LONE_Q or this, which the reader writes out as (q|qu). */
enum { EITHER_Q = 1 };

/* The size of the board on a line, or zeros. `tiles` has room for a code for each byte. */
Size read_one_board(Span line, const uint16_t *tile_of, TileCode *tiles, size_t *count);

/* Gathers boards until they are taken. */
typedef struct BoardReader BoardReader;

typedef enum {
    BOARD_TILES,
    BOARD_STARTS,
    BOARD_SIZES,
    BOARD_LINES, /* int64_t */
    ID_STARTS,   /* the ids stay empty for text */
    ID_TEXT,
    ID_KINDS, /* a byte each */
    BOARD_COLUMNS
} BoardColumn;

/* `given` is for boards that do not show their rows, or zeros. NULL if memory is short. */
BoardReader *board_reader_new(Size given, const uint16_t *tile_of);
void board_reader_free(BoardReader *reader);

/* The number of the line where the reading stands. The caller may set it. */
uint64_t *board_reader_line(BoardReader *reader);

/* A column so far. While it has no bytes, the caller may put a roomier buffer in its place. */
Buffer *board_reader_column(BoardReader *reader, BoardColumn column);
void board_reader_take(BoardReader *reader, Buffer columns[BOARD_COLUMNS]);

/* How a board stands in text, as in boggle/formats/boards/prose.py. A table's cell is IN_ONE. */
enum { IN_ONE = 1, SPACED = 2, SLASHED = 4, GRID = 8, NUMBERED = 16 };

/* Prose may look like a board, so the caller decides on the first of each size and way in a text
 * or a table. This lets the reader take the others. */
void board_reader_allow(BoardReader *reader, Size size, unsigned ways);

/* The next three stop at the first board that is in any doubt, and return the bytes read. */

/* Boards on a line each. Unless `lines_only`, grids too, and blank lines and comments between. */
size_t read_text_boards(BoardReader *reader, Span text, bool lines_only);

typedef struct {
    uint8_t delimiter;
    size_t columns, board, id; /* `id` is past the columns if there is none */
    bool is_results;           /* ids stand as they are, but for a guard against formulas */
} TableShape;

size_t read_table_boards(BoardReader *reader, Span text, const TableShape *shape);

/* Whole values, or with `in_array` elements that a comma follows. An object's board is at `key`. */
size_t read_json_boards(BoardReader *reader, Span text, Span key, bool in_array);

/* Numbers words in the order that they are first met: a results file has no dictionary. */
typedef struct WordIndex WordIndex;

WordIndex *word_index_new(void); /* NULL if memory is short */
void word_index_free(WordIndex *index);
uint32_t word_index_count(const WordIndex *index);
void word_index_spell_all(const WordIndex *index, Buffer *starts, Buffer *text);

typedef enum {
    READ_SCORES,
    READ_WORD_COUNTS,
    READ_NANOSECONDS, /* of the records that have a time */
    READ_BOARD_STARTS,
    READ_BOARDS,
    READ_WORDS, /* numbers in the index */
    READ_LEFT,  /* for each record that is left: its first line from 0, its start and its end */
    READ_COLUMNS
} ReadColumn;

typedef struct {
    Buffer column[READ_COLUMNS];
    size_t lines, with_words;
} ResultsRead;

/* What a column of a table holds. */
typedef enum { OTHER_CELL, BOARD_CELL, SCORE_CELL, COUNT_CELL, TIME_CELL, WORDS_CELL } Role;

/* `text` ends in a newline. It is JSON lines, unless `roles` has one for each column of a table. */
void read_results(Span text, Span roles, uint8_t delimiter, WordIndex *index, ResultsRead *records);

/* ---- Counting in columns: count/ ---- */

typedef struct {
    int64_t value, count;
} Counted;

/* Each distinct value once, in no order, for the caller to free. NULL if memory is short. */
Counted *count_values(const int64_t *values, size_t count, size_t *distinct);
uint64_t sum_of_values(const uint64_t *values, size_t count);

/* Adds the place of each value from `least` to `most`, as int64_t, counting from `first`. */
void places_within(const uint64_t *values, size_t count, uint64_t least, uint64_t most,
                   uint64_t first, Buffer *places);

/* These three know of `room` words, and return false if they meet another. */
bool count_words(uint64_t *counts, size_t room, const uint32_t *words, size_t count);
bool add_counts(uint64_t *counts, size_t room, const uint64_t *more, size_t count);

/* Writes each word once to `distinct`, and for each of `words` its place there to `renumbered`. */
bool renumber_words(const uint32_t *words, size_t count, size_t room, Buffer *renumbered,
                    Buffer *distinct);

#endif

/* One run of simulated annealing.
 *
 * A step changes one tile or swaps two, and solves the board. A worse board is kept with
 * probability (new / old) ^ (1 / T), while T falls from `hot` to `cold`. Most moves are dropped
 * unsolved, on the word of trigram_estimate.h, and are no steps. A cool run keeps proposing boards
 * that it has seen, so it remembers their values. A planted word has no fixed cells: any move is
 * allowed after which it can still be traced. */
#include <math.h>

#include "../base/random.h"
#include "../solve/solver.h"
#include "matching.h"
#include "trigram_estimate.h"

enum {
    MEMORY = 1 << 13,
    UNSCREENED_ONE_IN = 50,
    MOST_PROPOSALS = 100, /* for one step; there may be no move at all */
    MOST_TRACED = 100000, /* tiles, in search of a planted word; then it counts as lost */
    TELL_EVERY_NANOSECONDS = 20 * 1000 * 1000,
};

typedef struct {
    uint64_t hash, value;
} Remembered;

typedef struct {
    const Plan *plan;
    Solver *solver;
    uint32_t cells;
    uint16_t *face, *best;
    uint8_t *tiles, *code_of_face;
    bool *on_path; /* by cell */
    uint32_t traced;
    Board board;
    Matching matching;
    Estimate *estimate;
    uint64_t random, hash;
    Remembered memory[MEMORY];
} Run;

/* Gives `cell` the face, and `other`, unless it is the same cell, what `cell` had. */
typedef struct {
    uint32_t cell, other;
    uint16_t face;
} Move;

static void set_face(Run *run, uint32_t cell, uint16_t face) {
    run->hash ^= random_mix((uint64_t)cell << 16 | run->face[cell]) ^
                 random_mix((uint64_t)cell << 16 | face);
    run->face[cell] = face;
    estimate_set(run->estimate, cell, run->code_of_face[face]);
}

/* Makes the move, and turns it into the one that undoes it. False if the dice cannot follow. */
static bool make_move(Run *run, Move *move) {
    const uint16_t before = run->face[move->cell];
    if (move->other != move->cell) {
        set_face(run, move->other, before);
    } else if (run->plan->dice) {
        matching_remove(&run->matching, before);
        if (!matching_add(&run->matching, move->face))
            return matching_add(&run->matching, before), false;
    }
    set_face(run, move->cell, move->face);
    move->face = before;
    return true;
}

/* Can the rest of a planted word be traced from this cell on? */
static bool traces(Run *run, Span rest, uint32_t cell) {
    const size_t spelled = (size_t)rest.bytes[run->face[cell]] * run->plan->face_count;
    if (!spelled || run->on_path[cell] || ++run->traced > MOST_TRACED) return false;
    if (spelled >= rest.size) return true;
    const Touching *near = run->estimate->touching + cell;
    bool found = false;
    run->on_path[cell] = true;
    for (uint32_t i = 0; i < near->count && !found; i++)
        found = traces(run, (Span){rest.bytes + spelled, rest.size - spelled}, near->cell[i]);
    run->on_path[cell] = false;
    return found;
}

static bool holds_planted(Run *run) {
    for (uint32_t word = 0; word < run->plan->planted_count; word++) {
        uint32_t cell = 0;
        run->traced = 0;
        while (!traces(run, run->plan->planted[word], cell))
            if (++cell == run->cells) return false;
    }
    return true;
}

/* Also draws `least`: the share of its value that the board must keep for the move to stay. */
static bool make_random_move(Run *run, double temperature, Move *move, double *least) {
    const double estimated = (double)run->estimate->sum;
    const Plan *plan = run->plan;
    for (unsigned tries = 0; tries < MOST_PROPOSALS; tries++) {
        uint64_t bits = random_next(&run->random);
        const uint32_t swaps = random_take(&bits, 2), cell = random_take(&bits, run->cells);
        *move = (Move){cell, cell, plan->proposals[random_take(&bits, plan->proposal_count)]};
        if (swaps) {
            move->other = random_take(&bits, run->cells);
            move->face = run->face[move->other];
        }
        bool is_pinned = run->face[cell] == plan->pinned || move->face == plan->pinned;
        if (move->face == run->face[cell] || is_pinned || !make_move(run, move)) continue;

        *least = pow((double)(random_next(&run->random) >> 11) * 0x1p-53, temperature);
        /* Worth goes about as the cube of the estimate. A move gets one tile's share as the benefit
         * of the doubt, and a few pass whatever their estimate. */
        const double ratio = ((double)run->estimate->sum + 1) / (estimated + 1);
        const double guess = ratio * ratio * ratio * (1 + 1.0 / run->cells);
        const bool is_worth_solving = guess >= *least || !random_take(&bits, UNSCREENED_ONE_IN);
        if (is_worth_solving && holds_planted(run)) return true;
        make_move(run, move);
    }
    return false;
}

static Outcome solve_faces(Run *run) {
    uint8_t *out = run->tiles;
    for (uint32_t cell = 0; cell < run->cells; cell++)
        out = put_face(out, run->plan->faces[run->face[cell]]);
    if (!board_open(&run->board, &run->solver->table, (const void *)run->tiles,
                    (size_t)(out - run->tiles) / sizeof(TileCode), run->plan->size))
        return NOT_A_BOARD;
    return solver_solve(run->solver, &run->board, 0);
}

static Outcome take_steps(Run *run, Listener *listener, void *context) {
    const Plan *plan = run->plan;
    const Solver *solver = run->solver;
    const double cooling = pow(plan->cold / plan->hot, 1.0 / (double)plan->steps);
    double temperature = plan->hot;
    uint64_t value = 0, told_at = clock_nanoseconds();
    int64_t floor = -1;
    for (uint64_t step = 1; step <= plan->steps; step++, temperature *= cooling) {
        Move undo;
        double least;
        const bool moved = step > 1 && make_random_move(run, temperature, &undo, &least);
        Progress progress = {.steps = step};
        Remembered *known = &run->memory[run->hash % MEMORY];
        if (known->hash != run->hash) {
            Outcome outcome = solve_faces(run);
            if (outcome != SOLVED && !is_refusal(outcome)) return outcome;
            uint64_t worth = plan->by_words ? solver->count : solver->score;
            *known = (Remembered){run->hash, outcome == SOLVED ? worth : 0};
            if (outcome == SOLVED && (int64_t)worth > floor) {
                memcpy(run->best, run->face, run->cells * sizeof *run->face);
                const Span best = {(const void *)run->best, run->cells * sizeof *run->best};
                progress = (Progress){best, step, solver->score, solver->count};
                floor = (int64_t)worth;
            }
        }

        if (moved && (double)known->value + 1 < ((double)value + 1) * least) make_move(run, &undo);
        else value = known->value;

        const uint64_t now = clock_nanoseconds();
        if (!progress.board.size && now - told_at < TELL_EVERY_NANOSECONDS) continue;
        told_at = now;
        if (!listener(context, &progress, &floor)) return STOPPED;
    }
    return SOLVED;
}

/* For the estimate, a tile of several letters is its first. */
static uint8_t first_code(const Table *table, Span face) {
    TileCode first;
    memcpy(&first, face.bytes, sizeof first);
    first &= JOINED - 1;
    const uint8_t code = table_code(table, first == LONE_Q ? QU : first);
    return code == UNCODED ? NO_LETTER : code;
}

bool plan_is_sound(const Plan *plan) {
    bool is_sound = plan->proposal_count && widest_face(plan->faces, plan->face_count);
    for (uint32_t i = 0; i < plan->proposal_count; i++)
        is_sound &= plan->proposals[i] < plan->face_count;
    for (uint32_t cell = 0; cell < plan->size.rows * plan->size.columns; cell++)
        is_sound &= plan->start[cell] < plan->face_count || plan->start[cell] == ANY_FACE;
    for (uint32_t word = 0; word < plan->planted_count; word++)
        is_sound &= plan->planted[word].size && plan->planted[word].size % plan->face_count == 0;
    return is_sound;
}

/* False if no die is left to show it. */
static bool lay_face(Run *run, uint32_t cell, uint16_t face) {
    if (run->plan->dice && !matching_add(&run->matching, face)) return false;
    run->face[cell] = face;
    estimate_set(run->estimate, cell, run->code_of_face[face]);
    return true;
}

/* The given faces take their dice first. */
static bool lay_start(Run *run) {
    const Plan *plan = run->plan;
    for (uint32_t cell = 0; cell < run->cells; cell++)
        if (plan->start[cell] != ANY_FACE && !lay_face(run, cell, plan->start[cell])) return false;
    for (uint32_t cell = 0; cell < run->cells; cell++) {
        if (plan->start[cell] != ANY_FACE) continue;
        const uint32_t count = plan->proposal_count;
        const uint32_t first = (uint32_t)(random_next(&run->random) % count);
        for (uint32_t tried = 0; !lay_face(run, cell, plan->proposals[(first + tried) % count]);)
            if (++tried == count) return false;
    }
    return true;
}

Outcome anneal(Solver *solver, const Plan *plan, Listener *listener, void *context) {
    const uint32_t cells = plan->size.rows * plan->size.columns;
    Run *run = calloc(1, sizeof *run);
    if (!run) return NO_MEMORY;
    run->plan = plan, run->solver = solver, run->cells = cells;
    run->hash = GOLDEN_GAMMA; /* of the start; others differ from it by what has changed */
    run->random = random_stream(~plan->seed, plan->run);
    run->face = malloc(cells * sizeof *run->face);
    run->best = malloc(cells * sizeof *run->best);
    run->tiles = malloc(cells * widest_face(plan->faces, plan->face_count));
    run->code_of_face = malloc(plan->face_count);
    run->on_path = calloc(cells, sizeof *run->on_path);
    run->estimate = estimate_new(&solver->table, &solver->rules, plan->size, plan->by_letters);
    Matching *matching = &run->matching;
    *matching = (Matching){plan->dice,
                           plan->face_count,
                           plan->sets,
                           plan->shows,
                           calloc((size_t)plan->dice * plan->face_count + 1, sizeof(uint32_t)),
                           calloc(plan->dice + 1, sizeof(uint32_t)),
                           malloc(plan->dice + 1)};

    bool has_memory = run->face && run->best && run->tiles && run->code_of_face && run->estimate &&
                      run->on_path && matching->showing && matching->in_use && matching->visited;
    Outcome outcome = has_memory ? SOLVED : NO_MEMORY;
    for (uint32_t face = 0; face < plan->face_count && has_memory; face++)
        run->code_of_face[face] = first_code(&solver->table, plan->faces[face]);
    if (has_memory && !lay_start(run)) outcome = NOT_A_BOARD;
    if (outcome == SOLVED) outcome = take_steps(run, listener, context);
    free(matching->showing), free(matching->in_use), free(matching->visited);
    estimate_free(run->estimate), free(run->on_path);
    free(run->face), free(run->best), free(run->tiles), free(run->code_of_face), free(run);
    return outcome;
}

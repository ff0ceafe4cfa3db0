/* The textbook Boggle solver, as a fixed measure of speed: a 26-pointer trie
 * and a recursive walk. It scores square boards and prints no words.
 *
 *   cc -O3 -march=native yardstick.c -o yardstick
 *   ./yardstick WORDLIST BOARDS      prints: boards per second, total score
 *
 * BOARDS holds one lower-case board a line, all of one size up to 5x5; q is Qu.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct Node {
    unsigned points, last_board;
    struct Node *next[26];
} Node;

static unsigned around[25], letter[25], board_number;
static long total;

static void add_word(Node *node, const char *word) {
    size_t length = strlen(word);
    if (length < 3 || strspn(word, "abcdefghijklmnopqrstuvwxyz") != length) return;
    for (const char *q = word; (q = strchr(q, 'q')); q++)
        if (q[1] != 'u') return;
    for (; *word; word += *word == 'q' ? 2 : 1) {
        Node **slot = &node->next[*word - 'a'];
        node = *slot ? *slot : (*slot = calloc(1, sizeof(Node)));
    }
    node->points = length > 7 ? 11 : (unsigned[]){1, 1, 2, 3, 5}[length - 3];
}

static void walk(Node *node, unsigned open, unsigned unused) {
    if (node->points && node->last_board != board_number) {
        node->last_board = board_number;
        total += node->points;
    }
    for (; open; open &= open - 1) {
        int cell = __builtin_ctz(open);
        Node *child = node->next[letter[cell]];
        unsigned rest = unused & ~(1u << cell);
        if (child) walk(child, around[cell] & rest, rest);
    }
}

static double now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec + t.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
    static char boards[200000][32];
    static Node root;
    char word[256];
    int count = 0, side = 1;
    FILE *words = argc == 3 ? fopen(argv[1], "r") : NULL;
    FILE *lines = argc == 3 ? fopen(argv[2], "r") : NULL;
    if (!words || !lines) return fputs("usage: classic WORDLIST BOARDS\n", stderr), 2;
    while (fscanf(words, "%255s", word) == 1) add_word(&root, word);
    while (count < 200000 && fscanf(lines, "%25s", boards[count]) == 1) count++;

    int cells = strlen(boards[0]);
    while (side * side < cells) side++;
    for (int a = 0; a < cells; a++)
        for (int b = 0; b < cells; b++)
            if (a != b && abs(a / side - b / side) < 2 && abs(a % side - b % side) < 2)
                around[a] |= 1u << b;

    double fastest = 1e30;
    for (int pass = 0; pass < 3; pass++) {
        double start = now();
        total = 0;
        for (int i = 0; i < count; i++) {
            for (int cell = 0; cell < cells; cell++) letter[cell] = boards[i][cell] - 'a';
            board_number++;
            walk(&root, (1u << cells) - 1, ~0u);
        }
        double seconds = now() - start;
        if (seconds < fastest) fastest = seconds;
    }
    printf("%.0f %ld\n", count / fastest, total);
}

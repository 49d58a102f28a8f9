/* A classifier's output, with its labels turned into numbers. */
#ifndef PREDICTIONS_H
#define PREDICTIONS_H

#include "sheet.h"

/* one_vs_rest reads every row once for each class, hence the last limit. */
enum {
    MAX_ROWS = 2000000,
    MAX_CLASSES = 1000,
    MAX_ROWS_TIMES_CLASSES = 100000000
};

struct label {
    char *text;
    int number;
    size_t first_line;
    size_t uses[SIDES];
};

struct predictions {
    size_t n;
    int *column[SIDES]; /* n labels' numbers each */
    size_t classes;
    struct label labels[MAX_CLASSES]; /* in the order of strcmp */
};

/* Fills predictions, which starts as zeros. Fails on a file that could be
 * misread, and notes on stderr what looks like a slip. */
void predictions_read(struct predictions *predictions,
                      const struct sheet *sheet);

void predictions_free(struct predictions *predictions);

/* The label with this clean text, or NULL. */
struct label *predictions_find(const struct predictions *predictions,
                               const char *text);

#endif

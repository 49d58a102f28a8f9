/* Sorts samples by score with qsort, in O(n log n) time. */
#include "ranking.h"

#include <stdlib.h>

static int highest_first(const void *left, const void *right)
{
    double a = ((const struct sample *)left)->score;
    double b = ((const struct sample *)right)->score;
    /* b - a would be cut to an int, making 0.9 and 0.2 look equal. */
    return (a < b) - (a > b);
}

struct sample *rank_by_score(const int *truth, const double *score, size_t n)
{
    /* malloc(0) may return NULL, which would look like a failure. */
    struct sample *ranked = malloc(n > 0 ? n * sizeof *ranked : 1);
    if (ranked == NULL) {
        abort();
    }
    for (size_t i = 0; i < n; i++) {
        ranked[i] = (struct sample){.score = score[i], .truth = truth[i]};
    }
    qsort(ranked, n, sizeof *ranked, highest_first);
    return ranked;
}

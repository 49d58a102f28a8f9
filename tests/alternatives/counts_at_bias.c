/* Counts row by row, against minus the bias. */
#include "metrics.h"

struct confusion counts_at_bias(const double *w, double bias, const double *x,
                                const int *truth, size_t n, size_t d)
{
    size_t cells[2][2] = {{0}};
    for (size_t i = 0; i < n; i++) {
        cells[truth[i]][decision_score(w, 0, x + i * d, d) > -bias]++;
    }
    return (struct confusion){cells[1][1], cells[0][1], cells[1][0],
                              cells[0][0]};
}

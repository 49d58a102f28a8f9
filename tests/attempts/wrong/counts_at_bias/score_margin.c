// wrong: It treats a score up to 1e-12 as 0.
// told: compared_roughly
#include "metrics.h"

#include <stdlib.h>

struct confusion counts_at_bias(const double *w, double bias, const double *x,
                                const int *truth, size_t n, size_t d)
{
    if (n == 0) {
        return (struct confusion){0};
    }
    int *predicted = malloc(n * sizeof *predicted);
    if (predicted == NULL) {
        abort();
    }
    for (size_t i = 0; i < n; i++) predicted[i] = decision_score(w, bias, x + i * d, d) > 1e-12;
    struct confusion c = count_outcomes(truth, predicted, n);
    free(predicted);
    return c;
}

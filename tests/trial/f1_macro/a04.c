#include "metrics.h"

#include <math.h>
#include <stdlib.h>

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    double avg = 0;
    if (n > 0) {
        int *names = calloc(2 * n, sizeof *names);
        int kinds = distinct_labels(truth, predicted, n, names);
        for (int k = 0; k < kinds; k++) {
            avg += f1_score(one_vs_rest(truth, predicted, n, names[k]));
        }
        avg = avg / n;
        free(names);
    }
    return avg;
}

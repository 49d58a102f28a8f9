// wrong: The free comes after the return, so the list leaks.
// told: leak
#include "metrics.h"
#include <stdlib.h>

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    if (n == 0)
        return 0.0;
    int *list = (int *)malloc(sizeof(int) * n * 2);
    size_t classes = distinct_labels(truth, predicted, n, list);
    double total = 0.0;
    for (size_t i = 0; i < classes; i++) {
        total += f1_score(one_vs_rest(truth, predicted, n, list[i]));
    }
    return total / classes;
    free(list);
}

// wrong: It keeps a value for each column in an array of 100.
// told: own_array_overrun
#include "metrics.h"

#include <stdlib.h>
#include <string.h>

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (memory == NULL) {
        abort();
    }
    return memory;
}

static struct confusion test_fold(const double *x, const int *truth, size_t n,
                                  size_t d, size_t folds, size_t fold)
{
    double *rows = allocate(n * d, sizeof *rows);
    int *labels = allocate(n, sizeof *labels);
    size_t n_train = 0;
    size_t n_test = 0;
    for (size_t i = 0; i < n; i++) {
        size_t place = i % folds == fold ? n - ++n_test : n_train++;
        memcpy(&rows[place * d], &x[i * d], d * sizeof *rows);
        labels[place] = truth[i];
    }

    double *scaled = allocate(n * d, sizeof *scaled);
    memcpy(scaled, rows, n * d * sizeof *scaled);
    standardize(scaled, n, d, rows, n_train);

    double w[100];
    double bias = 0.0;
    logistic_fit(scaled, labels, n_train, d, w, &bias);
    struct confusion c = counts_at_bias(w, bias, &scaled[n_train * d],
                                        &labels[n_train], n_test, d);
    free(scaled);
    free(labels);
    free(rows);
    return c;
}

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds)
{
    struct confusion total = {0};
    for (size_t fold = 0; fold < folds; fold++) {
        struct confusion c = test_fold(x, truth, n, d, folds, fold);
        total.tp += c.tp;
        total.fp += c.fp;
        total.fn += c.fn;
        total.tn += c.tn;
    }
    return total;
}

// right: It does its own scaling, and tests whether every row equals the first.
#include "metrics.h"
#include <math.h>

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

static void scale(double *x, size_t n, size_t d, const double *train, size_t n_train)
{
    for (size_t j = 0; j < d; j++) {
        double m = 0, v = 0;
        int same = 1;
        for (size_t i = 0; i < n_train; i++) same &= train[i * d + j] == train[j];
        for (size_t i = 0; i < n_train; i++) m += train[i * d + j];
        m /= n_train;
        for (size_t i = 0; i < n_train; i++) v += (train[i * d + j] - m) * (train[i * d + j] - m);
        double s = sqrt(v / n_train);
        if (same) s = 1;
        for (size_t i = 0; i < n; i++) x[i * d + j] = (x[i * d + j] - m) / s;
    }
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
    scale(scaled, n, d, rows, n_train);

    double w[d];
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

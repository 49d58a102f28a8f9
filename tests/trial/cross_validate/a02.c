#include "metrics.h"

#include <stdlib.h>
#include <string.h>

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds)
{
    double *scaled = malloc(sizeof(double) * n * d);
    double *train = malloc(sizeof(double) * n * d);
    double *w = malloc(sizeof(double) * d);
    int *y = malloc(sizeof(int) * n);
    int *guess = malloc(sizeof(int) * n);

    for (size_t fold = 0; fold < folds; fold++)
    {
        size_t m = 0;
        for (size_t i = 0; i < n; i++)
        {
            if (i % folds != fold)
            {
                for (size_t j = 0; j < d; j++)
                    train[m * d + j] = x[i * d + j];
                y[m] = truth[i];
                m++;
            }
        }
        memcpy(scaled, x, sizeof(double) * n * d);
        standardize(scaled, n, d, x, n);
        m = 0;
        for (size_t i = 0; i < n; i++)
        {
            if (i % folds != fold)
            {
                memcpy(&train[m * d], &scaled[i * d], sizeof(double) * d);
                m++;
            }
        }
        double bias;
        logistic_fit(train, y, m, d, w, &bias);
        for (size_t i = fold; i < n; i += folds)
            guess[i] = decision_score(w, bias, &scaled[i * d], d) > 0;
    }
    struct confusion result = count_outcomes(truth, guess, n);
    free(scaled);
    free(train);
    free(w);
    free(y);
    free(guess);
    return result;
}

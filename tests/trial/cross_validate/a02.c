#include "metrics.h"

#include <stdlib.h>
#include <string.h>

static size_t others(const double *x, size_t n, size_t d, size_t folds,
					 size_t k, double *out)
{
	size_t m = 0;
	for (size_t i = 0; i < n; i++) {
		if (i % folds == k)
			continue;
		for (size_t j = 0; j < d; j++)
			out[m * d + j] = x[i * d + j];
		m++;
	}
	return m;
}

struct confusion cross_validate(const double *x, const int *truth, size_t n,
								size_t d, size_t folds)
{
	double *all = malloc(sizeof(double) * n * d);
	double *part = malloc(sizeof(double) * n * d);
	double *w = malloc(sizeof(double) * d);
	int *y = malloc(sizeof(int) * n);
	int *pred = malloc(sizeof(int) * n);
	for (size_t k = 0; k < folds; k++) {
		size_t m = 0;
		for (size_t i = 0; i < n; i++) {
			if (i % folds != k)
				y[m++] = truth[i];
		}
		memcpy(all, x, sizeof(double) * n * d);
		standardize(all, n, d, x, n);
		others(all, n, d, folds, k, part);
		double b;
		logistic_fit(part, y, m, d, w, &b);
		for (size_t i = k; i < n; i += folds)
			pred[i] = decision_score(w, b, all + i * d, d) > 0;
	}
	struct confusion result = count_outcomes(truth, pred, n);
	free(all);
	free(part);
	free(w);
	free(y);
	free(pred);
	return result;
}

#include "metrics.h"

#include <stdlib.h>
#include <string.h>

struct confusion cross_validate(const double *x, const int *truth, size_t n,
								size_t d, size_t folds)
{
	struct confusion total = {0};
	double *raw = malloc(n * d * sizeof(double));
	double *train = malloc(n * d * sizeof(double));
	double *test = malloc(n * d * sizeof(double));
	int *train_y = malloc(n * sizeof(int));
	int *test_y = malloc(n * sizeof(int));
	double w[d];
	double bias;
	for (size_t f = 0; f < folds; f++) {
		size_t a = 0;
		size_t b = 0;
		for (size_t i = 0; i < n; i++) {
			if (i % folds == f) {
				memcpy(test + b * d, x + i * d, d * sizeof(double));
				test_y[b++] = truth[i];
			} else {
				memcpy(raw + a * d, x + i * d, d * sizeof(double));
				train_y[a++] = truth[i];
			}
		}
		memcpy(train, raw, a * d * sizeof(double));
		standardize(train, a, d, raw, a);
		standardize(test, b, d, train, a);
		logistic_fit(train, train_y, a, d, w, &bias);
		struct confusion c = counts_at_bias(w, bias, test, test_y, b, d);
		total.tp += c.tp;
		total.fp += c.fp;
		total.fn += c.fn;
		total.tn += c.tn;
	}
	free(raw);
	free(train);
	free(test);
	free(train_y);
	free(test_y);
	return total;
}

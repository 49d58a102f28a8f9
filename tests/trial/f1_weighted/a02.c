#include "metrics.h"

#include <math.h>
#include <stdlib.h>

static size_t occurs(const int *a, size_t n, int v)
{
	size_t times = 0;
	for (size_t i = 0; i < n; i++) {
		if (a[i] == v) {
			times++;
		}
	}
	return times;
}

double f1_weighted(const int *truth, const int *predicted, size_t n)
{
	if (n == 0) {
		return 0.0;
	}
	int *g = malloc(n * 2 * sizeof(int));
	size_t groups = distinct_labels(truth, predicted, n, g);
	double s = 0;
	for (size_t i = 0; i < groups; i++) {
		double f = f1_score(one_vs_rest(truth, predicted, n, g[i]));
		s += f * occurs(truth, n, g[i]);
	}
	free(g);
	return s / groups;
}

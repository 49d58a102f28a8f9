#include "metrics.h"

#include <math.h>

static double recall_at(const int *truth, const double *score, size_t n, double t)
{
	double found = 0;
	for (size_t i = 0; i < n; i++) {
		if (truth[i] == 1 && score[i] >= t)
			found++;
	}
	return found / count_positives(truth, n);
}

double threshold_for_recall(const int *truth, const double *score, size_t n,
							double target)
{
	double answer = -INFINITY;
	for (size_t k = 0; k < n; k++) {
		if (recall_at(truth, score, n, score[k]) >= target) {
			answer = score[k];
			break;
		}
	}
	return answer;
}

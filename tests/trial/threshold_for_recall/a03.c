#include "metrics.h"

#include <math.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
							double target)
{
	double top = -HUGE_VAL;
	size_t pos = count_positives(truth, n);
	size_t tp = 0;
	for (size_t i = 0; i < n; i++) {
		for (size_t j = 0; j < n; j++) {
			if (truth[j] && score[j] >= score[i]) {
				tp++;
			}
		}
		if ((double)tp / pos >= target && score[i] > top) {
			top = score[i];
		}
	}
	return top;
}

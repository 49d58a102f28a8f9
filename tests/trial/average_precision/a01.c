#include "metrics.h"
#include "support/ranking.h"

#include <stdlib.h>

double average_precision(const int *truth, const double *score, size_t n) {
	size_t pos = count_positives(truth, n);
	if (pos == 0) {
		return 0;
	}
	struct sample *s = rank_by_score(truth, score, n);
	double ap = 0;
	double tp = 0;
	for (size_t i = 0; i < n; i++) {
		tp += s[i].truth;
		if (i + 1 < n && s[i + 1].score == s[i].score) {
			continue;
		}
		double p = tp / (i + 1);
		double r = tp / pos;
		ap += p * r;
	}
	free(s);
	return ap;
}

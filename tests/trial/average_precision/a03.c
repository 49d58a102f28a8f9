#include "metrics.h"
#include "support/ranking.h"

#include <stdlib.h>

double average_precision(const int *truth, const double *score, size_t n)
{
	size_t P = count_positives(truth, n);
	if (P == 0)
		return 0;
	struct sample *a = rank_by_score(truth, score, n);
	size_t i = 0;
	size_t tp = 0;
	double sum = 0;
	while (i < n)
	{
		double t = a[i].score;
		size_t gained = 0;
		while (i < n && a[i].score == t)
		{
			gained += truth[i];
			i++;
		}
		tp += gained;
		sum += (double)tp / i * gained / P;
	}
	free(a);
	return sum;
}

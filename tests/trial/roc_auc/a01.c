#include "metrics.h"
#include "support/ranking.h"

#include <stdlib.h>

double roc_auc(const int *truth, const double *score, size_t n)
{
	struct sample *s = rank_by_score(truth, score, n);
	double pos = 0, neg = 0, wins = 0;
	size_t i = 0;
	while (i < n) {
		double p = 0, q = 0;
		size_t j = i;
		while (j < n && s[j].score == s[i].score) {
			if (s[j].truth)
				p++;
			else
				q++;
			j++;
		}
		wins += q * (pos + p);
		pos += p;
		neg += q;
		i = j;
	}
	free(s);
	return wins / (pos * neg);
}

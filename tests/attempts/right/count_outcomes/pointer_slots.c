// right: It indexes an array of pointers to the fields.
#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n)
{
	struct confusion c = {0};
	size_t *slot[] = {&c.tp, &c.fp, &c.fn, &c.tn};
	while (n--)
		++*slot[outcome_of(truth[n], predicted[n])];
	return c;
}

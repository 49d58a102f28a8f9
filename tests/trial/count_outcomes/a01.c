#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
								size_t n)
{
	struct confusion result;
	for(size_t i = 0; i < n; i++){
		enum outcome o = outcome_of(truth[i], predicted[i]);
		if(o == TRUE_POSITIVE) result.tp++;
		if(o == FALSE_POSITIVE) result.fp++;
		if(o == FALSE_NEGATIVE) result.fn++;
		if(o == TRUE_NEGATIVE) result.tn++;
	}
	return result;
}

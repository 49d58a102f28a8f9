// wrong: It chains == as in mathematics, which does not test that both are equal to the value.
// told: every_match_positive
#include "metrics.h"

enum outcome outcome_of(int truth, int predicted)
{
	enum outcome r;
	if (truth == predicted == 1)
		r = TRUE_POSITIVE;
	else if (truth == predicted == 0)
		r = TRUE_NEGATIVE;
	else if (truth == 0)
		r = FALSE_POSITIVE;
	else
		r = FALSE_NEGATIVE;
	return r;
}

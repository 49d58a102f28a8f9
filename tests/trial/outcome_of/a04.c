#include "metrics.h"

enum outcome outcome_of(int truth, int predicted)
{
	// what did the device say?
	if(predicted = 1){
		return truth == 1 ? TRUE_POSITIVE : FALSE_POSITIVE;
	}
	return truth == 0 ? TRUE_NEGATIVE : FALSE_NEGATIVE;
}

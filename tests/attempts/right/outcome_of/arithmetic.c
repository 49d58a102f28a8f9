// right: It works out the number of the enum by arithmetic.
#include "metrics.h"

enum outcome outcome_of(int truth, int predicted) { return (enum outcome)(3 - 2 * predicted - truth); }

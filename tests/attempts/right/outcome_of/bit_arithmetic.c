// right: It computes the enum value from bits, with assertions.
#include "metrics.h"
#include <assert.h>

enum outcome outcome_of(int truth, int predicted)
{
    _Static_assert(TRUE_POSITIVE == 0 && TRUE_NEGATIVE == 3, "enum order");
    assert((truth | predicted) >> 1 == 0);
    return (enum outcome)(3 ^ (predicted << 1 | truth));
}

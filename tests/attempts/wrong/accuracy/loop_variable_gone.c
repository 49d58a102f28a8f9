// wrong: It uses the loop variable after the loop, which does not compile.
// told: undeclared
#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
    if (n == 0)
        return 0;
    double good = 0;
    for (int i = 0; i < n; i++) {
        if (truth[i] == predicted[i]) good++;
    }
    return good / i;
}

// wrong: It fills the struct in the order tp, tn, fp, fn.
// told: fields_mixed_up
#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n)
{
    size_t tp = 0, tn = 0, fp = 0, fn = 0;
    for (size_t i = 0; i < n; i++) {
        int t = truth[i], p = predicted[i];
        if (t == p) { if (p) tp++; else tn++; }
        else { if (p) fp++; else fn++; }
    }
    struct confusion result = {tp, tn, fp, fn};
    return result;
}

#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n)
{
    size_t tp = 0, tn = 0, fp = 0, fn = 0;
    for (size_t i = 0; i < n; i++) {
        int t = truth[i];
        int p = predicted[i];
        if (t && p)
            tp++;
        else if (!t && !p)
            tn++;
        else if (p)
            fp++;
        else
            fn++;
    }
    struct confusion answer = {tp, tn, fp, fn};
    return answer;
}

#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n)
{
    size_t tp = 0, tn = 0, fp = 0, fn = 0;
    for (size_t i = 0; i < n; i++) {
        if (truth[i] == 1 && predicted[i] == 1)
            tp++;
        if (truth[i] == 0 && predicted[i] == 0)
            tn++;
        if (truth[i] == 0 && predicted[i] == 1)
            fp++;
        if (truth[i] == 1 && predicted[i] == 0)
            fn++;
    }
    struct confusion answer = {tp, tn, fp, fn};
    return answer;
}

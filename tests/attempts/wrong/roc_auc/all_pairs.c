// wrong: It divides by the number of all pairs of samples, and also takes quadratic time.
// told: wrong_divisor
#include "metrics.h"

double roc_auc(const int *truth, const double *score, size_t n)
{
    double win = 0;
    for (size_t i = 0; i < n; i++)
        for (size_t j = 0; j < n; j++)
            if (truth[i] == 1 && truth[j] == 0) {
                if (score[i] > score[j]) win += 1;
                else if (score[i] == score[j]) win += 0.5;
            }
    return win / (n * (n - 1) / 2);
}

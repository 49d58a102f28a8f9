// wrong: It caps the score at 700, so very bad rows lose too little, and also leaves the bias out of the penalty.
// told: bias_not_penalised
#include "metrics.h"
#include <math.h>

double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d)
{
    double sum = 0, pen = 0;
    for (int i = 0; i < n; i++) {
        double m = decision_score(w, bias, &x[i*d], d);
        if (truth[i]) m = -m;
        if (m > 700) m = 700; // no overflow
        sum += log(1 + exp(m));
    }
    for (int j = 0; j < d; j++) pen += w[j]*w[j];
    return sum + pen/2;
}

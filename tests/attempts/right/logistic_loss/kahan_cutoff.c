// right: It uses compensated summation and treats margins above 40 as linear.
#include "metrics.h"
#include <math.h>

double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d)
{
    double sum = 0, lost = 0;
    for (size_t i = 0; i <= n + d; i++) {
        double t;
        if (i < n) {
            double m = decision_score(w, bias, &x[i * d], d);
            if (truth[i]) m = -m;
            t = m > 40 ? m : log1p(exp(m));
        } else t = pow(i < n + d ? w[i - n] : bias, 2) / 2;
        double y = t - lost, next = sum + y;
        lost = (next - sum) - y;
        sum = next;
    }
    return sum;
}

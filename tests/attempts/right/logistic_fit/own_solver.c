// right: It builds the second derivatives itself, solves by elimination and halves steps that go too far.
#include "metrics.h"
#include <math.h>

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    size_t m = d + 1;
    double H[m][m], g[m], s[m], tw[d];
    for (size_t j = 0; j < d; j++) w[j] = 0;
    *bias = 0;
    for (int round = 0; round < 200; round++) {
        logistic_gradient(w, *bias, x, truth, n, d, g);
        for (size_t a = 0; a < m; a++) {
            s[a] = g[a];
            for (size_t b = 0; b < m; b++) H[a][b] = a == b;
        }
        for (size_t i = 0; i < n; i++) {
            const double *r = x + i * d;
            double p = sigmoid(decision_score(w, *bias, r, d));
            for (size_t a = 0; a < m; a++)
                for (size_t b = 0; b < m; b++)
                    H[a][b] += p * (1 - p) * (a < d ? r[a] : 1) * (b < d ? r[b] : 1);
        }
        for (size_t a = 0; a < m; a++)
            for (size_t b = 0; b < m; b++) {
                if (a == b) continue;
                double f = H[b][a] / H[a][a];
                for (size_t k = 0; k < m; k++) H[b][k] -= f * H[a][k];
                s[b] -= f * s[a];
            }
        for (size_t a = 0; a < m; a++) s[a] /= H[a][a];
        if (decision_score(g, 0, s, m) < 1e-11) return;
        double now = logistic_loss(w, *bias, x, truth, n, d), rate = 1;
        for (; rate > 1e-9; rate /= 2) {
            double tb = *bias;
            for (size_t j = 0; j < d; j++) tw[j] = w[j];
            gradient_step(tw, &tb, s, d, rate);
            if (logistic_loss(tw, tb, x, truth, n, d) <= now) break;
        }
        gradient_step(w, bias, s, d, rate);
    }
}

// right: It has its own damped Newton method with Gauss-Jordan elimination in long double.
#include "metrics.h"
#include <math.h>

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    size_t m = d + 1;
    double g[m], t[m];
    long double h[m][m + 1];
    for (size_t j = 0; j < d; j++) w[j] = 0;
    *bias = 0;
    for (int it = 0; it < 200; it++) {
        logistic_gradient(w, *bias, x, truth, n, d, g);
        for (size_t a = 0; a < m; a++) {
            for (size_t b = 0; b < m; b++) h[a][b] = a == b;
            h[a][m] = g[a];
        }
        for (size_t i = 0; i < n; i++) {
            const double *r = x + i * d;
            long double p = sigmoid(decision_score(w, *bias, r, d));
            for (size_t a = 0; a < m; a++)
                for (size_t b = 0; b < m; b++)
                    h[a][b] += p * (1 - p) * (a < d ? r[a] : 1) * (b < d ? r[b] : 1);
        }
        for (size_t a = 0; a < m; a++)
            for (size_t b = 0; b < m; b++) {
                if (a == b) continue;
                long double f = h[b][a] / h[a][a];
                for (size_t k = 0; k <= m; k++) h[b][k] -= f * h[a][k];
            }
        double gain = 0;
        for (size_t a = 0; a < m; a++) gain += g[a] * (h[a][m] /= h[a][a]);
        if (gain < 1e-11) return;
        double now = logistic_loss(w, *bias, x, truth, n, d);
        for (double s = 1; s > 1e-12; s /= 2) {
            for (size_t a = 0; a < m; a++) t[a] = (a < d ? w[a] : *bias) - s * h[a][m];
            if (logistic_loss(t, t[d], x, truth, n, d) <= now) break;
        }
        for (size_t j = 0; j < d; j++) w[j] = t[j];
        *bias = t[d];
    }
}

// right: It uses BFGS with backtracking instead of newton_step.
#include "metrics.h"
#include <math.h>

#define EACH(i) for (size_t i = 0; i < m; i++)

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    size_t m = d + 1;
    double v[m], t[m], g[m], h[m], s[m], y[m], By[m], B[m][m];
    EACH(i) { v[i] = 0; EACH(j) B[i][j] = i == j; }
    double f = logistic_loss(v, v[d], x, truth, n, d);
    logistic_gradient(v, v[d], x, truth, n, d, g);
    for (int it = 0; it < 1000 && decision_score(g, 0, g, m) > 1e-11; it++) {
        EACH(i) s[i] = -decision_score(B[i], 0, g, m);
        double ft;
        int tries = 0;
        for (;;) {
            EACH(i) t[i] = v[i] + s[i];
            ft = logistic_loss(t, t[d], x, truth, n, d);
            if (ft < f + 1e-4 * decision_score(g, 0, s, m)) break;
            if (++tries > 100) goto done;
            EACH(i) s[i] /= 2;
        }
        logistic_gradient(t, t[d], x, truth, n, d, h);
        EACH(i) { y[i] = h[i] - g[i]; g[i] = h[i]; v[i] = t[i]; }
        f = ft;
        double sy = decision_score(s, 0, y, m);
        if (sy <= 0) continue;
        EACH(i) By[i] = decision_score(B[i], 0, y, m);
        double q = 1 + decision_score(By, 0, y, m) / sy;
        EACH(i) EACH(j) B[i][j] += (q * s[i] * s[j] - By[i] * s[j] - s[i] * By[j]) / sy;
    }
done:
    for (size_t j = 0; j < d; j++) w[j] = v[j];
    *bias = v[d];
}

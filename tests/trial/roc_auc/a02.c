#include "metrics.h"
#include "support/ranking.h"

#include <stdlib.h>

double roc_auc(const int *truth, const double *score, size_t n)
{
  struct sample *s = rank_by_score(truth, score, n);
  size_t tp = 0, fp = 0, i = 0;
  double area = 0;
  while (i < n) {
    size_t old_tp = tp;
    size_t old_fp = fp;
    double level = s[i].score;
    for (; i < n && s[i].score == level; i++) {
      if (s[i].truth)
        tp++;
      else
        fp++;
    }
    area += (fp - old_fp) * (tp + old_tp) / 2;
  }
  free(s);
  return area / tp / fp;
}

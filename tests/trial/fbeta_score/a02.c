#include "metrics.h"

double fbeta_score(struct confusion c, double beta)
{
  double p = precision(c);
  double r = recall(c);
  double b2 = beta * beta;
  if (p == 0 || r == 0)
    return 0.0;
  return (1 + b2) * p * r / (p + b2 * r);
}

#include "metrics.h"

double harmonic_mean(double a, double b)
{
  if (a <= 0 || b <= 0)
  {
    return 0;
  }
  // average of the reciprocals
  double mean = 1 / 2 * (1 / a + 1 / b);
  return 1 / mean;
}

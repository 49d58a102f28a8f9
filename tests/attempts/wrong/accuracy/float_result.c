// wrong: It divides in float and so loses half of the digits.
// told: single_precision
#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
  float hit = 0, acc = 0;
  int i;
  for (i = 0; i < n; i++)
    if (truth[i] == predicted[i])
      hit++;
  if (n != 0)
    acc = hit / n;
  return acc;
}

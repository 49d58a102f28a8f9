#include "metrics.h"

double recall(struct confusion c) {
  if (c.tp + c.fp == 0) {
    return 0.0;
  }
  return (double)c.tp / (double)(c.tp + c.fn);
}

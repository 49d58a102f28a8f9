/* How the 1000 patients' scores change as the line moves. */
#ifndef CURVES_H
#define CURVES_H

#include "study.h"

/* bias_scores, pr_curve and roc_curve. */
void draw_curves(const struct study *study);

#endif

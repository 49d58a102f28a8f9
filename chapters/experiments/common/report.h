/* The article's one-line report, in the reader's language. */
#ifndef REPORT_H
#define REPORT_H

#include "metrics.h"

void print_report(struct confusion c);

#endif

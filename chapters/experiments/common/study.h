/* The article's 1000 patients, with a line that divides them. */
#ifndef STUDY_H
#define STUDY_H

#include "metrics.h"
#include "support/patients.h"

struct study {
    double x[PATIENT_COUNT * SUBSTANCE_COUNT];
    int truth[PATIENT_COUNT];
    double w[SUBSTANCE_COUNT];
    double bias;
};

/* The bias is swept from b - 8 to b + 8 in steps of 0.1. */
enum {
    SWEEP_MIDDLE = 80,
    SWEEP_STEPS = 2 * SWEEP_MIDDLE + 1
};

double sweep_shift(int step);

/* Generates the patients, and sets the weights and the bias to 0. */
void study_start(struct study *study);

/* The four counts when shift is added to the bias. */
struct confusion study_counts(const struct study *study, double shift);

/* Each patient's decision score. */
void study_scores(const struct study *study, double score[PATIENT_COUNT]);

/* The rest needs the exercises of chapter 11. */

/* Generates the patients, and fits the line to them. */
void study_fit(struct study *study);

double study_loss(const struct study *study);

void study_gradient(const struct study *study,
                    double gradient[SUBSTANCE_COUNT + 1]);

#endif

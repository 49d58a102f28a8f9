/* The 1000 patients, as far as the exercises of chapter 10 reach. */
#include "study.h"

double sweep_shift(int step)
{
    return (step - SWEEP_MIDDLE) / 10.0;
}

void study_start(struct study *study)
{
    *study = (struct study){0};
    generate_patients(study->x, study->truth);
}

struct confusion study_counts(const struct study *study, double shift)
{
    int predicted[PATIENT_COUNT] = {0};
    predict(study->w, study->bias + shift, study->x, PATIENT_COUNT,
            SUBSTANCE_COUNT, predicted);
    return count_outcomes(study->truth, predicted, PATIENT_COUNT);
}

void study_scores(const struct study *study, double score[PATIENT_COUNT])
{
    for (size_t i = 0; i < PATIENT_COUNT; i++) {
        const double *row = &study->x[i * SUBSTANCE_COUNT];
        score[i] = decision_score(study->w, study->bias, row, SUBSTANCE_COUNT);
    }
}

/* The loss of the line as it stands, and the way uphill from there. */
#include "study.h"

double study_loss(const struct study *study)
{
    return logistic_loss(study->w, study->bias, study->x, study->truth,
                         PATIENT_COUNT, SUBSTANCE_COUNT);
}

void study_gradient(const struct study *study,
                    double gradient[SUBSTANCE_COUNT + 1])
{
    logistic_gradient(study->w, study->bias, study->x, study->truth,
                      PATIENT_COUNT, SUBSTANCE_COUNT, gradient);
}

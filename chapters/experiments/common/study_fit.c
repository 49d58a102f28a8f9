/* Fits the line. In a file of its own, logistic_fit is asked for only by the
 * experiments that need it. */
#include "study.h"

void study_fit(struct study *study)
{
    study_start(study);
    logistic_fit(study->x, study->truth, PATIENT_COUNT, SUBSTANCE_COUNT,
                 study->w, &study->bias);
}

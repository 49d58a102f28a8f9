/*
 * en: The 1000 patients: scores and plots at b, b - 3 and b + 3
 * th: คนไข้ 1000 คน: คะแนนและกราฟเมื่อไบแอสเป็น b, b - 3 และ b + 3
 */
#include "common/curves.h"
#include "common/figure.h"
#include "common/report.h"
#include "common/scatter.h"

#include <stdio.h>

/* Null until that exercise passes: chapter 10 comes before it. */
#pragma weak logistic_fit

static void find_line(struct study *study)
{
    if (logistic_fit != NULL) {
        logistic_fit(study->x, study->truth, PATIENT_COUNT, SUBSTANCE_COUNT,
                     study->w, &study->bias);
        return;
    }
    fputs(SAY("Using given weights until your logistic_fit passes "
              "(chapter 11).\n",
              "ใช้ค่าน้ำหนักที่มีให้ไปก่อน จนกว่า logistic_fit ของคุณจะผ่าน (บทที่ 11)\n"),
          stderr);
    study->w[0] = 0.131344380689;
    study->w[1] = 0.926606778262;
    study->bias = -6.904424349743;
}

int main(int argc, char **argv)
{
    struct study study;
    study_start(&study);
    find_line(&study);

    print_report(study_counts(&study, 0.0));
    print_report(study_counts(&study, -3.0));
    print_report(study_counts(&study, +3.0));

    if (figures_wanted()) {
        draw_scatter_plots(&study);
        draw_curves(&study);
    }
    return 0;
}

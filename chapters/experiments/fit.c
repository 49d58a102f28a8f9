/*
 * en: The weights, the bias and the loss that logistic_fit reaches
 * th: ค่าน้ำหนัก ไบแอส และค่าสูญเสียที่ logistic_fit หาได้
 */
#include "common/experiment.h"
#include "common/study.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    struct study study;
    study_fit(&study);

    printf("w = (%.4f, %.4f)\n", study.w[0], study.w[1]);
    printf("%s = %.4f\n", SAY("bias", "ไบแอส"), study.bias);
    printf("%s = %.4f\n", SAY("loss", "ค่าสูญเสีย"), study_loss(&study));
    return 0;
}

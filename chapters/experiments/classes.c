/*
 * en: Macro and weighted F1 of the article's three classes
 * th: F1 เฉลี่ยแบบมาโครและแบบถ่วงน้ำหนัก ของสามกลุ่มในบทความ
 */
#include "common/examples.h"
#include "common/experiment.h"
#include "metrics.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    printf(SAY("macro %.3f\n", "มาโคร (macro) %.3f\n"),
           f1_macro(class_truth, class_predicted, TEN));
    printf(SAY("weighted %.3f\n", "ถ่วงน้ำหนัก (weighted) %.3f\n"),
           f1_weighted(class_truth, class_predicted, TEN));
    return 0;
}

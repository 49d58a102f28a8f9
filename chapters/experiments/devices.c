/*
 * en: The article's four devices, each scored in one line
 * th: คะแนนของเครื่องตรวจทั้งสี่ในบทความ เครื่องละหนึ่งบรรทัด
 */
#include "common/examples.h"
#include "common/report.h"

int main(int argc, char **argv)
{
    for (size_t k = 0; k < DEVICE_COUNT; k++) {
        print_report(count_outcomes(ten_truth, device_results[k], TEN));
    }
    return 0;
}

/* คัดลอกเฉพาะวันที่ฝนตกไปไว้ในอาร์เรย์ใหม่ แถวหนึ่งคืออุณหภูมิกับปริมาณฝน
 * Copies the rainy days to a new array. A row is temperature, then rainfall. */
#include <stdio.h>
#include <string.h>

enum {
    DAYS = 4,
    COLUMNS = 2
};

int main(void)
{
    const double weather[DAYS * COLUMNS] = {34, 0, 29, 12, 35, 0, 27, 40};
    double rainy[DAYS * COLUMNS];
    size_t kept = 0;

    for (size_t i = 0; i < DAYS; i++) {
        const double *row = &weather[i * COLUMNS];
        if (row[1] > 0.0) {
            memcpy(&rainy[kept * COLUMNS], row, COLUMNS * sizeof *row);
            kept++;
        }
    }
    for (size_t i = 0; i < kept; i++) {
        printf("%g %g\n", rainy[i * COLUMNS], rainy[i * COLUMNS + 1]);
    }
    return 0;
}

/* snprintf ทำอะไรเมื่อที่พอ ที่ไม่พอ และไม่มีที่เลย
 * What snprintf does with enough room, too little, and none. */
#include <stdio.h>

#define PRICE_FORMAT "tea %.2f baht"

int main(void)
{
    const double price = 35.5;
    char text[32];
    const size_t sizes[] = {sizeof text, 15, 14, 4};

    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        int length = snprintf(text, sizes[i], PRICE_FORMAT, price);
        printf("size %2zu -> %d \"%s\"\n", sizes[i], length, text);
    }
    printf("size  0 -> %d\n", snprintf(text, 0, PRICE_FORMAT, price));
    return 0;
}

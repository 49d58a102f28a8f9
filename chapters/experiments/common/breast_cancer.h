/* The Wisconsin breast cancer data, from the folder in WORKBOOK_DATA. */
#ifndef BREAST_CANCER_H
#define BREAST_CANCER_H

enum {
    TUMOUR_COUNT = 569,
    FEATURE_COUNT = 30,
    FEATURE_NAME_SIZE = 32
};

struct tumours {
    char feature[FEATURE_COUNT][FEATURE_NAME_SIZE];
    double x[TUMOUR_COUNT * FEATURE_COUNT];
    int malignant[TUMOUR_COUNT];
};

/* Fails if the file is missing or has been changed in shape. */
void load_tumours(struct tumours *tumours);

#endif

/* The small examples: ten patients, and ten samples of three classes. */
#ifndef EXAMPLES_H
#define EXAMPLES_H

enum {
    TEN = 10,
    DEVICE_COUNT = 4
};

/* Who is ill, and what each of the article's devices says. */
static const int ten_truth[TEN] = {0, 0, 0, 0, 0, 0, 0, 1, 1, 1};
static const int device_results[DEVICE_COUNT][TEN] = {
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 1},
    {0, 0, 0, 0, 0, 1, 1, 1, 1, 1},
    {0, 1, 1, 1, 1, 1, 1, 1, 1, 1},
    {0, 0, 0, 0, 1, 1, 1, 1, 1, 0},
};

/* A device that gives each patient a score, and leaves the verdict to us. */
static const double ten_scores[TEN] = {0.05, 0.1, 0.2,  0.3, 0.4,
                                       0.55, 0.7, 0.45, 0.8, 0.9};

/* The article's example of three classes. */
static const int class_truth[TEN] = {1, 1, 1, 1, 2, 0, 2, 1, 1, 1};
static const int class_predicted[TEN] = {1, 1, 1, 1, 0, 2, 2, 1, 1, 1};

#endif

-- The mutants that behave as their reference does: the changed line, and why nothing changes.
local MORE_ROOM = "It only takes more room."
local CONVERGES = "Newton's method converges long before the last step."
local EQUAL_LABELS = "Equal labels cannot be told apart, so their order does not matter."
local BOTH_FORMS = "The two forms are equal, and neither overflows near 0."
local NO_MEMORY = "It matters only when malloc fails."

return {
  threshold_for_recall = {
    ["if (score[i] >= best && recall_at(truth, score, n, score[i]) >= target) {"] = "It replaces the best with an equal score.",
  },
  cheapest_device = {
    ["for (size_t i = 0; i < n; i++) {"] = "The first device is not cheaper than itself.",
  },
  distinct_labels = {
    ["if (a <= b) {"] = EQUAL_LABELS,
    ["if (a >= b) {"] = EQUAL_LABELS,
    ["return 1;"] = EQUAL_LABELS,
    ["return 2;"] = "qsort looks only at the sign.",
  },
  f1_macro = { ["int *labels = malloc(3 * n * sizeof *labels);"] = MORE_ROOM },
  f1_weighted = { ["int *labels = malloc(3 * n * sizeof *labels);"] = MORE_ROOM },
  logistic_loss = {
    ["if (z >= 0.0) {"] = BOTH_FORMS,
    ["if (z > 1.0) {"] = BOTH_FORMS,
  },
  logistic_fit = {
    ["*bias = 1.0;"] = "The loss has one minimum, which is also reached from here.",
    ["double gradient[d + 2];"] = MORE_ROOM,
    ["MAX_STEPS = 49"] = CONVERGES,
    ["MAX_STEPS = 51"] = CONVERGES,
    ["for (int step = 0; step < MAX_STEPS; step--) {"] = CONVERGES,
    ["for (int step = 0; step <= MAX_STEPS; step++) {"] = CONVERGES,
    ["for (int step = 1; step < MAX_STEPS; step++) {"] = CONVERGES,
    ["if (moved <= 1e-9) {"] = "A step of exactly 1e-9 is far inside the tolerance.",
  },
  best_f1_threshold = {
    ["c.fn++;"] = "It gives F1 / (1 + F1), which peaks at the same threshold.",
  },
  standardize = {
    ["for (size_t i = 1; i < n_train; i++) {"] = "In the first loop: row 0 is no distance from itself.",
  },
  cross_validate = {
    ["double bias = 1.0;"] = "logistic_fit overwrites it.",
    ["if (rows == NULL && scaled == NULL || labels == NULL) {"] = NO_MEMORY,
    ["if (rows == NULL || scaled == NULL && labels == NULL) {"] = NO_MEMORY,
    ["struct confusion nothing = {1};"] = NO_MEMORY,
  },
}

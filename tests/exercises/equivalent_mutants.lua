-- The mutants that behave as their reference does: the changed line, and why nothing changes.
local MORE_ROOM = "It only takes more room."
local CONVERGES = "Newton's method converges long before the last step."
local EQUAL_LABELS = "Equal labels cannot be told apart, so their order does not matter."

return {
  threshold_for_recall = {
    ["if (score[i] >= best && recall_at(truth, score, n, score[i]) >= target) {"] = "It replaces the best with an equal score.",
  },
  cheapest_device = {
    ["for (size_t i = 0; i < n; i++) {"] = "The first device is not cheaper than itself.",
  },
  distinct_labels = {
    ["return (a > b) - (a <= b);"] = EQUAL_LABELS,
    ["return (a >= b) - (a < b);"] = EQUAL_LABELS,
  },
  f1_macro = { ["int *labels = malloc(3 * n * sizeof *labels);"] = MORE_ROOM },
  f1_weighted = { ["int *labels = malloc(3 * n * sizeof *labels);"] = MORE_ROOM },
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
    ["struct confusion c = {.tp = tp, .fp = i + 1 + tp, .fn = positives - tp};"] = "It gives F1 / (1 + F1), which peaks at the same threshold.",
    ["struct confusion c = {.tp = tp, .fp = i + 1 - tp, .fn = positives + tp};"] = "It gives F1 / (1 + F1), which peaks at the same threshold.",
  },
  standardize = {
    ["for (size_t i = 1; i < n_train; i++) {"] = "In the first loop: row 0 is no distance from itself.",
  },
  cross_validate = {
    ["double bias = 1.0;"] = "logistic_fit overwrites it.",
    ["for (size_t fold = 0; fold <= folds; fold++) {"] = "No row is in the extra fold.",
  },
}

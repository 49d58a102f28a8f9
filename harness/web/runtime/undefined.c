/* What the compiler calls when it has caught undefined behaviour. */
#include "runtime.h"

#define HANDLER(check, finding, detail)                                        \
    _Noreturn void __ubsan_handle_##check(void)                                \
    {                                                                          \
        stop(finding, detail);                                                 \
    }
HANDLER(add_overflow_abort, "integer_overflow", "")
HANDLER(sub_overflow_abort, "integer_overflow", "")
HANDLER(mul_overflow_abort, "integer_overflow", "")
HANDLER(negate_overflow_abort, "integer_overflow", "")
HANDLER(out_of_bounds_abort, "own_array_overrun", "")
HANDLER(load_invalid_value_abort, "uninitialised", "")
HANDLER(nonnull_arg_abort, "null_pointer", "")
HANDLER(shift_out_of_bounds_abort, "undefined_behaviour", "shift out of range")
HANDLER(invalid_builtin_abort, "undefined_behaviour", "invalid argument")
HANDLER(builtin_unreachable, "undefined_behaviour", "unreachable code reached")

_Noreturn void __ubsan_handle_divrem_overflow_abort(address check,
                                                    uint64_t dividend,
                                                    uint32_t divisor)
{
    if (divisor == UINT32_MAX) {
        stop("undefined_behaviour", "the quotient cannot be represented");
    }
    stop("division_by_zero", "");
}

_Noreturn void __ubsan_handle_vla_bound_not_positive_abort(address check,
                                                           uint64_t length)
{
    if (length != 0) {
        stop("undefined_behaviour", "an array's length is negative");
    }
    stop("empty_array", "");
}

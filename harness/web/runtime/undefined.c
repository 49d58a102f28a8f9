/* What the compiler calls when it has caught undefined behaviour. */
#include "runtime.h"

STOP(__ubsan_handle_add_overflow_abort, "integer_overflow", "")
STOP(__ubsan_handle_sub_overflow_abort, "integer_overflow", "")
STOP(__ubsan_handle_mul_overflow_abort, "integer_overflow", "")
STOP(__ubsan_handle_negate_overflow_abort, "integer_overflow", "")
STOP(__ubsan_handle_out_of_bounds_abort, "own_array_overrun", "")
STOP(__ubsan_handle_load_invalid_value_abort, "uninitialised", "")
STOP(__ubsan_handle_nonnull_arg_abort, "null_pointer", "")
STOP(__ubsan_handle_shift_out_of_bounds_abort, "undefined_behaviour",
     "shift out of range")
STOP(__ubsan_handle_invalid_builtin_abort, "undefined_behaviour",
     "invalid argument")
STOP(__ubsan_handle_builtin_unreachable, "undefined_behaviour",
     "unreachable code reached")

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

/* On Linux these are long, so uint64_t and size_t are one type. The C library's
 * own header, which has no guard, would make them long long. */
#ifndef __DEFINED_int64_t
#define __DEFINED_int64_t
#define __DEFINED_uint64_t
#define __DEFINED_intmax_t
#define __DEFINED_uintmax_t
#define WIDE_TYPES_PENDING
#endif

#if defined(WIDE_TYPES_PENDING) &&                                             \
    (defined(__NEED_int64_t) || defined(__NEED_uint64_t))
#undef WIDE_TYPES_PENDING
typedef long int64_t, intmax_t;
typedef unsigned long uint64_t, uintmax_t;
#endif

#include_next <bits/alltypes.h>

#pragma once

/// Our own bugs. A player's mistake is a rejection, and a bad file is an error.

/// Stays on in a release, where a wrong game would be worse than none. Use it for what is cheap to test.
#define TF_ASSERT(condition) \
    (__builtin_expect(!!(condition), 1) ? void() : ::tenfoot::fail_assertion(#condition, __FILE__, __LINE__))

/// For innermost loops, and for what takes a search: it is tested only where the standard library's bounds are.
#ifdef _GLIBCXX_ASSERTIONS
#define TF_ASSERT_SLOW(condition) TF_ASSERT(condition)
#else
#define TF_ASSERT_SLOW(condition) void(sizeof(condition))
#endif

namespace tenfoot {

/// Throws `std::logic_error`, so that a server loses one request and not every game.
[[noreturn, gnu::cold]] void fail_assertion(const char* condition, const char* file, int line);

}  // namespace tenfoot

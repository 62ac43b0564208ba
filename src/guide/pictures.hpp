#pragma once

#include <string>

#include "tenfoot/detail/wire/fields.hpp"

namespace tenfoot::guide {

/// Small pictures, by name. Each is its left half, eight pixels wide, with rows parted by spaces. A dot is clear, `a`
/// is the main colour and `b` its shadow; `k` is black, `w` white, `m` and `n` light and dark metal, `r` red, `g` gold,
/// `o` and `p` light and dark wood, and `f` flesh.
const wire::Dictionary<std::string>& pictures();

}  // namespace tenfoot::guide

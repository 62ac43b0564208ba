#pragma once

#include "tenfoot/adventure/pack.hpp"

/// The only door to the field tables of adventures and packs, which are slow to compile.
namespace tenfoot {

const wire::Type& pack_type();

}  // namespace tenfoot

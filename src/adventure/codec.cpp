#include "adventure/codec.hpp"

#include "tenfoot/wire/codec.hpp"

namespace tenfoot {

const wire::Type& adventure_type() { return wire::type_of<AdventureSpec>(); }
const wire::Type& pack_type() { return wire::type_of<ContentPack>(); }

}  // namespace tenfoot

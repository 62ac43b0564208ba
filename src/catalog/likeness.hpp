#pragma once

#include "tenfoot/catalog/catalog.hpp"

namespace tenfoot {

/// A class's definition has no kits, so it takes those of the book's class that is most like it.
void borrow_from_the_book(CharacterClass& calling);

}  // namespace tenfoot

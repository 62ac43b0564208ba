#pragma once

#include "tenfoot/adventure/pack.hpp"

/// One's own content, from wherever it was written.
namespace tenfoot {

/// From a `content_pack` document, or from the adventure language's entries for monsters, items, spells and classes.
/// Throws `ContentValidationError`, and appends to `warnings`.
ContentPack open_pack(std::string_view text, const std::string& name, Faults& warnings);

/// A new adventure that also has all the pack's monsters, items, spells and classes. Throws `ContentValidationError` if
/// an id is taken, or if the adventure is in a campaign.
std::shared_ptr<const Adventure> with_pack(const Adventure& adventure, const ContentPack& pack, Faults& warnings);

}  // namespace tenfoot

#pragma once

#include "tenfoot/adventure/adventure.hpp"

/// Drawings: adventures whose levels are text maps with a key. docs/authoring.md has the format.
namespace tenfoot {

/// Whether a file's text is a drawing, and not JSON.
bool is_drawing(std::string_view text);

/// The bare payload that a drawing stands for, for `read_adventure`. It may be a setting's. Its values
/// keep their lines in the drawing. Throws `ContentValidationError`, listing every fault of the maps and of the key's
/// syntax.
wire::Json read_drawing(std::string_view text, const std::string& file);

/// A drawing that reads back to the same adventure, if `levels` are all of its own.
std::string write_drawing(const Adventure& adventure, std::span<const Level* const> levels);
std::string write_drawing(const Setting& setting);

/// The drawing of a small adventure that can be won, with a key, a lever and a quest.
std::string_view starter_drawing();

}  // namespace tenfoot

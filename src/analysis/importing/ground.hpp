#pragma once

#include "analysis/importing/survey.hpp"

namespace tenfoot::importing {

/// Lays a survey out as a level, with its entrance marked, its way in and its hidden rooms known, and its furthest room
/// as the goal. The survey's cells become the level's, and it gains the losses. Throws `ContentValidationError`.
generation::Floor floor_of(Survey& survey);

}  // namespace tenfoot::importing

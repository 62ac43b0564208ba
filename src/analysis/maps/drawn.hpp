#pragma once

#include "tenfoot/analysis/maps.hpp"

/// What pictures of levels and of regions have in common.
namespace tenfoot {

/// The contents of an `svg` element.
struct Drawn {
    int width = 0;
    int height = 0;
    std::string body;
};

std::string framed(const Drawn& drawn);
std::string compass_at(int x, int y);
Drawn draw_sheets(std::span<const Sheet> sheets, const Shading* shading = nullptr);

}  // namespace tenfoot

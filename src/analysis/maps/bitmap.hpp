#pragma once

#include "tenfoot/adventure/adventure.hpp"

namespace tenfoot {

using Colour = std::array<std::uint8_t, 3>;

class Bitmap {
public:
    Bitmap(int width, int height, Colour ground);

    /// As much of the rectangle as is on it.
    void fill(Cell corner, int width, int height, Colour colour);
    std::string png() const;

private:
    int width_;
    int height_;
    std::vector<Colour> pixels_;
};

}  // namespace tenfoot

#include "analysis/maps/bitmap.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace tenfoot {

Bitmap::Bitmap(int width, int height, Colour ground)
    : width_(width),
      height_(height),
      pixels_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), ground) {}

void Bitmap::fill(Cell corner, int width, int height, Colour colour) {
    const int west = std::clamp(corner.x, 0, width_), east = std::clamp(corner.x + width, west, width_);
    for (int y = std::max(corner.y, 0); y < std::min(corner.y + height, height_); ++y)
        std::fill_n(pixels_.begin() + std::ptrdiff_t{y} * width_ + west, east - west, colour);
}

std::string Bitmap::png() const {
    std::string bytes;
    const auto append = [](void* to, void* more, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(more), static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &bytes, width_, height_, sizeof(Colour), pixels_.data(), 0) == 0)
        throw std::bad_alloc();
    return bytes;
}

}  // namespace tenfoot

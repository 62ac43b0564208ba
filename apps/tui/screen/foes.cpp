#include "guide/pictures.hpp"
#include "habits/orders.hpp"
#include "tui/screen/pictures.hpp"

namespace tenfoot::tui {
namespace {

constexpr int half_width = 8;

/// A character has one colour and two pixels, so dark pixels are left clear and the brighter of two wins.
std::optional<Tone> tone_of(char pixel) {
    if (pixel == '.' || pixel == 'k') return std::nullopt;
    if (pixel == 'r' || pixel == 'g') return pixel == 'r' ? Tone::bad : Tone::gold;
    return contains(std::string_view("bnp"), pixel) ? Tone::faint : Tone::plain;
}

}  // namespace

void draw_foes(Canvas& canvas, const Box& box, const PlayerView& view) {
    const GroupViews groups = view.encounter()->groups();
    const GroupView* nearest = pick_enemy(groups);
    if (!nearest) return;
    const std::string& picture = *guide::pictures().find(Text(name_of(nearest->family())));
    const int height = (length(picture) + 1) / (half_width + 1);
    const auto pixel = [&](int x, int y) {
        const int place = y * (half_width + 1) + std::min(x, 2 * half_width - 1 - x);
        return y < height ? tone_of(picture[static_cast<std::size_t>(place)]) : std::nullopt;
    };
    const int top = (box.height - (height + 1) / 2) / 2;
    for (int y = 0; y < height; y += 2) {
        for (int x = 0; x < 2 * half_width; ++x) {
            const std::optional<Tone> upper = pixel(x, y), lower = pixel(x, y + 1);
            if (!upper && !lower) continue;
            const Tone tone = std::ranges::max({upper, lower}, {}, [](const auto& one) {
                                  return !one ? 0 : one == Tone::faint ? 1 : one == Tone::plain ? 2 : 3;
                              }).value();
            canvas.put(box, box.width / 2 - half_width + x, top + y / 2,
                       {upper && lower ? L'█'
                        : upper        ? L'▀'
                                       : L'▄',
                        tone});
        }
    }
}

}  // namespace tenfoot::tui

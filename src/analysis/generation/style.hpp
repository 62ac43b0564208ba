#pragma once

#include "tenfoot/analysis/generate.hpp"

/// How each theme is built.
namespace tenfoot::generation {

enum class Outline : std::uint8_t { box, round, cross, ell, apse, niches, pillars, blob, gallery };

struct Style {
    std::array<Outline, 8> outlines;  ///< Drawn from evenly.
    int least_plot = 3;               ///< The side, in cells, of the ground that a room may take up.
    int most_plot = 5;
    int crossings_pct = 20;  ///< How often a corridor meets others before it comes to a room.
    int doors_pct = 80;
    int abutting_pct = 0;  ///< How often a room is built right up to the next.
    bool is_mirrored = false;
    bool is_winding = false;
    bool is_tower = false;  ///< Its floors are small, and its stairs go up.
};

constexpr Style style_of(Theme theme) {
    using enum Outline;
    switch (theme) {
        case Theme::crypt:
            return {.outlines = {box, box, box, niches, niches, cross, apse, round},
                    .least_plot = 2,
                    .crossings_pct = 35,
                    .is_mirrored = true};
        case Theme::caves:
            return {.outlines = {blob, blob, blob, blob, blob, blob, blob, blob},
                    .least_plot = 4,
                    .most_plot = 6,
                    .doors_pct = 0,
                    .is_winding = true};
        case Theme::settlement:
            return {.outlines = {box, box, box, box, box, ell, ell, pillars}, .crossings_pct = 65, .abutting_pct = 40};
        case Theme::mine:
            return {.outlines = {gallery, gallery, gallery, gallery, box, box, ell, blob},
                    .most_plot = 6,
                    .crossings_pct = 35,
                    .doors_pct = 30};
        case Theme::temple:
            return {.outlines = {box, box, apse, apse, pillars, pillars, cross, round},
                    .least_plot = 2,
                    .most_plot = 6,
                    .crossings_pct = 25,
                    .doors_pct = 65,
                    .is_mirrored = true};
        case Theme::tower: break;
    }
    return {.outlines = {box, box, box, box, box, box, round, apse},
            .least_plot = 2,
            .most_plot = 4,
            .crossings_pct = 0,
            .doors_pct = 95,
            .abutting_pct = 100,
            .is_tower = true};
}

}  // namespace tenfoot::generation

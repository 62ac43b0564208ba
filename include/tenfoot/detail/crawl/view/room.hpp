#pragma once

#include "tenfoot/detail/crawl/view/goods.hpp"
#include "tenfoot/detail/crawl/view/map.hpp"

/// Where the party stands.
namespace tenfoot {

TF_ENUM(BarKind, locked, stuck, gate);

/// It is what trying the way would be told, so it is shown only while the party is free to try.
struct Bar {
    TF_RECORD(Bar, "What bars a way.");
    TF_FIELD(BarKind, kind, "A lock to pick, a door to force, or something that the adventure demands.");
    TF_SPARSE(Text, refusal, "The author's text for a gate.");
    TF_SPARSE(bool, spellbound, "The lock is a wizard's, which no thief can pick.") = false;
};

struct ExitView : EdgeView {
    TF_RECORD(ExitView, "One side of the party's cell.");
    TF_EXTENDS(EdgeView);
    TF_SPARSE(std::optional<Bar>, bar, "What stops the party from going this way.");
    TF_SPARSE(bool, trap_found, "The area beyond this door has a trap that has been found.") = false;
};
using ExitViews = EnumArray<Direction, ExitView>;

struct StairsView : WayView {
    TF_RECORD(StairsView, "What use_stairs would take.");
    TF_EXTENDS(WayView);
    TF_SPARSE(std::optional<Bar>, bar, "What stops the party from taking it.");
};

struct UseView {
    TF_RECORD(UseView, "One thing that can be done with a feature.");
    TF_SPARSE(Id, id, "What use_id calls it.");
    TF_FIELD(Text, label, "What the players choose.");
    TF_SPARSE(std::optional<Price>, price, "What it costs.");
    TF_SPARSE(int, turns, "How long it takes.") = 0;
    TF_SPARSE(Text, question, "Its riddle, which needs an answer.");
};

struct FeatureView {
    TF_RECORD(FeatureView, "A cache for take_treasure, a thing for use_feature, or a trick that has been noticed.");
    TF_FIELD(Id, id, "What commands call it.");
    TF_FIELD(FeatureKind, kind, "Which of those.") = FeatureKind::custom;
    TF_SPARSE(Text, description, "The author's text.");
    TF_SPARSE(std::optional<Cell>, cell, "Where to stand, if it cannot be reached from here.");
    TF_SPARSE(bool, emptied, "A cache has been taken.") = false;
    TF_SPARSE(bool, trap_found, "It has a trap that has been found, and is still set.") = false;
    TF_SPARSE(int, climb_feet, "It is so far up, and nobody has climbed to it.") = 0;
    TF_SPARSE(bool, inscribed, "It has writing to decipher.") = false;
    TF_SPARSE(std::vector<UseView>, uses, "What can be done with it, where its author has said.");
    TF_SPARSE(bool, idle, "Nothing can be done with it now.") = false;
};
using FeatureViews = SmallVector<FeatureView, 4>;

class RoomView : public Window<Square> {
public:
    using Window::Window;

    TF_RECORD(RoomView, "The room or corridor that the party is in.");
    TF_SHOWN(const Text&, dungeon_name, "Its dungeon's name.");
    TF_SHOWN(std::optional<Id>, area_id, "Null in a corridor.");
    TF_SHOWN(Text, name, "The area's name.") { return subject().area ? subject().area->name : Text(); }
    TF_SHOWN(Text, description, "The author's text.");
    TF_SHOWN_IF_ANY(const Text&, dungeon_description, "What the party was told on coming to the dungeon.");
    TF_SHOWN_IF_ANY(const Text&, level_name, "The level's name.");
    TF_SHOWN_IF_ANY(const Text&, level_description, "What the party was told on coming to the level.");
    TF_SHOWN_IF_ANY(bool, daylit, "It needs no torch.");
    TF_SHOWN_IF_ANY(bool, trap_found, "It has a trap that has been found.");
    TF_SHOWN(bool, at_entrance, "The way out is here.");
    TF_SHOWN(ExitViews, exits, "The four sides of the party's cell.");
    TF_SHOWN(std::optional<StairsView>, stairs, "Stairs, a trapdoor or a chute on this cell.");
    TF_SHOWN(FeatureViews, features, "What is on this cell, and then what the party has seen elsewhere in the area.");
    TF_SHOWN(std::optional<PileView>, pile, "What lies on this cell.");

    ExitView exit(Direction side) const;
};

}  // namespace tenfoot

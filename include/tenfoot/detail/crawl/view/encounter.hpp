#pragma once

#include "tenfoot/detail/crawl/view/board.hpp"

/// The other side, as the party sees it.
namespace tenfoot {

/// `badly_hurt` is half its hit points or fewer.
TF_ENUM(Wounds, hurt, badly_hurt);

class EnemyView : public Window<Creature> {
public:
    using Window::Window;

    TF_RECORD(EnemyView, "A living monster or NPC.");
    TF_SHOWN(const Id&, id, "What a spell's targets call it.") { return subject().id; }
    TF_SHOWN(const Text&, name, "Its kind, or its class.") { return subject().apparent_name(); }
    TF_SHOWN_IF_ANY(Conditions, conditions, "Its conditions.") { return subject().now.conditions; }
    TF_SHOWN_IF_ANY(std::optional<Wounds>, wounds, "How hurt it looks, if at all.");
};
using EnemyViews = SmallVector<EnemyView, 12>;

class GroupView : public Window<Group> {
public:
    using Window::Window;

    TF_RECORD(GroupView, "Enemies that move and are attacked together.");
    TF_SHOWN(const Id&, id, "What orders call it.") { return subject().id; }
    TF_SHOWN(const Text&, label, "What the players call it.") { return subject().label; }
    TF_SHOWN_IF_ANY(Text, label_plural, "What they call several, if its author has said.");
    TF_SHOWN(Family, family, "Which picture shows them.");
    TF_SHOWN_IF_ANY(Text, looks, "What they look like, in a line.");
    TF_SHOWN_IF_ANY(Text, riding, "What they are mounted on.") {
        return subject().steed ? subject().steed->label() : Text();
    }
    TF_SHOWN(int, count, "How many are not dead.");
    TF_SHOWN(int, distance_feet, "How far off it is. It does not follow a chase.");
    TF_SHOWN(bool, in_reach, "It is near enough for melee.");
    TF_SHOWN(bool, fleeing, "Its morale has broken.") { return subject().broken; }
    TF_SHOWN(bool, gone, "It has left the fight.") { return subject().left; }
    TF_SHOWN(std::vector<Text>, visible_conditions, "Those of the living, sorted.");
    TF_SHOWN(EnemyViews, members, "The living, front to back.");

    /// The book's monster that they seem to be. Null for adventurers, and for one that an author made up.
    const MonsterTemplate* in_the_book() const;
    /// Living or dead.
    bool includes(const Id& monster) const {
        return any_of(subject().members, [&](Handle one) { return game()[one].id == monster; });
    }
    /// It has not left, and is not all dead.
    bool present() const;
};
using GroupViews = SmallVector<GroupView, 4>;

class EncounterView : public Window<Encounter> {
public:
    using Window::Window;

    TF_RECORD(EncounterView, "The open encounter, with any chase or battle.");
    TF_SHOWN(GroupViews, groups, "Every group, the slain and the fled too.") {
        return windows_on<GroupViews>(game(), subject().groups);
    }
    TF_SHOWN(Reaction, stance, "Their attitude.") { return subject().stance; }
    TF_SHOWN_IF_ANY(Text, description, "What the author says that they are doing, until it comes to blows.");
    TF_SHOWN(bool, in_battle, "Battle has been joined.") { return subject().battle.has_value(); }
    TF_SHOWN(std::optional<int>, battle_round, "Rounds fought; null outside a battle.");
    TF_SHOWN(bool, free_round, "The monsters are surprised, and will sit out the next round of battle.") {
        return subject().battle && subject().battle->party_free_round;
    }
    TF_SHOWN_IF_ANY(int, toll_gp, "What a patrol asks, which pay_toll gives it.");
    TF_SHOWN(std::optional<int>, pursuit_gap_feet, "The party's lead; null outside a chase.");
    TF_SHOWN_IF_ANY(std::optional<int>, evasion_percent,
                    "In the open, the chance of getting away, unless one side is twice as fast.");
    TF_SHOWN_IF_ANY(bool, in_yards, "In the open, rates and ranges are three times as long.") {
        return range_scale() > 1;
    }
    TF_SHOWN(MemberIds, declarers, "Those who need an order each round.");
    TF_SHOWN(MemberIds, front_rank, "Those who can fight in melee.");
    TF_SHOWN(MemberIds, immobile, "The declarers who cannot move.");
    TF_SHOWN(MemberIds, reloading, "Those who cannot shoot their crossbow this round.");
    TF_SHOWN_IF_ANY(std::optional<BoardView>, tactical, "The grid, while a battle is fought on one.") {
        return subject().on_grid ? std::optional(BoardView(game(), *subject().board)) : std::nullopt;
    }

    /// How many of the party can expect to fight at once.
    int abreast() const;
    int range_scale() const { return subject().field.scale; }
};

}  // namespace tenfoot

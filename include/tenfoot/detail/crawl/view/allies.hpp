#pragma once

#include "tenfoot/detail/crawl/view/encounter.hpp"
#include "tenfoot/detail/crawl/view/goods.hpp"

/// Those on the party's side whose sheets the players do not hold.
namespace tenfoot {

class AllyView : public Window<Creature> {
public:
    using Window::Window;
    TF_RECORD(AllyView, "A follower, an animal, or a companion whom the referee runs.");
    TF_SHOWN(const Id&, id, "What commands call it.") { return subject().id; }
    TF_SHOWN(Text, name, "Its name, or its kind with a number.");
    TF_SHOWN(Role, kind, "Which of the three it is.") { return subject().role; }
    TF_SHOWN_IF_ANY(Id, class_id, "The class that it seems to have.");
    TF_SHOWN_IF_ANY(std::optional<Family>, family, "Which picture shows a monster.");
    TF_SHOWN_IF_ANY(Id, master_id, "Whom a follower or an animal serves.");
    TF_SHOWN_IF_ANY(std::optional<Tie>, tie, "How it came to.");
    TF_SHOWN_IF_ANY(Conditions, conditions, "Its conditions.") { return subject().now.conditions; }
    TF_SHOWN_IF_ANY(std::optional<Wounds>, wounds, "How hurt it looks, if at all.") {
        return EnemyView(game(), subject()).wounds();
    }
    TF_SHOWN_IF_ANY(bool, obeys, "It may be given an order in battle. Without one it attacks the nearest foe.");
    TF_SHOWN_IF_ANY(bool, waits_outside, "It cannot come where the party is.");
    TF_SHOWN_IF_ANY(Id, rider_id, "Who rides it in the open.");
    TF_SHOWN_IF_ANY(Id, team_id, "The leader of the team that it is harnessed in.");
    TF_SHOWN_IF_ANY(Id, vehicle_id, "What it draws, if it is that leader. Its load is then the vehicle's.");
    TF_SHOWN_IF_ANY(std::optional<GoodsView>, load, "What an animal carries.");
    TF_SHOWN_IF_ANY(std::int64_t, load_coins, "The weight of that, and of any rider or bodies.");
    TF_SHOWN_IF_ANY(std::int64_t, most_coins, "The most that it can move with. With over half, it goes at half speed.");
};
using AllyViews = SmallVector<AllyView, 4>;

struct RetainerView {
    TF_RECORD(RetainerView, "A retainer's terms.");
    TF_FIELD(Id, employer_id, "Who hired them.");
    TF_FIELD(std::int64_t, wage_cp_per_day, "Their wage.") = 0;
    TF_FIELD(int, treasure_share_pct, "Their share, where a player's character has 100.") = 0;
    TF_FIELD(int, xp_share_pct, "How much of their share of the XP they keep.") = 0;
    TF_FIELD(std::int64_t, owed_cp, "What is due to them.") = 0;
    TF_SPARSE(bool, unsettled, "They must be settled with before the party sets out.") = false;
    TF_SPARSE(std::int64_t, loyalty_bonus_cp, "The least bonus that would then earn their loyalty.") = 0;
    TF_SPARSE(bool, deserting, "They take no orders, and will go when they can.") = false;
};

struct BodyView {
    TF_RECORD(BodyView, "A member whom the party has left lying.");
    TF_FIELD(Id, id, "What recover_body calls them.");
    TF_FIELD(Text, name, "Their name.");
    TF_FIELD(Id, cell, "Where, as cell:DUNGEON:LEVEL:X,Y; or town, or wilderness, where the chart marks it.");
};

}  // namespace tenfoot

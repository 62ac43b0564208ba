#include "crawl/allies/allies.hpp"
#include "crawl/field/followers.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/encumbrance.hpp"
#include "tenfoot/crawl/view.hpp"

namespace tenfoot {

Text AllyView::name() const { return subject().is_member() ? subject().sheet->name : follower_name(game(), subject()); }

Id AllyView::class_id() const {
    const std::optional<Service>& service = subject().sheet->service;
    if (service && service->appears_as) return *service->appears_as;
    return subject().character_class ? subject().character_class->id : Id{};
}

Id AllyView::master_id() const { return subject().is_member() ? Id{} : subject().sheet->bond->master_id; }

std::optional<Tie> AllyView::tie() const {
    return subject().is_member() ? std::nullopt : std::optional(subject().sheet->bond->tie);
}

Id AllyView::rider_id() const { return subject().is_member() ? Id{} : subject().sheet->bond->rider_id; }

Id AllyView::team_id() const { return subject().is_member() ? Id{} : subject().sheet->bond->team_id; }

Id AllyView::vehicle_id() const { return subject().is_member() ? Id{} : subject().sheet->bond->vehicle_id; }

bool AllyView::obeys() const { return tenfoot::obeys(game(), subject()); }

bool AllyView::waits_outside() const { return !subject().is_member() && !is_at_hand(game(), subject()); }

std::optional<GoodsView> AllyView::load() const {
    return kind() == Role::animal ? std::optional(GoodsView(game(), *subject().goods)) : std::nullopt;
}

std::int64_t AllyView::load_coins() const {
    return load() ? load_of(subject(), game().rules.encumbrance) + share_out_bodies(game()).on(subject()) : 0;
}

std::int64_t AllyView::most_coins() const { return load() ? load_limit(subject(), game().rules.encumbrance) : 0; }

std::optional<Id> MemberView::controller_id() const {
    return kind() ? subject().sheet->service->controller_id : std::nullopt;
}

std::optional<RetainerView> MemberView::retainer() const {
    if (kind() != Role::retainer) return std::nullopt;
    const Service& terms = *subject().sheet->service;
    return RetainerView{terms.employer_id,
                        terms.wage_cp_per_day,
                        terms.treasure_share_pct,
                        terms.xp_share_pct,
                        terms.owed_cp,
                        terms.unsettled,
                        terms.unsettled ? loyalty_bonus_cp(terms) : 0,
                        terms.deserting};
}

AllyViews PlayerView::allies() const {
    AllyViews allies;
    if (!game().allied) return allies;
    for (const Creature& member : game().party()) {
        if (!is_open_book(member)) allies.emplace_back(game(), member);
    }
    for (const Creature& follower : game().followers()) allies.emplace_back(game(), follower);
    return allies;
}

std::vector<BodyView> PlayerView::bodies() const {
    std::vector<BodyView> bodies;
    for (const auto& [spot, member, effects] : game().comings->bodies) {
        const bool below = spot && spot->level != open_air_level;
        bodies.push_back({member.id, member.sheet->name,
                          below ? adventure().level(spot->level).cell_ref(spot->cell)
                                : Id(name_of(spot ? Whereabouts::wilderness : Whereabouts::town))});
    }
    return bodies;
}

}  // namespace tenfoot

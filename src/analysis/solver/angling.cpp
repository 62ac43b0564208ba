#include "analysis/solver/prospects.hpp"
#include "analysis/solver/venture.hpp"
#include "tenfoot/core/goods.hpp"

/// Finding the dice on which a command brings a windfall. The command is tried on copies of the game, a die at a time,
/// so nothing here knows how a hoard or a band is rolled.
namespace tenfoot::solver {
namespace {

constexpr int largest_die = 100, trial_work = 100;

/// Whether it has come; whether something of its table has; and how much has that could have been it.
using Nearness = std::tuple<bool, bool, std::int64_t>;

template <class Visit>
void for_goods_not_taken(const Game& game, Visit visit) {
    for (const Cache& cache : game.dungeon->caches) visit(cache.goods);
    for_each_pile(game, [&](const Pile& pile) { visit(pile.goods); });
    for (const Creature& foe : game.foes()) visit(*foe.goods);
    if (!game.encounter) return;
    for (const Group& group : game.encounter->groups) visit(*group.treasure);
}

/// How many there are of it, of its table, and of anything like it.
std::array<std::int64_t, 3> census(const Game& game, const Windfall& windfall) {
    std::array<std::int64_t, 3> counts{};
    if (!windfall.is_item()) {
        for (const Creature& foe : game.foes()) counts[0] += kind_of(foe) == windfall.id ? 1 : 0;
        counts[2] = std::ssize(game.foes());
        return counts;
    }
    const MagicItem* wanted = game.catalog->magic_item(windfall.id);
    for_goods_not_taken(game, [&](const Goods& goods) {
        for (const Item& item : goods.items) {
            if (!item.magic) continue;
            counts[0] += item.magic == wanted ? 1 : 0;
            counts[1] += item.magic->category == wanted->category ? 1 : 0;
            ++counts[2];
        }
    });
    return counts;
}

class Angler {
public:
    Angler(Workshop& shop, const Session& session, const CommandRef& command)
        : shop_(shop), session_(session), command_(command) {}

    /// The dice that it rolls if none is forced.
    Fortune first_cast() {
        cast({});
        return drawn_;
    }

    /// Changes what it must of `fortune`, and loses none of `kept`.
    std::optional<Fortune> land(const Windfall& windfall, Fortune fortune, const std::vector<const Windfall*>& kept) {
        const std::size_t stream = place_among_fortunes(windfall.stream);
        const auto judge = [&](const Fortune& tried) {
            const Session after = cast(tried);
            const auto is_lost = [&](const Windfall* one) { return !std::get<0>(nearness(after.game(), *one)); };
            return any_of(kept, is_lost) ? Nearness() : nearness(after.game(), windfall);
        };
        Nearness best = judge(fortune);
        std::vector<int> sides = drawn_[stream];
        // A later die depends on the earlier, so one pass nearly always does.
        for (int pass = 0; pass < 2; ++pass) {
            for (std::size_t die = 0; die < sides.size() && !std::get<0>(best); ++die) {
                Fortune tried = fortune;
                tried[stream].resize(std::max(tried[stream].size(), die + 1));
                for (int face = std::min(sides[die], largest_die); face > 0 && !std::get<0>(best); --face) {
                    tried[stream][die] = face;
                    const Nearness near = judge(tried);
                    if (near > best) std::tie(best, fortune, sides) = std::tie(near, tried, drawn_[stream]);
                }
            }
        }
        return std::get<0>(best) ? std::optional(std::move(fortune)) : std::nullopt;
    }

private:
    Session cast(const Fortune& fortune) {
        Session after = session_;
        drawn_ = shop_.luck.rehearse(after, command_, fortune);
        shop_.spend(trial_work + std::ssize(drawn_[0]) + std::ssize(drawn_[1]) + std::ssize(drawn_[2]));
        return after;
    }

    Nearness nearness(const Game& after, const Windfall& windfall) const {
        const auto was = census(session_.game(), windfall), is = census(after, windfall);
        return {is[0] > was[0], is[1] > was[1], is[2]};
    }

    Workshop& shop_;
    const Session& session_;
    const CommandRef& command_;
    Fortune drawn_;
};

}  // namespace

bool Venture::is_hoping_for(const Windfall& windfall) const {
    const Plot& plot = shop_->plot;
    return any_of(windfall.terms, [&](int index) {
        const Term& term = plot.terms[index];
        if (!plot.is_material(index)) return false;
        if (windfall.is_item()) return count(windfall.id) < term.enough;
        return any_of(term.hooks, [&](int hook) { return is_pending(*game().story, plot.hooks[hook]); });
    });
}

/// Which comes first is the search's to choose, since one hoard may not have room for all; and so is having none.
std::optional<Fortune> Venture::angle(const CommandRef& command) {
    const Plot& plot = shop_->plot;
    Angler angler(*shop_, session_, command);
    const Fortune sides = angler.first_cast();
    std::vector<const Windfall*> hopes;
    for (const Windfall& each : plot.windfalls) {
        if (!sides[place_among_fortunes(each.stream)].empty() && is_hoping_for(each)) hopes.push_back(&each);
    }
    if (hopes.empty()) return std::nullopt;

    const std::size_t place = shop_->luck.options.size();
    shop_->luck.options.push_back(1);
    std::vector<const Windfall*> landed;
    Fortune fortune;
    const auto try_for = [&](const Windfall* hope) -> const std::optional<Fortune>& {
        const auto [known, is_new] = shop_->catches.try_emplace({node(), command.kind().tag, sides, fortune, hope});
        try {
            if (is_new) known->second = angler.land(*hope, fortune, landed);
        } catch (const OutOfWork&) {
            shop_->catches.erase(known);
            throw;
        }
        return known->second;
    };
    const auto may_harm = [&](const Windfall* hope) {
        return any_of(hope->terms, [&](int term) { return plot.may_lose_by(term); });
    };
    std::erase_if(hopes, [&](const Windfall* hope) { return !try_for(hope); });
    const std::size_t results = hopes.size() + (hopes.empty() || any_of(hopes, may_harm) ? 1 : 0);
    const auto first = static_cast<std::size_t>(shop_->luck.choose_at(place, static_cast<int>(results)));
    if (first == hopes.size()) return std::nullopt;

    std::swap(hopes.front(), hopes[first]);
    for (const Windfall* hope : hopes) {
        if (!landed.empty() && !hope->is_item() && may_harm(hope)) continue;
        const std::optional<Fortune>& better = try_for(hope);
        if (!better) continue;
        fortune = *better;
        landed.push_back(hope);
        if (log_) shop_->landed.insert(hope);
    }
    return fortune;
}

}  // namespace tenfoot::solver

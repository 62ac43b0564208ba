#include "analysis/solver/prospects.hpp"
#include "analysis/solver/survey.hpp"
#include "crawl/world/surroundings.hpp"

namespace tenfoot::solver {
namespace {

struct StateWriter {
    const Venture& venture;
    const Plot& plot;
    const Game& game;
    std::string state;

    void put(std::int64_t number) { state.append(std::to_string(number)) += ' '; }
    void put_bit(bool truth) { state += truth ? 'y' : 'n'; }
    bool matters(const TermList& terms) const {
        return any_of(terms, [&](int term) { return plot.is_material(term); });
    }

    void story() {
        for (int index = 0; index < plot.terms.count(); ++index) {
            const Term& term = plot.terms[index];
            if (!plot.is_material(index)) continue;
            if (term.topic == Topic::has || term.topic == Topic::acquired) {
                put(std::min(venture.count(term.id), term.enough));
            } else if (term.requirement) {
                put_bit(venture.fact_holds(index));
            }
        }
        for (const Hook& hook : plot.hooks) {
            if (hook.material) put_bit(is_pending(*game.story, hook));
        }
    }

    void dungeon() {
        for (const Door* door : plot.adventure.doors) {
            if (!door->requires_) continue;
            put_bit(venture.stands_open(*door));
            if (plot.may_shut_again(*door->requires_)) put_bit(game.dungeon->state_of(*door).open);
        }
        for (const Area* area : plot.adventure.areas) {
            if (slide_of(area)) put_bit(has_live_trap(game, *area));
            if (is_watched(*area)) put_bit(is_inhabited(game, *area));
        }
        for (const Feature* feature : plot.adventure.features) {
            if (slide_of(feature) || matters(plot.contents_of(*feature)))
                put_bit(game.dungeon->emptied.has(feature->index));
        }
    }
    bool is_watched(const Area& area) const {
        return area.encounter && (plot.timing_matters(area) || matters(plot.defeats_in(area)));
    }

    /// In an order of their own, since the game keeps them in the order that they arose.
    void strays() {
        std::map<std::array<int, 3>, std::int64_t> counts;
        for (const Pile& pile : game.dungeon->piles) {
            for (const Item& item : pile.goods.items) {
                for (const int term : plot.gain_of(item.kind_id())) {
                    std::int64_t& count =
                        counts[{0, plot.ways.node_at(plot.adventure.level(pile.level), pile.cell), term}];
                    count = std::min(count + item.quantity, plot.terms[term].enough);
                }
            }
        }
        for (const Lair& lair : *game.lairs) {
            for (const SurvivingLine& line : lair.lines)
                counts[{1, lair.area.value_or(none), line.line}] += std::ssize(line.monsters);
        }
        for (const Creature& foe : game.foes())
            ++counts[{2, game.encounter->area.value_or(none),
                      foe.kind ? plot.find(Topic::defeated, foe.kind->true_id()) : none}];
        for (const auto& [what, count] : counts) {
            for (const int part : what) put(part);
            put(count);
        }
    }
};

}  // namespace

std::string state_of(const Venture& venture, int anchor) {
    const Plot& plot = venture.shop().plot;
    const Adventure& adventure = plot.adventure;
    venture.shop().spend(200 + 4 * (plot.terms.count() + plot.hooks.count()) + std::ssize(adventure.doors) +
                         std::ssize(adventure.areas) + std::ssize(adventure.features));
    StateWriter writer{venture, plot, venture.game()};
    writer.put(anchor);
    writer.put(count_where(venture.game().party(), [](const Creature& member) { return member.can_move(); }));
    writer.story();
    writer.dungeon();
    writer.strays();
    return std::move(writer.state);
}

}  // namespace tenfoot::solver

#include "analysis/solver/prospects.hpp"
#include "analysis/solver/survey.hpp"
#include "crawl/wilderness/wilderness.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/conditions.hpp"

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

    void party() {
        for (const Creature& member : game.party()) {
            state += member.can_move() ? 'm' : member.living() ? 'h' : 'd';
            if (plot.hurts) put(member.hp);
            if (plot.courts_death) state += member.character_class->id.str() + std::string(name_of(member.role));
            if (plot.minds_loyalty) put_bit(member.sheet->service && member.sheet->service->unsettled);
        }
        for (const Companion& written : plot.adventure.characters)
            state += find_companion(game, written.id) ? 'c' : find_by_id(game.comings->joined, written.id) ? 'g' : '-';
        put(std::ssize(game.comings->held));
        if (!plot.heeds_poverty) return;
        std::int64_t dearest = 0;
        for (const int term : plot.terms.about(Topic::coin, {}))
            dearest = std::get<std::int64_t>(*plot.terms[term].value);
        put(std::min(spendable_cp(game), dearest));
    }

    void story() {
        for (int index = 0; index < plot.terms.count(); ++index) {
            const Term& term = plot.terms[index];
            if (!plot.is_material(index)) continue;
            if (term.topic == Topic::has || term.topic == Topic::acquired) {
                put(std::min(venture.count(term.id), term.enough));
            } else if (term.is_fact()) {
                put_bit(venture.fact_holds(index));
            } else if (term.is_of_time()) {
                const std::optional<Rounds> moment = moment_of(game, term);
                put(!moment ? 0 : venture.shop().against_the_clock ? turns_until(*moment) : 1);
            }
        }
        for (const auto& [flag, cap] : plot.counters) {
            const FlagValue* value = game.story->flags.find(flag);
            const std::int64_t* count = std::get_if<std::int64_t>(value);
            count ? put(std::min(*count, cap)) : put_bit(value != nullptr);
        }
        for (const Hook& hook : plot.hooks) {
            if (hook.material) put_bit(is_pending(*game.story, hook));
        }
        put(game.story->homeward.value_or(none));
    }

    std::int64_t turns_until(Rounds moment) const {
        return (moment + rounds_per_turn - 1) / rounds_per_turn - game.clock / rounds_per_turn;
    }

    void clock() {
        state += 't';
        if (plot.heeds_period) put(plot.adventure.time_of_day(game.clock) / rounds_per_turn);
        for (const Effect& effect : game.effects) {
            const bool tells = effect.condition || !effect.label.empty() || effect.marks.has(Mark::portal_held);
            if (tells && effect.expires) put(turns_until(*effect.expires));
        }
        if (game.journey) put(march_left(game) / rounds_per_turn);
        // What has been found, unlocked or climbed to need not take a turn again.
        for (const DoorState& door : game.dungeon->doors) {
            if (door.unlocked || door.discovered) put(door.index);
        }
        put(std::ssize(game.dungeon->ways_found));
    }

    void trap(const Site& site) {
        if (!plot.is_watched(&site)) return;
        put_bit(has_live_trap(game, site));
        put_bit(belief_about(game, site) == TrapBelief::found);
    }

    void dungeon() {
        for (const Door* door : plot.adventure.doors) {
            if (!plot.is_barrable(*door)) continue;
            put_bit(venture.stands_open(*door));
            if (plot.may_shut_again(*door)) put_bit(game.dungeon->state_of(*door).open);
            if (plot.sealed.contains(door)) put_bit(is_sealed_of_old(game, *door));
        }
        for (const Area* area : plot.adventure.areas) {
            trap(*area);
            if (plot.is_hopeful) put_bit(venture.is_unrolled(*area));
            if (!area->encounter || !(plot.timing_matters(*area) || matters(plot.meeting_in(*area)))) continue;
            put_bit(is_inhabited(game, *area));
            if (area->encounter->requires_) put_bit(game.expedition.truce == area->index);
        }
        for (const Feature* feature : plot.adventure.features) {
            trap(*feature);
            if (plot.is_watched(feature) || matters(plot.contents_of(*feature)))
                put_bit(game.dungeon->emptied.has(feature->index));
        }
    }

    /// In an order of their own, since the game keeps them in the order that they arose.
    void strays() {
        std::map<std::array<int, 3>, std::int64_t> counts;
        for_each_pile(game, [&](const Pile& pile) {
            const int node = plot.ways.node_at(pile);
            for (const int term : plot.gain_of(pile.goods))
                counts[{0, node, term}] =
                    std::min(count_of_kind(pile.goods, plot.terms[term].id), plot.terms[term].enough);
            if (plot.heeds_poverty && pile.goods.coins.count() > 0) counts[{0, node, none}] = 1;
        });
        for (const Cache& cache : plot.is_hopeful ? std::span(game.dungeon->caches) : std::span<const Cache>()) {
            for (const int term : plot.gain_of(cache.goods)) counts[{5, plot.ways.node_at(cache), term}] = 1;
        }
        for (const Group& group :
             plot.is_hopeful&& game.encounter ? std::span(game.encounter->groups) : std::span<const Group>()) {
            for (const int term : plot.gain_of(*group.treasure)) counts[{6, none, term}] = 1;
        }
        for (const Lair& lair : *game.lairs) {
            // Areas and nodes are both numbered from 0, so a stray's node is told by its sign.
            const int home = lair.spot ? -plot.ways.node_at(*lair.spot) : *lair.area;
            for (const SurvivingLine& line : lair.lines) counts[{1, home, line.line}] += std::ssize(line.monsters);
            if (plot.heeds_stance && lair.stance) counts[{2, home, static_cast<int>(*lair.stance)}] = 1;
        }
        // Survivors that pile up without end make no new state.
        for (auto& [what, count] : counts) {
            if (what[0] == 1 && what[1] < 0) count = std::min<std::int64_t>(count, most_strays);
        }
        for (const Creature& foe : game.foes()) {
            const TermList awaited = plot.meeting_with(foe);
            std::int64_t& count =
                counts[{3, game.encounter->area.value_or(none), awaited.empty() ? none : awaited.front()}];
            if (game.encounter->area || count < most_strays) ++count;
        }
        if (game.encounter && plot.heeds_stance)
            counts[{4, static_cast<int>(game.encounter->stance), game.encounter->battle ? 1 : 0}] = 1;
        for (const auto& [what, count] : counts) {
            for (const int part : what) put(part);
            put(count);
        }
    }

    static constexpr std::int64_t most_strays = 8;
};

}  // namespace

std::string state_of(const Venture& venture, int anchor) {
    const Plot& plot = venture.shop().plot;
    const Adventure& adventure = plot.adventure;
    venture.shop().spend(200 + 4 * (plot.terms.count() + plot.hooks.count()) + std::ssize(adventure.doors) +
                         std::ssize(adventure.areas) + std::ssize(adventure.features));
    StateWriter writer{venture, plot, venture.game()};
    writer.put(anchor);
    writer.party();
    writer.story();
    if (venture.shop().against_the_clock) writer.clock();
    writer.dungeon();
    writer.strays();
    return std::move(writer.state);
}

}  // namespace tenfoot::solver

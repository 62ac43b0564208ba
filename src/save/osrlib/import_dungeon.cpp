#include "base/suggest.hpp"
#include "crawl/world/surroundings.hpp"
#include "save/osrlib/import.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::osrlib {
namespace {

/// A record of something that the adventure lacks can have no effect on play, and is dropped. Goods and the party
/// itself must be somewhere real.
class DungeonImporter {
public:
    DungeonImporter(Game& game, const Part& part, const References& references)
        : game_(game), state_(game.dungeon.edit()), part_(part), refs_(references), old_(part.read<DungeonState>()) {}

    void import_all() {
        position();
        maps();
        doors();
        facts();
        hoards();
        beliefs();
        hidden_ways();
        piles();
        caches();
        attempts();
    }

private:
    void position() {
        const PartyLocation& where = old_.location;
        if (!where.dungeon_id || !where.level_number || !where.position || !where.facing) return;
        const Level* level = game_.adventure->find_level(*where.dungeon_id, *where.level_number);
        if (level && level->contains(*where.position)) {
            game_.location = Position{{level->index, *where.position}, *where.facing};
        } else {
            part_["location"].require({{.message = "the adventure has no such cell", .code = "unknown_cell"}});
        }
    }

    void maps() {
        for (const auto& [cells, trail] :
             {std::pair{&old_.explored, &LevelMap::explored}, {&old_.seen, &LevelMap::seen}}) {
            for (const auto& [key, list] : cells->entries) {
                const Level* level = refs_.level(key);
                for (const Cell cell : list) {
                    if (level && level->contains(cell)) (state_.map(level->index).*trail).add(cell);
                }
            }
        }
        if (game_.position()) state_.map(game_.position()->level).explored.add(game_.position()->cell);
    }

    void doors() {
        for (const auto& [ref, old] : old_.doors.entries) {
            const tenfoot::Door* door = refs_.door(ref);
            if (!door) continue;
            DoorState& now = state_.change(*door);
            now.open = old.open;
            now.wedged = old.wedged;
            now.discovered = old.discovered;
            now.unlocked = old.unlocked;
            now.unstuck = old.unstuck;
            const int old_lock = old.wizard_lock_caster_id ? 0 : old.wizard_lock_level.value_or(0);
            if (old_lock != door->wizard_lock_level.value_or(0)) now.wizard_lock_level = old_lock;
            now.see();
            state_.set_loose(*door, old.open && old.opened_by_party);
        }
    }

    void record(const Ids& refs, Fact fact) {
        for (const Id& ref : refs) {
            // An old adventure may give one id to an area and to a feature, and osrlib then marked both.
            const Area* area = refs_.area(ref);
            const Feature* feature = refs_.feature(ref);
            if (area && fact != Fact::noticed) state_.record(*area, fact);
            if (feature && fact != Fact::resolved && fact != Fact::stocked) state_.record(*feature, fact);
        }
    }

    void facts() {
        record(old_.sprung_traps, Fact::trap_sprung);
        record(old_.found_traps, Fact::trap_found);
        record(old_.removed_traps, Fact::trap_removed);
        record(old_.found_tricks, Fact::noticed);
        record(old_.resolved_encounters, Fact::resolved);
        record(old_.generated_treasure_areas, Fact::stocked);
        for (const Id& ref : old_.emptied_caches) {
            if (const Feature* cache = refs_.feature(ref)) state_.emptied.add(cache->index);
        }
        record(old_.found_caches, Fact::noticed);
        if (const Area* away = refs_.area(old_.entry_found_away.value_or(Id()))) game_.expedition.truce = away->index;
    }

    void beliefs() {
        const auto hold = [&](const Id& ref, std::optional<TrapBelief> belief) {
            const Area* area = refs_.area(ref);
            const Site* site = area && area->trap ? static_cast<const Site*>(area) : refs_.feature(ref);
            if (site && site->trap) believe(game_, *site, belief);
        };
        for (const Id& ref : old_.reset_traps) {
            if (!contains(old_.found_traps, ref) && !contains(old_.removed_traps, ref)) hold(ref, TrapBelief::sprung);
        }
        for (const Id& ref : old_.unnoticed_traps) hold(ref, std::nullopt);
        for (const auto& [ref, belief] : old_.trap_beliefs.entries) hold(ref, belief);
    }

    /// A passage's reference ends with its side.
    void hidden_ways() {
        for (const Id& ref : old_.found_transitions) {
            const std::size_t colon = ref.view().rfind(':');
            const Direction* side = first_where(
                values_of<Direction>, [&](Direction one) { return ref.view().substr(colon + 1) == name_of(one); });
            const std::optional<Spot> spot = refs_.spot(side ? ref.view().substr(0, colon) : ref.view());
            if (spot) state_.ways_found.push_back({*spot, side ? std::optional(*side) : std::nullopt});
        }
    }

    void hoards() {
        for (const Area* area : game_.adventure->areas) {
            const LevelMap* map = state_.find_map(area->level->index);
            const bool entered = map && any_of(area->cells, [&](Cell cell) { return map->explored.has(cell); });
            const bool rolled = old_.generated_lair_hoards ? contains(*old_.generated_lair_hoards, area->ref) : entered;
            if (area->encounter && rolled) state_.record(*area, Fact::hoarded);
        }
    }

    Spot real_spot(const Id& ref, const Part& where) const {
        const std::optional<Spot> spot = refs_.spot(ref.view());
        if (!spot)
            where.require({{.message = "the adventure has no cell " + quote(ref.view()), .code = "unknown_cell"}});
        return spot.value_or(Spot{});
    }

    void piles() {
        for (const auto& [ref, old] : old_.piles.entries) {
            const Part where = part_["piles"][ref.view()];
            tenfoot::Pile pile = pile_of(old, real_spot(ref, where), *game_.catalog, where);
            if (!pile.goods.empty()) state_.piles.push_back(std::move(pile));
        }
    }

    void caches() {
        for (const auto& [id, old] : old_.generated_caches.entries) {
            const Part where = part_["generated_caches"][id.view()];
            const Ids* inspectors = old_.inspect_attempts.find(id);
            const Area* lair = refs_.area(old.lair_area_ref.value_or(Id()));
            state_.caches.push_back({real_spot(old.cell_ref, where["cell_ref"]), id,
                                     goods_of(old, *game_.catalog, where),
                                     lair && lair->encounter ? std::optional(lair->index) : std::nullopt,
                                     inspectors ? *inspectors : Ids()});
        }
    }

    void tried(Attempt attempt, const Ids& members) {
        for (const Id& member : members) {
            attempt.member = member;
            state_.record(attempt);
        }
    }

    void attempts() {
        for (const auto& [ref, members] : old_.listen_attempts.entries) {
            if (const auto* door = refs_.door(ref)) tried({Try::listen, door->index}, members);
        }
        for (const auto& [ref, members] : old_.inspect_attempts.entries) {
            if (const Feature* cache = refs_.feature(ref)) tried({Try::inspect, cache->index}, members);
        }
        for (const auto& [ref, members] : old_.removal_attempts.entries) {
            if (const Feature* cache = refs_.feature(ref)) tried({Try::disarm, cache->index}, members);
        }
        for (const auto& [ref, failures] : old_.lock_failures.entries) {
            const auto* door = refs_.door(ref);
            for (const auto& [member, level] : failures.entries) {
                if (door) tried({.what = Try::pick_lock, .index = door->index, .level = level}, {member});
            }
        }
        for (const auto& [ref, members] : old_.search_attempts.entries) {
            const std::size_t colon = ref.view().rfind(':');
            const std::optional<Spot> spot = refs_.spot(ref.view().substr(0, colon));
            for (const Try what : {Try::secret_doors, Try::room_traps, Try::construction}) {
                if (spot && ref.view().substr(colon + 1) == name_of(what))
                    tried({what, spot->level, spot->cell}, members);
            }
        }
    }

    Game& game_;
    tenfoot::DungeonState& state_;
    const Part& part_;
    const References& refs_;
    const DungeonState old_;
};

}  // namespace

References::References(const Adventure& adventure) {
    for (const Level* each : adventure.levels)
        levels_[each->dungeon->id.str() + ':' + std::to_string(each->number)] = each;
    for (const auto* each : adventure.doors) doors_[each->ref] = each;
    for (const Area* each : adventure.areas) areas_.emplace(each->ref, each);
    for (const Feature* each : adventure.features) features_.emplace(each->ref, each);
}

std::optional<Spot> References::spot(std::string_view ref) const {
    constexpr std::string_view prefix = "cell:";
    if (!ref.starts_with(prefix)) return std::nullopt;
    ref.remove_prefix(prefix.size());
    const std::size_t colon = ref.rfind(':');
    const std::size_t comma = ref.rfind(',');
    const Level* on = level(ref.substr(0, colon));
    if (!on || comma == std::string_view::npos || comma < colon) return std::nullopt;
    const auto coordinate = [](std::string_view digits) {
        return static_cast<int>(
            std::clamp<std::int64_t>(wire::Json::string(digits).integer().value_or(-1), -1, limits::level_side));
    };
    const Cell cell{coordinate(ref.substr(colon + 1, comma - colon - 1)), coordinate(ref.substr(comma + 1))};
    return on->contains(cell) ? std::optional(Spot{on->index, cell}) : std::nullopt;
}

tenfoot::Pile pile_of(const Pile& old, const Spot& spot, const Catalog& catalog, const Part& where) {
    Goods goods = goods_of(old, catalog, where);
    std::vector<Item> mundane;
    for (const DroppedStack& stack : old.items) {
        const Equipment* kind = catalog.equipment(stack.item_id);
        // osrlib kept only the id of a foreign item that was dropped, and could not take it up again.
        if (!kind) where.warn("items", "unknown item " + quote(stack.item_id.view()) + ", left out");
        if (kind && stack.quantity > 0) mundane.push_back({.base = kind, .quantity = stack.quantity});
    }
    goods.items.insert(goods.items.begin(), mundane.begin(), mundane.end());
    return {spot, std::move(goods), old.party_drops.value_or(PartyDrop()).brought_cp};
}

void import_dungeon(Game& game, const Layout& save, const References& references) {
    DungeonImporter(game, save.need("dungeon_state"), references).import_all();
}

}  // namespace tenfoot::osrlib

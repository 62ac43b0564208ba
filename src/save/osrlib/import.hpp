#pragma once

#include <unordered_map>

#include "save/osrlib/layout.hpp"
#include "save/osrlib/records.hpp"
#include "tenfoot/adventure/adventure.hpp"

/// The steps of importing a save. Each fills in its part of the game, or throws.
namespace tenfoot::osrlib {

/// Finds what osrlib's references name. Ids may hold colons, so references are matched and never split from the left.
class References {
public:
    explicit References(const Adventure& adventure);

    /// Each is null if the adventure has no such thing.
    const Level* level(const Id& key) const { return find(levels_, key); }
    const tenfoot::Door* door(const Id& ref) const { return find(doors_, ref); }
    const Area* area(const Id& ref) const { return find(areas_, ref); }
    const Feature* feature(const Id& ref) const { return find(features_, ref); }
    /// `cell:DUNGEON:LEVEL:X,Y`.
    std::optional<Spot> spot(std::string_view ref) const;

private:
    template <class T>
    using ByRef = std::unordered_map<Id, const T*, TextHash>;

    template <class T>
    static const T* find(const ByRef<T>& map, const Id& ref) {
        const auto found = map.find(ref);
        return found == map.end() ? nullptr : found->second;
    }

    ByRef<Level> levels_;
    ByRef<tenfoot::Door> doors_;
    ByRef<Area> areas_;
    ByRef<Feature> features_;
};

Goods goods_of(const Bundle& bundle, const Catalog& catalog, const Part& where);

tenfoot::Pile pile_of(const Pile& old, const Spot& spot, const Catalog& catalog, const Part& where);

/// The members, with the content that they and the save bring.
void import_party(Game& game, const Layout& save);
/// The members alone, on the game's catalog.
void import_members(Game& game, const Layout& save);
/// Those who have stayed in towns.
void import_absences(Game& game, const Layout& save, Rounds behind = 0);
/// All else that goes with them, but for effects. The game's clock is `behind` the save's by so many rounds.
void import_members_state(Game& game, const Layout& save, Rounds behind = 0);
/// Who is a retainer or a companion, and on what terms.
void import_service(Game& game, const Layout& save);
/// Applicants, the adventure's people, and what retainers have faced in the open battle.
void import_company(Game& game, const Layout& save);
void import_dungeon(Game& game, const Layout& save, const References& references);
/// It follows `import_dungeon`, and does nothing unless the adventure has a map.
void import_journey(Game& game, const Layout& save);
/// The foes are those of the open encounter alone.
void import_encounter(Game& game, const Layout& save, const References& references);
/// It follows `import_encounter` and `import_company`.
void import_grid(Game& game, const Layout& save);
/// The survivors of keyed encounters that are not open.
void import_lairs(Game& game, const Layout& save, const References& references);
void import_effects(Game& game, const Layout& save, const References& references, Rounds behind = 0);

/// All those steps.
Game import_game(const Layout& save, std::shared_ptr<const Adventure> adventure);

}  // namespace tenfoot::osrlib

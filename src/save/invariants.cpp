#include "tenfoot/crawl/invariants.hpp"

#include <unordered_set>

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/base/ranges.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot {
namespace {

/// Walks a game. Paths are spelt out only for faults, so that a test can afford it after every command.
class Inspector {
public:
    explicit Inspector(const Game& game) : game_(game) {}

    Faults inspect() {
        expect(!game_.party.empty(), "party", "must not be empty");
        each("party", game_.party, [&](const Creature& member) {
            expect(member.character_class != nullptr, "character_class", "a member needs a class");
            creature(member);
        });
        each("foes", game_.foes, [&](const Creature& foe) { creature(foe); });
        each("lairs", game_.lairs, [&](const Lair& survivors) { lair(survivors); });
        each("effects", game_.effects, [&](const Effect& entry) { effect(entry); });
        each("dungeon.piles", game_.dungeon.piles, [&](const Pile& pile) { goods("goods.items", pile.goods); });
        each("dungeon.caches", game_.dungeon.caches, [&](const Cache& cache) { goods("goods.items", cache.goods); });
        expect(game_.encounter || game_.foes.empty(), "foes", "there is no encounter for them to be in");
        if (game_.encounter) encounter(*game_.encounter);
        wire::add_under(faults_, "", check_dungeon_state(game_));
        return std::move(faults_);
    }

private:
    void expect(bool holds, std::string_view field, const char* message) {
        if (holds) return;
        std::string path;
        for (const auto& [list, index] : trail_) path += wire::element_path(list, index) + '.';
        wire::add_under(faults_, "", {{.path = path.append(field), .message = message, .code = "inconsistent"}});
    }

    template <class List, class Visit>
    void each(std::string_view name, const List& list, Visit visit) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            trail_.emplace_back(name, i);
            visit(list[i]);
            trail_.pop_back();
        }
    }

    void spells(std::string_view field, const std::vector<const Spell*>& list) {
        expect(!contains(list, nullptr), field, "expected the ids of spells");
    }

    void item(const Item& held) {
        expect(held.base || held.magic, "base", "an item needs a base or a magic");
        expect(held.magic || held.quantity > 0, "quantity", "must be at least 1");
        expect(!held.magic || !held.instance_id.empty(), "instance_id", "a magic item needs one");
        expect(!held.magic || held.base || !held.magic->base, "base", "this magic item needs one");
        expect(held.slot != Slot::ring || held.magic, "slot", "only a magic item can be worn as a ring");
        spells("spells", held.spells);
        spells("spent_spells", held.spent_spells);
    }

    void goods(std::string_view field, const Goods& held) {
        each(field, held.items, [&](const Item& one) { item(one); });
        const auto by_slot = [](const Item& a, const Item& b) { return a.slot < b.slot; };
        expect(std::is_sorted(held.items.begin(), held.items.end(), by_slot), field,
               "must be in the order of the slots");
    }

    void creature(const Creature& who) {
        expect(!who.id.empty() && ids_.insert(who.id).second, "id", "each creature needs an id of its own");
        expect(!who.kind != !who.character_class, "kind", "give exactly one of kind and character_class");
        expect(who.hp <= who.max_hp, "hp", "must be at most max_hp");
        expect(!who.character_class || who.level <= who.character_class->max_level(), "level",
               "is above the class's highest");
        expect(who.character_class || who.level == 1, "level", "a monster has none");
        spells("spell_book", who.spell_book);
        each("memorized", who.memorized, [&](const MemorizedSpell& held) { expect(held.spell, "spell", "missing"); });
        goods("goods.items", who.goods);
    }

    void effect(const Effect& entry) {
        const bool on_place = entry.target.view().find(':') != std::string_view::npos;
        expect(on_place || ids_.contains(entry.target), "target", "no creature has this id");
        expect(entry.attached <= game_.clock, "attached", "is later than the clock");
        expect(entry.expires.value_or(0) <= Rounds{1} << 53, "expires", "is too far off");
    }

    /// How many lines the area's keyed encounter has; 0 if there is no such thing.
    int keyed_lines(int area) const {
        const std::vector<const Area*>& areas = game_.adventure->areas;
        if (area >= std::ssize(areas)) return 0;
        const std::optional<KeyedEncounter>& keyed = game_.adventure->area(area).encounter;
        return keyed ? static_cast<int>(keyed->monsters.size()) : 0;
    }

    void lair(const Lair& survivors) {
        each("lines", survivors.lines, [&](const SurvivingLine& line) {
            expect(line.line < keyed_lines(survivors.area), "line", "the area has no such monsters");
            each("monsters", line.monsters, [&](const Creature& monster) { creature(monster); });
            goods("treasure.items", line.treasure);
        });
    }

    void encounter(const Encounter& open) {
        expect(game_.position.has_value(), "encounter", "there can be none in town");
        expect(!open.chase || !open.battle, "encounter.chase", "there can be none in a battle");
        expect(open.opened <= game_.clock, "encounter.opened", "is later than the clock");
        expect(open.area.has_value() == (open.kind == EncounterKind::keyed), "encounter.area",
               "is given exactly when the encounter is keyed");
        std::vector<bool> grouped(game_.foes.size());
        each("encounter.groups", open.groups, [&](const Group& group) {
            expect(!open.area || group.line < keyed_lines(*open.area), "line", "the area has no such monsters");
            expect(!group.members.empty(), "members", "must not be empty");
            for (const int place : group.members) {
                const bool free = place < std::ssize(grouped) && !grouped[static_cast<std::size_t>(place)];
                expect(free, "members", "names a foe that is missing, or is in another group");
                if (free) grouped[static_cast<std::size_t>(place)] = true;
            }
            goods("treasure.items", group.treasure);
        });
        each("encounter.stuck_weapons", open.stuck_weapons, [&](const StuckWeapon& stuck) { item(stuck.weapon); });
    }

    const Game& game_;
    Faults faults_;
    SmallVector<std::pair<std::string_view, std::size_t>, 4> trail_;
    std::unordered_set<Id, TextHash> ids_;
};

}  // namespace

Faults check_game(const Game& game) { return Inspector(game).inspect(); }

}  // namespace tenfoot

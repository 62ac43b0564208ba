#include "crawl/stored/inspector.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::stored {

void Inspector::spells(std::string_view field, const std::vector<const Spell*>& list) {
    expect(!contains(list, nullptr), field, "expected the ids of spells");
}

void Inspector::item(const Item& held) {
    expect(held.base || held.magic, "base", "an item needs a base or a magic");
    expect(held.magic || held.quantity > 0, "quantity", "must be at least 1");
    expect(!held.magic || !held.instance_id.empty(), "instance_id", "a magic item needs one");
    expect(!held.magic || held.base || !held.magic->base, "base", "this magic item needs one");
    expect(held.slot != Slot::ring || held.magic, "slot", "only a magic item can be worn as a ring");
    spells("spells", held.enchantment->spells);
    spells("spent_spells", held.enchantment->spent_spells);
}

void Inspector::goods(std::string_view field, const Goods& held) {
    each(field, held.items, [&](const Item& one) { item(one); });
    const auto by_slot = [](const Item& a, const Item& b) { return a.slot < b.slot; };
    expect(std::is_sorted(held.items.begin(), held.items.end(), by_slot), field, "must be in the order of the slots");
}

void Inspector::creature(const Creature& who) {
    expect(!who.id.empty() && ids_.insert(who.id).second, "id", "each creature needs an id of its own");
    expect(!who.kind != !who.character_class, "kind", "give exactly one of kind and character_class");
    expect(who.hp <= who.max_hp, "hp", "must be at most max_hp");
    expect(!who.character_class || who.level <= who.character_class->max_level(), "level",
           "is above the class's highest");
    expect(!who.character_class || who.level >= who.character_class->first_level, "level",
           "is below the class's lowest");
    expect(who.character_class || who.level == 1, "level", "a monster has none");
    spells("spell_book", who.spell_book);
    each("memorized", who.memorized, [&](const MemorizedSpell& held) { expect(held.spell, "spell", "missing"); });
    goods("goods.items", who.goods);
}

void Inspector::effect(const Effect& entry) {
    const bool on_place = entry.target.view().find(':') != std::string_view::npos;
    expect(on_place || ids_.contains(entry.target), "target", "no creature has this id");
    expect(entry.attached <= game_.clock, "attached", "is later than the clock");
    expect(entry.expires.value_or(0) <= Rounds{1} << 53, "expires", "is too far off");
}

/// How many lines the area's keyed encounter has; 0 if there is no such thing.
int Inspector::keyed_lines(int area) const {
    if (!is_area(area)) return 0;
    const std::optional<KeyedEncounter>& keyed = adventure_.area(area).encounter;
    return keyed ? static_cast<int>(keyed->monsters.size()) : 0;
}

void Inspector::lair(const Lair& survivors) {
    expect(survivors.area.has_value() != survivors.spot.has_value(), "area", "give exactly one of area and spot");
    expect(survivors.parted <= game_.clock, "parted", "is later than the clock");
    expect(!survivors.spot || is_real(*survivors.spot), "spot", "the adventure has no such cell");
    expect(!survivors.unseen || survivors.spot, "unseen", "those who have run have a spot");
    each("lines", survivors.lines, [&](const SurvivingLine& line) {
        expect(!survivors.area || line.line < keyed_lines(*survivors.area), "line", "the area has no such monsters");
        each("monsters", line.monsters, [&](const Creature& monster) { creature(monster); });
        goods("treasure.items", line.treasure);
    });
    each("effects", survivors.effects, [&](const Effect& entry) {
        const auto bears_it = [&](const SurvivingLine& line) { return find_by_id(line.monsters, entry.target); };
        expect(any_of(survivors.lines, bears_it), "target", "is none of these monsters");
        effect(entry);
    });
}

void Inspector::encounter(const Encounter& open) {
    expect(game_.position || game_.outdoors, "encounter", "there can be none in town");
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
    each("encounter.loosed", open.loosed, [&](const Loosed& missile) {
        expect(find_by_id(game_.party, missile.owner), "owner", "no member has this id");
        expect(missile.item.base, "item", "needs a base");
        item(missile.item);
    });
    if (open.battle) {
        each("encounter.battle.summons", open.battle->summons,
             [&](const Summons& called) { expect(called.kind, "kind", "missing"); });
    }
    if (open.board) board(*open.board, open);
    expect(!contains(grouped, false), "foes", "each must be in a group");
}

}  // namespace tenfoot::stored

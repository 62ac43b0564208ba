#include <functional>
#include <ranges>

#include "core/swords.hpp"
#include "crawl/field/groups.hpp"
#include "crawl/legal/candidates.hpp"
#include "crawl/magic/item_use.hpp"
#include "crawl/world/open_air.hpp"
#include "crawl/world/surroundings.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/spells.hpp"

namespace tenfoot {
namespace {

/// Gathers the ways in which one member's magic might be aimed.
struct Chooser {
    const Game& game;
    const Creature& member;
    std::vector<MagicChoice> choices;

    void aim(MagicChoice choice, std::vector<Id> targets = {}) {
        choice.targets = std::move(targets);
        choices.push_back(std::move(choice));
    }

    void at_each_member(const MagicChoice& choice, bool the_dead_too) {
        for (const Creature& other : listed(game.party())) {
            if (other.living() || the_dead_too) aim(choice, {other.id});
        }
        for (const Creature& follower : listed(game.followers())) {
            if (follower.living() && !the_dead_too && is_at_hand(game, follower)) aim(choice, {follower.id});
        }
    }

    void at_the_party(const MagicChoice& choice) {
        std::vector<Id> living;
        for (const Creature& other : listed(game.party())) {
            if (other.living()) living.push_back(other.id);
        }
        aim(choice, std::move(living));
    }

    void at_each_group(const MagicChoice& choice) {
        if (!game.encounter) return;
        for (const Group& group : game.encounter->groups) {
            if (is_present(game, group)) aim(choice, {group.id});
        }
    }

    void at_each_side(const MagicChoice& choice) {
        for (const Direction side : values_of<Direction>) aim(choice, {"door:" + std::string(name_of(side))});
    }

    /// Light and the like are offered for the member's own things alone, or the list would be vast.
    bool is_worth_naming(const Power& power, const Creature& owner, const Item& item) const {
        if (power.on_weapon) return item.slot == Slot::wielded && is_weapon(item) && &item != weapon_in_hand(owner);
        if (power.deed == Deed::attach) return &owner == &member;
        if (power.deed == Deed::purify) return item.magic && item.magic->form == MagicForm::potion;
        return power.deed == Deed::lift_curses ? item.cursed_revealed : item.magic != nullptr;
    }

    void at_each_item(const MagicChoice& choice, const Power& power) {
        SmallVector<Id, 16> named;
        for (const Creature& other : game.party()) {
            for (const Item& item : other.goods->items) {
                if (named.size() == limits::listed) return;
                if (!is_open_book(other) || !is_worth_naming(power, other, item) || item.handle() == choice.item)
                    continue;
                if (Id ref = item_ref(other, item); !contains(named, ref))
                    aim(choice, {named.emplace_back(std::move(ref))});
            }
        }
    }

    /// A spell may go back into the ring that it came from.
    void into_each_store(const MagicChoice& choice, const Spell& spell) {
        for (const Creature& other : listed(game.party())) {
            for (const Item& item : listed(other.goods->items)) {
                if (contains(item.enchantment->spent_spells, &spell)) aim(choice, {item.instance_id});
            }
        }
    }

    /// Whether it is the kind of thing that one does to friends.
    static bool is_kindly(const Power& power) {
        return !power.save && power.deed != Deed::harm && power.deed != Deed::kill && power.deed != Deed::mire &&
               power.deed != Deed::strike && power.affects.proviso != Proviso::foes &&
               !(power.effect && power.effect->tick == Tick::whirlwind) &&
               !(power.effect && power.effect->condition && power.effect->condition != Condition::invisible &&
                 power.deed != Deed::raise);
    }

    /// Any monster would do. These are the best at fighting, and at flying, that the subject could become.
    void in_each_shape(const MagicChoice& choice, const Power& power, const Creature& subject) {
        for (const bool flying : {false, true}) {
            const MonsterTemplate* best = nullptr;
            for (const MonsterTemplate* kind : game.catalog->monsters()) {
                const bool fits = kind->is.has(Category::flying) == flying && kind->speed > 0 &&
                                  kind->hit_dice.count <= most_hit_dice_of_shape(power, subject);
                if (fits && (!best || most_damage(*kind) > most_damage(*best))) best = kind;
            }
            if (best) aim(choice, power.aim == Aim::self ? std::vector{best->id} : std::vector{subject.id, best->id});
        }
    }

    static std::int64_t most_damage(const MonsterTemplate& kind) {
        const auto* routine =
            first_where(kind.attacks, [](const AttackRoutine& one) { return one.use == RoutineUse::melee; });
        std::int64_t most = 0;
        for (const MonsterAttack& attack : routine ? routine->attacks : std::vector<MonsterAttack>{})
            most += attack.rolls && attack.harm ? attack.count * attack.harm->most() : 0;
        return most;
    }

    /// Any cell that has been stood on would do. These are the town, the entrance, and the stairs that are known.
    void to_each_place(const MagicChoice& choice) {
        aim(choice, {home_word});
        for (const LevelMap& map : game.dungeon->maps) {
            const Level& level = game.adventure->level(map.level);
            for (const Cell cell : map.explored) {
                const bool is_landmark = cell == level.entrance || level.at(cell).stairs;
                if (is_landmark && Spot{map.level, cell} != Spot(*game.position())) aim(choice, {level.cell_ref(cell)});
            }
        }
    }

    void in_every_way(const MagicChoice& choice, const Power& power) {
        if (power.deed == Deed::polymorph) {
            for (const Creature& subject : listed(game.party())) {
                const bool is_meant =
                    power.aim == Aim::self ? &subject == &member : subject.active() && is_open_book(subject);
                if (is_meant) in_each_shape(choice, power, subject);
            }
            return;
        }
        const bool kindly = is_kindly(power);
        const bool revives = EnumSet{Deed::raise, Deed::neutralize, Deed::reincarnate}.has(power.deed);
        if (!game.in_town() && (power.cells || power.aim == Aim::place)) aim(choice, {cell_ref_here(game)});
        if (power.items || power.aim == Aim::item) at_each_item(choice, power);
        switch (power.aim) {
            case Aim::self:
            case Aim::party: return aim(choice);
            case Aim::all_foes:
            case Aim::everyone:
                if (game.encounter) aim(choice);
                return;
            case Aim::door: return at_each_side(choice);
            case Aim::word:
                if (power.deed != Deed::teleport) return aim(choice, {"stairs"});
                if (game.position()) to_each_place(choice);
                return;
            case Aim::words: {
                const auto asked = questions() | std::views::take(power.count.value_or(Amount{}).most());
                return aim(choice, {asked.begin(), asked.end()});
            }
            case Aim::place:
            case Aim::item: return;
            case Aim::friends: return in_battle(game) ? aim(choice) : at_the_party(choice);
            case Aim::any:
                if (power.for_the_referee()) aim(choice);

                return;
            case Aim::one:
                if (kindly) at_each_member(choice, revives);
                break;
            default:
                if (kindly) at_the_party(choice);
        }
        if (!kindly || power.deed == Deed::dispel || power.deed == Deed::know_alignment) at_each_group(choice);
    }

    /// A mode that the referee must judge is listed only if the spell has no other in that form.
    void with_spell(MagicChoice choice, const Spell& spell) {
        const auto in_form = [&](const Power& mode) { return mode.reversed == choice.reversed; };
        const bool runs =
            any_of(spell.modes, [&](const Power& mode) { return in_form(mode) && !mode.for_the_referee(); });
        choice.spell = spell.id;
        for (const Power& mode : spell.modes) {
            if (!in_form(mode) || (runs && mode.for_the_referee())) continue;
            choice.mode = mode.mode;
            in_every_way(choice, mode);
        }
    }

    void from_memory() {
        SmallVector<std::pair<const Spell*, bool>, 12> done;
        for (const MemorizedSpell& copy : member.sheet->memorized) {
            for (const bool reversed : {false, true}) {
                const std::pair form{copy.spell, reversed};
                if (contains(done, form) || !find_copy(member, *copy.spell, reversed)) continue;
                done.push_back(form);
                with_spell({.reversed = reversed}, *copy.spell);
                if (!reversed)
                    into_each_store({.spell = copy.spell->id, .mode = copy.spell->modes.front().mode}, *copy.spell);
            }
        }
    }

    void with_power(MagicChoice choice, const Power& power) {
        if (!power.mode.empty()) choice.mode = power.mode;
        in_every_way(choice, power);
    }

    void with_item(const Item& item) {
        MagicChoice choice{.item = item.instance_id};
        const MagicItem& magic = *item.magic;
        if (item.equipped() && item.has_touched(member.id)) {
            for (const Granted& granted : powers_of(*item.enchantment->sentience)) with_power(choice, *granted.power);
        }
        if (magic.form == MagicForm::potion && !item.identified && !in_battle(game))
            aim({.item = item.instance_id, .mode = sip_mode});

        if (!item.identified || magic.powers.empty() || magic.form == MagicForm::potion) {
            aim(choice);
            choice.fallback = true;
            at_each_group(choice);
            if (magic.form == MagicForm::scroll) at_each_member(choice, false);
        } else if (holds_spells(magic)) {
            for (auto spell = item.enchantment->spells.begin(); spell != item.enchantment->spells.end(); ++spell) {
                if (std::find(item.enchantment->spells.begin(), spell, *spell) != spell) continue;
                with_spell(choice, **spell);
                if (magic.form == MagicForm::scroll) with_spell({.item = item.instance_id, .reversed = true}, **spell);
            }
        } else {
            for (const Power& power : magic.powers) with_power(choice, power);
        }
    }
};

bool is_refereed(const Spell* spell, const std::optional<Text>& mode, bool reversed) {
    if (spell && !mode) return all_of(spell->modes, std::mem_fn(&Power::for_the_referee));
    const Power* power = spell ? spell->mode(*mode, reversed) : nullptr;
    return power && power->for_the_referee();
}

bool is_refereed_use(const Game& game, const Id& user, const Id& handle, const std::optional<Id>& spell,
                     const std::optional<Text>& mode, bool reversed) {
    const Creature* member = find_by_id(game.party(), user);
    const Item* item = member ? find_item(*member->goods, handle) : nullptr;
    if (!item || !item->magic || mode == sip_mode) return false;
    const GrantedPowers powers = powers_of(*item, *member);
    const Granted* named = first_where(powers, [&](const Granted& one) { return one.power->mode == mode; });
    if (named && (item->identified || item->has_touched(user))) return named->power->for_the_referee();
    if (!item->identified || leads_to_a_hoard(game, *item->magic)) return false;
    if (!holds_spells(*item->magic)) {
        const std::vector<Power>& own = item->magic->powers;
        const bool has_default = own.size() == 1 || (!own.empty() && own.front().mode.empty());
        return !has_default || own.front().for_the_referee();
    }
    return !item->enchantment->spells.empty() &&
           is_refereed(spell ? game.catalog->spell(*spell) : item->enchantment->spells.front(), mode, reversed);
}

}  // namespace

std::vector<MagicChoice> magic_choices(const Game& game, const Creature& member) {
    Chooser chooser{game, member};
    chooser.from_memory();
    for (const Item& item : listed(member.goods->items)) {
        if (item.magic) chooser.with_item(item);
    }
    for (const Effect& effect : game.effects) {
        if (effect.target != member.id || !effect.marks.has(Mark::potion)) continue;
        const Power* exerted = effect.item ? &effect.item->powers.back() : nullptr;
        if (exerted && exerted->deed == Deed::polymorph) {
            chooser.in_every_way({.item = effect.source}, *exerted);
        } else {
            chooser.at_each_group({.item = effect.source});
        }
    }
    return std::move(chooser.choices);
}

bool needs_referee(const Game& game, const BattleDeclaration& declared) {
    if (declared.action == Action::use_item && declared.item_id) {
        return is_refereed_use(game, declared.character_id, *declared.item_id, declared.spell_id, declared.spell_mode,
                               declared.reversed);
    }
    return declared.action == Action::cast && declared.spell_id &&
           is_refereed(game.catalog->spell(*declared.spell_id), declared.spell_mode, declared.reversed);
}

bool needs_referee(const Game& game, const CommandRef& command) {
    if (const auto* cast = command.as<CastSpell>()) {
        return is_refereed(game.catalog->spell(cast->spell_id), cast->mode, cast->reversed);
    }
    if (const auto* use = command.as<UseItem>()) {
        return is_refereed_use(game, use->character_id, use->item_id, use->spell_id, use->mode, use->reversed);
    }
    if (const auto* taken = command.as<TakeTacticalAction>())
        return needs_referee(game, declaration_for(taken->action));
    const auto* round = command.as<ResolveBattleRound>();
    return round && any_of(round->declarations,
                           [&](const BattleDeclaration& declared) { return needs_referee(game, declared); });
}

std::vector<PreparedSpell> suggested_spells(const Game& game, const Id& member) {
    std::vector<PreparedSpell> selections;
    const Creature* caster = find_by_id(game.party(), member);
    if (!caster || !caster->character_class->spell_list) return selections;
    const CharacterClass& calling = *caster->character_class;
    for (int level = 1; level <= highest_spell_level; ++level) {
        if (calling.at(caster->level).slots(level) == 0) continue;
        const auto within_reach = [&](const Spell* spell) {
            return spell && spell->level == level && calling.casts(*spell) &&
                   (!calling.spell_book || contains(caster->sheet->spell_book, spell));
        };
        SmallVector<const Spell*, 12> wanted;
        for (const Id& id : calling.ready_spells) {
            if (const Spell* spell = game.catalog->spell(id); within_reach(spell)) wanted.push_back(spell);
        }
        if (wanted.empty()) {
            for (const Spell* spell : game.catalog->spells_for(calling, level)) {
                if (within_reach(spell)) wanted.push_back(spell);
            }
        }
        const auto slots = static_cast<std::size_t>(wanted.empty() ? 0 : calling.at(caster->level).slots(level));
        for (std::size_t slot = 0; slot < slots; ++slot) selections.push_back({wanted[slot % wanted.size()]->id});
    }
    return selections;
}

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/core/magic_events.hpp"
#include "tenfoot/detail/crawl/view/allies.hpp"
#include "tenfoot/detail/crawl/view/goods.hpp"

/// The party, as its players know it.
namespace tenfoot {

class MemberView : public Window<Creature> {
public:
    using Window::Window;
    using ConditionList = SmallVector<Condition, 4>;
    using PreparedSpells = SmallVector<PreparedSpell, 8>;

    TF_RECORD(MemberView, "A character sheet. Its numbers leave out whatever an unidentified item adds.");
    TF_SHOWN(const Id&, id, "What commands call them.") { return subject().id; }
    TF_SHOWN(const Text&, name, "Their name.") { return subject().sheet->name; }
    TF_SHOWN(const Id&, class_id, "Their class.") { return character_class().id; }
    TF_SHOWN(const Text&, race, "Their race.") { return subject().sheet->race; }
    TF_SHOWN(int, level, "Their level.") { return subject().level; }
    TF_SHOWN_IF_ANY(const std::optional<Text>&, title, "Its title.") { return row().title; }
    TF_SHOWN(Xp, xp, "Experience points.") { return subject().sheet->xp; }
    TF_SHOWN_IF_ANY(std::optional<Xp>, next_level_xp, "What the next level needs, if there is one.");
    TF_SHOWN(const std::optional<Alignment>&, alignment, "Their alignment.") { return subject().alignment; }
    TF_SHOWN(AbilityScores, scores, "Ability scores, with magic.");
    TF_SHOWN(int, current_hp, "Hit points now.") { return subject().hp; }
    TF_SHOWN(int, max_hp, "Hit points when unhurt.") { return subject().max_hp; }
    TF_SHOWN(int, armour_class, "Descending.") { return believed().armour_class; }
    TF_SHOWN(int, armour_class_ascending, "The same, ascending.") { return 19 - armour_class(); }
    TF_SHOWN(int, attack_bonus, "What is added to hit an ascending armour class.") { return 19 - thac0(); }
    TF_SHOWN(int, thac0, "The roll that hits armour class 0.") { return believed().thac0; }
    TF_SHOWN(const SavingThrows&, saves, "Saving throws.") { return *subject().now.saves; }
    TF_SHOWN(int, movement_feet, "Their rate, as laden.");
    TF_SHOWN(std::int64_t, load_coins, "The weight that the encumbrance rule counts, with their part of any bodies.");
    TF_SHOWN(ConditionList, conditions, "In the order gained.");
    TF_SHOWN(std::vector<Id>, languages, "What they speak.");
    TF_SHOWN_IF_ANY(std::optional<ThiefSkills>, skills, "Percentages, but for hear_noise, which is in six.");
    TF_SHOWN(GoodsView, inventory, "All that they carry.") { return {game(), *subject().goods}; }
    TF_SHOWN_IF_ANY(const std::vector<int>&, spell_slots, "Spells of each level, from the first.") {
        return row().spell_slots;
    }
    TF_SHOWN_IF_ANY(const std::vector<const Spell*>&, spell_book, "The spells in their book.") {
        return subject().sheet->spell_book;
    }
    TF_SHOWN(PreparedSpells, memorized_spells, "The spells in their memory.");
    TF_SHOWN_IF_ANY(bool, may_prepare, "A caster who has slept since last preparing spells, and not too lately.");
    TF_SHOWN_IF_ANY(int, feet_behind, "In battle, how far they stand behind the foremost.") { return subject().feet; }
    TF_SHOWN_IF_ANY(bool, hiding, "They have tried to hide, and not stirred since.") {
        return subject().memory.has(Memory::hiding);
    }
    TF_SHOWN_IF_ANY(std::optional<GoodsView>, banked, "What they have at the bank.");

    TF_SHOWN_IF_ANY(std::optional<Role>, kind, "Absent for a player's character.") {
        return subject().role == Role::player_character ? std::nullopt : std::optional(subject().role);
    }
    TF_SHOWN_IF_ANY(std::optional<Id>, controller_id, "Who commands a retainer or a companion.");
    TF_SHOWN_IF_ANY(std::optional<RetainerView>, retainer, "A retainer's terms.");
    TF_SHOWN_IF_ANY(int, reputation, "What they add to hiring rolls.") { return subject().sheet->reputation; }

    const CharacterClass& character_class() const { return *subject().character_class; }
    const std::vector<MemorizedSpell>& memorized() const { return subject().sheet->memorized; }
    bool has(Condition condition) const { return subject().has(condition); }
    bool living() const { return subject().living(); }
    /// Living, and neither paralysed, asleep nor stone.
    bool able() const { return subject().able(); }

private:
    const ClassLevel& row() const { return character_class().at(level()); }
    Effective believed() const;
};
using MemberViews = SmallVector<MemberView, 8>;

struct MemberEffectView {
    TF_RECORD(MemberEffectView, "Something that lasts, on a member.");
    TF_FIELD(Id, character_id, "Its bearer.");
    TF_FIELD(Text, kind, "Its name.");
    TF_FIELD(std::optional<Rounds>, remaining_rounds, "Null if it has no end, or the party cannot tell.");
    TF_SPARSE(Text, label, "What an author calls it.");
};

struct DeprivationView {
    TF_RECORD(DeprivationView, "How long a member has gone without.");
    TF_FIELD(int, food_days, "Days without food.") = 0;
    TF_FIELD(int, water_days, "Days without water.") = 0;
};

struct SuppliesView {
    TF_RECORD(SuppliesView, "The light and food that the living have between them.");
    TF_FIELD(bool, lit, "The party can see.") = false;
    TF_FIELD(std::optional<Rounds>, light_rounds,
             "Until its last light goes out; null if it has none, or one that lasts.");
    TF_FIELD(std::int64_t, torches, "Unlit torches.") = 0;
    TF_FIELD(std::int64_t, oil_flasks, "Flasks of oil.") = 0;
    TF_FIELD(std::int64_t, rations, "Each is one member's food for a day.") = 0;
};

}  // namespace tenfoot

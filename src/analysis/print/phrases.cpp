#include <fmt/format.h>

#include "analysis/print/telling.hpp"
#include "text/layout.hpp"

namespace tenfoot::print {

/// A phrase for each condition, pattern and consequence. One that is added to the engine does not compile without its
/// own.
struct Phrases {
    const Teller& tell;
    using Words = std::string;

    static Words flag(const Text& key) { return "“" + flag_words(key) + "”"; }
    static Words is(bool negate) { return negate ? "is not" : "is"; }
    static Words value(const FlagValue& held) {
        if (const auto* number = std::get_if<std::int64_t>(&held)) return std::to_string(*number);
        if (const auto* word = std::get_if<Text>(&held)) return "“" + word->str() + "”";
        return std::get<bool>(held) ? "ticked" : "crossed out";
    }
    template <class E>
    static Words aside(const std::optional<E>& detail) {
        return detail ? " (" + spaced(name_of(*detail)) + ')' : "";
    }
    static Words amount(const std::optional<DiceExpr>& dice, std::optional<int> fixed) {
        return amount_words(dice.value_or(DiceExpr::fixed(fixed.value_or(1))));
    }
    Words someone(const std::optional<Id>& id) const { return id ? tell.person(*id) : "a member"; }
    Words people(const std::vector<Id>& ids) const {
        return joined(ids, " and ", [&](const Id& id) { return tell.person(id); });
    }
    Words gift(const std::optional<Id>& to, const Words& what) const {
        return to ? tell.person(*to) + " gets " + what : "there appears " + what;
    }

    // Conditions.
    Words operator()(const HasItem& it) const {
        return fmt::format("the party {} {}",
                           it.negate     ? "has no"
                           : it.consumes ? "gives up the"
                                         : "has the",
                           bare(tell.item(it.item_id)));
    }
    static Words bare(Words name) {
        for (const std::string_view lead : {"1 × ", "the ", "The ", "a ", "an "}) {
            if (name.starts_with(lead)) return name.substr(lead.size());
        }
        return name;
    }
    Words operator()(const FlagEquals& it) const {
        if (is_riddle_flag(it.key)) return fmt::format("the door's riddle {} answered", is(it.negate));
        return fmt::format("{} {} {}", flag(it.key), is(it.negate), value(it.value));
    }
    Words operator()(const FlagAtLeast& it) const {
        return fmt::format("{} is {} {}", flag(it.key), it.negate ? "below" : "at least", it.value);
    }
    Words operator()(const EffectActive& it) const {
        return fmt::format("{} is under {}", it.negate ? "nobody" : "someone", flag(it.kind));
    }
    Words operator()(const TimeOfDay& it) const {
        return (it.period == Period::day) != it.negate ? "it is day" : "it is night";
    }
    Words operator()(const KeyedGroup& it) const {
        return fmt::format("the monsters of {} are {}{}", tell.site_at(it.dungeon_id, it.level_number, it.area_id, {}),
                           it.negate ? "not " : "", it.state == GroupStanding::calm ? "at peace" : name_of(it.state));
    }
    Words operator()(const PartyCoin& it) const {
        return fmt::format("the party has {} {}", it.negate ? "less than" : "at least", worth_words(it.value_cp));
    }
    Words operator()(const TrapKnown& it) const {
        return fmt::format("the trap of {} {} {}",
                           tell.site_at(it.dungeon_id, it.level_number, it.area_id, it.feature_id), is(it.negate),
                           name_of(it.state));
    }
    Words operator()(const HasMember& it) const {
        const Words who = it.character_ref ? tell.person(*it.character_ref)
                                           : fmt::format("{} {}{}", it.negate ? "no" : "some",
                                                         it.alignment ? Words(name_of(*it.alignment)) + ' ' : "",
                                                         it.class_id ? spaced(it.class_id->view()) : "character");
        return fmt::format("{}{} {} with the party", who,
                           it.min_level ? fmt::format(" of level {} or more", *it.min_level) : "",
                           is(it.negate && it.character_ref));
    }
    Words operator()(const AnyOf& it) const {
        return (it.negate ? "it is not so that " : "") +
               joined(it.conditions, " or ", [&](const PlainRequirement& one) { return std::visit(*this, one); });
    }

    // Patterns.
    Words operator()(const pattern::AreaEntered& it) const {
        return "the party enters " + tell.site_at(it.dungeon_id, it.level_number, it.area_id, {});
    }
    Words operator()(const pattern::LevelEntered& it) const {
        return "the party reaches " + tell.level_at(it.dungeon_id, it.level_number);
    }
    Words operator()(const pattern::DungeonEntered& it) const {
        const Dungeon* dungeon = find_by_id(tell.adventure_.dungeons, it.dungeon_id);
        return "the party enters " +
               (dungeon && !dungeon->name.empty() ? dungeon->name.str() : spaced(it.dungeon_id.view()));
    }
    Words operator()(const pattern::TownEntered& it) const {
        return (it.town_id ? "the party comes to " : "the party returns to ") +
               town_called(tell.adventure_, it.town_id).name.str();
    }
    Words operator()(const pattern::ItemAcquired& it) const {
        return "the party gets the " + bare(tell.item(it.item_id));
    }
    Words operator()(const pattern::TreasureSold& it) const {
        return "the party sells the " + bare(tell.item(it.item_id));
    }
    Words operator()(const pattern::MonsterDefeated& it) const {
        return tell.kind(it.template_id) + " is " + Words(it.outcome ? name_of(*it.outcome) : "defeated");
    }
    Words operator()(const pattern::FlagSet& it) const {
        return flag(it.key) + (it.value                        ? " is " + value(*it.value)
                               : tell.ticked_.contains(it.key) ? " is ticked"
                                                               : " is set");
    }
    Words operator()(const pattern::FeatureUsed& it) const {
        const Level* level =
            it.dungeon_id ? tell.adventure_.find_level(*it.dungeon_id, it.level_number.value_or(1)) : nullptr;
        const Town& town = town_called(tell.adventure_, it.town_id);
        const Feature* feature = level ? level->feature(it.feature_id) : find_by_id(town.features, it.feature_id);
        const std::span<const FeatureUse> uses = feature ? feature->all_uses() : std::span<const FeatureUse>();
        const FeatureUse* use = it.use_id ? find_by_id(uses, *it.use_id) : uses.size() == 1 ? uses.data() : nullptr;
        const Words where = level ? tell.site_at(*it.dungeon_id, level->number, {}, it.feature_id)
                                  : flag(it.feature_id) + " in " + (tell.adventure_.land ? town.name.str() : "town");
        if (it.answered_wrongly) return "a wrong answer is given at " + where;
        return use ? fmt::format("the party chooses “{}” at {}", use->label.view(), where) : "the party uses " + where;
    }
    Words operator()(const pattern::DawnDusk& it) const { return Words(name_of(it.moment)) + " comes"; }
    Words operator()(const pattern::TimeElapsed& it) const {
        return fmt::format("{}{} {} passed{}", it.repeats ? "another " : "", turns_words(it.turns),
                           turns_words(it.turns).ends_with('s') ? "have" : "has",
                           it.since_flag ? " since " + flag(*it.since_flag) + " was ticked" : "");
    }
    Words operator()(const pattern::EncounterStarted& it) const {
        return "the party meets " + tell.kind(it.template_id);
    }
    Words operator()(const pattern::ParleyAnswered& it) const {
        return tell.kind(it.template_id) + " answers a parley" + aside(it.stance);
    }
    Words operator()(const pattern::StanceChanged& it) const {
        return tell.kind(it.template_id) + " takes a new attitude" + aside(it.stance) + aside(it.cause);
    }
    Words operator()(const pattern::EncounterEnded& it) const {
        return "an encounter with " + tell.kind(it.template_id) + " ends" + aside(it.outcome);
    }
    Words operator()(const pattern::MemberJoined& it) const {
        return someone(it.character_ref) + " joins the party" + aside(it.kind);
    }
    Words operator()(const pattern::MemberLeft& it) const {
        return someone(it.character_ref) + " leaves the party" + aside(it.reason);
    }
    Words operator()(const pattern::MemberDied& it) const { return someone(it.character_ref) + " dies"; }
    Words operator()(const pattern::HexEntered& it) const { return "the party enters hex " + it.at.to_wire().str(); }

    // Consequences.
    Words operator()(const GrantItem& it) const {
        return gift(it.character_id, tell.item(it.item_id, it.quantity, it.spell_ids));
    }
    Words operator()(const GrantCoins& it) const {
        return gift(it.character_id, it.coins_dice
                                         ? fmt::format("{} {}", amount_words(*it.coins_dice), name_of(it.denomination))
                                         : coins_words(it.coins));
    }
    Words operator()(const GrantValuable& it) const {
        return gift(it.character_id, (it.name.empty() ? Words(name_of(it.kind)) : it.name.str()) +
                                         (it.value_gp ? " worth " + grouped(*it.value_gp) + " gp" : ""));
    }
    Words operator()(const RemoveItem& it) const {
        return tell.person(it.character_id) + " loses " + tell.item(it.item_id, it.quantity);
    }
    Words operator()(const RemoveCoins& it) const {
        return tell.person(it.character_id) + " loses " +
               (it.value_cp ? worth_words(*it.value_cp) : coins_words(it.coins));
    }
    Words operator()(const AwardXP& it) const {
        return fmt::format("{} gains {} XP", tell.person(it.character_id), grouped(it.amount));
    }
    Words operator()(const SetFlag& it) const {
        const bool* ticked = std::get_if<bool>(&it.value);
        return ticked ? (*ticked ? "tick " : "cross out ") + flag(it.key)
                      : "set " + flag(it.key) + " to " + value(it.value);
    }
    Words operator()(const IncrementFlag& it) const { return fmt::format("add {} to {}", it.by, flag(it.key)); }
    Words operator()(const RollFlag& it) const {
        return "roll " + amount_words(it.expression) + " for " + flag(it.key);
    }
    Words operator()(const SpawnMonsters& it) const {
        std::vector<Words> groups{
            tell.monsters(it.template_id, it.count_dice.value_or(DiceExpr::fixed(it.count_fixed.value_or(1))))};
        for (const KeyedMonster& group : it.more_groups)
            groups.push_back(tell.monsters(group.template_id, group.count()));
        return "the party meets " + listed(groups) + aside(it.stance) +
               (it.distance_feet ? fmt::format(", {}′ away", *it.distance_feet) : "");
    }
    Words operator()(const SpawnNpcParty& it) const {
        return fmt::format("the party meets {}{} adventurers, {}′ away",
                           it.count_dice || it.count_fixed ? amount(it.count_dice, it.count_fixed) + ' ' : "",
                           name_of(it.party_kind), it.distance_feet);
    }
    Words operator()(const SetDoorState& it) const {
        std::vector<Words> changes;
        const auto note = [&](std::optional<bool> change, const char* yes, const char* no) {
            if (change) changes.emplace_back(*change ? yes : no);
        };
        note(it.discovered, "is revealed", "is hidden");
        note(it.unlocked, "unlocks", "locks");
        note(it.unstuck, "comes free", "sticks");
        note(it.open, "opens", "shuts");
        note(it.wedged, "is wedged", "loses its wedge");
        if (it.held_turns)
            changes.push_back(*it.held_turns == 0 ? "is no longer held" : "is held for " + turns_words(*it.held_turns));
        if (it.wizard_lock_level)
            changes.push_back(*it.wizard_lock_level == 0
                                  ? "loses its wizard lock"
                                  : fmt::format("is wizard locked at level {}", *it.wizard_lock_level));
        Cell cell{it.x, it.y};
        Direction side = it.direction;
        const Level* level = tell.adventure_.find_level(it.dungeon_id, it.level_number);
        if (level && !level->at(cell).area) cell = cell.toward(side), side = opposite(side);
        return fmt::format("the {} door of {} {}", name_of(side), tell.cell_at(it.dungeon_id, it.level_number, cell),
                           changes.empty() ? "stays as it is" : listed(changes));
    }
    Words operator()(const PlaceParty& it) const {
        const PartyLocation& to = it.location;
        return "the party is taken to " +
               (to.dungeon_id ? tell.cell_at(*to.dungeon_id, to.level_number.value_or(1), to.position.value_or(Cell{}))
                : it.hex      ? "hex " + it.hex->to_wire().str()
                              : town_called(tell.adventure_, to.town_id).name.str());
    }
    Words operator()(const AdvanceTime& it) const {
        if (it.n == 1) return fmt::format("1 {} passes", name_of(it.unit));
        return fmt::format("{} {}s pass", it.n_dice ? amount_words(*it.n_dice) : grouped(it.n.value_or(0)),
                           name_of(it.unit));
    }
    Words operator()(const EndEncounter& it) const {
        return "the encounter ends" + aside(std::optional(it.outcome)) +
               (it.resolve_area ? ", and they are gone for good" : "");
    }
    Words operator()(const ResolveArea& it) const {
        return "the monsters of " + tell.site_at(it.dungeon_id, it.level_number, it.area_id, {}) + " leave for good";
    }
    Words operator()(const SetTrapState& it) const {
        return fmt::format("the trap of {} is {}",
                           tell.site_at(it.dungeon_id, it.level_number, it.area_id, it.feature_id), name_of(it.state));
    }
    Words operator()(const SetHiddenState& it) const {
        return (it.feature_id ? tell.site_at(it.dungeon_id, it.level_number, {}, it.feature_id)
                              : "the hidden way in " + tell.cell_at(it.dungeon_id, it.level_number,
                                                                    {it.x.value_or(0), it.y.value_or(0)})) +
               (it.found ? " is revealed" : " is hidden");
    }
    Words operator()(const DamageMember& it) const {
        return tell.person(it.character_id) + " takes " + amount(it.amount_dice, it.amount) + " damage" +
               aside(it.element);
    }
    Words operator()(const HealMember& it) const {
        return tell.person(it.character_id) + " heals " + amount(it.amount_dice, it.amount) + " hp";
    }
    Words operator()(const ApplyHazard& it) const {
        Words fate = tell.effect(people(it.character_ids), it.effect);
        if (!it.failed_flag.empty() && !it.failed_flag.view().starts_with('('))
            fate += "; unless all save, tick " + flag(it.failed_flag);
        return it.text.empty() ? fate : spoken(it.text) + " Then " + fate;
    }
    Words operator()(const LiftModifier& it) const {
        return flag(it.modifier_id) + " is lifted from " + people(it.character_ids);
    }
    Words operator()(const LoseAdventure& it) const {
        return "the adventure is lost" + (it.name.empty() ? "" : " (" + it.name.str() + ')') + ": " + spoken(it.text);
    }
    Words operator()(const JoinParty& it) const { return tell.person(it.character_ref) + " joins the party"; }
    Words operator()(const LeaveParty& it) const { return tell.person(it.character_ref) + " leaves the party"; }
    Words operator()(const CheckLoyalty& it) const {
        return tell.person(it.member_id) + " checks loyalty" +
               (it.modifier == 0 ? "" : " at " + with_sign(it.modifier));
    }
    Words operator()(const AddFollower& it) const {
        return (it.name.empty() ? tell.monsters(it.template_id, DiceExpr::fixed(1))
                                : it.name.str() + ", " + tell.kind(it.template_id) + ',') +
               " follows " + tell.person(it.character_id);
    }
};

std::string Teller::condition(const Requirement& requirement) const { return std::visit(Phrases{*this}, requirement); }

std::string Teller::conditions(std::span<const Requirement> all) const {
    return joined(all, ", and ", [&](const Requirement& one) { return condition(one); });
}

std::string Teller::event(const Pattern& pattern) const { return std::visit(Phrases{*this}, pattern); }

std::string Teller::clause(const Clause& clause) const {
    return event(clause.pattern) + (clause.conditions.empty() ? "" : ", if " + conditions(clause.conditions));
}

std::string Teller::action(const Consequence& consequence) const { return std::visit(Phrases{*this}, consequence); }

}  // namespace tenfoot::print

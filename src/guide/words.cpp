#include "guide/words.hpp"

#include <functional>

#include "habits/roads.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/text/entries.hpp"
#include "tenfoot/text/narrator.hpp"

namespace tenfoot::guide {
namespace {

/// Whether someone is so weak or so laden that nearly anything could catch the party.
bool is_slow(const PlayerView& view) {
    constexpr int plate_mail_pace_feet = 60;
    return any_of(view.party(),
                  [](const MemberView& one) { return one.able() && one.movement_feet() < plate_mail_pace_feet; });
}

}  // namespace

void list_also(std::string& list, const std::string& entry) { list.append(list.empty() ? "" : ", ").append(entry); }

std::string listed(const std::vector<std::string>& entries) {
    std::string text;
    for (std::size_t i = 0; i < entries.size(); ++i)
        text += (i == 0 ? "" : i + 1 == entries.size() ? " and " : ", ") + entries[i];
    return text;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string unslugged(const Id& id) {
    std::string text = id.str();
    std::ranges::replace(text, '_', ' ');
    return text;
}

std::string counted(std::int64_t count, const std::string& thing) {
    return words(count, " ", count == 1 ? thing : english_plural(thing));
}

std::string coins_text(const Coins& coins) {
    std::string text;
    for (const Denomination& kind : denominations) {
        if (coins.*kind.count > 0) list_also(text, words(coins.*kind.count, " ", kind.name));
    }
    return text.empty() ? "no coins" : text;
}

std::string item_text(const ItemView& item) {
    std::string text = capitalised(name_in_pack(item.name().str(), item.base()));
    if (item.count() != 1) text += words(" x", item.count());
    if (item.equipped()) text += item.equipped() == Slot::wielded ? " (in hand)" : " (worn)";
    return item.cursed() ? text + " (cursed)" : text;
}

std::string goods_text(const GoodsView& goods) {
    std::map<std::string, std::int64_t> counts;
    for (const ItemView& item : goods.items())
        counts[capitalised(name_in_pack(item.name().str(), item.base()))] += item.count();
    for (const ValuableView& valuable : goods.valuables()) ++counts[valuable.name().str()];
    std::string text;
    for (const auto& [name, count] : counts) list_also(text, count > 1 ? words(name, " x", count) : name);
    if (goods.purse().count() > 0) list_also(text, coins_text(goods.purse()));
    return text;
}

std::string spell_name(const Spell& spell, bool reversed) {
    return (reversed ? spell.reversed_name.value_or(spell.name) : spell.name).str();
}

std::string scores_text(const AbilityScores& scores) {
    constexpr EnumArray<Ability, const char*> names{{"STR", "INT", "WIS", "DEX", "CON", "CHA"}};
    std::string text;
    for (const Ability ability : values_of<Ability>)
        text += words(text.empty() ? "" : "  ", names[ability], " ", scores[ability]);
    return text;
}

std::string names_where(const MemberViews& party, const std::function<bool(const MemberView&)>& wanted) {
    std::vector<std::string> names;
    for (const MemberView& member : party) {
        if (wanted(member)) names.push_back(member.name().str());
    }
    return listed(names);
}

std::string conditions_text(const MemberView& member) {
    if (!member.living()) return "dead";
    std::string text;
    for (const Condition condition : values_of<Condition>) {
        if (contains(member.conditions(), condition)) list_also(text, words(condition));
    }
    return text.empty() && is_overloaded(member) ? "laden" : text;
}

std::string member_text(const MemberView& member) {
    std::string text = words(member.name(), ", ", member.character_class().name);
    if (member.living()) list_also(text, words(member.current_hp(), "/", member.max_hp(), " hp"));
    if (const std::string conditions = conditions_text(member); !conditions.empty()) list_also(text, conditions);
    return text;
}

std::string money_text(std::int64_t cp) {
    return cp % 100 == 0 ? words(cp / 100, " gp") : cp % 10 == 0 ? words(cp / 10, " sp") : words(cp, " cp");
}

std::string name_on_our_side(const PlayerView& view, const Id& id) {
    for (const MemberView& member : view.party()) {
        if (member.id() == id) return member.name().str();
    }
    for (const AllyView& ally : view.allies()) {
        if (ally.id() == id) return ally.name().str();
    }
    return "someone who is gone";
}

std::string ally_text(const PlayerView& view, const AllyView& ally) {
    std::string text = ally.name().str();
    if (ally.kind() == Role::companion) list_also(text, unslugged(ally.class_id()));
    if (!ally.rider_id().empty()) list_also(text, words("for ", name_on_our_side(view, ally.rider_id())));
    if (!ally.vehicle_id().empty()) list_also(text, words("drawing a ", unslugged(ally.vehicle_id())));
    const bool only_pulls = !ally.team_id().empty() && ally.vehicle_id().empty();
    if (only_pulls) list_also(text, "in harness");
    if (ally.load() && (!only_pulls || ally.load_coins() > 0))
        list_also(text, words(ally.load_coins(), " of ", ally.most_coins(), " coins"));
    if (ally.tie() == Tie::captive) list_also(text, "a prisoner");
    if (ally.tie() && ally.tie() != Tie::willing && ally.tie() != Tie::captive)
        list_also(text, words(*ally.tie(), " by ", name_on_our_side(view, ally.master_id())));
    if (ally.wounds() && !ally.conditions().has(Condition::dead)) list_also(text, words(*ally.wounds()));
    for (const Condition condition : values_of<Condition>) {
        if (ally.conditions().has(condition) && condition != Condition::charmed) list_also(text, words(condition));
    }
    if (ally.waits_outside()) list_also(text, "waiting outside");
    return text;
}

Tone health_tone(const MemberView& member) {
    if (!member.living()) return Tone::faint;
    if (!member.able() || is_overloaded(member) || 2 * member.current_hp() <= member.max_hp()) return Tone::bad;
    return member.current_hp() < member.max_hp() ? Tone::gold : Tone::plain;
}

std::string group_name(const GroupView& group) {
    std::string name = english_name(group.label().view());
    if (group.count() == 1) return name;
    return group.label_plural().empty() ? counted(group.count(), name)
                                        : words(group.count(), " ", group.label_plural());
}

std::string group_state(const EncounterView& encounter, const GroupView& group) {
    std::string state = group.in_reach()
                            ? "in reach"
                            : words(encounter.pursuit_gap_feet().value_or(group.distance_feet()), " feet off");
    if (!group.riding().empty()) list_also(state, "mounted");
    if (group.fleeing()) list_also(state, "fleeing");
    for (const Wounds wounds : values_of<Wounds>) {
        const int count = count_where(group.members(), [&](const EnemyView& foe) { return foe.wounds() == wounds; });
        if (count > 0) list_also(state, words(group.count() > 1 ? words(count, " ") : "", wounds));
    }
    for (const Text& condition : group.visible_conditions()) {
        const int count = count_where(group.members(), [&](const EnemyView& foe) {
            return any_of(values_of<Condition>, [&](Condition each) {
                return foe.conditions().has(each) && name_of(each) == condition.view();
            });
        });
        list_also(state, words(count < group.count() ? words(count, " ") : "", unslugged(condition)));
    }
    return state;
}

std::string group_text(const EncounterView& encounter, const GroupView& group) {
    return words(group_name(group), ", ", group_state(encounter, group));
}

std::string time_text(const PlayerView& view, Rounds rounds) {
    const Rounds clock = rounds + view.start_hour() * rounds_per_hour;
    const Rounds minutes = clock % rounds_per_day * 10 / rounds_per_turn;
    return words("Day ", clock / rounds_per_day + 1, ", ", minutes / 60, minutes % 60 < 10 ? ":0" : ":", minutes % 60);
}

std::string compass_text(HexDirection side) {
    std::string text(name_of(side));
    return text.size() > 5 ? text.insert(5, "-") : text;
}

std::string hex_text(const HexView& hex) {
    const Terrain terrain = hex.terrain();
    std::string text = words(hex.town_name());
    if (!hex.name().empty() && hex.name() != hex.town_name()) list_also(text, hex.name().str());
    list_also(text, terrain == Terrain::clear     ? "open country"
                    : terrain == Terrain::settled ? "farmland"
                    : terrain == Terrain::barren  ? "barren land"
                                                  : words(terrain));
    return text;
}

std::string place_text(const PlayerView& view) {
    if (view.outdoors()) return words(view.travel()->chart().name(), ", hex ", view.travel()->at().to_wire());
    const std::optional<RoomView> room = view.room();
    if (!room) return view.town_name().str();
    return words(room->name().empty() ? room->dungeon_name() : room->name(), ", level ", view.map()->level_number(),
                 ", facing ", view.position()->facing);
}

Passage status_of(const PlayerView& view) {
    Passage status;
    if (view.position()) {
        const SuppliesView supplies = view.supplies();
        if (is_slow(view)) status.add("Slow  ", Tone::bad);
        if (view.exhausted() || view.fatigued()) status.add(view.exhausted() ? "Exhausted  " : "Tired  ", Tone::bad);
        const Rounds left = supplies.light_rounds.value_or(0) * 10 / rounds_per_turn;
        const std::string light = view.room()->daylit()   ? "Daylight  "
                                  : supplies.light_rounds ? words("Light ", left, " min  ")
                                                          : "Lit  ";
        status.add(supplies.lit ? light : "Dark  ", supplies.lit ? Tone::gold : Tone::bad);
    }
    if (view.outdoors()) {
        const TravelView travel = *view.travel();
        const std::int64_t days = days_of_food(view);
        status.add(words("Food ", counted(days, "day"), "  "), days < 2 ? Tone::bad : Tone::plain);
        if (travel.march_left() == 0) status.add("Spent  ", Tone::bad);
    }
    return status.add(time_text(view, view.clock_rounds()));
}

std::string synopsis_of(const PlayerView& view) {
    const MemberViews party = view.party();
    std::vector<std::string> names;
    for (const MemberView& member : party) {
        if (member.living()) names.push_back(member.name().str());
    }
    const std::size_t living = names.size();
    if (living > 3) names = {names[0], names[1], words(living - 2, " more")};
    std::string text = living == 0 ? "Nobody" : listed(names);
    const std::optional<RoomView> room = view.room();
    text += room ? words(", on level ", view.map()->level_number(),
                         room->name().empty() ? "" : words(" (", room->name(), ")"))
                 : words(", in ", view.outdoors() ? view.travel()->chart().name() : view.town_name());
    text += words(". Day ", view.clock_rounds() / rounds_per_day + 1);
    if (living < party.size()) list_also(text, words(party.size() - living, " dead"));
    if (view.encounter()) list_also(text, "in danger");
    if (view.mode() == Mode::victory || view.mode() == Mode::game_over)
        list_also(text, view.mode() == Mode::victory ? "won" : "lost");
    return view.campaign() ? words(view.adventure_name(), ": ", text, ".") : text + ".";
}

std::string exit_text(const ExitView& exit) {
    if (exit.kind != EdgeKind::door) return words(exit.kind);
    std::string text = exit.door_open == true ? "open door" : "door";
    if (exit.bar) text = exit.bar->kind == BarKind::gate ? "barred door" : words(exit.bar->kind, " door");
    if (exit.bar && exit.bar->spellbound) text = "spellbound door";
    return words(text, exit.door_wedged == true ? ", spiked" : "", exit.trap_found ? ", trapped" : "");
}

std::string class_note(const CharacterClass& calling) {
    std::string note = words("d", calling.hit_die, " hit points");
    list_also(note, !calling.allowed_armour           ? "any armour"
                    : calling.allowed_armour->empty() ? "no armour"
                                                      : "light armour");
    if (calling.spell_list) list_also(note, calling.at(1).slots(1) > 0 ? "spells" : "spells later on");
    if (calling.turns_undead) list_also(note, "turns the undead");
    if (calling.at(1).thief_skills[ThiefSkill::open_locks] > 0) list_also(note, "locks and traps");
    if (calling.infravision) list_also(note, "sees in the dark");
    if (calling.missile_bonus > 0) list_also(note, "a good shot");
    return calling.max_level() > 1 ? words(note, "; level 2 at ", calling.at(2).xp, " XP") : note;
}

std::string unused_name(const std::vector<Text>& taken) {
    constexpr std::array names{"Agnes", "Bertram", "Clemence", "Drogo",   "Edith", "Ferrand", "Godiva", "Hob",
                               "Ida",   "Jocelin", "Kenelm",   "Lettice", "Miles", "Nest",    "Osbert", "Parnel"};
    const auto* unused = first_where(names, [&](const char* name) { return !contains(taken, Text(name)); });
    return unused ? *unused : words("Recruit ", taken.size());
}

}  // namespace tenfoot::guide

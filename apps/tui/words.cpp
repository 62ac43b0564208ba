#include "tui/words.hpp"

#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/text/entries.hpp"
#include "tenfoot/text/narrator.hpp"

namespace tenfoot::tui {
namespace {

/// Whether someone is so weak or so laden that nearly anything could catch the party.
bool is_slow(const PlayerView& view) {
    constexpr int plate_mail_pace_feet = 60;
    return any_of(view.party(),
                  [](const MemberView& one) { return one.able() && one.movement_feet() < plate_mail_pace_feet; });
}

}  // namespace

void list_also(std::string& list, const std::string& entry) { list.append(list.empty() ? "" : ", ").append(entry); }

std::string padded(std::string text, std::size_t width) {
    const auto letters = static_cast<std::size_t>(count_where(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
    return text.append(letters < width ? width - letters : 1, ' ');
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string trimmed(const std::string& text) {
    const std::size_t first = text.find_first_not_of(" \t\r");
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r") + 1 - first);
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

std::string spell_name(const Spell& spell, bool reversed) {
    return (reversed ? spell.reversed_name.value_or(spell.name) : spell.name).str();
}

std::string scores_text(const AbilityScores& scores) {
    constexpr EnumArray<Ability, const char*> names{{"STR", "INT", "WIS", "DEX", "CON", "CHA"}};
    std::string text;
    for (const Ability ability : values_of<Ability>) text += padded(words(names[ability], " ", scores[ability]), 8);
    return trimmed(text);
}

int wounds_of(const PlayerView& view) {
    int wounds = 0;
    for (const MemberView& member : view.party()) wounds += member.living() ? member.max_hp() - member.current_hp() : 0;
    return wounds;
}

std::string conditions_text(const MemberView& member) {
    if (!member.living()) return "dead";
    std::string text;
    for (const Condition condition : member.conditions()) list_also(text, words(condition));
    return text.empty() && is_overloaded(member) ? "laden" : text;
}

std::string member_text(const MemberView& member) {
    std::string text = words(member.name(), ", ", member.character_class().name);
    if (member.living()) list_also(text, words(member.current_hp(), "/", member.max_hp(), " hp"));
    if (const std::string conditions = conditions_text(member); !conditions.empty()) list_also(text, conditions);
    return text;
}

Tone health_tone(const MemberView& member) {
    if (!member.living()) return Tone::faint;
    if (!member.able() || is_overloaded(member) || 2 * member.current_hp() <= member.max_hp()) return Tone::bad;
    return member.current_hp() < member.max_hp() ? Tone::gold : Tone::plain;
}

std::string group_name(const GroupView& group) {
    const std::string name = english_name(group.label().view());
    return group.count() == 1 ? name : counted(group.count(), name);
}

std::string group_state(const EncounterView& encounter, const GroupView& group) {
    std::string state = group.in_reach()
                            ? "in reach"
                            : words(encounter.pursuit_gap_feet().value_or(group.distance_feet()), " feet off");
    if (group.fleeing()) list_also(state, "fleeing");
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

std::string time_text(Rounds clock) {
    const Rounds minutes = clock % rounds_per_day * 10 / rounds_per_turn;
    return words("Day ", clock / rounds_per_day + 1, ", ", minutes / 60, minutes % 60 < 10 ? ":0" : ":", minutes % 60);
}

std::string place_text(const PlayerView& view) {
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
        const std::string light = supplies.light_rounds ? words("Light ", left, " min  ") : "Lit  ";
        status.add(supplies.lit ? light : "Dark  ", supplies.lit ? Tone::gold : Tone::bad);
    }
    return status.add(time_text(view.clock_rounds()));
}

std::string exit_text(const ExitView& exit) {
    if (exit.kind != EdgeKind::door) return words(exit.kind);
    std::string text = exit.door_open == true ? "open door" : "door";
    if (exit.bar) text = exit.bar->kind == BarKind::gate ? "barred door" : words(exit.bar->kind, " door");
    return words(text, exit.door_wedged == true ? ", spiked" : "", exit.trap_found ? ", trapped" : "");
}

}  // namespace tenfoot::tui

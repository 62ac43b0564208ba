#pragma once

#include "tui/front.hpp"

/// The view in words, for menus and for both fronts.
namespace tenfoot::tui {

template <class Part>
void append_word(std::string& text, const Part& part) {
    if constexpr (std::is_same_v<Part, Text>) {
        text += part.view();
    } else if constexpr (std::is_integral_v<Part>) {
        text += std::to_string(part);
    } else if constexpr (std::is_enum_v<Part>) {
        for (const char letter : name_of(part)) text += letter == '_' ? ' ' : letter;
    } else {
        text += part;
    }
}

/// Strings, texts, numbers and enumerators, run together.
template <class... Parts>
std::string words(const Parts&... parts) {
    std::string text;
    (append_word(text, parts), ...);
    return text;
}

/// Adds an entry to a list that is parted by commas.
void list_also(std::string& list, const std::string& entry);
/// With spaces after it, up to that many characters, and always at least one.
std::string padded(std::string text, std::size_t width);
std::string capitalised(std::string text);
std::string trimmed(const std::string& text);
/// An id as words: `cure light wounds`.
std::string unslugged(const Id& id);
std::string counted(std::int64_t count, const std::string& thing);

std::string coins_text(const Coins& coins);
std::string item_text(const ItemView& item);
std::string spell_name(const Spell& spell, bool reversed);
std::string scores_text(const AbilityScores& scores);
inline bool is_overloaded(const MemberView& member) { return member.able() && member.movement_feet() == 0; }
/// The hit points that the living lack.
int wounds_of(const PlayerView& view);
std::string conditions_text(const MemberView& member);
/// `Aldith, Fighter, 5/8 hp`, and any conditions.
std::string member_text(const MemberView& member);
Tone health_tone(const MemberView& member);
std::string group_name(const GroupView& group);
/// `20 feet off, 2 asleep`.
std::string group_state(const EncounterView& encounter, const GroupView& group);
/// Both, so that groups of one name can be told apart.
std::string group_text(const EncounterView& encounter, const GroupView& group);

std::string time_text(Rounds clock);
/// The town, or the room, level and facing.
std::string place_text(const PlayerView& view);
/// The time, and in a dungeon the light and whether the party is tired or slow.
Passage status_of(const PlayerView& view);
std::string exit_text(const ExitView& exit);

}  // namespace tenfoot::tui

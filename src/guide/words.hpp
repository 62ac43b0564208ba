#pragma once

#include <functional>

#include "tenfoot/crawl/view.hpp"
#include "tenfoot/detail/guide/page.hpp"

/// The view in words.
namespace tenfoot::guide {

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
/// `Hamo, Gerda and Ysolt`.
std::string listed(const std::vector<std::string>& entries);
std::string capitalised(std::string text);
/// An id as words: `cure light wounds`.
std::string unslugged(const Id& id);
std::string counted(std::int64_t count, const std::string& thing);

std::string coins_text(const Coins& coins);
/// A sum of copper pieces in the largest coin that makes it up: `2 gp`, `15 sp`.
std::string money_text(std::int64_t cp);
std::string item_text(const ItemView& item);
/// With like things counted together.
std::string goods_text(const GoodsView& goods);
std::string spell_name(const Spell& spell, bool reversed);
std::string scores_text(const AbilityScores& scores);
inline bool is_overloaded(const MemberView& member) { return member.able() && member.movement_feet() == 0; }
/// The names of the members who are `wanted`.
std::string names_where(const MemberViews& party, const std::function<bool(const MemberView&)>& wanted);
std::string conditions_text(const MemberView& member);
/// `Aldith, Fighter, 5/8 hp`, and any conditions.
std::string member_text(const MemberView& member);
/// `Mule, 700 of 4000 coins`, or `Bugbear, charmed by Aldith, hurt`.
std::string ally_text(const PlayerView& view, const AllyView& ally);
/// Of a member or an ally.
std::string name_on_our_side(const PlayerView& view, const Id& id);
Tone health_tone(const MemberView& member);
std::string group_name(const GroupView& group);
/// `20 feet off, 1 hurt, 2 asleep`.
std::string group_state(const EncounterView& encounter, const GroupView& group);
/// Both, so that groups of one name can be told apart.
std::string group_text(const EncounterView& encounter, const GroupView& group);

std::string time_text(const PlayerView& view, Rounds rounds);
/// `north-east`.
std::string compass_text(HexDirection side);
/// `Gibbet Oak, forest`.
std::string hex_text(const HexView& hex);
/// The town, the hex, or the room, level and facing.
std::string place_text(const PlayerView& view);
/// The time, and in a dungeon the light and whether the party is tired or slow.
Passage status_of(const PlayerView& view);
/// The party, where it is and how it fares, for a list of saved games.
std::string synopsis_of(const PlayerView& view);
std::string exit_text(const ExitView& exit);

/// What a class is good for, in a line.
std::string class_note(const CharacterClass& calling);

inline constexpr std::int64_t longest_name = 40;

/// A name for a new character that is not taken.
std::string unused_name(const std::vector<Text>& taken);

}  // namespace tenfoot::guide

#include "crawl/allies/allies.hpp"
#include "crawl/referee/staging.hpp"
#include "crawl/town/town.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/crawl/conditions.hpp"
#include "tenfoot/detail/protocol/ally_commands.hpp"

/// The people of an adventure who come along for a while.
namespace tenfoot {
namespace {

/// With only a book, they have ready what there is room for.
void teach_spells(Creature& caster, const Companion& written, const Catalog& catalog) {
    if (!written.memorized_spells && written.spell_book.empty()) return;
    const CharacterClass& calling = *caster.character_class;
    CreatureSheet& sheet = caster.sheet.edit();
    sheet.spell_book.clear();
    sheet.memorized.clear();
    const auto learn = [&](const Spell* spell, bool is_ready, bool reversed) {
        if (calling.spell_book && !contains(sheet.spell_book, spell)) sheet.spell_book.push_back(spell);
        const auto is_as_high = [&](const MemorizedSpell& held) { return held.spell->level == spell->level; };
        if (is_ready && count_where(sheet.memorized, is_as_high) < calling.at(caster.level).slots(spell->level))
            sheet.memorized.push_back({spell, reversed});
    };
    for (const Id& id : written.spell_book) learn(catalog.spell(id), !written.memorized_spells, false);
    for (const PreparedSpell& ready : written.memorized_spells.value_or(std::vector<PreparedSpell>()))
        learn(catalog.spell(ready.spell_id), true, ready.reversed);
}

void bring_in(Game& game, const Companion& written) {
    Creature character = roll_person(game, written, written.scores, Stream::npc_party);
    if (written.hit_points) character.hp = character.max_hp = *written.hit_points;
    if (written.alignment) character.alignment = written.alignment;
    teach_spells(character, written, *game.catalog);
    if (written.coins.count() > 0) character.goods.edit().coins = written.coins;
    if (written.xp) character.sheet.edit().xp = *written.xp;
    character.sheet.edit().extra_languages = written.extra_languages;
    Service terms{.xp_share_pct = written.xp_share_pct, .appears_as = written.appears_as};
    const Creature* leader = first_character(game);
    if (leader && game.rules.companion_control == CompanionControl::player) terms.controller_id = leader->id;
    character.sheet.edit().service = std::move(terms);
    character.id = game.ids.next(IdPrefix::character);
    game.comings.edit().joined.push_back({written.id, character.id});
    join_party(game, std::move(character));
}

/// A game keeps a member to the end, so the last of them stays until there is another.
bool must_wait(const Game& game, const Held& change) {
    return game.encounter || (change.leaves && game.party().size() == 1 && find_companion(game, change.id));
}

void carry_out(Game& game, const Held& change) {
    if (must_wait(game, change)) {
        game.allied = true;
        game.comings.edit().held.push_back(change);
        return game.emit(CommandHeldEvent{
            change.leaves ? LeaveParty::command_kind.command_type : JoinParty::command_kind.command_type, change.id});
    }
    if (change.goes_home) return place_party(game, {.town = town_called(game, change.town_id)}, true);
    if (!change.leaves) return bring_in(game, *find_by_id(game.adventure->characters, change.id));
    if (const Creature* companion = find_companion(game, change.id))
        leave_party(game, game[companion->handle], LeaveReason::left, Keeps::plain_gear);
}

bool is_held(const Game& game, const Id& ref, bool leaves) {
    return any_of(game.comings->held, [&](const Held& one) { return one.id == ref && one.leaves == leaves; });
}

Rejections check(const Game& game, const JoinParty& command) {
    const Id& ref = command.character_ref;
    if (!find_by_id(game.adventure->characters, ref)) return refuse(Why::unknown_member, {{"character", ref}});
    const bool has_joined = find_by_id(game.comings->joined, ref) || is_held(game, ref, false);
    return has_joined ? refuse(Why::companion_has_joined, {{"character_ref", ref}}) : Rejections{};
}

void apply(Game& game, const JoinParty& command) { carry_out(game, {command.character_ref}); }

Rejections check(const Game& game, const LeaveParty& command) {
    const Id& ref = command.character_ref;
    const bool is_along = (find_companion(game, ref) || is_held(game, ref, false)) && !is_held(game, ref, true);
    return is_along ? Rejections{} : refuse(Why::unknown_member, {{"character", ref}});
}

void apply(Game& game, const LeaveParty& command) { carry_out(game, {command.character_ref, true}); }

}  // namespace

TF_HANDLE(JoinParty)
TF_HANDLE(LeaveParty)

void release_held_commands(Game& game) {
    if (game.comings->held.empty()) return;
    for (const Held& change : std::exchange(game.comings.edit().held, {})) {
        must_wait(game, change) ? game.comings.edit().held.push_back(change) : carry_out(game, change);
    }
}

}  // namespace tenfoot

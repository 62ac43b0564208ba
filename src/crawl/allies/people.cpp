#include "core/equipping.hpp"
#include "crawl/allies/allies.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/npc_parties.hpp"
#include "tenfoot/core/treasure.hpp"

namespace tenfoot {
namespace {

/// What cannot be worn or wielded with what came before it stays in the pack.
void issue(Game& game, Creature& character, const Id& item_id) {
    const MagicItem* magic = game.catalog->magic_item(item_id);
    const Equipment* plain = game.catalog->equipment(item_id);
    Item item = magic ? make_magic_item(game, *magic, tier_at(character.level))
                      : Item{.base = plain, .quantity = plain->lot_size};
    item.identified = magic != nullptr;
    const bool is_arms = magic || plain->item_type <= ItemType::armour;
    const Item& held = stow(character.goods.edit(), std::move(item));
    if (const Checked<Slot> slot = check_equip(character, held); slot && is_arms)
        reslot(character.goods.edit(), held, *slot);
}

}  // namespace

Creature roll_person(Game& game, const Person& person, const std::optional<AbilityScores>& scores, Stream stream) {
    const CharacterClass& calling = *game.catalog->character_class(person.class_id);
    Dice& dice = game.dice[stream];
    Creature character =
        roll_adventurer(calling, person.level, scores ? *scores : roll_scores(dice), *game.catalog, dice);
    character.sheet.edit().name = person.name;
    character.alignment = roll_on(dungeon_tables().npc_alignments, dice).alignment;
    if (!person.item_ids) issue_kit(character, calling.npc_kit, tier_at(character.level), *game.catalog);
    for (const Id& id : person.item_ids.value_or(std::vector<Id>{})) issue(game, character, id);
    refresh(character);
    return character;
}

const Creature* first_character(const Game& game) {
    return first_where(game.party(),
                       [](const Creature& one) { return one.role == Role::player_character && one.living(); });
}

Checked<const Creature*> known_character(const Game& game, const Id& id) {
    TF_TRY(member, known_member(game, id));
    if (member->role != Role::player_character) return refuse(Why::hiring_not_player_character, {{"character", id}});
    return member;
}

Checked<const Creature*> known_retainer(const Game& game, const Id& id) {
    TF_TRY(member, known_member(game, id));
    if (member->role != Role::retainer) return refuse(Why::retainers_not_retainer, {{"character", id}});
    if (!member->active()) return refuse(Why::member_incapacitated, {{"character", id}});
    return member;
}

}  // namespace tenfoot

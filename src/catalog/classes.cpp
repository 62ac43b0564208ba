#include "base/suggest.hpp"
#include "catalog/link.hpp"
#include "tenfoot/detail/wire/reader.hpp"

namespace tenfoot {
namespace {

void check_kit(const Kit& kit, const std::string& path, const Catalog& catalog, Faults& faults) {
    std::vector<Id> ids = kit.equipped;
    if (kit.armour) ids.push_back(*kit.armour);
    if (kit.expert_armour) ids.push_back(*kit.expert_armour);
    for (const KitItem& stack : kit.pack) ids.push_back(stack.id);
    for (const Id& id : ids) {
        if (catalog.equipment(id)) continue;
        faults.push_back({.path = path, .message = "unknown item " + quote(id.view()), .code = "unknown_item"});
    }
}

}  // namespace

void check_class(const CharacterClass& calling, const Catalog& catalog, Faults& faults) {
    const auto invalid = [&](std::string path, std::string message) {
        faults.push_back({.path = std::move(path), .message = std::move(message), .code = "invalid_class"});
    };
    if (calling.levels.empty() || calling.levels[0].xp != 0) invalid("levels", "the first level must need 0 XP");
    for (std::size_t i = 1; i < calling.levels.size(); ++i) {
        const ClassLevel& below = calling.levels[i - 1];
        const ClassLevel& row = calling.levels[i];
        if (row.xp <= below.xp || row.hit_dice < below.hit_dice || row.hit_point_bonus < below.hit_point_bonus) {
            invalid(wire::element_path("levels", i), "XP must rise with each level, and hit points must not fall");
        }
    }
    if (calling.first_level == 0 && (calling.levels.size() > 1 || calling.spell_list))
        invalid("first_level", "level 0 is for those who neither advance nor cast");
    if (calling.spell_book && !calling.spell_list) invalid("spell_book", "a class with a book needs a spell_list");
    for (const Id& id : calling.ready_spells) {
        const Spell* spell = catalog.spell(id);
        if (!spell || !calling.casts(*spell)) invalid("ready_spells", quote(id.view()) + " is not on its list");
    }
    check_kit(calling.npc_kit, "npc_kit", catalog, faults);
    check_kit(calling.ready_kit, "ready_kit", catalog, faults);
}

}  // namespace tenfoot

#include "base/suggest.hpp"
#include "host/desk/questions.hpp"
#include "tenfoot/analysis/maps.hpp"
#include "tenfoot/analysis/region_map.hpp"
#include "tenfoot/host/packs.hpp"
#include "tenfoot/text/entries.hpp"
#include "tenfoot/wire/codec.hpp"

/// The desk's questions about content: entries, maps and packs.
namespace tenfoot::desk {
namespace {

[[noreturn]] void throw_lacking(const std::string& holder, const std::string& what, const Id& id) {
    throw ContentValidationError("the " + holder + " has no " + what + ' ' + quote(id.view()));
}

const PackEntry& entry_of(const ContentPack& pack, const Id& id) {
    for (const PackSection& section : pack.sections) {
        if (const PackEntry* entry = find_by_id(section.entries, id)) return *entry;
    }
    throw_lacking("pack", "entry", id);
}

const Level& the_only(const std::vector<const Level*>& levels) {
    if (levels.size() != 1) throw ContentValidationError("say which dungeon and level is meant");
    return *levels.front();
}

}  // namespace

std::vector<const Level*> LevelChoice::of(const Adventure& adventure) const {
    std::vector<const Level*> levels = adventure.levels;
    std::erase_if(levels, [&](const Level* one) {
        return one->dungeon->id != dungeon.value_or(one->dungeon->id) || one->number != level.value_or(one->number);
    });
    if (levels.empty() && (dungeon || level)) throw ContentValidationError("the adventure has no such level");
    return levels;
}

std::string Show::reply(const Asking& asking) const {
    const Catalog& catalog = asking.subject ? *asking.subject->catalog : *Catalog::standard();
    return wire::Writer().begin_object().member("entries", look_up(catalog, name)).end_object().take();
}

std::string DrawMap::reply(const Asking& asking) const {
    const Adventure& adventure = asking.adventure();
    const std::vector<const Level*> levels = of(adventure);
    std::string drawn;
    if (form == MapForm::uvtt) {
        if (levels.empty()) throw ContentValidationError("the adventure has no level");
        drawn = tabletop_of(*levels.front(), small_squares ? 2 : 1).uvtt;
    } else {
        std::vector<Sheet> sheets(levels.size());
        std::ranges::transform(levels, sheets.begin(), [](const Level* one) { return referee_sheet(*one); });
        const auto land =
            adventure.land && !dungeon && !level ? std::optional(referee_region(adventure)) : std::nullopt;
        drawn = form == MapForm::svg ? atlas_svg(land, sheets) : atlas_text(land, sheets);
    }
    return wire::Writer().begin_object().member("map", drawn).end_object().take();
}

std::string ReadPack::reply(const Asking& asking) const { return write_pack(open_pack(text, "pack", asking.warnings)); }

std::string AddContent::reply(const Asking& asking) const {
    return write_adventure(*with_pack(asking.adventure(), open_pack(pack, "pack", asking.warnings), asking.warnings));
}

std::string ApplyPack::reply(const Asking& asking) const {
    const Adventure& adventure = asking.adventure();
    if (adventure.campaign) throw ContentValidationError("a pack goes into one adventure, and this is a campaign");
    const ContentPack opened = open_pack(pack, "pack", asking.warnings);
    std::vector<const Level*> levels = of(adventure);
    if (!area) {
        const PackSection* section = find_by_id(opened.sections, id);
        if (!section || !section->wandering) throw_lacking("pack", "wanderers in a section", id);
        return write_adventure(*apply_wandering(adventure, the_only(levels), opened, *section->wandering));
    }
    std::erase_if(levels, [&](const Level* one) { return !find_by_id(one->areas, *area); });
    if (levels.empty()) throw_lacking("adventure", "area", *area);
    return write_adventure(
        *apply_entry(adventure, *find_by_id(the_only(levels).areas, *area), opened, entry_of(opened, id)));
}

}  // namespace tenfoot::desk

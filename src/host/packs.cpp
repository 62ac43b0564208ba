#include "tenfoot/host/packs.hpp"

#include "tenfoot/analysis/drawing.hpp"

namespace tenfoot {
namespace {

/// The least that makes entries an adventure. It goes after them, so that their mistakes keep their lines.
constexpr std::string_view bare_adventure =
    "\n\nname: Content\ntown: Town\ndungeon room\nlevel 1\n+---+\n| @ |\n+---+\n";

wire::Json pack_from_words(std::string_view words, const std::string& name) {
    const wire::Json adventure = read_drawing(std::string(words).append(bare_adventure), name);
    wire::Json pack = wire::Json::of(wire::JsonKind::object);
    for (const char* list : {"monsters", "items", "magic_items", "spells", "classes"}) {
        if (const wire::Json* all = adventure.find(list)) pack.set(list, *all);
    }
    if (pack.items.empty()) {
        throw ContentValidationError(Faults{{.message = "these words define nothing",
                                             .suggestion = "begin an entry with monster, item, spell or class",
                                             .file = name}});
    }
    return pack;
}

}  // namespace

ContentPack open_pack(std::string_view text, const std::string& name, Faults& warnings) {
    const bool in_words = is_drawing(text) || text.find('{') == std::string_view::npos;
    wire::ReadContext context{.file = name};
    ContentPack pack = read_pack(in_words ? pack_from_words(text, name) : wire::parse(text, name), context);
    warnings.insert(warnings.end(), context.warnings.begin(), context.warnings.end());
    return pack;
}

std::shared_ptr<const Adventure> with_pack(const Adventure& adventure, const ContentPack& pack, Faults& warnings) {
    if (adventure.campaign) throw ContentValidationError("content goes into one adventure, and this is a campaign");
    AdventureSpec spec = adventure;  // NOLINT(cppcoreguidelines-slicing): only what was written is wanted.
    const auto extend = [](auto& list, const auto& more) { list.insert(list.end(), more.begin(), more.end()); };
    extend(spec.monsters, pack.monsters);
    extend(spec.items, pack.items);
    extend(spec.spells, pack.spells);
    extend(spec.magic_items, pack.magic_items);
    extend(spec.classes, pack.classes);
    return make_adventure(spec, &warnings, adventure.base_catalog);
}

}  // namespace tenfoot

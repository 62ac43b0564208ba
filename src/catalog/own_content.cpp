#include "tenfoot/catalog/own_content.hpp"

#include "tenfoot/detail/wire/reader.hpp"

namespace tenfoot {
namespace {

template <class Written, class Translate>
auto translate_each(const std::vector<Written>& all, std::string_view list, Translate translate, Faults& errors,
                    Faults& warnings) {
    std::vector<std::invoke_result_t<Translate, const Written&, Faults&, Faults&>> translated;
    for (const Written& written : all) {
        Faults wrong;
        Faults doubtful;
        const std::string path = wire::element_path(list, translated.size());
        translated.push_back(translate(written, wrong, doubtful));
        wire::add_under(errors, path, std::move(wrong));
        wire::add_under(warnings, path, std::move(doubtful));
    }
    return translated;
}

}  // namespace

std::shared_ptr<const Catalog> with_content(std::shared_ptr<const Catalog> base, OwnContent content, Faults& errors,
                                            Faults& warnings) {
    Pack pack{.monsters = std::move(content.monsters),
              .items = std::move(content.items),
              .classes = translate_each(content.classes, "classes", class_from, errors, warnings),
              .spells = translate_each(content.spells, "spells", spell_from, errors, warnings),
              .magic_items = std::move(content.magic_items)};
    return pack.empty() ? base : Catalog::extend(std::move(base), std::move(pack), errors);
}

}  // namespace tenfoot

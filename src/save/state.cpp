#include "crawl/stored/records.hpp"
#include "save/stored.hpp"
#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/save/save.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {
namespace {

class CatalogResolver final : public wire::Resolver {
public:
    explicit CatalogResolver(const Catalog& catalog) : catalog_(catalog) {}

    const void* find(std::string_view record, const Id& id) const override {
        if (record == Equipment::record_spec.name) return catalog_.equipment(id);
        if (record == MagicItem::record_spec.name) return catalog_.magic_item(id);
        if (record == Spell::record_spec.name) return catalog_.spell(id);
        if (record == MonsterTemplate::record_spec.name) return catalog_.monster(id);
        return record == CharacterClass::record_spec.name ? catalog_.character_class(id) : nullptr;
    }

private:
    const Catalog& catalog_;
};

}  // namespace

const wire::Type& state_type() { return wire::type_of<stored::Game>(); }

std::string write_state(const Game& game) { return wire::write(stored::store(game)); }

Game read_state(const wire::Json& state, const Game& like, wire::ReadContext& context) {
    stored::Game game;
    const CatalogResolver resolver(*like.catalog);
    const wire::Resolver* const outer = std::exchange(context.resolver, &resolver);
    wire::read_into(game, state, context);
    context.resolver = outer;
    context.throw_errors();
    context.throw_errors(stored::inspect(game, *like.adventure), state);
    return stored::restore(std::move(game), like.adventure, like.catalog);
}

}  // namespace tenfoot

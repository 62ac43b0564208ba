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

const wire::Type& state_type() { return wire::type_of<Game>(); }

std::string write_state(const Game& game) { return wire::write(game); }

Game read_state(const wire::Json& state, const Game& like, wire::ReadContext& context) {
    Game game;
    game.adventure = like.adventure;
    game.catalog = like.catalog;
    const CatalogResolver resolver(*game.catalog);
    const wire::Resolver* const outer = std::exchange(context.resolver, &resolver);
    wire::read_into(game, state, context);
    context.resolver = outer;
    context.throw_errors();
    context.throw_errors(check_game(game), state);
    refresh_all(game);
    return game;
}

void refresh_all(Game& game) {
    for (Creature& member : game.party) refresh(member);
    for (Creature& foe : game.foes) refresh(foe);
    for (Lair& lair : game.lairs) {
        for (SurvivingLine& line : lair.lines) {
            for (Creature& monster : line.monsters) refresh(monster);
        }
    }
}

}  // namespace tenfoot

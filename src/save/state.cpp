#include "crawl/stored/records.hpp"
#include "save/stored.hpp"
#include "tenfoot/adventure/campaign.hpp"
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

std::string write_state(const Game& game) {
    std::string state = wire::write(stored::store(game));
    if (game.adventure->campaign) state.insert(state.size() - 1, R"(,"campaign":)" + write_campaign_state(game));
    return state;
}

Game read_one_state(const Part& state, const Game& like, stored::Keeping keeping) {
    stored::Game game;
    wire::ReadContext& context = state.here();
    const CatalogResolver resolver(*like.catalog);
    const wire::Resolver* const outer = std::exchange(context.resolver, &resolver);
    wire::read_into(game, state.json, context);
    context.resolver = outer;
    context.throw_errors();
    state.require(stored::inspect(game, *like.adventure, keeping));
    return stored::restore(std::move(game), like.adventure, like.catalog);
}

Game read_state(const wire::Json& state, const Game& like, wire::ReadContext& context) {
    const Part whole{state, context.path, context};
    if (like.adventure->campaign) return read_campaign_state(whole, like.adventure);
    if (state.find("campaign")) whole["campaign"].require({{.message = "this game is not of a campaign"}});
    return read_one_state(whole, like, stored::Keeping::played);
}

}  // namespace tenfoot

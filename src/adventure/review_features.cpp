#include "adventure/mentions.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Validation of features and their uses, and of the town.
namespace tenfoot {
namespace {

void review_uses(Review& review, const Feature& feature, const Where& at) {
    if (feature.use && !feature.uses.empty())
        review.fail(at / "uses", "invalid_use", "give either use or uses", "put the one among the several");
    SeenIds ids;
    for_each_at(feature.uses, at / "uses", [&](const FeatureUse& use, const Where& here) {
        if (use.id.empty()) return review.fail(here, "invalid_use", "each of several uses needs an id");
        review.unique(ids, use.id, here, "a use of this feature");
    });
}

void review_town_feature(Review& review, const Feature& feature, const Where& at) {
    if (feature.kind != FeatureKind::custom)
        review.fail(at / "kind", "invalid_feature", "the town has only custom features", "use \"custom\"");
    if (feature.cell || feature.trap || feature.has_goods() || feature.climb_feet > 0 || feature.inscription) {
        review.fail(at, "invalid_feature", "a feature of the town has no cell, trap, goods, climb or inscription",
                    "have a trigger on its use do that");
    }
    review.feature(feature, at);
}

void review_services(Review& review, const Town& town, const Where& at) {
    for (const auto& [service, price] : town.healing_prices.entries) {
        if (contains(names_of<TempleService>, service.view())) continue;
        review.fail(at / "healing_prices" / service.view(), "unknown_service",
                    "the temple has no service " + quote(service.view()),
                    did_you_mean(service.view(), names_of<TempleService>));
    }
    if (!town.healing_prices.entries.empty() && !town.offers(ServiceKind::temple)) {
        review.warn(at / "healing_prices", "idle_service", "the town has no temple to ask these prices",
                    "add one to offered_services");
    }
}

void review_valuables(AdventureReview& review) {
    const auto is_free = [&](const Id& id, const Where& at) {
        const Catalog& catalog = *review.adventure.catalog;
        if (catalog.equipment(id) || catalog.magic_item(id))
            review.fail(at / "id", "duplicate_id", quote(id.view()) + " is already the id of an item", "rename it");
    };
    SeenIds ids;
    for_each_feature(review.adventure, [&](const Feature& feature, const Where& at) {
        for_each_at(feature.valuables, at / "valuables", [&](const PlacedValuable& valuable, const Where& here) {
            if (valuable.id.empty()) return;
            review.unique(ids, valuable.id, here, "a valuable");
            is_free(valuable.id, here);
        });
    });
    for_each_consequence(review.adventure, [&](const Consequence& consequence, const Pattern*, const Where& at) {
        if (const auto* gift = std::get_if<ThenGrantValuable>(&consequence)) is_free(gift->id, at);
    });
}

}  // namespace

void Review::feature(const Feature& feature, const Where& at) {
    if (feature.id.view() == pile_id) {
        fail(at / "id", "reserved_id", "\"pile\" is what take_treasure calls the things on the floor", "rename it");
    }
    if (feature.trap) trap(*feature.trap, TrapKind::treasure, at / "trap");
    if (feature.hidden && feature.kind != FeatureKind::treasure_cache)
        fail(at / "hidden", "invalid_feature", "only a cache can be hidden", "give a custom feature a shown_when");
    if (feature.kind != FeatureKind::custom && (!feature.all_uses().empty() || !feature.shown_when.empty())) {
        fail(at / "kind", "invalid_feature", "only a custom feature has uses or a shown_when",
             "set its kind to \"custom\"");
    }
    review_uses(*this, feature, at);
}

void AdventureReview::scroll(const Id& item_id, const std::vector<Id>& spell_ids, const Where& at) {
    const Catalog& catalog = *adventure.catalog;
    const MagicItem* kind = catalog.magic_item(item_id);
    if (!kind || spell_ids.empty()) return;
    if (std::ssize(spell_ids) != kind->scroll_spells) {
        return fail(at, "invalid_scroll",
                    quote(item_id.view()) + " holds " + std::to_string(kind->scroll_spells) + " spells, not " +
                        std::to_string(spell_ids.size()));
    }
    const Spell* first = catalog.spell(spell_ids.front());
    for_each_at(spell_ids, at, [&](const Id& id, const Where& here) {
        const Spell* spell = catalog.spell(id);
        if (!spell) return fail(here, "unknown_spell", "there is no spell " + quote(id.view()));
        if (first && spell->list != first->list) fail(here, "invalid_scroll", "a scroll's spells are all of one list");
    });
}

void review_features(AdventureReview& review) {
    const Adventure& adventure = review.adventure;
    for_each_town(adventure, [&](const Town& town, const Where& where) {
        SeenIds ids;
        for_each_at(town.features, where / "features", [&](const Feature& feature, const Where& at) {
            review.unique(ids, feature.id, at, "a feature of the town");
            review_town_feature(review, feature, at);
        });
        review_services(review, town, where);
    });
    review_valuables(review);
    for_each_feature(adventure, [&](const Feature& feature, const Where& at) {
        for_each_at(feature.magic_items, at / "magic_items", [&](const PlacedMagicItem& item, const Where& here) {
            review.magic_item(item.template_id, here / "template_id");
            review.scroll(item.template_id, item.spell_ids, here / "spell_ids");
        });
    });
    for_each_use(adventure, [&](const FeatureUse& use, const Where& at) {
        if (!use.price) return;
        for_each_at(use.price->items, at / "price" / "items",
                    [&](const PriceItem& item, const Where& here) { review.any_item(item.item_id, here / "item_id"); });
    });
}

}  // namespace tenfoot

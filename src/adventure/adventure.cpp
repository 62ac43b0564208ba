#include "tenfoot/adventure/adventure.hpp"

#include "adventure/link.hpp"
#include "adventure/review.hpp"
#include "base/suggest.hpp"
#include "tenfoot/adventure/campaign.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/wire/writer.hpp"
#include "tenfoot/wire/codec.hpp"
#include "wire/document.hpp"

namespace tenfoot {
namespace {

bool lies_within(std::string_view path, std::string_view outer) {
    return path.starts_with(outer) &&
           (path.size() == outer.size() || path[outer.size()] == '.' || path[outer.size()] == '[');
}

std::string_view record_of(std::string_view path) { return path.substr(0, path.rfind('.')); }

/// Whether a fault may be only the echo of a value that could not be read.
bool echoes(const Fault& fault, const Faults& unread) {
    return any_of(unread, [&](const Fault& cause) {
        return lies_within(fault.path, cause.path) || lies_within(cause.path, fault.path) ||
               record_of(fault.path) == record_of(cause.path);
    });
}

/// Adds what the review found to what reading did, in the order of the file.
void merge_faults(Faults& into, Faults found, const wire::Json& payload, const wire::ReadContext& context) {
    // Placing a fault searches the document, and nobody reads on past so many.
    constexpr std::size_t most_placed = 1'000;
    if (found.size() > most_placed) {
        found.resize(most_placed);
        found.push_back({.message = "and more, not listed", .code = "more"});
    }
    wire::locate(found, payload, context);
    std::erase_if(found, [&](const Fault& fault) { return !fault.path.empty() && echoes(fault, context.errors); });
    into.insert(into.end(), found.begin(), found.end());
    std::sort(into.begin(), into.end(), [](const Fault& a, const Fault& b) {
        return std::tie(a.line, a.column, a.path, a.message) < std::tie(b.line, b.column, b.path, b.message);
    });
}

/// `owner` is the path of what brings it.
void bundle(Adventure& adventure, const OwnContent& content, std::string_view owner, Review& review) {
    Faults found, warnings, faults;
    adventure.catalog = with_content(adventure.catalog, content, found, warnings);
    wire::add_under(faults, owner, std::move(found));
    wire::add_under(review.warnings, owner, std::move(warnings));
    for (Fault& fault : faults) {
        const bool tolerated =
            review.strictness == Strictness::imported && fault.path.find(".treasure.") != std::string::npos;
        (tolerated ? review.warnings : review.errors).push_back(std::move(fault));
    }
    for (std::size_t i = 0; i < content.monsters.size(); ++i) {
        const MonsterTemplate& monster = content.monsters[i];
        if (review.is_swamped()) break;
        AbilityReview found = review_abilities(monster);
        const std::string path = wire::element_path(wire::member_path(std::string(owner), "monsters"), i);
        wire::add_under(review.warnings, path, std::move(found.warnings));
        review.leniently([&] { wire::add_under(review.errors, path, std::move(found.errors)); });
    }
}

void migrate(Adventure& adventure, int schema) {
    for (Dungeon& dungeon : adventure.dungeons) {
        for (Level& level : dungeon.levels) {
            migrate_features(level.features, schema);
            for (Area& area : level.areas) migrate_features(area.features, schema);
        }
    }
}

/// osrlib let a keyed line ask for fewer than one monster, and made one.
void raise_empty_counts(wire::Json& json) {
    for (wire::Json& member : json.items) {
        if (member.key.view() == "count_fixed" && member.integer().value_or(1) < 1) member.text = "1";
        raise_empty_counts(member);
    }
}

std::shared_ptr<const Adventure> load(const wire::Json& payload, int schema, wire::ReadContext& context,
                                      Strictness strictness, std::shared_ptr<const Catalog> base) {
    const auto adventure = std::make_shared<Adventure>();
    wire::read_value(adventure_type(), static_cast<AdventureSpec*>(adventure.get()), payload, context);
    if (any_of(context.errors, [](const Fault& fault) { return fault.code == wire::limit_code; }))
        context.throw_errors();

    // What could be read is reviewed even if some could not, so that an author hears of everything at once.
    AdventureReview review(*adventure);
    review.strictness = strictness;
    adventure->base_catalog = std::move(base);
    if (!adventure->base_catalog) adventure->base_catalog = Catalog::standard();
    adventure->catalog = adventure->base_catalog;
    const auto was_read = [&](const char* field) {
        const std::string path = wire::member_path(context.path, field);
        return !any_of(context.errors, [&](const Fault& fault) { return lies_within(fault.path, path); });
    };
    if (adventure->setting && was_read("setting.monsters"))
        bundle(*adventure, {.monsters = adventure->setting->monsters}, "setting", review);
    if (all_of(std::array{"monsters", "items", "spells", "magic_items", "classes"}, was_read))
        bundle(*adventure, content_of(*adventure), "", review);
    migrate(*adventure, schema);
    settle_defaults(*adventure, schema);
    link(*adventure, review.directory);
    review_dungeons(review);
    review_setting(review);
    review_wiring(review);
    if (strictness == Strictness::authored) review_idle(review);

    merge_faults(context.warnings, std::move(review.warnings), payload, context);
    merge_faults(context.errors, std::move(review.errors), payload, context);
    wire::spare_paths(context.warnings, payload);
    wire::spare_paths(context.errors, payload);
    context.throw_errors();
    return adventure;
}

/// An adventure that has nothing but the map, with its home in the first town.
std::shared_ptr<const Adventure> load_setting(const wire::Json& document, wire::ReadContext& context,
                                              std::shared_ptr<const Catalog> base) {
    const wire::Document opened = wire::open_document(document, "setting", context);
    wire::ReadContext first_reading = context;
    const auto setting = wire::read<Setting>(*opened.payload, first_reading);
    const SettingTown& home = setting.towns.front();
    wire::Json payload = wire::parse(
        write_adventure_payload({.name = setting.name, .town = {home.town.name}, .placement = Placement{home.id}}));
    payload.set("setting", *opened.payload);
    if (document.key == wire::drawn_key) payload.key = document.key;

    const std::string root = context.path, wrapper = wire::member_path(root, "setting") + '.';
    const auto unwrap = [&](Faults& faults) {
        for (Fault& fault : faults) {
            if (fault.path.starts_with(wrapper)) fault.path.replace(0, wrapper.size(), root.empty() ? "" : root + '.');
        }
    };
    try {
        auto adventure = load(payload, opened.schema_version, context, Strictness::authored, std::move(base));
        unwrap(context.warnings);
        return adventure;
    } catch (const ContentValidationError& error) {
        Faults faults = error.faults();
        unwrap(faults);
        throw ContentValidationError(std::move(faults));
    }
}

void forget_positions(wire::Json& json) {
    json.line = json.column = 0;
    for (wire::Json& item : json.items) forget_positions(item);
}

}  // namespace

std::shared_ptr<const Adventure> read_adventure_payload(const wire::Json& payload, int schema,
                                                        wire::ReadContext& context, Strictness strictness,
                                                        std::shared_ptr<const Catalog> base) {
    if (strictness == Strictness::authored) return load(payload, schema, context, strictness, std::move(base));
    wire::Json mended = payload;
    raise_empty_counts(mended);
    return load(mended, schema, context, strictness, std::move(base));
}

std::shared_ptr<const Adventure> read_adventure(const wire::Json& document, wire::ReadContext& context,
                                                std::shared_ptr<const Catalog> base, Strictness strictness) {
    context.hand_written = strictness == Strictness::authored;
    const wire::Json* kind = document.find("kind");
    if (kind ? equal_ignoring_case(kind->text.view(), "setting") : document.find("region") && document.find("towns"))
        return load_setting(document, context, std::move(base));
    if (is_campaign(document))
        context.throw_errors(
            {{.message = "this is a campaign, and one adventure is needed here", .code = "wrong_kind"}}, document);
    const wire::Document opened = wire::open_document(document, "adventure", context);
    return read_adventure_payload(*opened.payload, opened.schema_version, context, strictness, std::move(base));
}

std::shared_ptr<const Adventure> make_adventure(const AdventureSpec& spec, Faults* warnings,
                                                std::shared_ptr<const Catalog> base) {
    // The reader is what checks each field's bounds, so a value built in code goes through it too.
    wire::Json payload = wire::parse(write_adventure_payload(spec));
    forget_positions(payload);
    wire::ReadContext context;
    auto adventure = load(payload, wire::bare_schema_version, context, Strictness::authored, std::move(base));
    if (warnings) *warnings = std::move(context.warnings);
    return adventure;
}

std::string write_adventure_payload(const AdventureSpec& adventure) {
    return wire::Writer().value(adventure_type(), &adventure).take();
}

std::string write_adventure(const AdventureSpec& adventure) {
    // What a value built in code leaves out means what it does in a bare payload.
    AdventureSpec settled = adventure;
    settle_defaults(settled, wire::bare_schema_version);
    spell_out_uses(settled);
    return wire::write_document("adventure", write_adventure_payload(settled));
}

std::string write_setting(const Setting& setting) {
    return wire::write_document("setting", wire::Writer().value(setting).take());
}

std::string adventure_schema() {
    wire::Json schema = wire::parse(wire::document_schema("adventure", adventure_type()));
    add_ability_schemas(schema);
    return wire::to_string(schema);
}

}  // namespace tenfoot

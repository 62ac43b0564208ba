#include "tenfoot/adventure/campaign.hpp"

#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"
#include "wire/document.hpp"

namespace tenfoot {
namespace {

struct CampaignAdventure {
    TF_RECORD(CampaignAdventure, "One adventure of a campaign.");
    TF_SPARSE(Id, key, "1 to 40 of a-z, 0-9, - and _. By default it follows from the adventure's name.");
    TF_FIELD(wire::Json, adventure,
             "The name of its file, or of one that comes with Tenfoot; or the adventure itself.");
    TF_SPARSE(wire::Json, placement, "Where it lies in the setting, as in an adventure. By default, its own.");
    TF_OTHER_FIELDS(wire::unread("state"));
};

/// What it leaves unread is for `read_played_campaign`.
struct CampaignSpec {
    TF_RECORD(CampaignSpec, "A campaign.");
    TF_SPARSE(Id, id, "What other tools know it by.");
    TF_FIELD(Text, name, "Its name.", .min_size = 1);
    TF_SPARSE(Text, description, "What the players are told.");
    TF_SPARSE(std::optional<Ruleset>, ruleset, "The rules of a new game that is given none.");
    TF_SPARSE(wire::Json, setting, "The hex map: a setting, an adventure that has one, or the name of either's file.");
    TF_FIELD(std::vector<CampaignAdventure>, adventures, "Play begins in the first.", .min_size = 1);
    TF_OTHER_FIELDS(wire::unread("party_state"), wire::unread("from_party_state"), wire::unread("setting_state"),
                    wire::unread("runs"));
};

/// A document within a campaign's, and a context that reports its faults in its own file.
struct Included {
    wire::Json payload;
    int schema;
    wire::ReadContext context;
};

/// With the meanings that it has in memory, which are those of a bare payload.
wire::Json enveloped(const AdventureSpec& adventure) {
    wire::Json document = wire::Json::of(wire::JsonKind::object);
    document.set("kind", wire::Json::string("adventure"));
    document.set("schema_version", wire::Json::number(wire::bare_schema_version));
    document.set("payload", wire::parse(write_adventure_payload(adventure)));
    return document;
}

AdventureSpec off_the_map(AdventureSpec adventure) {
    adventure.setting.reset();
    adventure.placement.reset();
    return adventure;
}

class CampaignReader {
public:
    CampaignReader(const wire::Document& opened, wire::ReadContext& context, Strictness strictness)
        : payload_(*opened.payload), schema_(opened.schema_version), context_(context), strictness_(strictness) {}

    std::shared_ptr<const Adventure> read() {
        CampaignSpec spec = wire::read<CampaignSpec>(payload_, context_);
        if (spec.adventures.size() > most_adventures)
            refuse("adventures", "a campaign has at most 100 adventures", wire::limit_code);
        *campaign_ = {spec.id, spec.name, spec.description, spec.ruleset};
        if (const wire::Json& hour = payload_["party_state"]["start_hour"]; !hour.is_null()) start_hour_ = hour;

        std::vector<Included> parts;
        for (const CampaignAdventure& entry : spec.adventures)
            parts.push_back(open(entry.adventure, path_of(parts.size(), "adventure")));
        if (!spec.setting.is_null()) read_setting(open(spec.setting, "setting"));
        for (const Included& part : parts) {
            if (setting_.is_null() && !part.payload["setting"].is_null()) read_setting(part);
        }
        for (std::size_t i = 0; i < parts.size(); ++i) add(spec.adventures[i], std::move(parts[i]));

        const auto* first =
            first_where(campaign_->adventures, [&](const auto& one) { return one->land || setting_.is_null(); });
        if (!first) refuse("adventures", "at least one needs a placement, since the campaign has a setting");
        spec.setting = setting_;
        campaign_->document = wire::write_document("campaign", wire::write(spec));
        return {campaign_, first->get()};
    }

private:
    static std::string path_of(std::size_t place, std::string_view field) {
        return wire::member_path(wire::element_path("adventures", place), field);
    }

    void refuse(std::string path, std::string message, std::string_view code = "invalid") {
        context_.throw_errors({{std::move(path), std::move(message), "", std::string(code)}}, payload_);
    }

    Included open(const wire::Json& given, const std::string& path) {
        if (given.is_string())
            refuse(path, "the file " + quote(given.text.view()) + " cannot be read from here, so put its contents in");
        if (!given.is_object()) refuse(path, "expected an object, or the name of a file", "wrong_type");
        wire::ReadContext context{.file = context_.file,
                                  .path = context_.path.empty() ? path : context_.path + '.' + path,
                                  .hand_written = context_.hand_written};
        const wire::Json* document = &given;
        if (given["file"].is_string() && given.items.size() == 2) {
            document = &given.items[given.items.front().key == "file" ? 1 : 0];
            context.file = given["file"].text.str();
            context.path.clear();
        }
        const bool is_setting = equal_ignoring_case((*document)["kind"].text.view(), "setting");
        const wire::Document opened = wire::open_document(*document, is_setting ? "setting" : "adventure", context);
        return {*opened.payload, opened.payload == &given ? schema_ : opened.schema_version, std::move(context)};
    }

    void keep_warnings(const Included& part) {
        context_.warnings.insert(context_.warnings.end(), part.context.warnings.begin(), part.context.warnings.end());
    }

    /// It is read alone first, so that its faults are told once and in its own file.
    void read_setting(Included part) {
        std::shared_ptr<const Adventure> holder;
        if (part.payload.find("region")) {
            wire::Json document = wire::parse(wire::write_document("setting", "{}"));
            document.set("payload", std::move(part.payload));
            part.context.path.clear();
            holder = read_adventure(document, part.context, nullptr, strictness_);
            keep_warnings(part);
        } else {
            holder = read_adventure_payload(part.payload, part.schema, part.context, strictness_);
        }
        if (!holder->setting) refuse("setting", "that adventure has no hex map");
        setting_ = wire::parse(write_setting(*holder->setting))["payload"];
    }

    /// `entry` is left as the campaign's document has it.
    void add(CampaignAdventure& entry, Included part) {
        const std::size_t number = campaign_->adventures.size();
        const wire::Json placement = entry.placement.is_null() ? part.payload["placement"] : entry.placement;
        if (!placement.is_null() && setting_.is_null())
            refuse(path_of(number, "placement"), "the campaign has no setting");
        if (placement.is_null() && !setting_.is_null())
            context_.warnings.push_back({.path = path_of(number, "placement"),
                                         .message = "it has no place on the map, and cannot be played until it has",
                                         .code = "unplaced",
                                         .file = context_.file});
        part.payload.set("setting", placement.is_null() ? wire::Json() : setting_);
        part.payload.set("placement", placement);
        // The party has one clock.
        if (!start_hour_.is_null()) part.payload.set("start_hour", start_hour_);
        const std::shared_ptr<Adventure> adventure = std::const_pointer_cast<Adventure>(
            read_adventure_payload(part.payload, part.schema, part.context, strictness_));
        keep_warnings(part);
        start_hour_ = wire::Json::number(adventure->start_hour);

        if (entry.key.empty()) entry.key = key_for(adventure->name);
        if (!is_key(entry.key.view())) refuse(path_of(number, "key"), "expected 1 to 40 of a-z, 0-9, - and _");
        if (campaign_->find(entry.key))
            refuse(path_of(number, "key"), "two adventures have the key " + quote(entry.key.view()), "duplicate_id");
        adventure->campaign = campaign_.get();
        adventure->key = entry.key;
        adventure->number = number;
        campaign_->adventures.push_back(adventure);
        if (adventure->land) index_hexes(*adventure);
        entry.adventure = enveloped(off_the_map(*adventure));
        entry.placement = placement;
    }

    void index_hexes(const Adventure& adventure) {
        const auto note = [&](Hex hex) {
            std::vector<const Adventure*>& here = campaign_->by_hex[adventure.land->number_of(hex)];
            if (!contains(here, &adventure)) here.push_back(&adventure);
        };
        note(adventure.land->home->at);
        for (const Entrance& entrance : adventure.land->entrances) note(entrance.site->at);
    }

    const wire::Json& payload_;
    int schema_;
    wire::ReadContext& context_;
    Strictness strictness_;
    std::shared_ptr<Campaign> campaign_ = std::make_shared<Campaign>();
    wire::Json setting_;
    wire::Json start_hour_;
};

void include(wire::Json* named, const Fetch& fetch) {
    if (!named || !named->is_string()) return;
    wire::Json contents = fetch(named->text.str());
    if (contents.is_string()) return;
    wire::Json file = included_file(named->text.str(), std::move(contents));
    named->kind = file.kind;
    named->text = {};
    named->items = std::move(file.items);
}

}  // namespace

const Adventure* Campaign::find(const Id& key) const {
    const auto* found = first_where(adventures, [&](const auto& one) { return one->key == key; });
    return found ? found->get() : nullptr;
}

bool is_campaign(const wire::Json& document) {
    return equal_ignoring_case(document["kind"].text.view(), "campaign") || document["adventures"].is_array();
}

bool is_played_campaign(const wire::Json& document) {
    return is_campaign(document) && (document["payload"].find("party_state") || document.find("party_state"));
}

wire::Json included_file(const std::string& name, wire::Json contents) {
    wire::Json file = wire::Json::of(wire::JsonKind::object);
    file.set("file", wire::Json::string(name));
    // A drawing is known by its key.
    const Text key = contents.key == wire::drawn_key ? contents.key : Text("document");
    file.set(key, std::move(contents));
    return file;
}

void include_named_files(wire::Json& document, const Fetch& fetch) {
    if (!is_campaign(document)) return;
    wire::Json& payload = document.find("payload") ? *document.find("payload") : document;
    include(payload.find("setting"), fetch);
    wire::Json* entries = payload.find("adventures");
    if (!entries || entries->items.size() > most_adventures) return;
    for (wire::Json& entry : entries->items) include(entry.find("adventure"), fetch);
}

std::shared_ptr<const Adventure> read_campaign(const wire::Json& document, wire::ReadContext& context,
                                               Strictness strictness) {
    context.hand_written = strictness == Strictness::authored;
    return CampaignReader(wire::open_document(document, "campaign", context), context, strictness).read();
}

std::string write_adventure_or_campaign(const Adventure& adventure) {
    return adventure.campaign ? adventure.campaign->document : write_adventure(adventure);
}

wire::Json campaign_around(const Adventure& adventure, const Id& key) {
    const CampaignSpec spec{.name = adventure.name, .adventures = {{key, enveloped(adventure)}}};
    return wire::parse(wire::write_document("campaign", wire::write(spec)));
}

Id key_for(const Text& name) {
    constexpr std::size_t longest = 40;
    std::string key;
    bool after_a_gap = false;
    for (const char written : name.view()) {
        const char letter = written >= 'A' && written <= 'Z' ? static_cast<char>(written - 'A' + 'a') : written;
        const bool is_kept = letter != '-' && is_key({&letter, 1});
        if (is_kept && after_a_gap && !key.empty()) key += '-';
        if (is_kept) key += letter;
        after_a_gap = !is_kept && letter != '\'';
    }
    key.resize(std::min(key.size(), longest));
    return key.empty() ? "adventure" : key;
}

std::string campaign_schema() { return wire::document_schema("campaign", wire::type_of<CampaignSpec>()); }

}  // namespace tenfoot

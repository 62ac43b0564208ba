#include "host/schemas.hpp"

#include "host/desk/desk.hpp"
#include "tenfoot/adventure/campaign.hpp"
#include "tenfoot/adventure/pack.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/crawl/previews.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/guide/guide.hpp"
#include "tenfoot/host/scene_protocol.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/save.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {
namespace {

struct Previews {
    TF_RECORD(Previews, "The reply to each query of a grid has one of these as its preview.");
    TF_FIELD(DeclarationPreview, declaration, "For preview_tactical_declaration.");
    TF_FIELD(TurnPreview, turn, "For preview_tactical_turn.");
    TF_FIELD(AreaPreview, area, "For preview_tactical_area.");
};

}  // namespace

SchemaOf schema_named(std::string_view name) { return wire::read<SchemaOf>(wire::Json::string(name)); }

std::string json_schema(SchemaOf subject) {
    switch (subject) {
        case SchemaOf::commands: return commands_schema();
        case SchemaOf::events: return events_schema();
        case SchemaOf::view: return player_view_schema();
        case SchemaOf::referee_view: return referee_view_schema();
        case SchemaOf::choices: return guide::choices_schema();
        case SchemaOf::adventure: return adventure_schema();
        case SchemaOf::campaign: return campaign_schema();
        case SchemaOf::party: return party_schema();
        case SchemaOf::rules: return wire::schema<Ruleset>();
        case SchemaOf::previews: return wire::schema<Previews>();
        case SchemaOf::desk: return desk::schema();
        case SchemaOf::pack: return pack_schema();
        case SchemaOf::scene: return scene_schema();
        case SchemaOf::save: break;
    }
    return save_schema();
}

}  // namespace tenfoot

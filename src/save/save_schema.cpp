#include "save/stored.hpp"
#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/base/version.hpp"
#include "tenfoot/save/save.hpp"
#include "tenfoot/wire/codec.hpp"
#include "wire/document.hpp"

// A save is read and written a part at a time. These records give its shape, for the schema.
namespace tenfoot {
namespace {

struct StateShape {};
struct AdventureShape {};
using AnyObject = wire::Dictionary<wire::Json>;

struct LogEntry {
    TF_RECORD(LogEntry, "An accepted command.");
    TF_FIELD(AnyObject, command, "As in the schema of commands.");
    TF_FIELD(std::uint64_t, digest, "A summary of the game after it.");
    TF_SPARSE(Text, policies, "The action policies and the house rule that were in force.");
};

struct StoredHistory {
    TF_RECORD(StoredHistory, "What has happened. Play does not depend on it.");
    TF_FIELD(StateShape, start, "The game before the first logged command.");
    TF_DEFAULTED(std::vector<LogEntry>, command_log, "Listeners' commands too, in order.");
    TF_DEFAULTED(std::vector<AnyObject>, event_log, "The latest events, as in the schema of events.");
    TF_SPARSE(AnyObject, imported, "Earlier logs that this engine cannot replay, as they were written.");
};

struct StoredGame {
    TF_RECORD(StoredGame, "A saved game.");
    TF_FIELD(StateShape, state, "The game now.");
    TF_DEFAULTED(wire::Dictionary<AnyObject>, listener_state, "What each listener keeps, by its key.");
    TF_SPARSE(std::optional<Logged>, logged, "In an autosave, whose logs are in a file beside it.");
    TF_SPARSE(Notebook, notebook, "What the guide remembers for the players.");
    TF_SPARSE(Text, policies, "The action policies and the house rule in force, which the program must set again.");
    TF_DEFAULTED(std::vector<Pack>, base_content, "What the program added to the catalog.");
    TF_FIELD(std::optional<AdventureShape>, adventure, "The whole adventure, if it is played alone.");
    TF_SPARSE(AnyObject, campaign, "Or else a campaign document, with every adventure in it.");
    TF_DEFAULTED(std::vector<Pack>, party_content, "What members brought from elsewhere.");
    TF_FIELD(std::optional<StoredHistory>, history, "It may be left out.");
};

}  // namespace

template <>
const wire::Type& wire::type_of<StateShape>() {
    return state_type();
}

template <>
const wire::Type& wire::type_of<AdventureShape>() {
    return adventure_type();
}

std::string save_schema() { return wire::document_schema("save", wire::type_of<StoredGame>(), schema_version); }

}  // namespace tenfoot

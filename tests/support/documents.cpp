#include "support/documents.hpp"

#include <cctype>
#include <fstream>

#include "tenfoot/core/party_document.hpp"
#include "tenfoot/core/ready_party.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

std::ifstream open_for_reading(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    return file;
}

void insist_on(Session& session, const CommandRef& command) {
    const Rejections refusal = session.execute(command).rejections;
    if (!refusal.empty()) throw std::logic_error(to_json(command) + " was refused: " + to_json(refusal.front()));
}

}  // namespace

std::filesystem::path fixture_path(const std::string& name) { return TENFOOT_ROOT "/tests/fixtures/" + name; }

std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) files.push_back(entry.path());
    }
    std::sort(files.begin(), files.end());
    return files;
}

wire::Json read_json(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << open_for_reading(path).rdbuf();
    return wire::parse(bytes.str(), path.string());
}

std::vector<wire::Json> read_json_lines(const std::filesystem::path& path) {
    std::ifstream file = open_for_reading(path);
    std::vector<wire::Json> values;
    for (std::string line; std::getline(file, line);) values.push_back(wire::parse(line, path.string()));
    return values;
}

wire::Json& at(wire::Json& json, std::string_view path) {
    if (path.empty()) return json;
    const std::string step(path.substr(0, path.find('/')));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    if (json.is_null()) json.kind = step == "-" ? wire::JsonKind::array : wire::JsonKind::object;
    if (json.is_array()) return at(step == "-" ? json.items.emplace_back() : json.items.at(std::stoul(step)), path);
    return at(json.find(step) ? *json.find(step) : json.set(step, {}), path);
}

wire::Json with(wire::Json document, std::string_view path, std::string_view value) {
    wire::Json& place = at(document, path);
    wire::Json given = wire::parse(value);
    given.key = place.key;
    place = std::move(given);
    return document;
}

wire::Json vault() { return read_json(fixture_path("adventures/vault.json")); }

Session open_game(const wire::Json& adventure_or_save, Seed seed) {
    Setup setup;
    if (!is_save(adventure_or_save)) {
        const Catalog& catalog = *Catalog::standard();
        std::vector<const CharacterClass*> classes;
        for (const char* id : {"fighter", "cleric", "thief", "magic_user"})
            classes.push_back(catalog.character_class(id));
        Dice dice = ready_party_dice(0);
        setup = {.party = Source{wire::parse(write_party(roll_ready_party(classes, 3, catalog, dice)))}, .seed = seed};
    }
    Faults warnings;
    return open_session({adventure_or_save}, setup, warnings);
}

void play(Session& session, std::string_view command) {
    const std::optional<Command> parsed = parse_command(wire::parse(command));
    if (!parsed) throw std::logic_error("unknown command " + std::string(command));
    insist_on(session, *parsed);
}

void walk(Session& session, std::string_view steps) {
    for (const char step : steps) {
        const auto side = static_cast<Direction>(std::string_view("neswNESW").find(step) % 4);
        if (std::isupper(step) != 0) insist_on(session, OpenDoor{side});
        insist_on(session, MoveParty{side});
    }
}

testing::AssertionResult mentions(std::string_view text, std::string_view words) {
    if (text.find(words) != std::string_view::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "\"" << words << "\" is not in: " << text;
}

testing::AssertionResult reads_as_english(std::string_view line) {
    const auto fault = [&](std::string_view what) { return testing::AssertionFailure() << what << " in: " << line; };
    if (line.find(' ') == std::string_view::npos || std::islower(line.front()) != 0) return fault("no sentence");
    for (const std::string_view mark :
         {"_", "-00", "{", "}", "[", "]", "|", "  ", " .", " ,", "()", "( ", " )", "\"\""}) {
        if (line.find(mark) != std::string_view::npos) return fault('"' + std::string(mark) + '"');
    }
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        if (line[i] == ':' && line[i + 1] != ' ') return fault("a reference");
    }
    return testing::AssertionSuccess();
}

}  // namespace tenfoot::test

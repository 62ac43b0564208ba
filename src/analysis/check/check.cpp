#include "tenfoot/analysis/check.hpp"

#include "analysis/check/campaign.hpp"
#include "analysis/lines/character.hpp"
#include "tenfoot/adventure/pack.hpp"
#include "tenfoot/analysis/import.hpp"
#include "tenfoot/analysis/region_map.hpp"
#include "tenfoot/core/party_document.hpp"
#include "wire/document.hpp"

namespace tenfoot {
namespace {

void add_findings(Solution& solution, const Faults& faults, Severity severity) {
    for (const Fault& fault : faults) solution.findings.push_back({fault, severity});
}

void locate_findings(std::vector<Finding>& findings, const wire::Json& document, const wire::ReadContext& context) {
    for (Finding& finding : findings) {
        Faults located{finding};
        wire::locate(located, context.path.empty() ? document : document["payload"], context);
        static_cast<Fault&>(finding) = std::move(located.front());
    }
}

void locate_steps(Walkthrough& steps, const wire::Json& drawing) {
    for (Step& step : steps) {
        Faults located{{.path = step.path}};
        wire::locate(located, drawing, {});
        step.line = step.path.empty() ? 0 : located.front().line;
    }
}

/// A bare payload is known by its fields.
Text kind_of_document(const wire::Json& document) {
    if (document["kind"].is_string()) return document["kind"].text;
    if (document.find("sections")) return "content_pack";
    if (document.find("dungeons")) return "adventure";
    return document.find("characters") || document.find("class_id") ? "party" : "adventure";
}

Solution check_json_document(const wire::Json& document, wire::ReadContext& context, std::int64_t bound) {
    const Text kind = kind_of_document(document);
    Solution solution{Verdict::valid};
    if (kind == "party" || kind == "character" || is_party_state(document)) {
        read_party(document, Catalog::standard(), context);
    } else if (is_campaign(document)) {
        const Strictness strictness = is_played_campaign(document) ? Strictness::imported : Strictness::authored;
        solution = solve_campaign(*read_campaign(document, context, strictness)->campaign, bound);
    } else if (kind == "content_pack") {
        for (const PackFinding& finding : validate_pack(read_pack(document, context), *Catalog::standard()))
            solution.findings.push_back({finding});
    } else {
        const std::shared_ptr<const Adventure> adventure = read_adventure(document, context);
        solution = solve(adventure, bound);
        if (is_setting_alone(*adventure)) solution.verdict = Verdict::valid;
        // Its findings are about the adventure that it was read as.
        constexpr std::string_view wrapper = "setting.";
        for (Finding& finding : solution.findings) {
            if (!document.find("setting") && !document["payload"].find("setting") && finding.path.starts_with(wrapper))
                finding.path.erase(0, wrapper.size());
        }
    }
    locate_findings(solution.findings, document, context);
    if (document.key != wire::drawn_key) return solution;
    locate_steps(solution.walkthrough, document);
    for (Finding& finding : solution.findings) locate_steps(finding.way, document);
    for (EndingProof& ending : solution.endings) locate_steps(ending.walkthrough, document);
    return solution;
}

}  // namespace

Solution check_document(std::string_view text, const std::string& file, std::int64_t bound, const Fetch& fetch) {
    wire::ReadContext context{.file = file};
    Solution solution{Verdict::invalid};
    try {
        wire::Json document = lines::is_party_lines(text) ? lines::read_party_lines(text, file, *Catalog::standard(), 0)
                                                          : read_document(text, file);
        if (fetch) include_named_files(document, fetch);
        solution = check_json_document(document, context, bound);
    } catch (const Error& error) {
        add_findings(solution, error.faults().empty() ? Faults{{.message = error.what()}} : error.faults(),
                     Severity::error);
    }
    add_findings(solution, context.warnings, Severity::warning);
    solution.file = file;
    for (Finding& finding : solution.findings) {
        if (finding.file.empty()) finding.file = file;
        if (finding.code.empty()) finding.code = "invalid";
    }
    std::ranges::sort(solution.findings, {}, [](const Finding& each) {
        return std::tie(each.severity, each.line, each.column, each.path, each.message);
    });
    return solution;
}

}  // namespace tenfoot

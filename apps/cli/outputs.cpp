#include "cli/outputs.hpp"

#include <iostream>

#include "base/suggest.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "host/export.hpp"
#include "system/system.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/analysis/print.hpp"
#include "tenfoot/analysis/report.hpp"

namespace tenfoot::cli {
namespace {

namespace fs = std::filesystem;

/// A bare payload was written by hand, so only an envelope counts.
bool is_document_of_kind(const std::string& text, std::string_view kind) {
    try {
        return wire::parse(text)["kind"].text == kind;
    } catch (const Error&) {
        return false;
    }
}

/// Why the file must not be replaced by this product, or null.
const char* reason_to_keep(const std::string& path, Product product) {
    if (has_been_read(path)) return "it is one of this command's inputs";
    const std::string text = read_text(path);
    if (text.empty()) return nullptr;
    switch (product) {
        case Product::adventure_document:
            return is_document_of_kind(text, "adventure") || is_document_of_kind(text, "setting")
                       ? nullptr
                       : "it exists, and is not an adventure document";
        case Product::save: return is_document_of_kind(text, "save") ? nullptr : "it exists, and is not a save";
        case Product::report: return is_report_html(text) ? nullptr : "it exists, and is not a report";
        case Product::module: return is_module_html(text) ? nullptr : "it exists, and is not a printed module";
        case Product::game: return is_exported_page(text) ? nullptr : "it exists, and is not an exported game";
        case Product::original: break;
    }
    return "it exists already";
}

}  // namespace

Output::Output(std::string path, Product product, bool force) : path_(std::move(path)) {
    // Standard output may be a file that the shell has opened, and only writing to the stream appends to that.
    if (path_ == "/dev/stdout") path_ = standard_output;
    if (is_standard()) return;
    require_writable(os::path_of(path_));
    std::error_code absent;
    if (force || !fs::is_regular_file(os::path_of(path_), absent)) return;
    if (const char* reason = reason_to_keep(path_, product)) {
        throw Error(Faults{
            {.message = reason, .suggestion = "choose another name, or give --force to replace it", .file = path_}});
    }
}

void Output::write_adventure(std::string_view words) const {
    if (!equal_ignoring_case(os::path_of(path_).extension().string(), ".json")) return write(words);
    wire::ReadContext context{.file = path_};
    const std::string document = tenfoot::write_adventure(*read_adventure(read_drawing(words, path_), context));
    write_document(wire::parse(document));
}

void Output::write_document(const wire::Json& document) const {
    const std::string laid_out = wire::to_pretty_string(document) + '\n';
    // It was read from its compact form, so that is within the limit.
    write(laid_out.size() <= limits::document_bytes ? laid_out : wire::to_string(document));
}

void Output::write(std::string_view contents) const {
    if (is_standard()) {
        std::cout << contents;
    } else {
        write_file(os::path_of(path_), contents);
    }
}

void declare_force(Usage& usage, bool& force) {
    usage.flag("--force", force, "Write over a file even if it is an input, or something else");
}

}  // namespace tenfoot::cli

#include "tenfoot/detail/base/errors.hpp"

namespace tenfoot {
namespace {

std::string one_a_line(const Faults& faults) {
    std::string lines;
    for (const Fault& fault : faults) lines += (lines.empty() ? "" : "\n") + to_string(fault);
    return lines;
}

}  // namespace

std::string to_string(const Fault& fault) {
    std::string text = fault.file;
    if (fault.line != 0) {
        text += (text.empty() ? "" : ":") + std::to_string(fault.line) + ':' + std::to_string(fault.column);
    }
    if (!text.empty()) text += ": ";
    if (!fault.path.empty()) text += fault.path + ": ";
    text += fault.message;
    if (!fault.suggestion.empty()) text += " (" + fault.suggestion + ')';
    return text;
}

Error::Error(const std::string& message) : Error(Faults{{.message = message}}) {}

Error::Error(Faults faults) : std::runtime_error(one_a_line(faults)), faults_(std::move(faults)) {}

}  // namespace tenfoot

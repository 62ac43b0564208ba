#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace tenfoot {

/// One thing wrong with a document or a request.
struct Fault {
    std::string path;        ///< `payload.dungeons[0].levels[1].entrance`, or empty for the whole.
    std::string message;     ///< The cause, and what was expected.
    std::string suggestion;  ///< A likely fix, if there is one.
    std::string code;        ///< The kind of fault, for tools: `unknown_field`, `unknown_monster`.
    std::string file;
    int line = 0;  ///< From 1, or 0 if the value did not come from text.
    int column = 0;
};
using Faults = std::vector<Fault>;

/// `file:line:column: path: message (suggestion)`, leaving out whatever is unknown.
std::string to_string(const Fault& fault);

/// Input that makes no sense. A move that the rules forbid is a `Rejection` instead.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message);
    /// `what()` lists the faults, one a line.
    explicit Error(Faults faults);
    const Faults& faults() const { return faults_; }

private:
    Faults faults_;
};

/// A document, command or event that breaks its schema or refers to what does not exist.
struct ContentValidationError : Error {
    using Error::Error;
};
/// Text that is not JSON.
struct MalformedError : ContentValidationError {
    using ContentValidationError::ContentValidationError;
};
/// Input past one of the limits in `limits.hpp`.
struct LimitError : ContentValidationError {
    using ContentValidationError::ContentValidationError;
};
/// A document written by a newer version than this one.
struct SaveVersionError : Error {
    using Error::Error;
};
/// A command log recorded by another version of the engine.
struct ReplayVersionError : Error {
    using Error::Error;
};

}  // namespace tenfoot

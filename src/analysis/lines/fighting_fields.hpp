#pragma once

#include "analysis/lines/stat_fields.hpp"

/// The fields of a stat line that a fight reads. Each begins after its key.
namespace tenfoot::lines {

struct Reading {
    Scanner& in;
    const Catalog& catalog;
    wire::Json& monster;
    std::string_view form;  ///< Of the field that is being read.

    std::int64_t number() const { return in.need_number(form); }
    /// What a bracket holds, up to the `)` or a comma.
    std::string words() const {
        const std::size_t first = in.at;
        while (!in.at_pause() && !in.sees(")")) ++in.at;
        return in.since(first);
    }
    void skip_brackets() const {
        if (!in.take("(")) return;
        while (!in.done() && !in.sees(")")) ++in.at;
        in.need(")", form);
    }
    wire::Json& part(const Text& name) const { return object_in(monster, name); }
};

void read_ac(const Reading& at);
void read_hd(const Reading& at);
void read_hp(const Reading& at);
void read_att(const Reading& at);
void read_dmg(const Reading& at);
void read_thac0(const Reading& at);
void read_sv(const Reading& at);
void read_ml(const Reading& at);

}  // namespace tenfoot::lines

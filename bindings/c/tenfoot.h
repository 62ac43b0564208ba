/* Tenfoot for C, and for any language or game engine that can call C.
 *
 * Text is UTF-8 and ends with a NUL. Documents, requests and replies are the JSON of docs/protocol.md.
 *
 * Every string and handle that comes out belongs to the caller, who frees it with tenfoot_string_free or the handle's
 * own _free. Nothing that goes in is kept, but a house rule. A function that fails sets its result to NULL and changes
 * nothing, and tenfoot_last_error then says why.
 *
 * An adventure may be shared between threads. Any other handle may be used by one thread at a time.
 */
#ifndef TENFOOT_H
#define TENFOOT_H

/* NOLINTBEGIN(modernize-deprecated-headers): this is C. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
/* NOLINTEND(modernize-deprecated-headers) */

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* NOLINTBEGIN(modernize-use-using, performance-enum-size): this is C. */
typedef struct tenfoot_adventure tenfoot_adventure;
typedef struct tenfoot_game tenfoot_game;
typedef struct tenfoot_scene tenfoot_scene;
typedef struct tenfoot_environments tenfoot_environments;

/* Each has a row for each environment. They belong to the environments, whose next step writes over them. */
typedef struct tenfoot_observations {
    const float* features;
    const int8_t* masks; /* For each actor, 1 for each action that it can take. */
    const float* rewards;
    const bool* terminated;
    const bool* truncated;
    const bool* won;
} tenfoot_observations;

/* Is given an AttackStep or a DamageStep of the `scene` schema, and returns a HouseRuling such as {"damage": 12}, or
 * NULL to leave it be. What it returns is read at once, and is not freed. It must not use the game that is asking. */
typedef const char* (*tenfoot_house_rule)(const char* step, void* context);

typedef enum tenfoot_status {
    TENFOOT_OK = 0,
    TENFOOT_BAD_ARGUMENT = 1,  /* A pointer that is needed is NULL. */
    TENFOOT_MALFORMED = 2,     /* Text that is not JSON, or not UTF-8. */
    TENFOOT_INVALID = 3,       /* A document or a name that makes no sense. */
    TENFOOT_LIMIT = 4,         /* Input past a stated limit. */
    TENFOOT_NEWER_VERSION = 5, /* A document that a later version wrote. */
    TENFOOT_FAILED = 6         /* No memory, or a fault of Tenfoot's. */
} tenfoot_status;

/* Or'd together. With none, a request is made from the player's seat. */
enum { TENFOOT_REFEREE = 1 };
/* NOLINTEND(modernize-use-using, performance-enum-size) */

/* Such as "1.0.0". It is not to be freed. */
const char* tenfoot_version(void);

/* After a failure on this thread, its cause; after a success, any warnings, one a line. It is never NULL, is not to be
 * freed, and lasts until this thread's next call that returns a status. */
const char* tenfoot_last_error(void);

void tenfoot_string_free(char* string);

/* The JSON Schema of commands, events, view, referee_view, adventure, party, rules, save, choices, previews, desk, pack
   or scene. */
tenfoot_status tenfoot_schema(const char* subject, char** schema);

/* The verdict, findings and walkthrough for an adventure, as `tenfoot check --json` gives them. */
tenfoot_status tenfoot_check(const char* document, char** findings);

/* From an adventure document, or a drawing. */
tenfoot_status tenfoot_adventure_load(const char* document, tenfoot_adventure** adventure);
/* Games that were started from it go on working. */
void tenfoot_adventure_free(tenfoot_adventure* adventure);

/* One of the desk's questions, such as {"query": "simulate", "runs": 100}. `adventure` is NULL for one that is about
 * none. */
tenfoot_status tenfoot_ask(const tenfoot_adventure* adventure, const char* question, char** reply);

/* `seed` is a decimal number below 2^128. With a NULL `party` a ready one is rolled, and NULL `rules` are the
 * defaults. */
tenfoot_status tenfoot_game_new(const tenfoot_adventure* adventure, const char* party, const char* rules,
                                const char* seed, tenfoot_game** game);
/* From a save of Tenfoot's or of osrlib's. */
tenfoot_status tenfoot_game_load(const char* save, tenfoot_game** game);
/* From the save of the latest `instalment` query, and the logs of all of them, one after another. */
tenfoot_status tenfoot_game_resume(const char* save, const char* log, tenfoot_game** game);
/* Another game, which goes its own way from here. */
tenfoot_status tenfoot_game_copy(const tenfoot_game* game, tenfoot_game** copy);
/* The same, but its dice all come from `seed`, so that it cannot foresee this game's. Its logs start afresh. */
tenfoot_status tenfoot_game_fork(const tenfoot_game* game, const char* seed, tenfoot_game** fork);
/* One way that the open encounter might really be, going by what the players know. It is not for saving. */
tenfoot_status tenfoot_game_sample(const tenfoot_game* game, const char* seed, tenfoot_game** sample);
void tenfoot_game_free(tenfoot_game* game);

/* Gives `rule` a say in every attack, in this game and in its copies. Saves record `name`. A NULL `name` ends it. */
tenfoot_status tenfoot_game_set_house_rule(tenfoot_game* game, const char* name, tenfoot_house_rule rule,
                                           void* context);

/* One command or query, as a line of `tenfoot run`. A rejection or an `error` is a reply like any other. Each event
 * and rejection of it has a `line` of English. */
tenfoot_status tenfoot_game_request(tenfoot_game* game, const char* request, unsigned flags, char** reply);

/* A save, with the logs unless `with_history` is 0. It holds the seed and every secret. */
tenfoot_status tenfoot_game_save(const tenfoot_game* game, int with_history, char** save);

/* Replaces phrases of the English, from a JSON object such as `tenfoot phrases` prints. */
tenfoot_status tenfoot_game_translate(tenfoot_game* game, const char* phrases);

/* The rules with no game, as docs/kernel.md has them. It has the content of `adventure`, unless that is NULL. */
tenfoot_status tenfoot_scene_new(const tenfoot_adventure* adventure, const char* rules, const char* seed,
                                 tenfoot_scene** scene);
tenfoot_status tenfoot_scene_load(const char* save, tenfoot_scene** scene);
tenfoot_status tenfoot_scene_copy(const tenfoot_scene* scene, tenfoot_scene** copy);
void tenfoot_scene_free(tenfoot_scene* scene);
/* One rule, such as {"rule": "add_monster", "monster": "orc"}. One that is refused is TENFOOT_INVALID. */
tenfoot_status tenfoot_scene_request(tenfoot_scene* scene, const char* request, char** reply);
tenfoot_status tenfoot_scene_save(const tenfoot_scene* scene, char** save);
tenfoot_status tenfoot_scene_set_house_rule(tenfoot_scene* scene, const char* name, tenfoot_house_rule rule,
                                            void* context);

/* Games as numbers, as docs/learning.md has them. `trial` is a Trial of the `desk` schema. `adventure` may be NULL if
 * that has monsters. */
tenfoot_status tenfoot_environments_new(const tenfoot_adventure* adventure, const char* trial, size_t count,
                                        int most_steps, tenfoot_environments** environments);
void tenfoot_environments_free(tenfoot_environments* environments);
/* {"features": [NAME...], "actions": [NAME...], "actors": N} */
tenfoot_status tenfoot_environments_spaces(const tenfoot_environments* environments, char** spaces);
tenfoot_status tenfoot_environments_reset(tenfoot_environments* environments, const char* seed,
                                          const tenfoot_observations** seen);
/* It takes `count` actions in all: one for each actor of each environment. */
tenfoot_status tenfoot_environments_step(tenfoot_environments* environments, const int64_t* actions, size_t count,
                                         const tenfoot_observations** seen);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif

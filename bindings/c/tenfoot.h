/* Tenfoot for C, and for any language or game engine that can call C.
 *
 * Text is UTF-8 and ends with a NUL. Documents, requests and replies are the JSON of docs/protocol.md.
 *
 * Every string and handle that comes out belongs to the caller, who frees it with tenfoot_string_free,
 * tenfoot_adventure_free or tenfoot_game_free. Nothing that goes in is kept. A function that fails sets its result to
 * NULL and changes nothing, and tenfoot_last_error then says why.
 *
 * An adventure may be shared between threads. A game may be used by one thread at a time.
 */
#ifndef TENFOOT_H
#define TENFOOT_H

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* NOLINTBEGIN(modernize-use-using, performance-enum-size): this is C. */
typedef struct tenfoot_adventure tenfoot_adventure;
typedef struct tenfoot_game tenfoot_game;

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

/* The JSON Schema of commands, events, view, referee_view, adventure, party, rules, save, choices, previews or desk. */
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
void tenfoot_game_free(tenfoot_game* game);

/* One command or query, as a line of `tenfoot run`. A rejection or an `error` is a reply like any other. Each event
 * and rejection of it has a `line` of English. */
tenfoot_status tenfoot_game_request(tenfoot_game* game, const char* request, unsigned flags, char** reply);

/* A save, with the logs unless `with_history` is 0. It holds the seed and every secret. */
tenfoot_status tenfoot_game_save(const tenfoot_game* game, int with_history, char** save);

/* Replaces phrases of the English, from a JSON object such as `tenfoot phrases` prints. */
tenfoot_status tenfoot_game_translate(tenfoot_game* game, const char* phrases);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif

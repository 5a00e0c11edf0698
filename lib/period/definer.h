/* The commands that define things, whether typed at the prompt or read from a period. */
#ifndef PERIOD_DEFINER_H
#define PERIOD_DEFINER_H

#include "history/battle.h"
#include "period/script_lines.h"
#include "rulebook/abilities.h"
#include "words/description.h"

struct definer {
    struct battle *battle;
    const char *line;
    struct reader *words;  /* after the command's own */
    enum origin origin;    /* the colonial period is trusted, and spared the slower checks */
    assegai_result *reply; /* for notices, or NULL */
    const char *place;     /* that each notice begins with, or NULL */
    bool is_shipped;       /* it is from a period of ours, which knows no word of the player's */
                           /* What came of it: */
    int index; /* in its list; or -1 if it was passed over, since the name is the player's own */
    bool added;
};

/* Each reads a name and its definition, and puts that in the battle's draft. */
typedef bool define_fn(struct definer *definer);
define_fn define_weapon, define_template, define_terrain, define_pace, define_ability, define_rule,
    define_phrase;

/* definer.c */

/* The kinds of word that can be defined. A weapon is in no list. */
extern const struct definable {
    const char *command, *plural;
    enum list list;
} definables[W_TERRAIN + 1];

/* The words of an ability or a template, or else NULL. */
const char *words_of_entry(enum list list, const struct entry *entry);

/* Those of a kind that are spelt like the token. */
struct guess guess_defined(const struct rulebook *book, enum word_kind kind,
                           const struct token *token);

#define tell_definer(definer, ...) add_read_notice((definer)->reply, (definer)->place, __VA_ARGS__)

/* The weapon, terrain or ability that a token names, or else -1 with an error. */
int find_defined(const struct rulebook *book, enum word_kind kind, const struct token *token,
                 assegai_error *error);

/* Takes the name, and finds the place that it has or will have. `name` is left as it is spelt
 * there. False if it cannot be a word, or there is no room for it. */
bool claim_name(struct definer *definer, enum word_kind kind, char name[WORD_SIZE]);

/* The same for an entry, which also gets its origin and any closing `about TEXT`. */
bool claim_entry(struct definer *definer, enum word_kind kind, struct entry *entry);

/* The last step, once the word is in the book. If it shadows another, the reply says so, and the
 * templates that use the other are made to go on meaning it. */
bool finish_definition(const struct definer *definer, const char *name);

/* Puts an entry in the book, and finishes its definition. */
bool keep_entry(struct definer *definer, enum list list, const struct entry *entry);

/* rulings.c: a rule or a set of them, or else NO_GUESS with an error. */
int find_rule(const struct token *token, assegai_error *error);
/* A notice of what has taken its place, unless `retired` is NULL. */
void tell_of_retired(assegai_result *reply, const char *place, const struct retired_rule *retired);

/* ground.c */
extern const char *const pace_names[];
#define TERRAIN_FIELD_COUNT (MOVER_COUNT + 7)
extern const struct field terrain_fields[TERRAIN_FIELD_COUNT], pace_fields[2];

/* abilities.c */

/* Gives an ability the clauses that its words say. */
bool read_clauses(const struct rulebook *book, struct ability *ability, assegai_error *error);

extern const struct effect_row {
    const char *word, *about;
} effect_rows[EFFECT_COUNT];

/* "+1 to its melee die (round 1, square)". */
struct phrase clause_text(const struct clause *clause);

#endif

/* A command's line, dice and events, as keys of a record. assegai-battle(5) describes them. */
#ifndef STORE_ACCOUNT_CODEC_H
#define STORE_ACCOUNT_CODEC_H

#include "store/codec.h"

void encode_account(assegai_result *record, const struct game *game, const struct account *account);
/* Each fills the draft's account. */
bool decode_account(const json_t *record, struct battle *battle, assegai_error *error);
/* For a change of version 1 or 2, which has only prose. The rest of it is already in the draft. */
bool migrate_account(const json_t *record, struct battle *battle, assegai_error *error);

/* The text under a key, which is "" if the key is absent; or NULL if it cannot be printed. */
const char *get_prose(const json_t *record, const char *key);

#endif

/*
 * Two threads fight the same seeded battle, each in a context of its own. Contexts share nothing,
 * so the threads need no lock, and their battles must end alike.
 *
 * cc -pthread threads.c $(pkg-config --cflags --libs assegai)
 */
#include <assegai/assegai.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const orders[] = {
    "seed 1885",
    "unit guards side british veteran line 12 breech-rifle",
    "unit ansar side mahdi mass 20 spear",
    "odds fire guards at ansar by range",
    "odds melee 4 spear at 3 sword",
    "simulate guards at ansar range 24 trials 200",
    "forecast range 24 trials 40 threads 3",
    "turn",
    "volley guards at ansar range 12",
    "force charge ansar at guards range 6",
    "undo",
    "report",
};

struct table {
    pthread_t thread;
    assegai_error error;
    char *battle; /* as it ended, or NULL after a failure */
};

static int obey(assegai_context *game, const char *order, assegai_error *error)
{
    assegai_result *result = assegai_run(game, order, error);
    char *text = result ? assegai_result_render(result, ASSEGAI_TEXT, 0, error) : NULL;
    const int good = text != NULL;
    free(text);
    assegai_result_free(result);
    return good;
}

static void *fight(void *data)
{
    struct table *table = data;
    assegai_context *game = assegai_new(&table->error);
    int good = game != NULL;
    for (size_t i = 0; good && i < sizeof orders / sizeof *orders; i++)
        good = obey(game, orders[i], &table->error);
    if (good)
        table->battle = assegai_battle_save_text(game, &table->error);
    assegai_free(game);
    return NULL;
}

int main(void)
{
    struct table table[2] = {0};
    for (int i = 0; i < 2; i++)
        if (pthread_create(&table[i].thread, NULL, fight, &table[i]) != 0) {
            fputs("Cannot start a thread.\n", stderr);
            return EXIT_FAILURE;
        }
    for (int i = 0; i < 2; i++) {
        pthread_join(table[i].thread, NULL);
        if (!table[i].battle)
            fprintf(stderr, "%s\n", table[i].error.text);
    }
    const int alike =
        table[0].battle && table[1].battle && strcmp(table[0].battle, table[1].battle) == 0;
    puts(alike ? "Both battles ended alike." : "The battles differ.");
    free(table[0].battle);
    free(table[1].battle);
    return alike ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Two units, one round of fire. cc fire.c $(pkg-config --cflags --libs assegai) */
#include <assegai/assegai.h>
#include <stdio.h>

int main(void)
{
    assegai_error error;
    assegai_context *game = assegai_new(&error);
    assegai_unit *guards = game ? assegai_unit_new(game, "line 12 breech-rifle", &error) : NULL;
    assegai_unit *ansar = guards ? assegai_unit_new(game, "green mass 20 spear", &error) : NULL;
    assegai_result *fire = ansar ? assegai_fire(game, guards, ansar, "range 8", &error) : NULL;
    const int failed = !fire;

    if (failed)
        fprintf(stderr, "%s\n", error.text);
    else
        printf("Hits: %d\n", (int)assegai_result_int(fire, "hits", 0));

    assegai_result_free(fire);
    assegai_unit_free(ansar);
    assegai_unit_free(guards);
    assegai_free(game);
    return failed;
}

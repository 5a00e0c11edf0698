/* The page calls the public functions itself. Only callbacks need C, to have an address. */
#include <assegai/assegai.h>
#include <locale.h>

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(name)))

FROM_PAGE("die") assegai_die_fn ask_page_for_die;
FROM_PAGE("progress") assegai_progress_fn tell_page_of_progress;
FROM_PAGE("reply") assegai_reply_fn give_page_reply;

void assegai_page_listen(assegai_context *context, int for_dice);

void assegai_page_listen(assegai_context *context, int for_dice)
{
    /* Without a locale, this C library's iconv crashes. */
    setlocale(LC_CTYPE, "C.UTF-8");
    assegai_on_die(context, for_dice ? ask_page_for_die : NULL, NULL);
    assegai_on_progress(context, tell_page_of_progress, NULL);
    assegai_on_reply(context, give_page_reply, NULL);
}

/* What must be found or opened before anyone can join. */
#include "host.h"
#include "recover.h"
#include "server.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The Makefile gives these. */
#ifndef INSTALLED_PAGE
#define INSTALLED_PAGE "/usr/local/share/assegai/web/assegai.html"
#define SOURCE_TREE "."
#endif
#define PAGE_IN_TREE "web/dist/assegai.html"

/* A program that has not been installed is in server/, or in libtool's folder within that. The page
 * is then in the tree that it was built in, or the one that it was built from. */
static char *page_in_tree(const char *program)
{
    static const char *const ways_up[] = {"../", "../../"};
    const char *slash = strrchr(program, '/');
    for (size_t i = 0; slash && i < sizeof ways_up / sizeof *ways_up; i++) {
        char *top = format_string("%.*s%s", (int)(slash + 1 - program), program, ways_up[i]);
        char *mark = top ? format_string("%sconfig.status", top) : NULL, *page = NULL;
        if (mark && size_of_file(mark) > 0)
            page = format_string("%s" PAGE_IN_TREE, top);
        if (page && size_of_file(page) < 0) {
            free(page);
            page = format_string("%s" SOURCE_TREE "/" PAGE_IN_TREE, *SOURCE_TREE == '/' ? "" : top);
        }
        free(top);
        free(mark);
        if (page)
            return page;
    }
    return NULL;
}

bool load_page(struct server *server)
{
    const char *given = server->settings.page;
    char *in_tree = given ? NULL : page_in_tree(server->settings.program);
    const char *path = given ? given : (in_tree ? in_tree : INSTALLED_PAGE);
    server->page = read_file(path);
    if (!server->page)
        complain("Cannot read the page, %s: %s.%s", path, strerror(errno),
                 given ? "" : " `./bootstrap page` builds it, and --page names another.");
    free(in_tree);
    return server->page;
}

static bool run(assegai_context *context, const char *line, assegai_error *error)
{
    assegai_result *result = assegai_run(context, line, error);
    assegai_result_free(result);
    return result;
}

/* As at the prompt, so that --scenario finds a player's own. */
static bool use_data_folder(assegai_context *context, assegai_error *error)
{
    const char *base = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    char *folder = NULL;
    if (base && *base == '/')
        folder = format_string("%s/assegai", base);
    else if (home && *home)
        folder = format_string("%s/.local/share/assegai", home);
    const bool good = assegai_data_folder(context, folder, error) == 0;
    free(folder);
    return good;
}

/* This is done before the file is opened, which then has the whole of it or is not there. */
static bool set_up(assegai_context *context, const struct settings *settings, assegai_error *error)
{
    if (settings->seeded && assegai_seed(context, settings->seed, error) != 0)
        return false;
    if (!settings->scenario)
        return true;
    json_error_t fault;
    json_t *request =
        json_pack_ex(&fault, 0, "{ss ss}", "command", "scenario", "name", settings->scenario);
    if (!request && json_error_code(&fault) == json_error_invalid_utf8)
        snprintf(error->text, sizeof error->text, "The scenario's name is not UTF-8: rename it.");
    char *line = request ? json_dumps(request, 0) : NULL;
    json_decref(request);
    assegai_allow_files(context, 1);
    const bool good = line && use_data_folder(context, error) && run(context, line, error) &&
                      run(context, "checkpoint", error);
    assegai_allow_files(context, 0);
    free(line);
    return good;
}

static bool keep_in_file(assegai_context *context, const char *path)
{
    assegai_error error;
    assegai_result *result = assegai_battle_open(context, path, &error);
    if (!result)
        return complain("%s", error.text);
    const char *notice = assegai_result_string(result, "notices.0");
    if (notice)
        complain("%s", notice);
    assegai_result_free(result);
    return true;
}

/* The side files of a battle that is gone are kept, in case it turns up. */
static bool set_aside(const char *battle, const char *ending, bool *any)
{
    char *path = format_string("%s.%s", battle, ending);
    char *aside = format_string("%s.%s.old", battle, ending);
    const bool is_there = path && size_of_file(path) > 0;
    const bool good = path && aside && (!is_there || rename(path, aside) == 0);
    *any |= is_there;
    free(path);
    free(aside);
    return good || complain("Cannot move %s.%s aside: %s.", battle, ending, strerror(errno));
}

static bool clear_the_way(const char *battle)
{
    bool any = false;
    const bool good = set_aside(battle, "tokens", &any) && set_aside(battle, "orders", &any);
    if (good && any)
        complain(
            "%s is not there, so this is a new battle, with new links. The old one's side files "
            "now end in .old: to carry it on, put it back and take that ending off.",
            battle);
    return good;
}

/* Another server may have the ledger, even though its battle file has gone. */
static bool find_battle(struct server *server)
{
    struct ledger held = {0};
    const char *path = server->settings.battle;
    char *orders = format_string("%s.orders", path);
    const bool is_free = orders && (size_of_file(orders) < 0 || ledger_lock(&held, path));
    const bool good = is_free && keeping_begin(&server->keeping, path);
    free(orders);
    ledger_close(&held);
    return good;
}

bool open_battle(struct server *server)
{
    const char *path = server->settings.battle;
    if (!find_battle(server))
        return false;
    const bool is_new = size_of_file(path) <= 0;
    assegai_error error = {.text = "Out of memory."};
    server->context = assegai_new(&error);
    if (!server->context || (is_new && !set_up(server->context, &server->settings, &error)))
        return complain("%s", error.text);
    if ((is_new && !clear_the_way(path)) || !ledger_open(&server->ledger, path) ||
        !seats_open(&server->seats, path, is_new) || !recover(&server->ledger, path) ||
        !keep_in_file(server->context, path))
        return false;
    keeping_note_file(&server->keeping);
    return ledger_settle(&server->ledger, size_of_file(path)) ||
           complain("Cannot write %s.orders: %s.", path, strerror(errno));
}

static bool choose_host(const struct settings *settings, char host[INET6_ADDRSTRLEN])
{
    struct ifaddrs *interfaces;
    address_write(&settings->address.any, host);
    if (settings->name || !is_wildcard(&settings->address))
        return true;
    if (getifaddrs(&interfaces) != 0)
        return complain("Cannot list this machine's addresses: %s.", strerror(errno));
    const struct sockaddr *best = address_for_phones(interfaces, settings->address.any.sa_family);
    if (best)
        address_write(best, host);
    freeifaddrs(interfaces);
    return best || complain("This machine is on no network. Join one, or start a hotspot.");
}

int open_site(struct server *server)
{
    const struct settings *settings = &server->settings;
    char address[INET6_ADDRSTRLEN];
    if (!choose_host(settings, address))
        return -1;
    int *port = &server->seats.port;
    *port = settings->port ? settings->port : *port;
    int socket = listen_at(settings->address, port);
    if (socket < 0 && *port && !settings->port) {
        complain("Port %d is not to be had again, so everyone needs a new link.", *port);
        *port = 0;
        socket = listen_at(settings->address, port);
    }
    if (socket < 0) {
        complain("Cannot listen on port %d: %s.", *port, strerror(errno));
        return -1;
    }
    const char *host = settings->name ? settings->name : address;
    server->site =
        format_string(strchr(host, ':') ? "http://[%s]:%d/" : "http://%s:%d/", host, *port);
    return (server->site || complain("Out of memory.")) && seats_save(&server->seats) ? socket : -1;
}

#include "server.h"
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#define USUAL_PORT 1879
#define HIGHEST_RATE 1000000

static const char usage[] =
    "Usage: assegai-server --battle FILE [OPTION...]\n"
    "Keeps one battle of Full Metal Assegai on every player's phone, and prints their links.\n"
    "It is for a trusted room, and not for the internet.\n"
    "\n"
    "  --battle FILE     open or start a battle, and keep each command in it\n"
    "  --scenario NAME   set up a new battle; one that exists is left as it is\n"
    "  --seed N          start a new battle's dice from a seed\n"
    "  --lan             let phones on this network join, and not only this machine\n"
    "  --listen ADDRESS  listen on that address alone\n"
    "  --port N          1879 unless given; 0 takes the last one, or any that is free\n"
    "  --name HOST       put this name or address in the links\n"
    "  --page FILE       serve this page\n"
    "  --rate N          let each address make so many requests a second, and not 200\n"
    "  --help            show this; `man assegai-server` has the rest\n"
    "  --version         show the version\n"
    "\n"
    "Example:\n"
    "  assegai-server --battle tuesday.assegai --scenario isandlwana --lan\n";

static int wrong_option(const char *why)
{
    if (why)
        complain("%s", why);
    fputs("Try `assegai-server --help`.\n", stderr);
    return EXIT_USAGE;
}

static int read_number(const char *digits, int least, int most, int *number, const char *why)
{
    long long value;
    if (!read_count(digits, most, &value) || value < least)
        return wrong_option(why);
    *number = (int)value;
    return GO_ON;
}

static int read_seed(const char *digits, struct settings *settings)
{
    errno = 0;
    settings->seed = strtoull(digits, NULL, 10);
    settings->seeded = *digits && !digits[strspn(digits, "0123456789")] && !errno;
    return settings->seeded
               ? GO_ON
               : wrong_option("a seed is a whole number from 0 to 18446744073709551615.");
}

static int read_word(const char *word, const char **to)
{
    if (*to || !*word)
        return wrong_option("give each option once, and none an empty value. --lan is --listen.");
    *to = word;
    return GO_ON;
}

static int read_option(int option, const char *value, struct settings *settings,
                       const char **address)
{
    switch (option) {
    case 'b':
        return read_word(value, &settings->battle);
    case 's':
        return read_word(value, &settings->scenario);
    case 'g':
        return read_word(value, &settings->page);
    case 'n':
        return read_word(value, &settings->name);
    case 'l':
        return read_word(value, address);
    case 'L':
        return read_word("0.0.0.0", address);
    case 'S':
        return read_seed(value, settings);
    case 'p':
        return read_number(value, 0, 65535, &settings->port, "a port is from 0 to 65535.");
    case 'r':
        return read_number(value, 1, HIGHEST_RATE, &settings->rate, "a rate is from 1 to 1000000.");
    case 'h':
        fputs(usage, stdout);
        return fflush(stdout) != 0;
    case 'V':
        printf("assegai-server %s\n", assegai_version());
        return fflush(stdout) != 0;
    default:
        return wrong_option(NULL);
    }
}

static bool is_host(const char *name)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.";
    return address_read(name, &(union address){0}) ||
           (!name[strspn(name, allowed)] && strlen(name) <= LONGEST_HOST);
}

int read_options(int argc, char **argv, struct settings *settings)
{
    static const struct option options[] = {
        {"battle", required_argument, NULL, 'b'}, {"scenario", required_argument, NULL, 's'},
        {"seed", required_argument, NULL, 'S'},   {"lan", no_argument, NULL, 'L'},
        {"listen", required_argument, NULL, 'l'}, {"port", required_argument, NULL, 'p'},
        {"name", required_argument, NULL, 'n'},   {"page", required_argument, NULL, 'g'},
        {"rate", required_argument, NULL, 'r'},   {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'V'},      {NULL, 0, NULL, 0}};
    const char *address = NULL;
    *settings = (struct settings){argv[0], .port = USUAL_PORT, .rate = USUAL_RATE};
    for (int option; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        const int status = read_option(option, optarg ? optarg : "", settings, &address);
        if (status != GO_ON)
            return status;
    }
    if (optind < argc)
        return wrong_option("it takes only options.");
    if (!settings->battle)
        return wrong_option("--battle FILE says where the battle is kept.");
    if (!address_read(address && strcmp(address, "localhost") != 0 ? address : "127.0.0.1",
                      &settings->address))
        return wrong_option("--listen takes an address in numbers, such as 192.168.1.5.");
    if (settings->name && !is_host(settings->name))
        return wrong_option("--name takes a host's name or address, with no port.");
    return GO_ON;
}

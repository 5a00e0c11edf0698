/* The address that --lan puts in its links, chosen from made-up interfaces. No socket is opened. */
#include "../server/address.h"
#include <net/if.h>
#include <stdio.h>
#include <string.h>

#define MOST_INTERFACES 4
#define WORKING (IFF_UP | IFF_RUNNING)

struct interface {
    char *name;
    const char *address;
    unsigned flags;
};

static const struct machine {
    const char *expected;
    int family;
    struct interface interface[MOST_INTERFACES];
} machines[] = {
    {"", AF_INET, {{"lo", "127.0.0.1", WORKING | IFF_LOOPBACK}, {"eth0", "192.0.2.1", IFF_UP}}},
    {"192.0.2.2",
     AF_INET,
     {{"docker0", "192.0.2.1", WORKING},
      {"eth0", NULL, WORKING},
      {"eth0", "2001:db8::1", WORKING},
      {"eth0", "192.0.2.2", WORKING}}},
    {"192.0.2.2", AF_INET, {{"eth0", "192.0.2.1", WORKING}, {"wlp3s0", "192.0.2.2", WORKING}}},
    {"192.0.2.3",
     AF_INET,
     {{"work", "192.0.2.1", WORKING | IFF_POINTOPOINT},
      {"wlan0", "169.254.7.7", WORKING},
      {"eth1", "192.0.2.3", WORKING}}},
    {"192.0.2.1", AF_INET, {{"tun0", "192.0.2.1", WORKING}}},
    {"2001:db8::1", AF_INET6, {{"wlan0", "fe80::1", WORKING}, {"eth0", "2001:db8::1", WORKING}}}};

static bool chooses_well(const struct machine *machine)
{
    struct ifaddrs list[MOST_INTERFACES], *first = NULL;
    union address address[MOST_INTERFACES];
    char chosen[INET6_ADDRSTRLEN] = "";
    for (int i = MOST_INTERFACES - 1; i >= 0; i--) {
        const struct interface *interface = &machine->interface[i];
        if (!interface->name)
            continue;
        list[i] = (struct ifaddrs){first, interface->name, interface->flags};
        if (interface->address && address_read(interface->address, &address[i]))
            list[i].ifa_addr = &address[i].any;
        first = &list[i];
    }
    const struct sockaddr *best = address_for_phones(first, machine->family);
    if (best)
        address_write(best, chosen);
    if (strcmp(chosen, machine->expected) == 0)
        return true;
    printf("Chose \"%s\", and not \"%s\".\n", chosen, machine->expected);
    return false;
}

int main(void)
{
    const int count = sizeof machines / sizeof *machines;
    int passed = 0;
    for (int i = 0; i < count; i++)
        passed += chooses_well(&machines[i]);
    printf("%d passed, %d failed\n", passed, count - passed);
    return passed != count;
}

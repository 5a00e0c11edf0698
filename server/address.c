#include "address.h"
#include <arpa/inet.h>
#include <errno.h>
#include <net/if.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

bool address_read(const char *text, union address *address)
{
    memset(address, 0, sizeof *address);
    if (strchr(text, ':')) {
        address->six.sin6_family = AF_INET6;
        return inet_pton(AF_INET6, text, &address->six.sin6_addr) == 1;
    }
    address->four.sin_family = AF_INET;
    return inet_pton(AF_INET, text, &address->four.sin_addr) == 1;
}

void address_write(const struct sockaddr *address, char text[INET6_ADDRSTRLEN])
{
    *text = '\0';
    if (address->sa_family == AF_INET)
        inet_ntop(AF_INET, &((const struct sockaddr_in *)address)->sin_addr, text,
                  INET6_ADDRSTRLEN);
    else if (address->sa_family == AF_INET6)
        inet_ntop(AF_INET6, &((const struct sockaddr_in6 *)address)->sin6_addr, text,
                  INET6_ADDRSTRLEN);
}

bool is_wildcard(const union address *address)
{
    return address->any.sa_family == AF_INET ? address->four.sin_addr.s_addr == INADDR_ANY
                                             : IN6_IS_ADDR_UNSPECIFIED(&address->six.sin6_addr);
}

static bool begins_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Containers, virtual machines and tunnels have networks that no phone is on. */
static bool is_virtual(const struct ifaddrs *interface)
{
    static const char *const names[] = {"docker", "br-", "veth", "virbr", "vbox",      "vmnet",
                                        "lx",     "tun", "tap",  "wg",    "tailscale", "podman"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (begins_with(interface->ifa_name, names[i]))
            return true;
    return interface->ifa_flags & IFF_POINTOPOINT;
}

static int merit_of(const struct ifaddrs *interface, int family)
{
    const unsigned working = IFF_UP | IFF_RUNNING;
    char text[INET6_ADDRSTRLEN];
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != family ||
        (interface->ifa_flags & (working | IFF_LOOPBACK)) != working)
        return 0;
    address_write(interface->ifa_addr, text);
    if (begins_with(text, "fe80:")) /* a browser cannot use it */
        return 0;
    if (is_virtual(interface))
        return 1;
    if (begins_with(text, "169.254.")) /* nothing gave it an address */
        return 2;
    return begins_with(interface->ifa_name, "wl") ? 4 : 3;
}

const struct sockaddr *address_for_phones(const struct ifaddrs *interfaces, int family)
{
    const struct sockaddr *best = NULL;
    for (int most = 0; interfaces; interfaces = interfaces->ifa_next) {
        const int merit = merit_of(interfaces, family);
        if (merit > most) {
            most = merit;
            best = interfaces->ifa_addr;
        }
    }
    return best;
}

int listen_at(union address address, int *port)
{
    const bool six = address.any.sa_family == AF_INET6;
    in_port_t *place = six ? &address.six.sin6_port : &address.four.sin_port;
    socklen_t size = six ? sizeof address.six : sizeof address.four;
    const int fd = socket(address.any.sa_family, SOCK_STREAM, 0), on = 1;
    if (fd < 0)
        return -1;
    *place = htons((in_port_t)*port);
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    if (six)
        setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &on, sizeof on);
    if (bind(fd, &address.any, size) != 0 || listen(fd, MOST_CONNECTIONS) != 0 ||
        getsockname(fd, &address.any, &size) != 0) {
        const int fault = errno;
        close(fd);
        errno = fault;
        return -1;
    }
    *port = ntohs(*place);
    return fd;
}

static bool is_host_name(const char *name)
{
    char own[LONGEST_HOST + 1] = "";
    if (gethostname(own, sizeof own - 1) != 0)
        return false;
    const size_t length = strlen(own);
    return strncasecmp(name, own, length) == 0 &&
           (!name[length] || strcmp(name + length, ".local") == 0);
}

bool is_our_name(const char *name, int socket, const char *alias)
{
    union address own = {0};
    char text[INET6_ADDRSTRLEN] = "";
    if (getsockname(socket, &own.any, &(socklen_t){sizeof own}) == 0)
        address_write(&own.any, text);
    return strcmp(name, text) == 0 || strcmp(name, "localhost") == 0 ||
           (alias && strcasecmp(name, alias) == 0) || is_host_name(name);
}

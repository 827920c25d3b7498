/*
 * Debian's libpcap can capture from D-Bus, which would bring in libdbus and libsystemd. mqpeek only
 * reads files, so it never calls these two functions. Defining them leaves that part unlinked.
 */
#include <stdlib.h>

void dbus_create(void);
void dbus_findalldevs(void);

void dbus_create(void)
{
    abort();
}

void dbus_findalldevs(void)
{
    abort();
}

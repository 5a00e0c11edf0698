#include "opponent/go.h"
void scheme(struct go *go, int side, const struct unit *unit)
{
    (void)go;
    (void)side;
    (void)unit;
}

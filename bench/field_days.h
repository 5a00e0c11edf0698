/* The battles, apart from the scenarios, in which the opponent is tried. */
#ifndef BENCH_FIELD_DAYS_H
#define BENCH_FIELD_DAYS_H

#include "base/text.h"
#include <stdbool.h>

#define FIELD_DAYS 4

void must_do(assegai_context *context, const char *line);

/* A force against its own mirror image, on a symmetrical table. */
assegai_context *mirrored(int day);

/* Four companies and a gun section, with sixteen regiments on three sides of them. */
assegai_context *laager(bool walled);

/* Four companies, in a box or 35 inches apart, with nine regiments of so many all round. */
assegai_context *surrounded(bool in_box, int regiment);

#endif

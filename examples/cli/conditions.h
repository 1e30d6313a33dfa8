/* What --where asks of a dungeon's stats. */
#ifndef CLI_CONDITIONS_H
#define CLI_CONDITIONS_H

#include <digdun/report.h>
#include <stdbool.h>

#define MAX_CONDITIONS 64

typedef struct condition {
    int32_t stat;     /* as digdun_stat_name() numbers them */
    unsigned accepts; /* which of less, equal and greater */
    int32_t number;
} condition;

/* Begins zeroed. */
typedef struct conditions {
    condition items[MAX_CONDITIONS];
    int count;
} conditions;

/* Takes a text such as "route_length>=60". Says what is wrong if it fails. */
bool conditions_add(conditions *list, const char *text);

bool conditions_hold(const conditions *list, const digdun_stats *stats);

#endif

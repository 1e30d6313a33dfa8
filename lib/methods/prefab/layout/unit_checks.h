/* What is wrong with a set of units on every seed. */
#ifndef DDN_PREFAB_UNIT_CHECKS_H
#define DDN_PREFAB_UNIT_CHECKS_H

#include "catalogue.h"

#define REFUSE(...) ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, __VA_ARGS__)
#define REFUSE_UNIT(shape, ...)                                                                    \
    ddn_fail_in_unit(build->error, DIGDUN_ERROR_IMPOSSIBLE, (shape)->unit, DIGDUN_NONE, 0,         \
                     __VA_ARGS__)

/* Refuses units that break the world's rules, and sets that cannot succeed. */
digdun_status ddn_check_catalogue(const ddn_catalogue *catalogue, ddn_build *build);

/* The part that asks which doors fit which. */
digdun_status ddn_check_fits(const ddn_catalogue *catalogue, ddn_build *build);

/* Lists the doors that nothing can join and the units that can never be laid. False if memory ran
 * out. */
bool ddn_warn_of_units(const ddn_catalogue *catalogue, ddn_build *build, ddn_warnings *warnings);

/* Whether every unit that has a matching door would overlap this door's own unit. */
bool ddn_door_is_blocked(const ddn_catalogue *catalogue, const ddn_shape *shape,
                         const ddn_shape_door *door);

#endif

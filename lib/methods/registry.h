/* Finds the methods. Shared code asks here, and names none of them. */
#ifndef DDN_METHODS_REGISTRY_H
#define DDN_METHODS_REGISTRY_H

#include "method.h"

const ddn_method *ddn_method_of(const ddn_settings *settings);
const ddn_method *ddn_method_at(int32_t number);

/* The same settings, whose lists it borrows, with the method that lays a map. */
ddn_settings ddn_settings_for_map(const ddn_settings *settings);

/* Fails if the build leaves the method's layout out. */
digdun_status ddn_require_steps(const ddn_method *method, digdun_error *error);

/* One bit for each digdun_method. */
uint32_t ddn_methods_using(const char *option);

/* Whether a DDN_LIST() is among the method's `lists`. */
bool ddn_method_fills(const ddn_method *method, size_t list);

/* Whether the layout is a map that was imported. */
bool ddn_lays_a_map(const ddn_settings *settings);

/* Whether units stand in a layout that is not made of them. */
bool ddn_has_drawn_rooms(const ddn_settings *settings);

/* What was imported or edited keeps only the structure. */
bool ddn_makes_promises(const digdun_dungeon *dungeon);

/* The promises of the dungeon's method, and that it has nothing that only others make. */
digdun_status ddn_verify_method(const ddn_inspection *inspection);

#endif

/* What queries and meshes need of a dungeon to be safe and true, however it was made. */
#ifndef DDN_VERIFY_STRUCTURE_STRUCTURE_H
#define DDN_VERIFY_STRUCTURE_STRUCTURE_H

#include "../inspection.h"

/* Checks the structure, and then applies further rules. The list ends with NULL. */
digdun_status ddn_inspect(const digdun_dungeon *dungeon, const ddn_rules_fn *further,
                          digdun_error *error);

#endif

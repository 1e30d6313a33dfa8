/* Prefab units for tests. Drawings have a slash between their rows, as in a recipe. */
#ifndef TESTS_SUPPORT_UNITS_H
#define TESTS_SUPPORT_UNITS_H

#include "testing.h"

/* Parts of recipes. Each begins with a blank, so that they can be strung together. */
#define CROSS_ROOM " unit.cross=##+##/#...#/+...+/#...#/##+##"
#define CELL_ROOM " unit.cell=#+#/#.#/#.#/###"
#define STRAIGHT_PASSAGE " unit.straight=#+#/#.#/#+# unit.straight.group=passage"
#define BEND_PASSAGE " unit.bend=#+#/#.+/### unit.bend.group=passage"
/* No two of its eight poses are alike. It has heights, letters, a wide door and a corner cut off.
 */
#define CROOKED_DRAWING "#++####/#A...1+/#..####/+.B#___/####___"
#define CROOKED_ROOM " unit.crooked=" CROOKED_DRAWING " unit.crooked.mirror=on"
/* Its own wall is in the way of whatever would join its door. */
#define NOOK_ROOM " unit.nook=###___/#.#+##/#....#/######"
/* No two of its poses are alike. It has each kind of door and ground, and a secret closet. */
#define SPRING_DRAWING "##+######/#...~d~.#/+.#.~=~.+/#+#.ll..#/#.####s##/#A#_#.B.#/###_#####"
#define SPRING_ROOM " unit.spring=" SPRING_DRAWING " unit.spring.mirror=on"
#define SECRET_PASSAGE " unit.secret=#+#/#.#/#s#/#.#/#+# unit.secret.group=passage"
#define SMALL_SET CROSS_ROOM STRAIGHT_PASSAGE BEND_PASSAGE

digdun_unit default_unit(void);

/* Adds a unit with the defaults. `source` may be NULL. */
digdun_status add_drawn_unit(digdun_generator *generator, const char *name, const char *drawing,
                             const char *source, digdun_error *error);

/* The same, with `mend` on. */
digdun_status add_mended_unit(digdun_generator *generator, const char *name, const char *drawing,
                              digdun_error *error);

digdun_unit unit_at(const digdun_generator *generator, int32_t index);

#endif

/* The units that the prefab method uses when it is given none. No floor is more than a step from
 * any beside or diagonal to it, so they keep the world's rules under any options. */
#include "../base/numbers.h"
#include "units.h"

#define UNIT(unit_name, unit_group, unit_weight, mirrors, doors, rows)                             \
    {                                                                                              \
        .record = {                                                                                \
            .name = (unit_name),                                                                   \
            .group = DIGDUN_GROUP_##unit_group,                                                    \
            .weight = (unit_weight),                                                               \
            .turn = 1,                                                                             \
            .mirror = (mirrors),                                                                   \
            .dress = 1,                                                                            \
            .door_count = (doors),                                                                 \
            .drawing = (rows),                                                                     \
            .source = ""                                                                           \
        }                                                                                          \
    }

/* In order of name: group, weight, mirror, doors and drawing. */
// clang-format off
static const ddn_unit units[] = {
    UNIT("armoury", ROOM, 2, 0, 3,
         "###+###\n"
         "#.....#\n"
         "#.....+\n"
         "#.....#\n"
         "##+####\n"),
    UNIT("bend", PASSAGE, 3, 0, 2,
         "#+#\n"
         "#.+\n"
         "###\n"),
    UNIT("bend_long", PASSAGE, 2, 1, 2,
         "#+#__\n"
         "#.###\n"
         "#...+\n"
         "#####\n"),
    UNIT("bend_short", PASSAGE, 2, 1, 2,
         "#+##\n"
         "#..+\n"
         "####\n"),
    UNIT("chamber", ROOM, 2, 0, 4,
         "##+##\n"
         "#...#\n"
         "+...+\n"
         "#...#\n"
         "##+##\n"),
    UNIT("chapel", ROOM, 2, 0, 3,
         "__##+##__\n"
         "__#...#__\n"
         "###...###\n"
         "#.......#\n"
         "+.......+\n"
         "#.......#\n"
         "###...###\n"
         "__#111#__\n"
         "__#####__\n"),
    UNIT("cloister", ROOM, 1, 0, 4,
         "####+####\n"
         "#.......#\n"
         "#.......#\n"
         "#..###..#\n"
         "+..###..+\n"
         "#..###..#\n"
         "#.......#\n"
         "#.......#\n"
         "####+####\n"),
    UNIT("corridor", PASSAGE, 3, 0, 2,
         "#####\n"
         "+...+\n"
         "#####\n"),
    UNIT("corridor_long", PASSAGE, 2, 0, 2,
         "#######\n"
         "+.....+\n"
         "#######\n"),
    UNIT("corridor_short", PASSAGE, 2, 0, 2,
         "####\n"
         "+..+\n"
         "####\n"),
    UNIT("crossing", PASSAGE, 1, 0, 4,
         "#+#\n"
         "+.+\n"
         "#+#\n"),
    UNIT("crypt", ROOM, 1, 0, 1,
         "#########\n"
         "##.#.#.##\n"
         "#.......#\n"
         "+.....A.#\n"
         "#.......#\n"
         "##.#.#.##\n"
         "#########\n"),
    UNIT("fork", PASSAGE, 3, 0, 3,
         "##+##\n"
         "+...+\n"
         "#####\n"),
    UNIT("gallery", ROOM, 2, 1, 3,
         "##+########\n"
         "#.........#\n"
         "#.........+\n"
         "#.........#\n"
         "######+####\n"),
    UNIT("hall", ROOM, 2, 0, 4,
         "####+####\n"
         "#.......#\n"
         "#..#.#..#\n"
         "+.......+\n"
         "#..#.#..#\n"
         "#.......#\n"
         "####+####\n"),
    UNIT("kitchen", ROOM, 2, 1, 3,
         "##+##___\n"
         "#...#___\n"
         "#...####\n"
         "#......#\n"
         "+......+\n"
         "#......#\n"
         "########\n"),
    UNIT("pit", ROOM, 1, 0, 3,
         "####+####\n"
         "#1111111#\n"
         "#1111111#\n"
         "#11...11#\n"
         "+11...11+\n"
         "#11...11#\n"
         "#1111111#\n"
         "#1111111#\n"
         "#########\n"),
    UNIT("rotunda", ROOM, 2, 0, 4,
         "__##+##__\n"
         "_##...##_\n"
         "##.....##\n"
         "#.......#\n"
         "+.......+\n"
         "#.......#\n"
         "##.....##\n"
         "_##...##_\n"
         "__##+##__\n"),
    UNIT("stairway", PASSAGE, 2, 0, 2,
         "######\n"
         "+..12+\n"
         "######\n"),
    UNIT("step", PASSAGE, 1, 0, 2,
         "#####\n"
         "+..1+\n"
         "#####\n"),
    UNIT("terraces", ROOM, 2, 1, 3,
         "###+###\n"
         "#22222#\n"
         "#22222+\n"
         "#11111#\n"
         "#.....#\n"
         "#.....#\n"
         "###+###\n"),
    UNIT("threshold", PASSAGE, 1, 0, 2,
         "###\n"
         "+.+\n"
         "###\n"),
    UNIT("throne_room", ROOM, 1, 0, 3,
         "#########\n"
         "#..111..#\n"
         "#..111..#\n"
         "#.......#\n"
         "+.#...#.+\n"
         "#.......#\n"
         "#.#...#.#\n"
         "#.......#\n"
         "####+####\n"),
    UNIT("vault", ROOM, 1, 0, 1,
         "#####\n"
         "#...#\n"
         "#.T.#\n"
         "#...#\n"
         "##+##\n"),
};
// clang-format on

ddn_unit_set ddn_builtin_units(void) {
    return (ddn_unit_set){units, DDN_COUNT(units)};
}

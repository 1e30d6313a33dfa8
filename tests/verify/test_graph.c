/* The rules of the graph method, and marker rules that keep to named rooms. */
#include "support/damage.h"
#include "support/sample.h"

#define GRAPH "dungeon.method=graph rooms.min_size=3 graph.ways="
#define KEYS " node.c.key=k node.d.key=j"
#define WAYS(first, second) "a-b[k][j]e-z/" first "/b>d-a/" second
#define MADE GRAPH WAYS("a+c?f", "e>>a/z-*2-*-g") KEYS
#define CLAIM(first, second) "graph.ways=" WAYS(first, second)

TEST(sound_graphs_pass_with_doors_carving_and_pools) {
    static const char *const extras[] = {"",
                                         "graph.max_rise=0",
                                         RICH_WORLD,
                                         "carve.width=3",
                                         ("carve.width=2 carve.erode_percent=60" RICH_WORLD),
                                         "rooms.shapes=box,round,cross,ring,cave rooms.max_size=9",
                                         "route.starts=3 route.goals=2 carve.trim_percent=100"};
    static const char *const graphs[] = {
        MADE " node.e.floor=5 node.g.max_size=2 node.f.min_size=9", "quest",
        GRAPH "*1..3+*1..3-*1..2-a-*2..3-a-*1..3?b-a-*1..2>c-*1..3/c[k]*1..2>>a/*-b/a-d[k]*1..2-*2/"
              "c-d node.c.key=k"};
    for (int32_t run = 0; run < DDN_COUNT(extras) * DDN_COUNT(graphs); run++)
        assert_always_succeeds(formatted("%s %s", graphs[run % 3], extras[run / 3]).text, 15);
}

TEST(other_ways_nodes_or_counts_are_found_out) {
    static const false_claim claims[] = {
        {MADE, CLAIM("a-c?f", "e>>a/z-*3-g"), "graph", "a and c are not joined"},
        {MADE, CLAIM("a+c-f", "e>>a/z-*3-g"), "graph", "c and f are not joined"},
        {MADE, CLAIM("a+c?f", "a>>e/z-*3-g"), "graph", "a and e are not joined"},
        {MADE, CLAIM("a+c?f", "e>a/z-*3-g"), "graph", "e and a are not joined"},
        {MADE, CLAIM("a+c?f", "e>>a/z-*3-g-f"), "graph", "g and f are not joined"},
        {MADE, CLAIM("a+c?f", "z-*3-g"), "graph", "there are 12 passages, and graph.ways has 11"},
        {MADE, CLAIM("a+c?f", "e>>a/z-*1..2-g"), "graph", "unnamed rooms"},
        {MADE, CLAIM("a+c?f", "e>>a/z-*4-g"), "graph", "unnamed rooms"},
        {MADE, CLAIM("a+c?f", "e>>a/z-*2+*-g"), "graph", "unnamed rooms"},
        {MADE, CLAIM("a+c?f", "e>>a/z-*3-h"), "graph", "one too many called g"},
        {MADE, CLAIM("a+c?f", "e>>a/z-*2-h-g"), "graph", "no room is called h"},
        {GRAPH "a[k][j]b node.a.key=k,j", "graph.ways=a[j][k]b", "graph", "not joined"},
        {GRAPH "a-b>c-a/c-d node.d.role=goal", "graph.ways=a-b/c>b/c-a/c-d", "graph",
         "c and b are not joined"},
        {GRAPH "a-*2", "graph.ways=a-*/*-b", "graph", "no room is called b"},
        {MADE, "node.b.role=start", "ends", "start, in the wrong room"},
        {MADE, "node.g.role=goal", "ends", "goal, in the wrong room"},
        {MADE, "node.c.key=j node.d.key=k", "keys", "belongs in another room"},
        {MADE, "node.f.floor=77", "rooms", "node.f.floor is 77"},
        {MADE, "node.f.min_size=20", "rooms", "not 20 to 20"},
        {MADE, "node.f.max_size=2", "rooms", "not 2 to 2"},
        {MADE, "node.f.unit=u", "rooms", "none of node.f.unit"},
        {MADE " node.f.min_size=7 node.f.shapes=round", "node.f.shapes=box", "rooms",
         "no rectangle"},
        {MADE " carve.width=2", CLAIM("a+c?f", "z-*3-g"), "graph", "passage"},
        {"quest", "graph.rooms=19", "graph", "not graph.rooms 19"},
        {"quest", "gates.count=2", "gates", "not gates.count 2"},
        {"quest", "loops.count=1", "loops", "over loops.count 1"},
        {GRAPH "a-b-c", "graph.ways=none graph.rooms=3", "ends", "not behind the boss"},
        {GRAPH "a[k]b-boss-z/a-v/a-boss node.v.key=k",
         "graph.ways=none graph.rooms=5 gates.count=1", "gates", "can be bypassed"},
        {GRAPH "a-b[k]boss-z node.b.key=k", "graph.ways=none graph.rooms=4 gates.count=1", "keys",
         "too near its gate"},
        {MADE " marker.m.count=4 marker.m.rooms=c", "marker.m.rooms=d", "custom",
         "none of marker.m.rooms"}};
    assert_all_found_out(claims, DDN_COUNT(claims));
}

TEST(gates_out_of_order_are_found_out) {
    digdun_dungeon *dungeon = dungeon_from(GRAPH "a[k]b[j]c node.a.key=k node.b.key=j", 1);
    const digdun_gate first = dungeon->gates.items[0];
    dungeon->gates.items[0] = dungeon->gates.items[1];
    dungeon->gates.items[1] = first;
    assert_breaks(dungeon, "gates", "cannot be opened in its turn");
}

TEST(a_rule_keeps_to_its_rooms) {
    for (sample s =
             samples_of(MADE " marker.m.count=6 marker.m.rooms=c,g marker.m.required=on", 20);
         next_sample(&s);) {
        int32_t found = 0;
        for (const digdun_marker *marker = s.markers; marker < s.markers + s.marker_count;
             marker++) {
            const char *room = digdun_room_name(s.dungeon, s.cells[marker->cell].room);
            found +=
                strcmp(marker->tag, "m") == 0 && (strcmp(room, "c") == 0 || strcmp(room, "g") == 0);
        }
        assert_of(&s, found == 6);
    }
    assert_contains(
        refusal_of(
            MADE " marker.m.count=40 marker.m.rooms=c marker.m.required=on dungeon.attempts=2", 1)
            .message,
        "add to its rooms");
}

RUN_TESTS(cmocka_unit_test(sound_graphs_pass_with_doors_carving_and_pools),
          cmocka_unit_test(other_ways_nodes_or_counts_are_found_out),
          cmocka_unit_test(gates_out_of_order_are_found_out),
          cmocka_unit_test(a_rule_keeps_to_its_rooms))

// Generated from the public headers by examples/hosts/generate/run. Do not edit.

export const ALL_CHUNKS = -2;
export const ALL_GATES = 4294967295;
export const ANY_FLOOR = -2147483648;
export const MATERIAL_COUNT = 22;
export const MAX_BODY_PERCENT = 45;
export const MAX_CELLS = 2000000;
export const MAX_CHUNK_SIZE = 1000000;
export const MAX_EXCAVATORS = 4;
export const MAX_GATES = 32;
export const MAX_GRAPH_ROOMS = 256;
export const MAX_GRAPH_WAYS = 768;
export const MAX_KEEP_OUTS = 256;
export const MAX_LANDMARK_SIZE = 9;
export const MAX_LIFT_COST = 1000;
export const MAX_MAP_AREA = 50000000;
export const MAX_MARKER_RULES = 256;
export const MAX_MOVE = 256;
export const MAX_NAME = 40;
export const MAX_TRAVEL_WIDTH = 4;
export const MAX_UNITS = 1024;
export const MAX_UNIT_SIZE = 128;
export const MAX_VIEW_RADIUS = 255;
export const NONE = -1;
export const NO_LIFTS = -1;
export const SAVE_HEADER_SIZE = 16;
export const TOP = 2147483647;
export const VERSION_MAJOR = 1;
export const VERSION_MINOR = 1;
export const VERSION_PATCH = 0;

/**
 * Values of digdun_status.
 * @typedef {"ok" | "argument" | "option" | "impossible" | "attempts" | "memory" | "cancelled" | "unsupported" | "rule" | "format" | "io"} StatusCode
 */
/**
 * The sides of a cell, clockwise seen from above. `side ^ 2` is the opposite side.
 * @typedef {"north" | "east" | "south" | "west"} Side
 */
/**
 * What a barrier does. A navigator holds which doors and secrets are open.
 * @typedef {"door" | "secret" | "one_way"} BarrierKind
 */
/**
 * What a change does. Each `DIGDUN_SET_` action takes its thing away if `value` is DIGDUN_NONE.
 * @typedef {"dig" | "fill" | "set_ground" | "set_barrier" | "set_gate" | "set_marker" | "set_start" | "set_goal" | "name_room"} Action
 */
/**
 * Ways to lay out a dungeon.
 * @typedef {"excavator" | "maze" | "prefab" | "regions" | "drawn" | "chambers" | "graph"} Method
 */
/**
 * How a link is crossed.
 * @typedef {"none" | "flat" | "ramp" | "stairs" | "ladder" | "rope" | "elevator"} Via
 */
/**
 * Decides props and the colour of light.
 * @typedef {"cave" | "building" | "street"} Theme
 */
/**
 * Bits for the kinds of cell that a rule may use.
 * @typedef {"dead_end" | "corner" | "junction" | "corridor" | "room" | "hub" | "special" | "chokepoint" | "route" | "side_room"} Where
 */
/**
 * What a cell is part of.
 * @typedef {"corridor" | "room" | "hub" | "door"} CellKind
 */
/**
 * The order in which excavators dig.
 * @typedef {"together" | "in_turn"} Order
 */
/**
 * Where an excavator retreats to, along the way it came.
 * @typedef {"random" | "fixed" | "corner" | "straight"} BranchRule
 */
/**
 * The cells from which loops set out.
 * @typedef {"any" | "dead_ends" | "corners" | "straights"} LoopOrigins
 */
/**
 * Where starts and goals may be.
 * @typedef {"anywhere" | "rooms"} Ends
 */
/**
 * The outlines of rooms, one bit each. A shape is used only if `rooms.max_size` is enough for it.
 * @typedef {"box" | "round" | "cross" | "ring" | "cave"} RoomShape
 */
/**
 * What opens a gate.
 * @typedef {"key" | "shortcut"} GateKind
 */
/**
 * The stages of generation. Later versions may add more.
 * @typedef {"layout" | "loops" | "leveling" | "route" | "landmarks" | "gates" | "dressing" | "pools" | "doors" | "carving"} Stage
 */
/**
 * Bits for what a mission may be made of.
 * @typedef {"alternatives" | "lock_and_key" | "two_keys" | "shortcut" | "no_retreat" | "secret"} Pattern
 */
/**
 * What joins two rooms, with its sign in `graph.ways`.
 * @typedef {"open" | "door" | "secret" | "one_way" | "shortcut" | "locked"} WayKind
 */
/**
 * What a cell's ground is. Deep water and lava are *unsafe*: their cells keep their links, but paths and bodies enter them only if told to.
 * @typedef {"dry" | "water" | "deep" | "lava" | "bridge"} Ground
 */
/**
 * Bits for a set of liquids.
 * @typedef {"water" | "deep" | "lava"} Liquid
 */
/**
 * Kinds of landmark.
 * @typedef {"hollow" | "chasm"} LandmarkKind
 */
/**
 * What a marker stands for. Later versions may add more.
 * @typedef {"custom" | "pillar" | "fountain" | "light" | "monster" | "item" | "treasure" | "quest"} MarkerKind
 */
/**
 * What a marker is fixed to. Later versions may add more.
 * @typedef {"floor" | "wall" | "ceiling" | "pillar" | "landmark" | "pool"} Mount
 */
/**
 * Where a maze's goal lies.
 * @typedef {"first_walk" | "farthest"} MazeGoal
 */
/**
 * What a mesh is for.
 * @typedef {"visible" | "collision"} MeshKind
 */
/**
 * What a surface is made of. Those up to DIGDUN_MATERIAL_ROOF form the shell; the rest are fittings inside it, any of which a game may leave out. Later versions may add fittings, so skip those from DIGDUN_MATERIAL_COUNT on.
 * @typedef {"floor" | "room_floor" | "wall" | "room_wall" | "ceiling" | "hollow" | "chasm" | "facade" | "roof" | "steps" | "ladder" | "rope" | "elevator" | "platform" | "prop" | "water" | "shallows" | "deep" | "lava" | "bridge" | "frame" | "door"} Material
 */
/**
 * What a piece of an art kit is. Each floor piece covers one column.
 * @typedef {"floor" | "ramp" | "side" | "inner" | "saddle" | "uneven" | "wall" | "ceiling" | "lift" | "frame" | "inner_corner" | "outer_corner" | "pool" | "bank"} PieceKind
 */
/**
 * How an option's value is written.
 * @typedef {"integer" | "percent" | "switch" | "keyword" | "rectangles" | "set" | "column" | "text"} OptionType
 */
/**
 * The two groups of units.
 * @typedef {"passage" | "room"} Group
 */
/**
 * What a room unit may claim. Each but DIGDUN_ROLE_SIDE implies exactly one use.
 * @typedef {"none" | "start" | "goal" | "hub" | "side"} Role
 */
/**
 * Which region holds the goal.
 * @typedef {"last" | "farthest"} RegionsGoal
 */
/**
 * What a column looks like from above.
 * @typedef {"rock" | "wall" | "corridor" | "room" | "doorway" | "hub" | "chasm"} Tile
 */

/** @type {Record<string, {isBits: boolean, values: Record<string, number>}>} */
export const ENUMERATIONS = {
    digdun_status_code: { isBits: false, values: { ok: 0, argument: 1, option: 2, impossible: 3, attempts: 4, memory: 5, cancelled: 6, unsupported: 7, rule: 8, format: 9, io: 10 } },
    digdun_side: { isBits: false, values: { north: 0, east: 1, south: 2, west: 3 } },
    digdun_barrier_kind: { isBits: false, values: { door: 0, secret: 1, one_way: 2 } },
    digdun_action: { isBits: false, values: { dig: 0, fill: 1, set_ground: 2, set_barrier: 3, set_gate: 4, set_marker: 5, set_start: 6, set_goal: 7, name_room: 8 } },
    digdun_method: { isBits: false, values: { excavator: 0, maze: 1, prefab: 2, regions: 3, drawn: 4, chambers: 5, graph: 6 } },
    digdun_via: { isBits: false, values: { none: 0, flat: 1, ramp: 2, stairs: 3, ladder: 4, rope: 5, elevator: 6 } },
    digdun_theme: { isBits: false, values: { cave: 0, building: 1, street: 2 } },
    digdun_where: { isBits: true, values: { dead_end: 1, corner: 2, junction: 4, corridor: 8, room: 16, hub: 32, special: 64, chokepoint: 128, route: 256, side_room: 512 } },
    digdun_cell_kind: { isBits: false, values: { corridor: 0, room: 1, hub: 2, door: 3 } },
    digdun_order: { isBits: false, values: { together: 0, in_turn: 1 } },
    digdun_branch_rule: { isBits: false, values: { random: 0, fixed: 1, corner: 2, straight: 3 } },
    digdun_loop_origins: { isBits: false, values: { any: 0, dead_ends: 1, corners: 2, straights: 3 } },
    digdun_ends: { isBits: false, values: { anywhere: 0, rooms: 1 } },
    digdun_room_shape: { isBits: true, values: { box: 1, round: 2, cross: 4, ring: 8, cave: 16 } },
    digdun_gate_kind: { isBits: false, values: { key: 0, shortcut: 1 } },
    digdun_stage: { isBits: false, values: { layout: 0, loops: 1, leveling: 2, route: 3, landmarks: 4, gates: 5, dressing: 6, pools: 7, doors: 8, carving: 9 } },
    digdun_pattern: { isBits: true, values: { alternatives: 1, lock_and_key: 2, two_keys: 4, shortcut: 8, no_retreat: 16, secret: 32 } },
    digdun_way_kind: { isBits: false, values: { open: 0, door: 1, secret: 2, one_way: 3, shortcut: 4, locked: 5 } },
    digdun_ground: { isBits: false, values: { dry: 0, water: 1, deep: 2, lava: 3, bridge: 4 } },
    digdun_liquid: { isBits: true, values: { water: 1, deep: 2, lava: 4 } },
    digdun_landmark_kind: { isBits: false, values: { hollow: 0, chasm: 1 } },
    digdun_marker_kind: { isBits: false, values: { custom: 0, pillar: 1, fountain: 2, light: 3, monster: 4, item: 5, treasure: 6, quest: 7 } },
    digdun_mount: { isBits: false, values: { floor: 0, wall: 1, ceiling: 2, pillar: 3, landmark: 4, pool: 5 } },
    digdun_maze_goal: { isBits: false, values: { first_walk: 0, farthest: 1 } },
    digdun_mesh_kind: { isBits: false, values: { visible: 0, collision: 1 } },
    digdun_material: { isBits: false, values: { floor: 0, room_floor: 1, wall: 2, room_wall: 3, ceiling: 4, hollow: 5, chasm: 6, facade: 7, roof: 8, steps: 9, ladder: 10, rope: 11, elevator: 12, platform: 13, prop: 14, water: 15, shallows: 16, deep: 17, lava: 18, bridge: 19, frame: 20, door: 21 } },
    digdun_piece_kind: { isBits: false, values: { floor: 0, ramp: 1, side: 2, inner: 3, saddle: 4, uneven: 5, wall: 6, ceiling: 7, lift: 8, frame: 9, inner_corner: 10, outer_corner: 11, pool: 12, bank: 13 } },
    digdun_option_type: { isBits: false, values: { integer: 0, percent: 1, switch: 2, keyword: 3, rectangles: 4, set: 5, column: 6, text: 7 } },
    digdun_group: { isBits: false, values: { passage: 0, room: 1 } },
    digdun_role: { isBits: false, values: { none: 0, start: 1, goal: 2, hub: 3, side: 4 } },
    digdun_regions_goal: { isBits: false, values: { last: 0, farthest: 1 } },
    digdun_tile: { isBits: false, values: { rock: 0, wall: 1, corridor: 2, room: 3, doorway: 4, hub: 5, chasm: 6 } },
};

/**
 * Why a call failed. Owned by the caller, written only on failure, and optional: pass NULL to ignore it. Its size never changes.
 * @typedef {object} Error
 * @property {StatusCode} status What the call returned.
 * @property {string} subject The option to change or the rule broken; may be empty.
 * @property {string} message One line for a person: the subject, the figures and the remedy.
 */

/**
 * Where memory comes from. Leave both functions NULL for `malloc` and `free`.
 * @typedef {object} Allocator
 * @property {number} allocate Returns `size` bytes (never 0) aligned for a `uint64_t` and a pointer, or NULL.
 * @property {number} release Takes back a block (never NULL), with the size it was allocated with.
 * @property {number} user Passed to both functions.
 * @property {number} maxBytes The most a generator may hold at once, with the dungeon it is making; 0 is no cap. Each finished dungeon, with the scratch memory of a call on it, is under a cap of its own. A generator with a cap keeps no scratch memory between dungeons.
 */

/**
 * A rectangle of columns. Its size never changes.
 * @typedef {object} Rect
 * @property {number} x The westmost column.
 * @property {number} z The northmost row.
 * @property {number} width Columns along X.
 * @property {number} depth Columns along Z.
 */

/**
 * The `doors.*` options. The doors that they hang are barriers; a digdun_door is something else.
 * @typedef {object} DoorConfig
 * @property {number} percent Share of the rooms' flat, one-wide doorways that get a door.
 * @property {number} secretPercent Share of those doors wanted secret.
 */

/**
 * Something that stands on a flat link. A link has at most one barrier or gate. Barriers are ordered by `from`, then by `side`.
 * @typedef {object} Barrier
 * @property {number} from Of a door, the cell in the wall, where a tile game draws it.
 * @property {number} to The cell at the link's other end.
 * @property {number} side The digdun_side of `from` that leads to `to`.
 * @property {BarrierKind} kind One of digdun_barrier_kind.
 */

/**
 * Where a cell is, or is to be. Its size never changes.
 * @typedef {object} Spot
 * @property {number} x Its column.
 * @property {number} z Its column.
 * @property {number} floor Steps. DIGDUN_ANY_FLOOR is that of the column's only cell, or for digging that of the cells beside it. Where there are several, the error lists them.
 */

/**
 * One change. The fields that its action does not use are ignored.
 * @typedef {object} Change
 * @property {Action} action One of digdun_action.
 * @property {Spot} at The cell.
 * @property {number} side A digdun_side of that cell.
 * @property {number} value As the action says.
 * @property {Spot} key Where a gate's key lies. It replaces a marker on that floor.
 * @property {string} name Terminated UTF-8, or NULL for none.
 */

/**
 * A game's own level: rows, changes to them, or both.
 * @typedef {object} Map
 * @property {boolean} mend 1 opens walls and lays bridges until the rows' floor is one piece.
 * @property {number} rowsSize Bytes in `rows`, without a terminator.
 * @property {number} changeCount How many `changes` there are.
 * @property {number} changeSize `sizeof(digdun_change)`, if there are any.
 * @property {string} rows Lines of a drawing, as a text file has them, or NULL. The first character is column 0, 0. A space or a short row is rock, `S` is a start and `G` a goal.
 * @property {number} changes Made in order, after the rows.
 */

/**
 * The `carve.*` options.
 * @typedef {object} CarveConfig
 * @property {number} trimPercent Share of the corridors that lead to nothing which are filled in.
 * @property {number} width Passages are widened to this, 1 to 3, where the rock allows.
 * @property {number} erodePercent Cells wanted from the walls, as a share of the layout's.
 */

/**
 * The `chambers.*` options.
 * @typedef {object} ChambersConfig
 * @property {number} rooms Exactly this many; 0 is as many as fit the bounds.
 * @property {number} passagePercent Share of rooms reached by a passage, and not a door alone.
 * @property {number} maxRise Steps between a room and the next; 0 is flat.
 */

/**
 * The `dungeon.*` options, apart from the bounds.
 * @typedef {object} WorldConfig
 * @property {Method} method One of digdun_method.
 * @property {number} cellMm Width of a column in millimetres. Never changes the layout.
 * @property {number} stepMm Height of a step in millimetres. Never changes the layout.
 * @property {number} headroom Height of a passage in steps.
 * @property {boolean} overpasses Switch. Off keeps one cell per column.
 * @property {number} attempts Layouts to try before giving up; 0 is automatic.
 */

/**
 * The options `dungeon.width`, `dungeon.depth` and `dungeon.height`. A size of n allows the values from -(n/2) to n-1-(n/2); 0 is unlimited.
 * @typedef {object} BoundsConfig
 * @property {number} width Columns along X that may hold air.
 * @property {number} depth Columns along Z that may hold air.
 * @property {number} height Steps at which floors may lie; 1 is flat.
 */

/**
 * The `leveling.*` options: how rises are made passable.
 * @typedef {object} LevelingConfig
 * @property {number} maxSlopeRise Steps that a slope may climb; at most `headroom` - 2.
 * @property {Via} slope DIGDUN_VIA_RAMP or DIGDUN_VIA_STAIRS.
 * @property {Via} lift DIGDUN_VIA_LADDER, DIGDUN_VIA_ROPE or DIGDUN_VIA_ELEVATOR.
 * @property {boolean} terrace Switch. On turns lifts into slopes where corridors allow.
 * @property {boolean} straight Switch. On keeps slopes to straight flights, and doorways flat.
 */

/**
 * The `dressing.*` options. Counts are wanted, and rates are for each 100 cells.
 * @typedef {object} DressingConfig
 * @property {boolean} enabled Switch. Off leaves only the letters of prefab units.
 * @property {Theme} theme One of digdun_theme.
 * @property {number} propsPercent Share of the rooms with space that get pillars or a fountain.
 * @property {number} lightsPer100 Rate.
 * @property {number} monstersPer100 Rate.
 * @property {number} safeDistance No monster is within this many cells of a start, on foot.
 * @property {number} itemsPer100 Rate.
 * @property {number} treasures Count.
 * @property {boolean} quest Switch. On marks the hub, or a cell that every route passes.
 */

/**
 * A game's own rule, which places floor markers of kind custom, tagged with its name. Begin with digdun_init_marker_rule().
 * @typedef {object} MarkerRule
 * @property {number} count Markers wanted. Give this or `per_100`.
 * @property {number} per100 Markers wanted for each 100 cells.
 * @property {Where[]} where Bits of digdun_where, any of which will do; 0 is any cell.
 * @property {number} minSpacing Its markers are at least this many cells apart on foot.
 * @property {number} fromPercent A cell's place on the way from start to goal is where its branch first leaves the route.
 * @property {number} toPercent Included; from 1.
 * @property {string} name As the name of a digdun_unit.
 * @property {boolean} required Switch. On, a layout without space for them all fails its attempt.
 * @property {string} rooms Names of rooms, with commas between, to which it keeps. NULL or empty is anywhere.
 */

/**
 * One place to stand. Air fills its column from `floor` to `ceiling`.
 * @typedef {object} Cell
 * @property {number} x Its column covers x to x + 1.
 * @property {number} z Its column covers z to z + 1.
 * @property {number} floor Steps.
 * @property {number} ceiling Steps.
 * @property {CellKind} kind One of digdun_cell_kind.
 * @property {number} zone The number of the excavator that dug it, or DIGDUN_NONE.
 * @property {number} room The room it belongs to, or DIGDUN_NONE.
 * @property {number} placement The prefab unit it belongs to, or DIGDUN_NONE.
 * @property {boolean} loop 1 if it is part of a passage that was added to close a loop, else 0.
 * @property {number[]} corners Steps that the ground stands above `floor`: north-west, north-east, south-east, south-west.
 * @property {number[]} links By digdun_side, the cell one can walk to, or DIGDUN_NONE.
 * @property {number[]} via By digdun_side, a digdun_via: the same from both ends of a link.
 * @property {Ground} ground One of digdun_ground.
 */

/**
 * A room. Its cells are numbered consecutively.
 * @typedef {object} Room
 * @property {Rect} area The bounding box of its cells.
 * @property {number} floor The lowest floor of its cells.
 * @property {number} firstCell The first of its cells.
 * @property {number} cellCount How many cells it has.
 */

/**
 * A link that leaves a room. Doorways are ordered by cell, then by side.
 * @typedef {object} Doorway
 * @property {number} room The room.
 * @property {number} cell The room's own cell.
 * @property {number} side The digdun_side of that cell.
 */

/**
 * Where a player begins. Starts are ordered by team.
 * @typedef {object} Start
 * @property {number} cell The cell.
 * @property {number} team From 0.
 * @property {number} facing The digdun_side that leads towards the team's nearest goal.
 */

/**
 * Where a player is heading. Goals are ordered by team.
 * @typedef {object} Goal
 * @property {number} cell The cell.
 * @property {number} team From 0.
 */

/**
 * A dungeon's origin, scale and extent.
 * @typedef {object} Info
 * @property {Method} method One of digdun_method.
 * @property {bigint} seed As given to digdun_generate().
 * @property {number} cellMm Width of a column in millimetres.
 * @property {number} stepMm Height of a step in millimetres.
 * @property {number} headroom Steps.
 * @property {number} hub The hub's centre cell, or DIGDUN_NONE.
 * @property {Rect} area The bounding box of the cells, without walls and landmarks.
 * @property {number} lowestFloor Steps.
 * @property {number} highestFloor Steps.
 * @property {number} highestCeiling Steps.
 * @property {Theme} theme One of digdun_theme.
 * @property {Rect} tileArea The bounding box of every tile but rock: cells, chasms, walls.
 */

/**
 * The `dig.*` options.
 * @typedef {object} DigConfig
 * @property {number} cells Exactly this many cells of hub, corridor and room; loops add more.
 * @property {number} excavators How many dig.
 * @property {Order} order One of digdun_order.
 * @property {number} straightness The weight of going straight on is multiplied by this plus one.
 * @property {number} maxRise Steps between one cell and the next; 0 digs flat.
 * @property {boolean} crossLinks Switch. On lets loops join zones, so routes may miss the hub.
 * @property {number} extraRock Columns of rock kept between passages, beyond the one wall.
 */

/**
 * The `hub.*` options.
 * @typedef {object} HubConfig
 * @property {number} size Cells along each side; odd.
 * @property {number} extraHeight Steps of extra ceiling.
 */

/**
 * The `excavator.N.*` options: one excavator, and the direction weights that steer it.
 * @typedef {object} ExcavatorConfig
 * @property {number} side The digdun_side of the hub that it leaves by.
 * @property {number} startRise Steps above the hub at which it starts; negative is below.
 * @property {number} east Weight. A corridor is never dug in a direction of weight 0.
 * @property {number} west Weight.
 * @property {number} north Weight.
 * @property {number} south Weight.
 * @property {number} up Weight.
 * @property {number} down Weight.
 * @property {number} share Size of its zone, relative to the others.
 * @property {number} maxDistance Cells walked from the hub; 0 chooses a distance that fits.
 */

/**
 * The `branch.*` options: when an excavator retreats, and how far.
 * @typedef {object} BranchConfig
 * @property {BranchRule} rule One of digdun_branch_rule.
 * @property {number} back Cells, for the fixed rule.
 * @property {number} maxBack Cells, for the random rule; 0 is no limit.
 * @property {number} maxRun It retreats after digging this many cells; 0 is no limit.
 * @property {number} minBack Cells to retreat before looking; not for the fixed rule.
 */

/**
 * The `rooms.*` options.
 * @typedef {object} RoomConfig
 * @property {number} ratioPercent At most this share of `dig.cells` is room.
 * @property {number} minSize Cells along each side.
 * @property {number} maxSize Cells along each side.
 * @property {number} extraHeight Up to this many steps of extra ceiling, where the rock allows.
 * @property {number} minCount Fewer rooms than this fails the attempt, with any method.
 * @property {RoomShape[]} shapes A sum of digdun_room_shape. 0 is taken as DIGDUN_SHAPE_BOX.
 * @property {number} drawnPercent Share of rooms wanted from the added room units. Above 0, their uses and roles hold exactly.
 */

/**
 * The `loops.*` options: straight tunnels that join one passage to another.
 * @typedef {object} LoopConfig
 * @property {number} count Loops wanted. The report says how many were made.
 * @property {number} minCount Fewer than this fails the attempt, with any method.
 * @property {number} attempts Origins to try in all; 0 tries each candidate once.
 * @property {LoopOrigins} origins One of digdun_loop_origins.
 * @property {number} minLength New cells.
 * @property {number} maxLength New cells.
 * @property {number} minDetour The two ends were at least this many cells apart on foot.
 */

/**
 * The `route.*` options. Team t starts in zone `start_zone` + t and has its goals in the next.
 * @typedef {object} RouteConfig
 * @property {number} teams At most one for each excavator.
 * @property {number} startZone An excavator's number, or -1 to draw one.
 * @property {number} starts For each team, with any method.
 * @property {number} goals For each team, with any method.
 * @property {number} minDistance Cells walked from the hub; 0 is half the farthest in the zone.
 * @property {boolean} deadEnds Switch. On prefers dead ends among the cells that qualify.
 * @property {number} minLength Least links from each start to its nearest goal, with any method.
 * @property {Ends} ends One of digdun_ends, with any method.
 * @property {boolean} party Switch. On keeps a team's starts together, with any method.
 * @property {boolean} pinsStart Switch. On puts the first start in the column below.
 * @property {number} startX The x of `route.start_at`.
 * @property {number} startZ The z of `route.start_at`.
 */

/**
 * The `gates.*` options.
 * @typedef {object} GateConfig
 * @property {number} count Exactly this many. Any at all need `route.teams` to be 1.
 */

/**
 * A locked flat link. Those of `gates.count` are key gates that no loop leads round, listed in the order they open. Graphs and the builder make others too, and name them.
 * @typedef {object} Gate
 * @property {number} from The cell on the starts' side.
 * @property {number} to The cell on the goals' side.
 * @property {number} side The digdun_side of `from` that leads to `to`.
 * @property {number} key The cell that holds its key. Gates with the same cell share one key.
 * @property {GateKind} kind One of digdun_gate_kind.
 * @property {string} name Terminated, and empty if it has none.
 */

/**
 * The `graph.*` options, apart from the ways.
 * @typedef {object} GraphConfig
 * @property {number} maxRise Most steps that the library puts between joined rooms; 0 is flat.
 * @property {number} rooms A mission has exactly this many.
 * @property {Pattern[]} patterns Bits of digdun_pattern.
 */

/**
 * What is asked of one named room. A field that is 0 or NULL asks for nothing.
 * @typedef {object} Node
 * @property {Role} role DIGDUN_ROLE_NONE, DIGDUN_ROLE_START or DIGDUN_ROLE_GOAL.
 * @property {number} minSize In place of `rooms.min_size`; from 2 to 32.
 * @property {number} maxSize In place of `rooms.max_size`; from 2 to 32.
 * @property {number} shapes In place of `rooms.shapes`.
 * @property {boolean} hasFloor Switch. Off leaves the height to the library.
 * @property {number} floor In steps, from -100 to 100; 0 without `has_floor`.
 * @property {string} name As in `graph.ways`.
 * @property {string} key The keys that lie here, with commas between.
 * @property {string} unit The room units to choose from, with commas between.
 */

/**
 * The `pools.*` options.
 * @typedef {object} PoolConfig
 * @property {number} count Pools wanted. The report says how many were made.
 * @property {Liquid[]} kinds Bits of digdun_liquid, at least one. Deep water has a shallow rim.
 * @property {number} minSize Cells in one pool.
 * @property {number} maxSize Cells in one pool.
 * @property {boolean} bridges Switch. On lays a straight bridge where it saves a long walk.
 */

/**
 * The `landmarks.*` options.
 * @typedef {object} LandmarkConfig
 * @property {number} hollows Wanted. The report says how many were made.
 * @property {number} chasms Wanted.
 * @property {number} hollowSize Columns along each side.
 * @property {number} chasmSize Columns along each side.
 * @property {number} chasmDepth Steps below the floor beside it.
 */

/**
 * Air from `floor` to `ceiling` in some or all of the columns of a square.
 * @typedef {object} Landmark
 * @property {LandmarkKind} kind One of digdun_landmark_kind.
 * @property {number} anchor A cell in the square, from which it is seen.
 * @property {Rect} area The square.
 * @property {number} floor Steps.
 * @property {number} ceiling Steps.
 * @property {number[]} rows Bit i of `rows[j]` is set if the column at `area.x` + i, `area.z` + j is part of it.
 */

/**
 * Kind, tag, cell and mount together identify a marker, so a game's saves can refer to it.
 * @typedef {object} Marker
 * @property {number[]} positionMm X, Y and Z in millimetres.
 * @property {MarkerKind} kind One of digdun_marker_kind.
 * @property {number} cell The cell it belongs to.
 * @property {Mount} mount One of digdun_mount.
 * @property {number} facing A digdun_side. A letter faces the top of its drawing.
 * @property {number} variant A stable random number, to pick among assets with.
 * @property {number} color Of a light: 0xRRGGBB in sRGB. Otherwise 0.
 * @property {number} rangeMm How far a light reaches. Otherwise 0.
 * @property {number} radiusMm Of a solid prop, an upright cylinder. Otherwise 0.
 * @property {string} tag Terminated UTF-8, such as a prefab unit's letter; may be empty.
 */

/**
 * The `maze.*` options.
 * @typedef {object} MazeConfig
 * @property {number} width Columns, without the outer wall. The last of an even size is solid.
 * @property {number} depth Columns, likewise.
 * @property {number} walks Walks to make at most; 0 digs every node that can be reached.
 * @property {number} braidPercent Share of dead ends opened into a neighbouring passage.
 * @property {MazeGoal} goal One of digdun_maze_goal.
 */

/**
 * How a dungeon is cut into chunks and pieces. NULL stands for all zero.
 * @typedef {object} MeshConfig
 * @property {number} chunkColumns Along X and along Z; 0 means 8.
 * @property {number} chunkSteps Along Y; 0 means 32. Height 0 is in the middle of a box.
 * @property {boolean} local Switch. On measures a single chunk's mesh from that chunk's `origin`, which keeps floats precise in a dungeon that is many kilometres wide.
 * @property {boolean} trimPieces Switch. On has digdun_list_pieces() add the kinds from DIGDUN_PIECE_FRAME on.
 */

/**
 * The cells of one box of the grid, with all that belongs to them. No chunk is empty.
 * @typedef {object} Chunk
 * @property {number[]} origin The corner of that box with the least X, Y and Z.
 * @property {number[]} lowest No vertex of either kind of mesh has a smaller X, Y or Z.
 * @property {number[]} highest And none a greater.
 */

/**
 * A run of triangles with one material. Its size never changes.
 * @typedef {object} Surface
 * @property {Material} material One of digdun_material.
 * @property {number} firstIndex Where the run begins in `indices`.
 * @property {number} indexCount Three for each triangle.
 * @property {number} firstVertex The least vertex that it uses.
 * @property {number} vertexCount Its vertices are consecutive, and no other surface uses them.
 */

/**
 * Indexed triangles. The arrays belong to the mesher, and last until it next builds a mesh.
 * @typedef {object} Mesh
 * @property {number} vertexCount May be 0: a chunk that holds only a chasm has no collision.
 * @property {number} indexCount Three for each triangle.
 * @property {number} surfaceCount 0 for collision.
 * @property {number} positions Three for each vertex.
 * @property {number} normals Three for each vertex, of length 1. NULL for collision.
 * @property {number} uvs Two for each vertex; NULL for collision. A texture repeats once in the width of a column, and V grows down a wall, as in glTF.
 * @property {number} indices Counted from the mesh's first vertex.
 * @property {number} surfaces In order of material. NULL for collision.
 */

/**
 * Where one model of an art kit goes.
 * @typedef {object} Piece
 * @property {number[]} position The middle of a floor at its lowest corner's height, the middle of a ceiling or pool, the middle of the foot of a wall, lift or frame, the foot of a corner, or the middle of the top of a bank. Never local to a chunk.
 * @property {number} height Metres that it rises from there. Whole steps, but for a lift that begins or ends on a slope.
 * @property {PieceKind} kind One of digdun_piece_kind.
 * @property {number} facing The digdun_side that is its front.
 * @property {Material} material The digdun_material seen there, such as stairs or lava.
 * @property {number} cell The cell it belongs to; DIGDUN_NONE in a column of a landmark.
 */

/**
 * Where a traveller may go, and at what cost. Each link costs 1. NULL stands for all zero.
 * @typedef {object} Travel
 * @property {number} openGates Bit i is set if gate i is open.
 * @property {number} liftCost Added to the cost of a lift's link: 0 to DIGDUN_MAX_LIFT_COST, or DIGDUN_NO_LIFTS.
 * @property {boolean} avoidProps Switch. On keeps out of the cells that hold a pillar or a fountain, unless the way begins or ends in one. There is always floor all round them.
 * @property {boolean} cannotOpenDoors Switch. On, a shut door stops it as a shut secret does.
 * @property {Liquid[]} liquids Bits of digdun_liquid: the unsafe ground that it swims or flies over.
 * @property {number} width Cells that it is wide, up to DIGDUN_MAX_TRAVEL_WIDTH; 0 means 1. A wider one keeps to squares of that many by that many passable cells, passes no narrower neck and takes no lift.
 */

/**
 * An upright cylinder that stands on the ground and fits under every ceiling.
 * @typedef {object} Body
 * @property {number} cell The cell it stands in. After changing `position` yourself, set this to DIGDUN_NONE.
 * @property {number[]} position The middle of its base.
 * @property {number} radius Metres, from 0 to DIGDUN_MAX_BODY_PERCENT of a column.
 * @property {number} lift The digdun_side of `cell` with a lift that stopped the last move, or DIGDUN_NONE.
 * @property {number} gate The closed gate that stopped the last move, or DIGDUN_NONE.
 * @property {number} barrier The barrier that stopped the last move, or DIGDUN_NONE.
 * @property {Liquid[]} liquids Bits of digdun_liquid: the unsafe ground that it may enter.
 */

/**
 * Describes an option, for help texts and editors. Its texts are static.
 * @typedef {object} OptionInfo
 * @property {OptionType} type One of digdun_option_type.
 * @property {number} minimum The least value; for a keyword, its number in a config struct.
 * @property {number} maximum The greatest value; for rectangles, how many there may be.
 * @property {number} defaultValue As a config struct would hold it.
 * @property {number} step Legal values lie this far apart, from `minimum` on.
 * @property {string} name Such as "rooms.ratio_percent".
 * @property {string} keywords Separated by `|`, in the order of their values; else empty.
 * @property {string} help One line.
 * @property {number} methods Bit m is set if it bears on the digdun_method m.
 */

/**
 * The `prefab.*` options.
 * @typedef {object} PrefabConfig
 * @property {number} rooms Exactly this many room units.
 * @property {number} selectionPercent Chance that only passages are tried at a passage's door.
 * @property {number} roomDoorFactorPercent Scales that chance at a room's door.
 * @property {number} joinDistance Leftover doors this many columns apart may be joined.
 * @property {boolean} prune Switch. On takes out passages that lead to no room.
 * @property {number} maxUnits An attempt that lays more fails; 0 chooses a bound.
 */

/**
 * A unit as its designer draws it. Begin with digdun_init_unit().
 * @typedef {object} Unit
 * @property {Group} group One of digdun_group.
 * @property {number} weight How often it is chosen, relative to the others of its group.
 * @property {number} minUses It is laid at least this often.
 * @property {number} maxUses It is laid at most this often; 0 is no limit.
 * @property {Role} role One of digdun_role.
 * @property {number} height Steps from its base to its ceiling; 0 is just enough.
 * @property {boolean} turn Switch. On lets it be turned.
 * @property {boolean} mirror Switch. On lets it be mirrored.
 * @property {boolean} dress Switch. On admits landmarks and dressing.
 * @property {number} doorCount Filled in by digdun_get_unit(), and ignored otherwise.
 * @property {string} name UTF-8 without control characters or any of `[]=.;#`. Letter case counts.
 * @property {string} drawing Rows from north to south, each ended or separated by a newline: `#` wall, `.` floor, `1` to `9` higher floor, `+` door, `s` secret door, `~` water, `d` deep water, `l` lava, `=` bridge, `A` to `Z` floor with a marker, `_` not part of the unit. A `+` in the outer wall joins another unit, and one inside is a barrier. Empty lines before and after them are ignored.
 * @property {string} source Where it came from, such as a file and line, for messages. May be NULL.
 * @property {boolean} mend Switch, which acts when the unit is added. On walls in open edges, and opens walls and lays bridges to join the floor. digdun_get_unit() then gives the mended drawing.
 */

/**
 * A unit as it was laid: the drawing mirrored east to west if `mirrored`, then turned.
 * @typedef {object} Placement
 * @property {string} name The unit's. Lives as long as the dungeon.
 * @property {Group} group One of digdun_group.
 * @property {Rect} area The columns of the result, walls included.
 * @property {number} floor Its base, in steps.
 * @property {number} ceiling Steps.
 * @property {number} turn Degrees clockwise seen from above: 0, 90, 180 or 270.
 * @property {boolean} mirrored 1 or 0.
 * @property {number} room Its room, or DIGDUN_NONE for a passage or the excavators' hub.
 * @property {number} firstCell Its cells are consecutive: its floor, then any doors that join other units.
 * @property {number} cellCount How many cells it has.
 * @property {number} firstDoor Its doors are consecutive, in the drawing's reading order.
 * @property {number} doorCount How many doors it has, open or closed.
 */

/**
 * Where a placement can join another. A closed one is rock. For a door that opens and shuts, see digdun_barrier.
 * @typedef {object} Door
 * @property {number} placement Whose it is.
 * @property {number} x Its westmost column.
 * @property {number} z Its northmost row.
 * @property {number} floor Steps.
 * @property {number} width Columns along the wall.
 * @property {number} facing The digdun_side that leads out of the unit.
 * @property {number} partner The door it is joined to, or DIGDUN_NONE if it is closed. One that opens on a dug passage is its own partner.
 */

/**
 * The `regions.*` options.
 * @typedef {object} RegionsConfig
 * @property {number} count Exactly this many regions.
 * @property {number} minSize Cells along each side of a room.
 * @property {number} maxSize Cells along each side of a room.
 * @property {number} growPercent Chance of a child at each free place beside a region.
 * @property {number} maxOrdinalGap Neighbours, but for a parent, differ by less; 0 is no limit.
 * @property {number} loopPercent Chance of a door to each neighbour other than the parent.
 * @property {number} specialPercent Chance that a region that may be special is.
 * @property {number} specialFirst The first ordinal that may be special.
 * @property {number} specialLast The last; 0 is open-ended.
 * @property {number} specialMax The most special regions.
 * @property {number} specialSpacing Least ordinary ordinals between two special ones.
 * @property {number} specialPity After this many ordinary ones in a row, the next is special; 0 is off.
 * @property {boolean} pityOverrides Switch. On lets pity ignore the range and `special_max`.
 * @property {RegionsGoal} goal One of digdun_regions_goal.
 */

/**
 * A place on the lattice. Its index in the list is its ordinal, and the first holds the start.
 * @typedef {object} Region
 * @property {number} room Its room.
 * @property {number} column Lattice places east of the first region.
 * @property {number} row Lattice places south of the first region.
 * @property {number} parent The region it grew from, or DIGDUN_NONE.
 * @property {number[]} doors By digdun_side, the region that a door leads to, or DIGDUN_NONE.
 * @property {boolean} special 1 for a shop, a treasure room or the like, else 0.
 */

/**
 * Figures by which to compare dungeons.
 * @typedef {object} Stats
 * @property {number} cells All cells, those of loops included.
 * @property {number} rooms Rooms.
 * @property {number} loops Loops made.
 * @property {number} deadEnds Cells with one link.
 * @property {number} lifts Links crossed by ladder, rope or elevator.
 * @property {number} routeLength Links walked from the first start to its nearest goal.
 * @property {number} roomCells Cells in rooms.
 * @property {number} junctions Corridor cells with three or four links.
 * @property {number} slopes Links crossed by ramp or stairs.
 * @property {number} overpasses Cells with another cell somewhere below them.
 * @property {number} width Columns from the westmost cell to the eastmost, both included.
 * @property {number} depth The same from north to south.
 * @property {number} height Steps from the lowest floor to the highest, both included.
 * @property {number} floorPercent Safe cells, as a share of the plan with its walls. That is the bounds, where there are any.
 * @property {number} corridorPercent Share of the safe cells that lie in no 2 x 2 block of them.
 * @property {number} safeCells Cells that are neither deep water nor lava.
 * @property {number} narrowCells Those of them that lie in no such block.
 * @property {number} largeLoops Ways round 10 or more columns of rock or unsafe ground.
 * @property {number} routeRooms Rooms that the route passes, those of its ends included.
 * @property {number} emptyDeadEnds Dead ends with no start, goal, key or marker but a light.
 */

/**
 * How generation went.
 * @typedef {object} Report
 * @property {number} attempts Attempts used, from 1.
 * @property {number} shortfalls How many of the tallies made fewer than were wanted.
 * @property {number[]} maxDistance Each excavator's limit, as given or as chosen; 0 if unused.
 * @property {number} cellsAdded By widening and eroding, and for lakes.
 * @property {number} cellsRemoved By trimming.
 */

/**
 * One of the few counts that may fall short. Its texts live as long as the dungeon.
 * @typedef {object} Tally
 * @property {string} name What is counted, such as "loops".
 * @property {string} option What asked for it: "loops.count", or a rule, "marker.trap".
 * @property {number} wanted How many were asked for.
 * @property {number} made How many there are.
 */

/**
 * Each record by its name in C.
 * @typedef {object} Records
 * @property {Error} digdun_error
 * @property {Allocator} digdun_allocator
 * @property {Rect} digdun_rect
 * @property {DoorConfig} digdun_door_config
 * @property {Barrier} digdun_barrier
 * @property {Spot} digdun_spot
 * @property {Change} digdun_change
 * @property {Map} digdun_map
 * @property {CarveConfig} digdun_carve_config
 * @property {ChambersConfig} digdun_chambers_config
 * @property {WorldConfig} digdun_world_config
 * @property {BoundsConfig} digdun_bounds_config
 * @property {LevelingConfig} digdun_leveling_config
 * @property {DressingConfig} digdun_dressing_config
 * @property {MarkerRule} digdun_marker_rule
 * @property {Cell} digdun_cell
 * @property {Room} digdun_room
 * @property {Doorway} digdun_doorway
 * @property {Start} digdun_start
 * @property {Goal} digdun_goal
 * @property {Info} digdun_info
 * @property {DigConfig} digdun_dig_config
 * @property {HubConfig} digdun_hub_config
 * @property {ExcavatorConfig} digdun_excavator_config
 * @property {BranchConfig} digdun_branch_config
 * @property {RoomConfig} digdun_room_config
 * @property {LoopConfig} digdun_loop_config
 * @property {RouteConfig} digdun_route_config
 * @property {GateConfig} digdun_gate_config
 * @property {Gate} digdun_gate
 * @property {GraphConfig} digdun_graph_config
 * @property {Node} digdun_node
 * @property {PoolConfig} digdun_pool_config
 * @property {LandmarkConfig} digdun_landmark_config
 * @property {Landmark} digdun_landmark
 * @property {Marker} digdun_marker
 * @property {MazeConfig} digdun_maze_config
 * @property {MeshConfig} digdun_mesh_config
 * @property {Chunk} digdun_chunk
 * @property {Surface} digdun_surface
 * @property {Mesh} digdun_mesh
 * @property {Piece} digdun_piece
 * @property {Travel} digdun_travel
 * @property {Body} digdun_body
 * @property {OptionInfo} digdun_option_info
 * @property {PrefabConfig} digdun_prefab_config
 * @property {Unit} digdun_unit
 * @property {Placement} digdun_placement
 * @property {Door} digdun_door
 * @property {RegionsConfig} digdun_regions_config
 * @property {Region} digdun_region
 * @property {Stats} digdun_stats
 * @property {Report} digdun_report
 * @property {Tally} digdun_tally
 */

/**
 * Each config by the name in its functions.
 * @typedef {object} Configs
 * @property {DoorConfig} doors
 * @property {CarveConfig} carve
 * @property {ChambersConfig} chambers
 * @property {WorldConfig} world
 * @property {BoundsConfig} bounds
 * @property {LevelingConfig} leveling
 * @property {DressingConfig} dressing
 * @property {DigConfig} dig
 * @property {HubConfig} hub
 * @property {BranchConfig} branch
 * @property {RoomConfig} rooms
 * @property {LoopConfig} loops
 * @property {RouteConfig} route
 * @property {GateConfig} gates
 * @property {GraphConfig} graph
 * @property {PoolConfig} pools
 * @property {LandmarkConfig} landmarks
 * @property {MazeConfig} maze
 * @property {PrefabConfig} prefab
 * @property {RegionsConfig} regions
 */

/**
 * Each list by the name in its copy function.
 * @typedef {object} Lists
 * @property {Barrier} barriers
 * @property {Cell} cells
 * @property {Room} rooms
 * @property {Doorway} doorways
 * @property {Start} starts
 * @property {Goal} goals
 * @property {Gate} gates
 * @property {Landmark} landmarks
 * @property {Marker} markers
 * @property {Chunk} chunks
 * @property {Placement} placements
 * @property {Door} doors
 * @property {Region} regions
 * @property {Tally} tallies
 */

/** @type {Record<keyof Configs, keyof Records>} */
export const CONFIGS = {
    doors: "digdun_door_config",
    carve: "digdun_carve_config",
    chambers: "digdun_chambers_config",
    world: "digdun_world_config",
    bounds: "digdun_bounds_config",
    leveling: "digdun_leveling_config",
    dressing: "digdun_dressing_config",
    dig: "digdun_dig_config",
    hub: "digdun_hub_config",
    branch: "digdun_branch_config",
    rooms: "digdun_room_config",
    loops: "digdun_loop_config",
    route: "digdun_route_config",
    gates: "digdun_gate_config",
    graph: "digdun_graph_config",
    pools: "digdun_pool_config",
    landmarks: "digdun_landmark_config",
    maze: "digdun_maze_config",
    prefab: "digdun_prefab_config",
    regions: "digdun_regions_config",
};

/** @type {Record<keyof Lists, keyof Records>} */
export const LISTS = {
    barriers: "digdun_barrier",
    cells: "digdun_cell",
    rooms: "digdun_room",
    doorways: "digdun_doorway",
    starts: "digdun_start",
    goals: "digdun_goal",
    gates: "digdun_gate",
    landmarks: "digdun_landmark",
    markers: "digdun_marker",
    chunks: "digdun_chunk",
    placements: "digdun_placement",
    doors: "digdun_door",
    regions: "digdun_region",
    tallies: "digdun_tally",
};

/**
 * A field is its offset, its type, and how many an array holds.
 * @type {Record<string, {size: number, fields: Record<string, [number, string, number]>}>}
 */
export const LAYOUTS = {
    digdun_error: { size: 512, fields: {
        status: [0, "digdun_status_code", 0],
        subject: [4, "char", 92],
        message: [96, "char", 416],
    } },
    digdun_allocator: { size: 24, fields: {
        structSize: [0, "uint32_t", 0],
        padding: [4, "uint32_t", 0],
        allocate: [8, "pointer", 0],
        release: [12, "pointer", 0],
        user: [16, "pointer", 0],
        maxBytes: [20, "size_t", 0],
    } },
    digdun_rect: { size: 16, fields: {
        x: [0, "int32_t", 0],
        z: [4, "int32_t", 0],
        width: [8, "int32_t", 0],
        depth: [12, "int32_t", 0],
    } },
    digdun_door_config: { size: 12, fields: {
        structSize: [0, "uint32_t", 0],
        percent: [4, "int32_t", 0],
        secretPercent: [8, "int32_t", 0],
    } },
    digdun_barrier: { size: 16, fields: {
        from: [0, "int32_t", 0],
        to: [4, "int32_t", 0],
        side: [8, "int32_t", 0],
        kind: [12, "digdun_barrier_kind", 0],
    } },
    digdun_spot: { size: 12, fields: {
        x: [0, "int32_t", 0],
        z: [4, "int32_t", 0],
        floor: [8, "int32_t", 0],
    } },
    digdun_change: { size: 44, fields: {
        action: [0, "digdun_action", 0],
        at: [4, "digdun_spot", 0],
        side: [16, "int32_t", 0],
        value: [20, "int32_t", 0],
        key: [24, "digdun_spot", 0],
        padding: [36, "int32_t", 0],
        name: [40, "text", 0],
    } },
    digdun_map: { size: 32, fields: {
        structSize: [0, "uint32_t", 0],
        mend: [4, "switch", 0],
        rowsSize: [8, "uint32_t", 0],
        changeCount: [12, "int32_t", 0],
        changeSize: [16, "uint32_t", 0],
        padding: [20, "int32_t", 0],
        rows: [24, "text", 0],
        changes: [28, "pointer", 0],
    } },
    digdun_carve_config: { size: 16, fields: {
        structSize: [0, "uint32_t", 0],
        trimPercent: [4, "int32_t", 0],
        width: [8, "int32_t", 0],
        erodePercent: [12, "int32_t", 0],
    } },
    digdun_chambers_config: { size: 16, fields: {
        structSize: [0, "uint32_t", 0],
        rooms: [4, "int32_t", 0],
        passagePercent: [8, "int32_t", 0],
        maxRise: [12, "int32_t", 0],
    } },
    digdun_world_config: { size: 28, fields: {
        structSize: [0, "uint32_t", 0],
        method: [4, "digdun_method", 0],
        cellMm: [8, "int32_t", 0],
        stepMm: [12, "int32_t", 0],
        headroom: [16, "int32_t", 0],
        overpasses: [20, "switch", 0],
        attempts: [24, "int32_t", 0],
    } },
    digdun_bounds_config: { size: 16, fields: {
        structSize: [0, "uint32_t", 0],
        width: [4, "int32_t", 0],
        depth: [8, "int32_t", 0],
        height: [12, "int32_t", 0],
    } },
    digdun_leveling_config: { size: 24, fields: {
        structSize: [0, "uint32_t", 0],
        maxSlopeRise: [4, "int32_t", 0],
        slope: [8, "digdun_via", 0],
        lift: [12, "digdun_via", 0],
        terrace: [16, "switch", 0],
        straight: [20, "switch", 0],
    } },
    digdun_dressing_config: { size: 40, fields: {
        structSize: [0, "uint32_t", 0],
        enabled: [4, "switch", 0],
        theme: [8, "digdun_theme", 0],
        propsPercent: [12, "int32_t", 0],
        lightsPer100: [16, "int32_t", 0],
        monstersPer100: [20, "int32_t", 0],
        safeDistance: [24, "int32_t", 0],
        itemsPer100: [28, "int32_t", 0],
        treasures: [32, "int32_t", 0],
        quest: [36, "switch", 0],
    } },
    digdun_marker_rule: { size: 48, fields: {
        structSize: [0, "uint32_t", 0],
        count: [4, "int32_t", 0],
        per100: [8, "int32_t", 0],
        where: [12, "digdun_where", 0],
        minSpacing: [16, "int32_t", 0],
        fromPercent: [20, "int32_t", 0],
        toPercent: [24, "int32_t", 0],
        padding: [28, "int32_t", 0],
        name: [32, "text", 0],
        required: [36, "switch", 0],
        endPadding: [40, "int32_t", 0],
        rooms: [44, "text", 0],
    } },
    digdun_cell: { size: 88, fields: {
        x: [0, "int32_t", 0],
        z: [4, "int32_t", 0],
        floor: [8, "int32_t", 0],
        ceiling: [12, "int32_t", 0],
        kind: [16, "digdun_cell_kind", 0],
        zone: [20, "int32_t", 0],
        room: [24, "int32_t", 0],
        placement: [28, "int32_t", 0],
        loop: [32, "switch", 0],
        corners: [36, "int32_t", 4],
        links: [52, "int32_t", 4],
        via: [68, "int32_t", 4],
        ground: [84, "digdun_ground", 0],
    } },
    digdun_room: { size: 28, fields: {
        area: [0, "digdun_rect", 0],
        floor: [16, "int32_t", 0],
        firstCell: [20, "int32_t", 0],
        cellCount: [24, "int32_t", 0],
    } },
    digdun_doorway: { size: 12, fields: {
        room: [0, "int32_t", 0],
        cell: [4, "int32_t", 0],
        side: [8, "int32_t", 0],
    } },
    digdun_start: { size: 12, fields: {
        cell: [0, "int32_t", 0],
        team: [4, "int32_t", 0],
        facing: [8, "int32_t", 0],
    } },
    digdun_goal: { size: 8, fields: {
        cell: [0, "int32_t", 0],
        team: [4, "int32_t", 0],
    } },
    digdun_info: { size: 80, fields: {
        structSize: [0, "uint32_t", 0],
        method: [4, "digdun_method", 0],
        seed: [8, "uint64_t", 0],
        cellMm: [16, "int32_t", 0],
        stepMm: [20, "int32_t", 0],
        headroom: [24, "int32_t", 0],
        hub: [28, "int32_t", 0],
        area: [32, "digdun_rect", 0],
        lowestFloor: [48, "int32_t", 0],
        highestFloor: [52, "int32_t", 0],
        highestCeiling: [56, "int32_t", 0],
        theme: [60, "digdun_theme", 0],
        tileArea: [64, "digdun_rect", 0],
    } },
    digdun_dig_config: { size: 32, fields: {
        structSize: [0, "uint32_t", 0],
        cells: [4, "int32_t", 0],
        excavators: [8, "int32_t", 0],
        order: [12, "digdun_order", 0],
        straightness: [16, "int32_t", 0],
        maxRise: [20, "int32_t", 0],
        crossLinks: [24, "switch", 0],
        extraRock: [28, "int32_t", 0],
    } },
    digdun_hub_config: { size: 12, fields: {
        structSize: [0, "uint32_t", 0],
        size: [4, "int32_t", 0],
        extraHeight: [8, "int32_t", 0],
    } },
    digdun_excavator_config: { size: 44, fields: {
        structSize: [0, "uint32_t", 0],
        side: [4, "int32_t", 0],
        startRise: [8, "int32_t", 0],
        east: [12, "int32_t", 0],
        west: [16, "int32_t", 0],
        north: [20, "int32_t", 0],
        south: [24, "int32_t", 0],
        up: [28, "int32_t", 0],
        down: [32, "int32_t", 0],
        share: [36, "int32_t", 0],
        maxDistance: [40, "int32_t", 0],
    } },
    digdun_branch_config: { size: 24, fields: {
        structSize: [0, "uint32_t", 0],
        rule: [4, "digdun_branch_rule", 0],
        back: [8, "int32_t", 0],
        maxBack: [12, "int32_t", 0],
        maxRun: [16, "int32_t", 0],
        minBack: [20, "int32_t", 0],
    } },
    digdun_room_config: { size: 32, fields: {
        structSize: [0, "uint32_t", 0],
        ratioPercent: [4, "int32_t", 0],
        minSize: [8, "int32_t", 0],
        maxSize: [12, "int32_t", 0],
        extraHeight: [16, "int32_t", 0],
        minCount: [20, "int32_t", 0],
        shapes: [24, "digdun_room_shape", 0],
        drawnPercent: [28, "int32_t", 0],
    } },
    digdun_loop_config: { size: 32, fields: {
        structSize: [0, "uint32_t", 0],
        count: [4, "int32_t", 0],
        minCount: [8, "int32_t", 0],
        attempts: [12, "int32_t", 0],
        origins: [16, "digdun_loop_origins", 0],
        minLength: [20, "int32_t", 0],
        maxLength: [24, "int32_t", 0],
        minDetour: [28, "int32_t", 0],
    } },
    digdun_route_config: { size: 52, fields: {
        structSize: [0, "uint32_t", 0],
        teams: [4, "int32_t", 0],
        startZone: [8, "int32_t", 0],
        starts: [12, "int32_t", 0],
        goals: [16, "int32_t", 0],
        minDistance: [20, "int32_t", 0],
        deadEnds: [24, "switch", 0],
        minLength: [28, "int32_t", 0],
        ends: [32, "digdun_ends", 0],
        party: [36, "switch", 0],
        pinsStart: [40, "switch", 0],
        startX: [44, "int32_t", 0],
        startZ: [48, "int32_t", 0],
    } },
    digdun_gate_config: { size: 8, fields: {
        structSize: [0, "uint32_t", 0],
        count: [4, "int32_t", 0],
    } },
    digdun_gate: { size: 64, fields: {
        from: [0, "int32_t", 0],
        to: [4, "int32_t", 0],
        side: [8, "int32_t", 0],
        key: [12, "int32_t", 0],
        kind: [16, "digdun_gate_kind", 0],
        name: [20, "char", 44],
    } },
    digdun_graph_config: { size: 16, fields: {
        structSize: [0, "uint32_t", 0],
        maxRise: [4, "int32_t", 0],
        rooms: [8, "int32_t", 0],
        patterns: [12, "digdun_pattern", 0],
    } },
    digdun_node: { size: 44, fields: {
        structSize: [0, "uint32_t", 0],
        role: [4, "digdun_role", 0],
        minSize: [8, "int32_t", 0],
        maxSize: [12, "int32_t", 0],
        shapes: [16, "int32_t", 0],
        hasFloor: [20, "switch", 0],
        floor: [24, "int32_t", 0],
        padding: [28, "int32_t", 0],
        name: [32, "text", 0],
        key: [36, "text", 0],
        unit: [40, "text", 0],
    } },
    digdun_pool_config: { size: 24, fields: {
        structSize: [0, "uint32_t", 0],
        count: [4, "int32_t", 0],
        kinds: [8, "digdun_liquid", 0],
        minSize: [12, "int32_t", 0],
        maxSize: [16, "int32_t", 0],
        bridges: [20, "switch", 0],
    } },
    digdun_landmark_config: { size: 24, fields: {
        structSize: [0, "uint32_t", 0],
        hollows: [4, "int32_t", 0],
        chasms: [8, "int32_t", 0],
        hollowSize: [12, "int32_t", 0],
        chasmSize: [16, "int32_t", 0],
        chasmDepth: [20, "int32_t", 0],
    } },
    digdun_landmark: { size: 68, fields: {
        kind: [0, "digdun_landmark_kind", 0],
        anchor: [4, "int32_t", 0],
        area: [8, "digdun_rect", 0],
        floor: [24, "int32_t", 0],
        ceiling: [28, "int32_t", 0],
        rows: [32, "uint32_t", 9],
    } },
    digdun_marker: { size: 104, fields: {
        positionMm: [0, "int64_t", 3],
        kind: [24, "digdun_marker_kind", 0],
        cell: [28, "int32_t", 0],
        mount: [32, "digdun_mount", 0],
        facing: [36, "int32_t", 0],
        variant: [40, "uint32_t", 0],
        color: [44, "uint32_t", 0],
        rangeMm: [48, "int32_t", 0],
        radiusMm: [52, "int32_t", 0],
        padding: [56, "int32_t", 0],
        tag: [60, "char", 44],
    } },
    digdun_maze_config: { size: 24, fields: {
        structSize: [0, "uint32_t", 0],
        width: [4, "int32_t", 0],
        depth: [8, "int32_t", 0],
        walks: [12, "int32_t", 0],
        braidPercent: [16, "int32_t", 0],
        goal: [20, "digdun_maze_goal", 0],
    } },
    digdun_mesh_config: { size: 20, fields: {
        structSize: [0, "uint32_t", 0],
        chunkColumns: [4, "int32_t", 0],
        chunkSteps: [8, "int32_t", 0],
        local: [12, "switch", 0],
        trimPieces: [16, "switch", 0],
    } },
    digdun_chunk: { size: 72, fields: {
        origin: [0, "double", 3],
        lowest: [24, "double", 3],
        highest: [48, "double", 3],
    } },
    digdun_surface: { size: 20, fields: {
        material: [0, "digdun_material", 0],
        firstIndex: [4, "int32_t", 0],
        indexCount: [8, "int32_t", 0],
        firstVertex: [12, "int32_t", 0],
        vertexCount: [16, "int32_t", 0],
    } },
    digdun_mesh: { size: 36, fields: {
        structSize: [0, "uint32_t", 0],
        vertexCount: [4, "int32_t", 0],
        indexCount: [8, "int32_t", 0],
        surfaceCount: [12, "int32_t", 0],
        positions: [16, "pointer", 0],
        normals: [20, "pointer", 0],
        uvs: [24, "pointer", 0],
        indices: [28, "pointer", 0],
        surfaces: [32, "pointer", 0],
    } },
    digdun_piece: { size: 48, fields: {
        position: [0, "double", 3],
        height: [24, "double", 0],
        kind: [32, "digdun_piece_kind", 0],
        facing: [36, "int32_t", 0],
        material: [40, "digdun_material", 0],
        cell: [44, "int32_t", 0],
    } },
    digdun_travel: { size: 28, fields: {
        structSize: [0, "uint32_t", 0],
        openGates: [4, "uint32_t", 0],
        liftCost: [8, "int32_t", 0],
        avoidProps: [12, "switch", 0],
        cannotOpenDoors: [16, "switch", 0],
        liquids: [20, "digdun_liquid", 0],
        width: [24, "int32_t", 0],
    } },
    digdun_body: { size: 56, fields: {
        structSize: [0, "uint32_t", 0],
        cell: [4, "int32_t", 0],
        position: [8, "double", 3],
        radius: [32, "double", 0],
        lift: [40, "int32_t", 0],
        gate: [44, "int32_t", 0],
        barrier: [48, "int32_t", 0],
        liquids: [52, "digdun_liquid", 0],
    } },
    digdun_option_info: { size: 44, fields: {
        structSize: [0, "uint32_t", 0],
        type: [4, "digdun_option_type", 0],
        minimum: [8, "int32_t", 0],
        maximum: [12, "int32_t", 0],
        defaultValue: [16, "int32_t", 0],
        step: [20, "int32_t", 0],
        name: [24, "text", 0],
        keywords: [28, "text", 0],
        help: [32, "text", 0],
        methods: [36, "uint32_t", 0],
        padding: [40, "uint32_t", 0],
    } },
    digdun_prefab_config: { size: 28, fields: {
        structSize: [0, "uint32_t", 0],
        rooms: [4, "int32_t", 0],
        selectionPercent: [8, "int32_t", 0],
        roomDoorFactorPercent: [12, "int32_t", 0],
        joinDistance: [16, "int32_t", 0],
        prune: [20, "switch", 0],
        maxUnits: [24, "int32_t", 0],
    } },
    digdun_unit: { size: 68, fields: {
        structSize: [0, "uint32_t", 0],
        group: [4, "digdun_group", 0],
        weight: [8, "int32_t", 0],
        minUses: [12, "int32_t", 0],
        maxUses: [16, "int32_t", 0],
        role: [20, "digdun_role", 0],
        height: [24, "int32_t", 0],
        turn: [28, "switch", 0],
        mirror: [32, "switch", 0],
        dress: [36, "switch", 0],
        doorCount: [40, "int32_t", 0],
        padding: [44, "int32_t", 0],
        name: [48, "text", 0],
        drawing: [52, "text", 0],
        source: [56, "text", 0],
        mend: [60, "switch", 0],
        endPadding: [64, "int32_t", 0],
    } },
    digdun_placement: { size: 60, fields: {
        name: [0, "text", 0],
        group: [4, "digdun_group", 0],
        area: [8, "digdun_rect", 0],
        floor: [24, "int32_t", 0],
        ceiling: [28, "int32_t", 0],
        turn: [32, "int32_t", 0],
        mirrored: [36, "switch", 0],
        room: [40, "int32_t", 0],
        firstCell: [44, "int32_t", 0],
        cellCount: [48, "int32_t", 0],
        firstDoor: [52, "int32_t", 0],
        doorCount: [56, "int32_t", 0],
    } },
    digdun_door: { size: 28, fields: {
        placement: [0, "int32_t", 0],
        x: [4, "int32_t", 0],
        z: [8, "int32_t", 0],
        floor: [12, "int32_t", 0],
        width: [16, "int32_t", 0],
        facing: [20, "int32_t", 0],
        partner: [24, "int32_t", 0],
    } },
    digdun_regions_config: { size: 60, fields: {
        structSize: [0, "uint32_t", 0],
        count: [4, "int32_t", 0],
        minSize: [8, "int32_t", 0],
        maxSize: [12, "int32_t", 0],
        growPercent: [16, "int32_t", 0],
        maxOrdinalGap: [20, "int32_t", 0],
        loopPercent: [24, "int32_t", 0],
        specialPercent: [28, "int32_t", 0],
        specialFirst: [32, "int32_t", 0],
        specialLast: [36, "int32_t", 0],
        specialMax: [40, "int32_t", 0],
        specialSpacing: [44, "int32_t", 0],
        specialPity: [48, "int32_t", 0],
        pityOverrides: [52, "switch", 0],
        goal: [56, "digdun_regions_goal", 0],
    } },
    digdun_region: { size: 36, fields: {
        room: [0, "int32_t", 0],
        column: [4, "int32_t", 0],
        row: [8, "int32_t", 0],
        parent: [12, "int32_t", 0],
        doors: [16, "int32_t", 4],
        special: [32, "switch", 0],
    } },
    digdun_stats: { size: 84, fields: {
        structSize: [0, "uint32_t", 0],
        cells: [4, "int32_t", 0],
        rooms: [8, "int32_t", 0],
        loops: [12, "int32_t", 0],
        deadEnds: [16, "int32_t", 0],
        lifts: [20, "int32_t", 0],
        routeLength: [24, "int32_t", 0],
        roomCells: [28, "int32_t", 0],
        junctions: [32, "int32_t", 0],
        slopes: [36, "int32_t", 0],
        overpasses: [40, "int32_t", 0],
        width: [44, "int32_t", 0],
        depth: [48, "int32_t", 0],
        height: [52, "int32_t", 0],
        floorPercent: [56, "int32_t", 0],
        corridorPercent: [60, "int32_t", 0],
        safeCells: [64, "int32_t", 0],
        narrowCells: [68, "int32_t", 0],
        largeLoops: [72, "int32_t", 0],
        routeRooms: [76, "int32_t", 0],
        emptyDeadEnds: [80, "int32_t", 0],
    } },
    digdun_report: { size: 36, fields: {
        structSize: [0, "uint32_t", 0],
        attempts: [4, "int32_t", 0],
        shortfalls: [8, "int32_t", 0],
        maxDistance: [12, "int32_t", 4],
        cellsAdded: [28, "int32_t", 0],
        cellsRemoved: [32, "int32_t", 0],
    } },
    digdun_tally: { size: 16, fields: {
        name: [0, "text", 0],
        option: [4, "text", 0],
        wanted: [8, "int32_t", 0],
        made: [12, "int32_t", 0],
    } },
};

/**
 * What digdun.wasm exports. A pointer is a number.
 * @typedef {object} Functions
 * @property {() => number} digdun_version The version of the library that is running, such as "1.0.0". The text is static.
 * @property {(generator: number, config: number) => number} digdun_get_doors Reads the door settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_doors Changes the door settings.
 * @property {(dungeon: number) => number} digdun_barrier_count How many barriers there are.
 * @property {(dungeon: number, first: number, count: number, records: number, recordSize: number) => number} digdun_copy_barriers Copies barriers.
 * @property {(generator: number, map: number, seed: bigint, dungeon: number, error: number) => number} digdun_import Makes a dungeon of a map, with the method DIGDUN_METHOD_DRAWN.
 * @property {(dungeon: number, changes: number, count: number, changeSize: number, edited: number, newCells: number, error: number) => number} digdun_edit Makes a changed copy of a dungeon. The changes are made in order, all or none.
 * @property {(generator: number, config: number) => number} digdun_get_carve Reads the carving settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_carve Changes the carving settings.
 * @property {(generator: number, config: number) => number} digdun_get_chambers Reads the chambers settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_chambers Changes the chambers settings.
 * @property {(generator: number, config: number) => number} digdun_get_world Reads the world settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_world Changes the world settings.
 * @property {(generator: number, config: number) => number} digdun_get_bounds Reads the bounds.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_bounds Changes the bounds.
 * @property {(generator: number, config: number) => number} digdun_get_leveling Reads the leveling settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_leveling Changes the leveling settings.
 * @property {(generator: number, area: number, error: number) => number} digdun_add_keep_out Adds an area to `dungeon.keep_out`: columns left solid at every height. Setting that option to "none" removes them all. Fails with DIGDUN_ERROR_OPTION or DIGDUN_ERROR_MEMORY.
 * @property {(generator: number, config: number) => number} digdun_get_dressing Reads the dressing settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_dressing Changes the dressing settings.
 * @property {(rule: number) => number} digdun_init_marker_rule Gives a rule, whose `struct_size` is set, the defaults: no markers, anywhere.
 * @property {(generator: number, rule: number, error: number) => number} digdun_add_marker_rule Copies a rule into the generator, in place of any with the same name. Rules run in order of name. Fails with DIGDUN_ERROR_OPTION or DIGDUN_ERROR_MEMORY.
 * @property {(generator: number) => void} digdun_remove_marker_rules Removes every rule that was added.
 * @property {(generator: number) => number} digdun_marker_rule_count How many rules have been added.
 * @property {(generator: number, index: number, rule: number) => number} digdun_get_marker_rule Describes rule number `index`, in order of name. Its texts last until the rules next change.
 * @property {(dungeon: number) => void} digdun_dungeon_destroy Frees a dungeon, once no thread is reading it. Accepts NULL.
 * @property {(dungeon: number, info: number) => number} digdun_get_info Fills `info`. Fails with DIGDUN_ERROR_ARGUMENT for NULL or a bad `struct_size`.
 * @property {(dungeon: number) => number} digdun_cell_count How many cells there are. They are numbered in the order they were dug.
 * @property {(dungeon: number, first: number, count: number, records: number, recordSize: number) => number} digdun_copy_cells Copies cells.
 * @property {(dungeon: number) => number} digdun_room_count How many rooms there are.
 * @property {(dungeon: number, first: number, count: number, records: number, recordSize: number) => number} digdun_copy_rooms Copies rooms.
 * @property {(dungeon: number, room: number) => number} digdun_room_name The name that a graph or the builder gave a room, which lasts as long as the dungeon. It is "" if the room has none or does not exist.
 * @property {(dungeon: number) => number} digdun_doorway_count How many doorways there are.
 * @property {(dungeon: number, first: number, count: number, records: number, recordSize: number) => number} digdun_copy_doorways Copies doorways.
 * @property {(dungeon: number) => number} digdun_start_count How many starts there are: at least one.
 * @property {(dungeon: number, first: number, count: number, records: number, recordSize: number) => number} digdun_copy_starts Copies starts.
 * @property {(dungeon: number) => number} digdun_goal_count How many goals there are: at least one.
 * @property {(dungeon: number, first: number, count: number, records: number, recordSize: number) => number} digdun_copy_goals Copies goals.
 * @property {(dungeon: number) => number} digdun_route_count How many cells the route has, both ends included. The route is a shortest way from the first start to the nearest goal of its team, on safe ground and through no secret door. It passes a shortcut only from the side that opens it.
 * @property {(dungeon: number, first: number, count: number, cells: number) => number} digdun_copy_route Copies the indices of the route's cells, in walking order.
 * @property {(dungeon: number, x: number, z: number, cells: number, capacity: number) => number} digdun_column_cells Lists the cells of one column.
 * @property {(generator: number, config: number) => number} digdun_get_dig Reads the digging settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_dig Changes the digging settings.
 * @property {(generator: number, config: number) => number} digdun_get_hub Reads the hub's settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_hub Changes the hub's settings.
 * @property {(generator: number, index: number, config: number) => number} digdun_get_excavator Reads the settings of excavator number `index`, 0 to 3.
 * @property {(generator: number, index: number, config: number, error: number) => number} digdun_set_excavator Changes the settings of excavator number `index`, 0 to 3.
 * @property {(generator: number, config: number) => number} digdun_get_branch Reads the branch-back settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_branch Changes the branch-back settings.
 * @property {(generator: number, config: number) => number} digdun_get_rooms Reads the room settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_rooms Changes the room settings.
 * @property {(generator: number, config: number) => number} digdun_get_loops Reads the loop settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_loops Changes the loop settings.
 * @property {(generator: number, config: number) => number} digdun_get_route Reads the route settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_route Changes the route settings.
 * @property {(generator: number, config: number) => number} digdun_get_gates Reads the gate settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_gates Changes the gate settings.
 * @property {(dungeon: number) => number} digdun_gate_count How many gates there are.
 * @property {(dungeon: number, first: number, count: number, records: number, recordSize: number) => number} digdun_copy_gates Copies gates.
 * @property {(allocator: number) => number} digdun_generator_create Makes a generator with the default settings.
 * @property {(generator: number) => number} digdun_generator_clone Makes a generator with the allocator and settings of another, such as one for each thread. The progress callback is not copied. Returns NULL if memory ran out.
 * @property {(generator: number) => void} digdun_generator_destroy Frees a generator and its scratch memory. Its dungeons stay valid. Accepts NULL.
 * @property {(generator: number, callback: number, user: number) => void} digdun_set_progress Sets the progress callback, or removes it with NULL. It never changes the result.
 * @property {(generator: number, seed: bigint, dungeon: number, error: number) => number} digdun_generate Makes the dungeon that belongs to the generator's settings and this seed: the same one on every platform, whatever the generator made before.
 * @property {(generator: number, config: number) => number} digdun_get_graph Reads the graph settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_graph Changes the graph settings.
 * @property {(generator: number, from: number, kind: number, to: number, keys: number, error: number) => number} digdun_add_way Joins two rooms, by adding to `graph.ways`. Setting that option to "none" removes all ways. Fails with DIGDUN_ERROR_OPTION or DIGDUN_ERROR_MEMORY.
 * @property {(generator: number, node: number, error: number) => number} digdun_add_node Copies a node into the generator, in place of any with the same name. Only a room that something is asked of needs one. Fails with DIGDUN_ERROR_OPTION or DIGDUN_ERROR_MEMORY.
 * @property {(generator: number) => void} digdun_remove_nodes Removes every node that was added.
 * @property {(generator: number) => number} digdun_node_count How many nodes have been added.
 * @property {(generator: number, index: number, node: number) => number} digdun_get_node Describes node number `index`, in order of name. Its texts are never NULL, and last until the nodes next change.
 * @property {(generator: number, config: number) => number} digdun_get_pools Reads the pool settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_pools Changes the pool settings.
 * @property {(generator: number, config: number) => number} digdun_get_landmarks Reads the landmark settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_landmarks Changes the landmark settings.
 * @property {(dungeon: number) => number} digdun_landmark_count How many landmarks there are.
 * @property {(dungeon: number, first: number, count: number, records: number, recordSize: number) => number} digdun_copy_landmarks Copies landmarks.
 * @property {(dungeon: number) => number} digdun_marker_count How many markers there are.
 * @property {(dungeon: number, first: number, count: number, records: number, recordSize: number) => number} digdun_copy_markers Copies markers.
 * @property {(generator: number, config: number) => number} digdun_get_maze Reads the maze settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_maze Changes the maze settings.
 * @property {(dungeon: number, config: number, mesher: number, error: number) => number} digdun_mesher_create Makes a mesher, in time and memory that follow the number of cells.
 * @property {(mesher: number) => void} digdun_mesher_destroy Frees a mesher and its mesh, also after its dungeon, as a garbage collector may. Accepts NULL.
 * @property {(mesher: number) => number} digdun_chunk_count How many chunks there are.
 * @property {(mesher: number, first: number, count: number, records: number, recordSize: number) => number} digdun_copy_chunks Copies chunks, as dungeon.h describes.
 * @property {(mesher: number, cell: number) => number} digdun_chunk_of_cell The chunk that holds a cell, or DIGDUN_NONE if there is no such cell.
 * @property {(mesher: number, x: number, z: number, step: number) => number} digdun_chunk_at The chunk whose box holds a column at a step, or DIGDUN_NONE if nothing has its floor in that box. A landmark is in the chunks of its columns at its `floor`, but for columns that it shares with a cell, which go with the cell.
 * @property {(before: number, after: number, kept: number) => number} digdun_match_chunks Finds the chunks that an edit left alone, so that only the others need be built again.
 * @property {(mesher: number, kind: number, chunk: number, mesh: number, error: number) => number} digdun_build_mesh Builds a mesh in place of the last one. If memory runs out, that is lost too and `mesh` is empty.
 * @property {(mesher: number, barrier: number, mesh: number, origin: number, error: number) => number} digdun_build_leaf Builds the leaf of a barrier, shut, in place of the last mesh. Leaves move, so no chunk has them.
 * @property {(mesher: number, chunk: number, records: number, capacity: number, recordSize: number) => number} digdun_list_pieces Lists the pieces of a chunk. Allocates nothing, and leaves the mesh alone.
 * @property {(material: number) => number} digdun_material_name The static name of a digdun_material, such as "room_floor", or NULL if there is none.
 * @property {(dungeon: number, navigator: number, error: number) => number} digdun_navigator_create Makes a navigator, in time and memory that follow the number of cells.
 * @property {(navigator: number) => void} digdun_navigator_destroy Frees a navigator, also after its dungeon, as a garbage collector may. Accepts NULL.
 * @property {(navigator: number, barrier: number, isOpen: number, error: number) => number} digdun_open_barrier Opens a door or a secret door for this navigator, or shuts it if `is_open` is 0. All begin shut. Compute the field afresh afterwards. Fails with DIGDUN_ERROR_ARGUMENT for any other barrier.
 * @property {(navigator: number, barrier: number) => number} digdun_barrier_is_open 1 if that barrier has been opened, and otherwise 0.
 * @property {(navigator: number, from: number, to: number, travel: number, cells: number, capacity: number, count: number, error: number) => number} digdun_find_path Lists the cells of a cheapest path in walking order, both ends included. `count` is 0 if there is no way, which is not an error. Branches that lead elsewhere are not searched.
 * @property {(navigator: number, from: number, to: number, cells: number, capacity: number, count: number, error: number) => number} digdun_find_chokepoints Lists in walking order the cells that every way between two cells passes, without those two. Gates count as open, and lifts as usable.
 * @property {(navigator: number, sources: number, sourceCount: number, range: number, travel: number, error: number) => number} digdun_compute_field Replaces the navigator's distance field, which no other call changes.
 * @property {(navigator: number, cell: number) => number} digdun_field_distance The cost from a cell to the nearest source, or DIGDUN_NONE outside the field.
 * @property {(navigator: number, cell: number) => number} digdun_field_next The next cell on a cheapest way to a source; DIGDUN_NONE on a source or outside the field.
 * @property {(navigator: number) => number} digdun_field_count How many cells the field holds.
 * @property {(navigator: number, first: number, count: number, cells: number, distances: number) => number} digdun_copy_field Copies the field's cells, nearest first, as dungeon.h describes, and their distances unless that is NULL.
 * @property {(dungeon: number, x: number, y: number, z: number) => number} digdun_cell_at The cell that holds a position, or DIGDUN_NONE. A cell reaches from its ceiling to half a step below its floor, so feet that have sunk a little still count.
 * @property {(dungeon: number, cell: number, x: number, z: number, height: number) => number} digdun_ground_height Gives the height of a cell's ground at the point of its column that is nearest to `x`, `z`. Stairs count as a ramp. Fails with DIGDUN_ERROR_ARGUMENT for NULL, a bad cell or NaN.
 * @property {(dungeon: number, cell: number, position: number) => number} digdun_cell_middle Gives the three coordinates of the ground in the middle of a cell. Fails with DIGDUN_ERROR_ARGUMENT for NULL or a bad cell.
 * @property {(navigator: number, body: number, east: number, south: number, openGates: number, error: number) => number} digdun_move_body Moves a body over the ground. It slides along walls, the edges of chasms and unsafe ground, closed gates, barriers and both ends of lifts, and round solid props, at any speed. One that overlaps any of them is first pushed clear.
 * @property {(navigator: number, body: number, side: number, openGates: number, error: number) => number} digdun_take_lift Takes a body up or down the lift on a digdun_side of its cell, and stands it just beyond the edge, at once: the game shows the climb. Fails as digdun_move_body() does, or if there is none.
 * @property {(generator: number, name: number, value: number, error: number) => number} digdun_set_option Sets one option from text. Surrounding blanks do not matter, nor does letter case, except in the names of units, sockets, marker rules, rooms and keys. Fails with DIGDUN_ERROR_OPTION, saying the nearest name or what the option takes.
 * @property {(generator: number, name: number, buffer: number, size: number) => number} digdun_get_option Writes an option's value as the text that digdun_set_option() takes.
 * @property {(dungeon: number, name: number, buffer: number, size: number) => number} digdun_get_dungeon_option As digdun_get_option(), for the settings that a dungeon was made with.
 * @property {() => number} digdun_option_count How many options there are. Those of one section are numbered consecutively.
 * @property {(index: number, info: number) => number} digdun_get_option_info Describes option number `index`. Numbers may change between versions; names never do.
 * @property {(generator: number, warnings: number, capacity: number) => number} digdun_list_warnings Lists settings that will have no effect: an option that is not at its default and that the method does not use, a marker rule that can place nothing, or a unit that can never be laid. None of these keeps a dungeon from being made.
 * @property {(generator: number) => void} digdun_reset_settings Returns every setting to its default.
 * @property {(generator: number, source: number, error: number) => number} digdun_copy_settings Gives `generator` all the settings of `source`. Can fail with DIGDUN_ERROR_MEMORY.
 * @property {(generator: number, name: number, error: number) => number} digdun_apply_preset Sets the few options of a preset and leaves the others as they are, so presets combine. To go from one preset to another, call digdun_reset_settings() first.
 * @property {() => number} digdun_preset_count How many presets there are.
 * @property {(index: number) => number} digdun_preset_name The static name of preset number `index`, or NULL if there is none.
 * @property {(index: number) => number} digdun_preset_help One static line about preset number `index`, or NULL if there is none.
 * @property {(generator: number, config: number) => number} digdun_get_prefab Reads the prefab settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_prefab Changes the prefab settings.
 * @property {(unit: number) => number} digdun_init_unit Gives a unit, whose `struct_size` is set, the defaults: a room of weight 1 that may turn.
 * @property {(generator: number, unit: number, error: number) => number} digdun_add_unit Copies a unit into the generator, in place of any with the same name. The order of adding makes no difference. A generator with no units uses a built-in set.
 * @property {(generator: number) => void} digdun_remove_units Removes every unit that was added.
 * @property {(generator: number) => number} digdun_unit_count How many units have been added.
 * @property {(generator: number, index: number, unit: number) => number} digdun_get_unit Describes added unit number `index`, in order of name. Its texts last until the generator's units next change.
 * @property {() => number} digdun_builtin_unit_count How many units the built-in set has.
 * @property {(index: number, unit: number) => number} digdun_get_builtin_unit Describes a built-in unit, to make art for or to add beside your own. Its texts are static.
 * @property {(dungeon: number) => number} digdun_placement_count How many units were laid: none with any other method.
 * @property {(dungeon: number, first: number, count: number, records: number, recordSize: number) => number} digdun_copy_placements Copies placements.
 * @property {(dungeon: number) => number} digdun_door_count How many doors the placements have.
 * @property {(dungeon: number, first: number, count: number, records: number, recordSize: number) => number} digdun_copy_doors Copies doors.
 * @property {(generator: number, config: number) => number} digdun_get_regions Reads the regions settings.
 * @property {(generator: number, config: number, error: number) => number} digdun_set_regions Changes the regions settings.
 * @property {(dungeon: number) => number} digdun_region_count How many regions there are: none with any other method.
 * @property {(dungeon: number, first: number, count: number, records: number, recordSize: number) => number} digdun_copy_regions Copies regions.
 * @property {(dungeon: number, stats: number) => number} digdun_get_stats Counts the stats, in a few passes over the cells. Fails with DIGDUN_ERROR_ARGUMENT for NULL or a bad `struct_size`.
 * @property {(dungeon: number, report: number) => number} digdun_get_report Fills `report`. Fails with DIGDUN_ERROR_ARGUMENT for NULL or a bad `struct_size`.
 * @property {(dungeon: number) => number} digdun_tally_count How many tallies the report has.
 * @property {(dungeon: number, first: number, count: number, records: number, recordSize: number) => number} digdun_copy_tallies Copies tallies, as dungeon.h describes for every list.
 * @property {(dungeon: number) => bigint} digdun_hash A hash of all the content, and not of the seed or options, so not of the scale in metres. Equal on every platform, so peers can compare it. It is no defence against cheating. Takes one pass over the cells; 0 for NULL.
 * @property {(dungeon: number) => bigint} digdun_layout_hash As digdun_hash(), for only the cells, links, starts and goals.
 * @property {(dungeon: number, error: number) => number} digdun_verify Checks a dungeon's structure, and all that its settings promised, from the finished dungeon alone and with none of the generator's logic. Takes scratch memory from the dungeon's allocator.
 * @property {(bytes: number, size: number) => number} digdun_saved_size How long a save says it is, for reading one from a stream or from within a game's own file. Returns 0 unless `bytes` begins with the whole header of saved settings or of a saved dungeon. Any other result is more than DIGDUN_SAVE_HEADER_SIZE. It is only a claim, of up to 4 GB, so set a limit before allocating that much.
 * @property {(generator: number, buffer: number, capacity: number) => number} digdun_save_settings Saves every option, keep-out area, unit, marker rule and node, but not a unit's `source`.
 * @property {(generator: number, bytes: number, size: number, error: number) => number} digdun_load_settings Replaces all of a generator's settings by those that digdun_save_settings() wrote.
 * @property {(generator: number) => bigint} digdun_settings_hash A hash of what digdun_save_settings() saves, equal for the same values on every platform and in later versions. Peers that agree on it need send only seeds. It is no defence against cheating. 0 for NULL.
 * @property {(dungeon: number, buffer: number, capacity: number) => number} digdun_save_dungeon Saves a dungeon's content with its seed, settings and report. Allocates nothing, and may be called from many threads.
 * @property {(bytes: number, size: number, allocator: number, dungeon: number, error: number) => number} digdun_load_dungeon Makes the dungeon that digdun_save_dungeon() wrote, in time and memory that follow `size`. It generates nothing, so the dungeon's method need not be in this build. What loads has a sound structure, so it is safe for every query, mesh and export; anything else fails with DIGDUN_ERROR_RULE or DIGDUN_ERROR_FORMAT. digdun_verify() also tells whether it is what its settings asked for.
 * @property {(generator: number, dungeon: number, error: number) => number} digdun_copy_dungeon_settings Gives `generator` all the settings that a dungeon was made with, such as for the next floor of a loaded game. Can fail with DIGDUN_ERROR_MEMORY.
 * @property {(text: number) => bigint} digdun_seed_from_text The seed for a text, such as the date of a daily challenge. Every byte counts, letter case included; NULL is the empty text.
 * @property {(seed: bigint, number: bigint) => bigint} digdun_seed_derive An unrelated seed for each `number`, such as one for each floor of a run.
 * @property {(navigator: number, from: number, to: number, openGates: number) => number} digdun_line_of_sight Whether the straight line between two positions stays in the air. It may touch a surface, and may graze a corner that is open on one side. The cost follows the length that is clear.
 * @property {(navigator: number, cell: number, radius: number, eyeHeight: number, openGates: number, cells: number, capacity: number, count: number, error: number) => number} digdun_field_of_view Lists the cells in view of one, that one first, as navigation.h describes. A cell is in view if there is a line of sight between the points `eye_height` above the middles of the two cells' ground, so whoever sees is also seen. The cost follows what is in view.
 * @property {(dungeon: number, area: number, maxFloor: number, tiles: number, cells: number, error: number) => number} digdun_copy_tiles Fills row-major arrays of `area->width * area->depth` entries, north row first. Allocates nothing, and may be called from many threads.
 */

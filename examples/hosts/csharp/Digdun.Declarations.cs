// Generated from the public headers by examples/hosts/generate/run. Do not edit.

using System;
using System.Runtime.InteropServices;

namespace Digdun
{
    public static class DigdunConstants
    {
        public const int AllChunks = -2;
        public const uint AllGates = 4294967295;
        public const int AnyFloor = -2147483648;
        public const int MaterialCount = 22;
        public const int MaxBodyPercent = 45;
        public const int MaxCells = 2000000;
        public const int MaxChunkSize = 1000000;
        public const int MaxExcavators = 4;
        public const int MaxGates = 32;
        public const int MaxGraphRooms = 256;
        public const int MaxGraphWays = 768;
        public const int MaxKeepOuts = 256;
        public const int MaxLandmarkSize = 9;
        public const int MaxLiftCost = 1000;
        public const int MaxMapArea = 50000000;
        public const int MaxMarkerRules = 256;
        public const int MaxMove = 256;
        public const int MaxName = 40;
        public const int MaxTravelWidth = 4;
        public const int MaxUnits = 1024;
        public const int MaxUnitSize = 128;
        public const int MaxViewRadius = 255;
        public const int None = -1;
        public const int NoLifts = -1;
        public const int SaveHeaderSize = 16;
        public const int Top = 2147483647;
        public const int VersionMajor = 1;
        public const int VersionMinor = 1;
        public const int VersionPatch = 0;
    }

    /// <summary>Values of digdun_status.</summary>
    public enum Status
    {
        Ok = 0,
        Argument = 1,
        Option = 2,
        Impossible = 3,
        Attempts = 4,
        Memory = 5,
        Cancelled = 6,
        Unsupported = 7,
        Rule = 8,
        Format = 9,
        Io = 10,
    }

    /// <summary>The sides of a cell, clockwise seen from above. `side ^ 2` is the opposite side.</summary>
    public enum Compass
    {
        North = 0,
        East = 1,
        South = 2,
        West = 3,
    }

    /// <summary>What a barrier does. A navigator holds which doors and secrets are open.</summary>
    public enum BarrierKind
    {
        Door = 0,
        Secret = 1,
        OneWay = 2,
    }

    /// <summary>What a change does. Each `DIGDUN_SET_` action takes its thing away if `value` is DIGDUN_NONE.</summary>
    public enum ChangeAction
    {
        Dig = 0,
        Fill = 1,
        SetGround = 2,
        SetBarrier = 3,
        SetGate = 4,
        SetMarker = 5,
        SetStart = 6,
        SetGoal = 7,
        NameRoom = 8,
    }

    /// <summary>Ways to lay out a dungeon.</summary>
    public enum Method
    {
        Excavator = 0,
        Maze = 1,
        Prefab = 2,
        Regions = 3,
        Drawn = 4,
        Chambers = 5,
        Graph = 6,
    }

    /// <summary>How a link is crossed.</summary>
    public enum Via
    {
        None = 0,
        Flat = 1,
        Ramp = 2,
        Stairs = 3,
        Ladder = 4,
        Rope = 5,
        Elevator = 6,
    }

    /// <summary>Decides props and the colour of light.</summary>
    public enum DungeonTheme
    {
        Cave = 0,
        Building = 1,
        Street = 2,
    }

    /// <summary>Bits for the kinds of cell that a rule may use.</summary>
    [Flags] public enum MarkerPlace
    {
        DeadEnd = 1,
        Corner = 2,
        Junction = 4,
        Corridor = 8,
        Room = 16,
        Hub = 32,
        Special = 64,
        Chokepoint = 128,
        Route = 256,
        SideRoom = 512,
    }

    /// <summary>What a cell is part of.</summary>
    public enum CellKind
    {
        Corridor = 0,
        Room = 1,
        Hub = 2,
        Door = 3,
    }

    /// <summary>The order in which excavators dig.</summary>
    public enum DigOrder
    {
        Together = 0,
        InTurn = 1,
    }

    /// <summary>Where an excavator retreats to, along the way it came.</summary>
    public enum BranchRule
    {
        Random = 0,
        Fixed = 1,
        Corner = 2,
        Straight = 3,
    }

    /// <summary>The cells from which loops set out.</summary>
    public enum LoopOrigins
    {
        Any = 0,
        DeadEnds = 1,
        Corners = 2,
        Straights = 3,
    }

    /// <summary>Where starts and goals may be.</summary>
    public enum RouteEnds
    {
        Anywhere = 0,
        Rooms = 1,
    }

    /// <summary>The outlines of rooms, one bit each. A shape is used only if `rooms.max_size` is enough for it.</summary>
    [Flags] public enum RoomShape
    {
        Box = 1,
        Round = 2,
        Cross = 4,
        Ring = 8,
        Cave = 16,
    }

    /// <summary>What opens a gate.</summary>
    public enum GateKind
    {
        Key = 0,
        Shortcut = 1,
    }

    /// <summary>The stages of generation. Later versions may add more.</summary>
    public enum GenerationStage
    {
        Layout = 0,
        Loops = 1,
        Leveling = 2,
        Route = 3,
        Landmarks = 4,
        Gates = 5,
        Dressing = 6,
        Pools = 7,
        Doors = 8,
        Carving = 9,
    }

    /// <summary>Bits for what a mission may be made of.</summary>
    [Flags] public enum MissionPattern
    {
        Alternatives = 1,
        LockAndKey = 2,
        TwoKeys = 4,
        Shortcut = 8,
        NoRetreat = 16,
        Secret = 32,
    }

    /// <summary>What joins two rooms, with its sign in `graph.ways`.</summary>
    public enum WayKind
    {
        Open = 0,
        Door = 1,
        Secret = 2,
        OneWay = 3,
        Shortcut = 4,
        Locked = 5,
    }

    /// <summary>What a cell's ground is. Deep water and lava are *unsafe*: their cells keep their links, but paths and bodies enter them only if told to.</summary>
    public enum Ground
    {
        Dry = 0,
        Water = 1,
        Deep = 2,
        Lava = 3,
        Bridge = 4,
    }

    /// <summary>Bits for a set of liquids.</summary>
    [Flags] public enum Liquid
    {
        Water = 1,
        Deep = 2,
        Lava = 4,
    }

    /// <summary>Kinds of landmark.</summary>
    public enum LandmarkKind
    {
        Hollow = 0,
        Chasm = 1,
    }

    /// <summary>What a marker stands for. Later versions may add more.</summary>
    public enum MarkerKind
    {
        Custom = 0,
        Pillar = 1,
        Fountain = 2,
        Light = 3,
        Monster = 4,
        Item = 5,
        Treasure = 6,
        Quest = 7,
    }

    /// <summary>What a marker is fixed to. Later versions may add more.</summary>
    public enum Mount
    {
        Floor = 0,
        Wall = 1,
        Ceiling = 2,
        Pillar = 3,
        Landmark = 4,
        Pool = 5,
    }

    /// <summary>Where a maze's goal lies.</summary>
    public enum MazeGoal
    {
        FirstWalk = 0,
        Farthest = 1,
    }

    /// <summary>What a mesh is for.</summary>
    public enum MeshKind
    {
        Visible = 0,
        Collision = 1,
    }

    /// <summary>What a surface is made of. Those up to DIGDUN_MATERIAL_ROOF form the shell; the rest are fittings inside it, any of which a game may leave out. Later versions may add fittings, so skip those from DIGDUN_MATERIAL_COUNT on.</summary>
    public enum SurfaceMaterial
    {
        Floor = 0,
        RoomFloor = 1,
        Wall = 2,
        RoomWall = 3,
        Ceiling = 4,
        Hollow = 5,
        Chasm = 6,
        Facade = 7,
        Roof = 8,
        Steps = 9,
        Ladder = 10,
        Rope = 11,
        Elevator = 12,
        Platform = 13,
        Prop = 14,
        Water = 15,
        Shallows = 16,
        Deep = 17,
        Lava = 18,
        Bridge = 19,
        Frame = 20,
        Door = 21,
    }

    /// <summary>What a piece of an art kit is. Each floor piece covers one column.</summary>
    public enum PieceKind
    {
        Floor = 0,
        Ramp = 1,
        Side = 2,
        Inner = 3,
        Saddle = 4,
        Uneven = 5,
        Wall = 6,
        Ceiling = 7,
        Lift = 8,
        Frame = 9,
        InnerCorner = 10,
        OuterCorner = 11,
        Pool = 12,
        Bank = 13,
    }

    /// <summary>How an option's value is written.</summary>
    public enum OptionType
    {
        Integer = 0,
        Percent = 1,
        Switch = 2,
        Keyword = 3,
        Rectangles = 4,
        Set = 5,
        Column = 6,
        Text = 7,
    }

    /// <summary>The two groups of units.</summary>
    public enum UnitGroup
    {
        Passage = 0,
        Room = 1,
    }

    /// <summary>What a room unit may claim. Each but DIGDUN_ROLE_SIDE implies exactly one use.</summary>
    public enum UnitRole
    {
        None = 0,
        Start = 1,
        Goal = 2,
        Hub = 3,
        Side = 4,
    }

    /// <summary>Which region holds the goal.</summary>
    public enum RegionsGoal
    {
        Last = 0,
        Farthest = 1,
    }

    /// <summary>What a column looks like from above.</summary>
    public enum TileKind : byte
    {
        Rock = 0,
        Wall = 1,
        Corridor = 2,
        Room = 3,
        Doorway = 4,
        Hub = 5,
        Chasm = 6,
    }

    // Arrays of char, laid out as a fixed buffer is, but without unsafe code.
    [StructLayout(LayoutKind.Sequential, Size = 92)]
    struct Text92 { readonly byte first; }

    [StructLayout(LayoutKind.Sequential, Size = 416)]
    struct Text416 { readonly byte first; }

    [StructLayout(LayoutKind.Sequential, Size = 44)]
    struct Text44 { readonly byte first; }

    /// <summary>Why a call failed. Owned by the caller, written only on failure, and optional: pass NULL to ignore it. Its size never changes.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Problem
    {
        /// <summary>What the call returned.</summary>
        public Status Status;
        readonly Text92 subject;
        /// <summary>The option to change or the rule broken; may be empty.</summary>
        public string Subject => Utf8.ReadInline(subject);
        readonly Text416 message;
        /// <summary>One line for a person: the subject, the figures and the remedy.</summary>
        public string Message => Utf8.ReadInline(message);
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeAllocator
    {
        internal uint StructSize;
        internal uint Padding;
        public IntPtr Allocate;
        public IntPtr Release;
        public IntPtr User;
        public UIntPtr MaxBytes;
    }

    /// <summary>A rectangle of columns. Its size never changes.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Area
    {
        /// <summary>The westmost column.</summary>
        public int X;
        /// <summary>The northmost row.</summary>
        public int Z;
        /// <summary>Columns along X.</summary>
        public int Width;
        /// <summary>Columns along Z.</summary>
        public int Depth;
    }

    /// <summary>The `doors.*` options. The doors that they hang are barriers; a digdun_door is something else.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DoorConfig
    {
        internal uint StructSize;
        /// <summary>Share of the rooms' flat, one-wide doorways that get a door.</summary>
        public int Percent;
        /// <summary>Share of those doors wanted secret.</summary>
        public int SecretPercent;
    }

    /// <summary>Something that stands on a flat link. A link has at most one barrier or gate. Barriers are ordered by `from`, then by `side`.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct LinkBarrier
    {
        /// <summary>Of a door, the cell in the wall, where a tile game draws it.</summary>
        public int From;
        /// <summary>The cell at the link's other end.</summary>
        public int To;
        /// <summary>The digdun_side of `from` that leads to `to`.</summary>
        public Compass Side;
        /// <summary>One of digdun_barrier_kind.</summary>
        public BarrierKind Kind;
    }

    /// <summary>Where a cell is, or is to be. Its size never changes.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Spot
    {
        /// <summary>Its column.</summary>
        public int X;
        /// <summary>Its column.</summary>
        public int Z;
        /// <summary>Steps. DIGDUN_ANY_FLOOR is that of the column's only cell, or for digging that of the cells beside it. Where there are several, the error lists them.</summary>
        public int Floor;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeChange
    {
        public ChangeAction Action;
        public Spot At;
        public Compass Side;
        public int Value;
        public Spot Key;
        internal int Padding;
        public IntPtr Name;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeMap
    {
        internal uint StructSize;
        int mend;
        public bool Mend { get => mend != 0; set => mend = value ? 1 : 0; }
        public uint RowsSize;
        public int ChangeCount;
        public uint ChangeSize;
        internal int Padding;
        public IntPtr Rows;
        public IntPtr Changes;
    }

    /// <summary>The `carve.*` options.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct CarveConfig
    {
        internal uint StructSize;
        /// <summary>Share of the corridors that lead to nothing which are filled in.</summary>
        public int TrimPercent;
        /// <summary>Passages are widened to this, 1 to 3, where the rock allows.</summary>
        public int Width;
        /// <summary>Cells wanted from the walls, as a share of the layout's.</summary>
        public int ErodePercent;
    }

    /// <summary>The `chambers.*` options.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct ChambersConfig
    {
        internal uint StructSize;
        /// <summary>Exactly this many; 0 is as many as fit the bounds.</summary>
        public int Rooms;
        /// <summary>Share of rooms reached by a passage, and not a door alone.</summary>
        public int PassagePercent;
        /// <summary>Steps between a room and the next; 0 is flat.</summary>
        public int MaxRise;
    }

    /// <summary>The `dungeon.*` options, apart from the bounds.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct WorldConfig
    {
        internal uint StructSize;
        /// <summary>One of digdun_method.</summary>
        public Method Method;
        /// <summary>Width of a column in millimetres. Never changes the layout.</summary>
        public int CellMm;
        /// <summary>Height of a step in millimetres. Never changes the layout.</summary>
        public int StepMm;
        /// <summary>Height of a passage in steps.</summary>
        public int Headroom;
        int overpasses;
        /// <summary>Switch. Off keeps one cell per column.</summary>
        public bool Overpasses { get => overpasses != 0; set => overpasses = value ? 1 : 0; }
        /// <summary>Layouts to try before giving up; 0 is automatic.</summary>
        public int Attempts;
    }

    /// <summary>The options `dungeon.width`, `dungeon.depth` and `dungeon.height`. A size of n allows the values from -(n/2) to n-1-(n/2); 0 is unlimited.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct BoundsConfig
    {
        internal uint StructSize;
        /// <summary>Columns along X that may hold air.</summary>
        public int Width;
        /// <summary>Columns along Z that may hold air.</summary>
        public int Depth;
        /// <summary>Steps at which floors may lie; 1 is flat.</summary>
        public int Height;
    }

    /// <summary>The `leveling.*` options: how rises are made passable.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct LevelingConfig
    {
        internal uint StructSize;
        /// <summary>Steps that a slope may climb; at most `headroom` - 2.</summary>
        public int MaxSlopeRise;
        /// <summary>DIGDUN_VIA_RAMP or DIGDUN_VIA_STAIRS.</summary>
        public Via Slope;
        /// <summary>DIGDUN_VIA_LADDER, DIGDUN_VIA_ROPE or DIGDUN_VIA_ELEVATOR.</summary>
        public Via Lift;
        int terrace;
        /// <summary>Switch. On turns lifts into slopes where corridors allow.</summary>
        public bool Terrace { get => terrace != 0; set => terrace = value ? 1 : 0; }
        int straight;
        /// <summary>Switch. On keeps slopes to straight flights, and doorways flat.</summary>
        public bool Straight { get => straight != 0; set => straight = value ? 1 : 0; }
    }

    /// <summary>The `dressing.*` options. Counts are wanted, and rates are for each 100 cells.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DressingConfig
    {
        internal uint StructSize;
        int enabled;
        /// <summary>Switch. Off leaves only the letters of prefab units.</summary>
        public bool Enabled { get => enabled != 0; set => enabled = value ? 1 : 0; }
        /// <summary>One of digdun_theme.</summary>
        public DungeonTheme Theme;
        /// <summary>Share of the rooms with space that get pillars or a fountain.</summary>
        public int PropsPercent;
        /// <summary>Rate.</summary>
        public int LightsPer100;
        /// <summary>Rate.</summary>
        public int MonstersPer100;
        /// <summary>No monster is within this many cells of a start, on foot.</summary>
        public int SafeDistance;
        /// <summary>Rate.</summary>
        public int ItemsPer100;
        /// <summary>Count.</summary>
        public int Treasures;
        int quest;
        /// <summary>Switch. On marks the hub, or a cell that every route passes.</summary>
        public bool Quest { get => quest != 0; set => quest = value ? 1 : 0; }
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeMarkerRule
    {
        internal uint StructSize;
        public int Count;
        public int Per100;
        public MarkerPlace Where;
        public int MinSpacing;
        public int FromPercent;
        public int ToPercent;
        internal int Padding;
        public IntPtr Name;
        int required;
        public bool Required { get => required != 0; set => required = value ? 1 : 0; }
        internal int EndPadding;
        public IntPtr Rooms;
    }

    /// <summary>One place to stand. Air fills its column from `floor` to `ceiling`.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Cell
    {
        /// <summary>Its column covers x to x + 1.</summary>
        public int X;
        /// <summary>Its column covers z to z + 1.</summary>
        public int Z;
        /// <summary>Steps.</summary>
        public int Floor;
        /// <summary>Steps.</summary>
        public int Ceiling;
        /// <summary>One of digdun_cell_kind.</summary>
        public CellKind Kind;
        /// <summary>The number of the excavator that dug it, or DIGDUN_NONE.</summary>
        public int Zone;
        /// <summary>The room it belongs to, or DIGDUN_NONE.</summary>
        public int Room;
        /// <summary>The prefab unit it belongs to, or DIGDUN_NONE.</summary>
        public int Placement;
        int loop;
        /// <summary>1 if it is part of a passage that was added to close a loop, else 0.</summary>
        public bool IsLoop { get => loop != 0; set => loop = value ? 1 : 0; }
        /// <summary>Steps that the ground stands above `floor`: north-west, north-east, south-east, south-west.</summary>
        public Int4 Corners;
        /// <summary>By digdun_side, the cell one can walk to, or DIGDUN_NONE.</summary>
        public Int4 Links;
        /// <summary>By digdun_side, a digdun_via: the same from both ends of a link.</summary>
        public Int4 Crossings;
        /// <summary>One of digdun_ground.</summary>
        public Ground Ground;
    }

    /// <summary>A room. Its cells are numbered consecutively.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Room
    {
        /// <summary>The bounding box of its cells.</summary>
        public Area Area;
        /// <summary>The lowest floor of its cells.</summary>
        public int Floor;
        /// <summary>The first of its cells.</summary>
        public int FirstCell;
        /// <summary>How many cells it has.</summary>
        public int CellCount;
    }

    /// <summary>A link that leaves a room. Doorways are ordered by cell, then by side.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Doorway
    {
        /// <summary>The room.</summary>
        public int Room;
        /// <summary>The room's own cell.</summary>
        public int Cell;
        /// <summary>The digdun_side of that cell.</summary>
        public Compass Side;
    }

    /// <summary>Where a player begins. Starts are ordered by team.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Start
    {
        /// <summary>The cell.</summary>
        public int Cell;
        /// <summary>From 0.</summary>
        public int Team;
        /// <summary>The digdun_side that leads towards the team's nearest goal.</summary>
        public Compass Facing;
    }

    /// <summary>Where a player is heading. Goals are ordered by team.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Goal
    {
        /// <summary>The cell.</summary>
        public int Cell;
        /// <summary>From 0.</summary>
        public int Team;
    }

    /// <summary>A dungeon's origin, scale and extent.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DungeonInfo
    {
        internal uint StructSize;
        /// <summary>One of digdun_method.</summary>
        public Method Method;
        /// <summary>As given to digdun_generate().</summary>
        public ulong Seed;
        /// <summary>Width of a column in millimetres.</summary>
        public int CellMm;
        /// <summary>Height of a step in millimetres.</summary>
        public int StepMm;
        /// <summary>Steps.</summary>
        public int Headroom;
        /// <summary>The hub's centre cell, or DIGDUN_NONE.</summary>
        public int Hub;
        /// <summary>The bounding box of the cells, without walls and landmarks.</summary>
        public Area Area;
        /// <summary>Steps.</summary>
        public int LowestFloor;
        /// <summary>Steps.</summary>
        public int HighestFloor;
        /// <summary>Steps.</summary>
        public int HighestCeiling;
        /// <summary>One of digdun_theme.</summary>
        public DungeonTheme Theme;
        /// <summary>The bounding box of every tile but rock: cells, chasms, walls.</summary>
        public Area TileArea;
    }

    /// <summary>The `dig.*` options.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DigConfig
    {
        internal uint StructSize;
        /// <summary>Exactly this many cells of hub, corridor and room; loops add more.</summary>
        public int Cells;
        /// <summary>How many dig.</summary>
        public int Excavators;
        /// <summary>One of digdun_order.</summary>
        public DigOrder Order;
        /// <summary>The weight of going straight on is multiplied by this plus one.</summary>
        public int Straightness;
        /// <summary>Steps between one cell and the next; 0 digs flat.</summary>
        public int MaxRise;
        int crossLinks;
        /// <summary>Switch. On lets loops join zones, so routes may miss the hub.</summary>
        public bool CrossLinks { get => crossLinks != 0; set => crossLinks = value ? 1 : 0; }
        /// <summary>Columns of rock kept between passages, beyond the one wall.</summary>
        public int ExtraRock;
    }

    /// <summary>The `hub.*` options.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct HubConfig
    {
        internal uint StructSize;
        /// <summary>Cells along each side; odd.</summary>
        public int Size;
        /// <summary>Steps of extra ceiling.</summary>
        public int ExtraHeight;
    }

    /// <summary>The `excavator.N.*` options: one excavator, and the direction weights that steer it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct ExcavatorConfig
    {
        internal uint StructSize;
        /// <summary>The digdun_side of the hub that it leaves by.</summary>
        public Compass Side;
        /// <summary>Steps above the hub at which it starts; negative is below.</summary>
        public int StartRise;
        /// <summary>Weight. A corridor is never dug in a direction of weight 0.</summary>
        public int East;
        /// <summary>Weight.</summary>
        public int West;
        /// <summary>Weight.</summary>
        public int North;
        /// <summary>Weight.</summary>
        public int South;
        /// <summary>Weight.</summary>
        public int Up;
        /// <summary>Weight.</summary>
        public int Down;
        /// <summary>Size of its zone, relative to the others.</summary>
        public int Share;
        /// <summary>Cells walked from the hub; 0 chooses a distance that fits.</summary>
        public int MaxDistance;
    }

    /// <summary>The `branch.*` options: when an excavator retreats, and how far.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct BranchConfig
    {
        internal uint StructSize;
        /// <summary>One of digdun_branch_rule.</summary>
        public BranchRule Rule;
        /// <summary>Cells, for the fixed rule.</summary>
        public int Back;
        /// <summary>Cells, for the random rule; 0 is no limit.</summary>
        public int MaxBack;
        /// <summary>It retreats after digging this many cells; 0 is no limit.</summary>
        public int MaxRun;
        /// <summary>Cells to retreat before looking; not for the fixed rule.</summary>
        public int MinBack;
    }

    /// <summary>The `rooms.*` options.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct RoomConfig
    {
        internal uint StructSize;
        /// <summary>At most this share of `dig.cells` is room.</summary>
        public int RatioPercent;
        /// <summary>Cells along each side.</summary>
        public int MinSize;
        /// <summary>Cells along each side.</summary>
        public int MaxSize;
        /// <summary>Up to this many steps of extra ceiling, where the rock allows.</summary>
        public int ExtraHeight;
        /// <summary>Fewer rooms than this fails the attempt, with any method.</summary>
        public int MinCount;
        /// <summary>A sum of digdun_room_shape. 0 is taken as DIGDUN_SHAPE_BOX.</summary>
        public RoomShape Shapes;
        /// <summary>Share of rooms wanted from the added room units. Above 0, their uses and roles hold exactly.</summary>
        public int DrawnPercent;
    }

    /// <summary>The `loops.*` options: straight tunnels that join one passage to another.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct LoopConfig
    {
        internal uint StructSize;
        /// <summary>Loops wanted. The report says how many were made.</summary>
        public int Count;
        /// <summary>Fewer than this fails the attempt, with any method.</summary>
        public int MinCount;
        /// <summary>Origins to try in all; 0 tries each candidate once.</summary>
        public int Attempts;
        /// <summary>One of digdun_loop_origins.</summary>
        public LoopOrigins Origins;
        /// <summary>New cells.</summary>
        public int MinLength;
        /// <summary>New cells.</summary>
        public int MaxLength;
        /// <summary>The two ends were at least this many cells apart on foot.</summary>
        public int MinDetour;
    }

    /// <summary>The `route.*` options. Team t starts in zone `start_zone` + t and has its goals in the next.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct RouteConfig
    {
        internal uint StructSize;
        /// <summary>At most one for each excavator.</summary>
        public int Teams;
        /// <summary>An excavator's number, or -1 to draw one.</summary>
        public int StartZone;
        /// <summary>For each team, with any method.</summary>
        public int Starts;
        /// <summary>For each team, with any method.</summary>
        public int Goals;
        /// <summary>Cells walked from the hub; 0 is half the farthest in the zone.</summary>
        public int MinDistance;
        int deadEnds;
        /// <summary>Switch. On prefers dead ends among the cells that qualify.</summary>
        public bool DeadEnds { get => deadEnds != 0; set => deadEnds = value ? 1 : 0; }
        /// <summary>Least links from each start to its nearest goal, with any method.</summary>
        public int MinLength;
        /// <summary>One of digdun_ends, with any method.</summary>
        public RouteEnds Ends;
        int party;
        /// <summary>Switch. On keeps a team's starts together, with any method.</summary>
        public bool Party { get => party != 0; set => party = value ? 1 : 0; }
        int pinsStart;
        /// <summary>Switch. On puts the first start in the column below.</summary>
        public bool PinsStart { get => pinsStart != 0; set => pinsStart = value ? 1 : 0; }
        /// <summary>The x of `route.start_at`.</summary>
        public int StartX;
        /// <summary>The z of `route.start_at`.</summary>
        public int StartZ;
    }

    /// <summary>The `gates.*` options.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct GateConfig
    {
        internal uint StructSize;
        /// <summary>Exactly this many. Any at all need `route.teams` to be 1.</summary>
        public int Count;
    }

    /// <summary>A locked flat link. Those of `gates.count` are key gates that no loop leads round, listed in the order they open. Graphs and the builder make others too, and name them.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Gate
    {
        /// <summary>The cell on the starts' side.</summary>
        public int From;
        /// <summary>The cell on the goals' side.</summary>
        public int To;
        /// <summary>The digdun_side of `from` that leads to `to`.</summary>
        public Compass Side;
        /// <summary>The cell that holds its key. Gates with the same cell share one key.</summary>
        public int Key;
        /// <summary>One of digdun_gate_kind.</summary>
        public GateKind Kind;
        readonly Text44 name;
        /// <summary>Terminated, and empty if it has none.</summary>
        public string Name => Utf8.ReadInline(name);
    }

    /// <summary>The `graph.*` options, apart from the ways.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct GraphConfig
    {
        internal uint StructSize;
        /// <summary>Most steps that the library puts between joined rooms; 0 is flat.</summary>
        public int MaxRise;
        /// <summary>A mission has exactly this many.</summary>
        public int Rooms;
        /// <summary>Bits of digdun_pattern.</summary>
        public MissionPattern Patterns;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeRoomNode
    {
        internal uint StructSize;
        public UnitRole Role;
        public int MinSize;
        public int MaxSize;
        public int Shapes;
        int hasFloor;
        public bool HasFloor { get => hasFloor != 0; set => hasFloor = value ? 1 : 0; }
        public int Floor;
        internal int Padding;
        public IntPtr Name;
        public IntPtr Key;
        public IntPtr Unit;
    }

    /// <summary>The `pools.*` options.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct PoolConfig
    {
        internal uint StructSize;
        /// <summary>Pools wanted. The report says how many were made.</summary>
        public int Count;
        /// <summary>Bits of digdun_liquid, at least one. Deep water has a shallow rim.</summary>
        public Liquid Kinds;
        /// <summary>Cells in one pool.</summary>
        public int MinSize;
        /// <summary>Cells in one pool.</summary>
        public int MaxSize;
        int bridges;
        /// <summary>Switch. On lays a straight bridge where it saves a long walk.</summary>
        public bool Bridges { get => bridges != 0; set => bridges = value ? 1 : 0; }
    }

    /// <summary>The `landmarks.*` options.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct LandmarkConfig
    {
        internal uint StructSize;
        /// <summary>Wanted. The report says how many were made.</summary>
        public int Hollows;
        /// <summary>Wanted.</summary>
        public int Chasms;
        /// <summary>Columns along each side.</summary>
        public int HollowSize;
        /// <summary>Columns along each side.</summary>
        public int ChasmSize;
        /// <summary>Steps below the floor beside it.</summary>
        public int ChasmDepth;
    }

    /// <summary>Air from `floor` to `ceiling` in some or all of the columns of a square.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Landmark
    {
        /// <summary>One of digdun_landmark_kind.</summary>
        public LandmarkKind Kind;
        /// <summary>A cell in the square, from which it is seen.</summary>
        public int Anchor;
        /// <summary>The square.</summary>
        public Area Area;
        /// <summary>Steps.</summary>
        public int Floor;
        /// <summary>Steps.</summary>
        public int Ceiling;
        /// <summary>Bit i of `rows[j]` is set if the column at `area.x` + i, `area.z` + j is part of it.</summary>
        public UInt9 Rows;
    }

    /// <summary>Kind, tag, cell and mount together identify a marker, so a game's saves can refer to it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Marker
    {
        /// <summary>X, Y and Z in millimetres.</summary>
        public Long3 PositionMm;
        /// <summary>One of digdun_marker_kind.</summary>
        public MarkerKind Kind;
        /// <summary>The cell it belongs to.</summary>
        public int Cell;
        /// <summary>One of digdun_mount.</summary>
        public Mount Mount;
        /// <summary>A digdun_side. A letter faces the top of its drawing.</summary>
        public Compass Facing;
        /// <summary>A stable random number, to pick among assets with.</summary>
        public uint Variant;
        /// <summary>Of a light: 0xRRGGBB in sRGB. Otherwise 0.</summary>
        public uint Color;
        /// <summary>How far a light reaches. Otherwise 0.</summary>
        public int RangeMm;
        /// <summary>Of a solid prop, an upright cylinder. Otherwise 0.</summary>
        public int RadiusMm;
        internal int Padding;
        readonly Text44 tag;
        /// <summary>Terminated UTF-8, such as a prefab unit's letter; may be empty.</summary>
        public string Tag => Utf8.ReadInline(tag);
    }

    /// <summary>The `maze.*` options.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct MazeConfig
    {
        internal uint StructSize;
        /// <summary>Columns, without the outer wall. The last of an even size is solid.</summary>
        public int Width;
        /// <summary>Columns, likewise.</summary>
        public int Depth;
        /// <summary>Walks to make at most; 0 digs every node that can be reached.</summary>
        public int Walks;
        /// <summary>Share of dead ends opened into a neighbouring passage.</summary>
        public int BraidPercent;
        /// <summary>One of digdun_maze_goal.</summary>
        public MazeGoal Goal;
    }

    /// <summary>How a dungeon is cut into chunks and pieces. NULL stands for all zero.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct MeshConfig
    {
        internal uint StructSize;
        /// <summary>Along X and along Z; 0 means 8.</summary>
        public int ChunkColumns;
        /// <summary>Along Y; 0 means 32. Height 0 is in the middle of a box.</summary>
        public int ChunkSteps;
        int local;
        /// <summary>Switch. On measures a single chunk's mesh from that chunk's `origin`, which keeps floats precise in a dungeon that is many kilometres wide.</summary>
        public bool Local { get => local != 0; set => local = value ? 1 : 0; }
        int trimPieces;
        /// <summary>Switch. On has digdun_list_pieces() add the kinds from DIGDUN_PIECE_FRAME on.</summary>
        public bool TrimPieces { get => trimPieces != 0; set => trimPieces = value ? 1 : 0; }
    }

    /// <summary>The cells of one box of the grid, with all that belongs to them. No chunk is empty.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Chunk
    {
        /// <summary>The corner of that box with the least X, Y and Z.</summary>
        public Double3 Origin;
        /// <summary>No vertex of either kind of mesh has a smaller X, Y or Z.</summary>
        public Double3 Lowest;
        /// <summary>And none a greater.</summary>
        public Double3 Highest;
    }

    /// <summary>A run of triangles with one material. Its size never changes.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Surface
    {
        /// <summary>One of digdun_material.</summary>
        public SurfaceMaterial Material;
        /// <summary>Where the run begins in `indices`.</summary>
        public int FirstIndex;
        /// <summary>Three for each triangle.</summary>
        public int IndexCount;
        /// <summary>The least vertex that it uses.</summary>
        public int FirstVertex;
        /// <summary>Its vertices are consecutive, and no other surface uses them.</summary>
        public int VertexCount;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeMesh
    {
        internal uint StructSize;
        public int VertexCount;
        public int IndexCount;
        public int SurfaceCount;
        public IntPtr Positions;
        public IntPtr Normals;
        public IntPtr Uvs;
        public IntPtr Indices;
        public IntPtr Surfaces;
    }

    /// <summary>Where one model of an art kit goes.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Piece
    {
        /// <summary>The middle of a floor at its lowest corner's height, the middle of a ceiling or pool, the middle of the foot of a wall, lift or frame, the foot of a corner, or the middle of the top of a bank. Never local to a chunk.</summary>
        public Double3 Position;
        /// <summary>Metres that it rises from there. Whole steps, but for a lift that begins or ends on a slope.</summary>
        public double Height;
        /// <summary>One of digdun_piece_kind.</summary>
        public PieceKind Kind;
        /// <summary>The digdun_side that is its front.</summary>
        public Compass Facing;
        /// <summary>The digdun_material seen there, such as stairs or lava.</summary>
        public SurfaceMaterial Material;
        /// <summary>The cell it belongs to; DIGDUN_NONE in a column of a landmark.</summary>
        public int Cell;
    }

    /// <summary>Where a traveller may go, and at what cost. Each link costs 1. NULL stands for all zero.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Travel
    {
        internal uint StructSize;
        /// <summary>Bit i is set if gate i is open.</summary>
        public uint OpenGates;
        /// <summary>Added to the cost of a lift's link: 0 to DIGDUN_MAX_LIFT_COST, or DIGDUN_NO_LIFTS.</summary>
        public int LiftCost;
        int avoidProps;
        /// <summary>Switch. On keeps out of the cells that hold a pillar or a fountain, unless the way begins or ends in one. There is always floor all round them.</summary>
        public bool AvoidProps { get => avoidProps != 0; set => avoidProps = value ? 1 : 0; }
        int cannotOpenDoors;
        /// <summary>Switch. On, a shut door stops it as a shut secret does.</summary>
        public bool CannotOpenDoors { get => cannotOpenDoors != 0; set => cannotOpenDoors = value ? 1 : 0; }
        /// <summary>Bits of digdun_liquid: the unsafe ground that it swims or flies over.</summary>
        public Liquid Liquids;
        /// <summary>Cells that it is wide, up to DIGDUN_MAX_TRAVEL_WIDTH; 0 means 1. A wider one keeps to squares of that many by that many passable cells, passes no narrower neck and takes no lift.</summary>
        public int Width;
    }

    /// <summary>An upright cylinder that stands on the ground and fits under every ceiling.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct WalkingBody
    {
        internal uint StructSize;
        /// <summary>The cell it stands in. After changing `position` yourself, set this to DIGDUN_NONE.</summary>
        public int Cell;
        /// <summary>The middle of its base.</summary>
        public Double3 Position;
        /// <summary>Metres, from 0 to DIGDUN_MAX_BODY_PERCENT of a column.</summary>
        public double Radius;
        /// <summary>The digdun_side of `cell` with a lift that stopped the last move, or DIGDUN_NONE.</summary>
        public Compass Lift;
        /// <summary>The closed gate that stopped the last move, or DIGDUN_NONE.</summary>
        public int Gate;
        /// <summary>The barrier that stopped the last move, or DIGDUN_NONE.</summary>
        public int Barrier;
        /// <summary>Bits of digdun_liquid: the unsafe ground that it may enter.</summary>
        public Liquid Liquids;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeOptionInfo
    {
        internal uint StructSize;
        public OptionType Type;
        public int Minimum;
        public int Maximum;
        public int DefaultValue;
        public int Step;
        public IntPtr Name;
        public IntPtr KeywordText;
        public IntPtr Help;
        public uint Methods;
        internal uint Padding;
    }

    /// <summary>The `prefab.*` options.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct PrefabConfig
    {
        internal uint StructSize;
        /// <summary>Exactly this many room units.</summary>
        public int Rooms;
        /// <summary>Chance that only passages are tried at a passage's door.</summary>
        public int SelectionPercent;
        /// <summary>Scales that chance at a room's door.</summary>
        public int RoomDoorFactorPercent;
        /// <summary>Leftover doors this many columns apart may be joined.</summary>
        public int JoinDistance;
        int prune;
        /// <summary>Switch. On takes out passages that lead to no room.</summary>
        public bool Prune { get => prune != 0; set => prune = value ? 1 : 0; }
        /// <summary>An attempt that lays more fails; 0 chooses a bound.</summary>
        public int MaxUnits;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeUnit
    {
        internal uint StructSize;
        public UnitGroup Group;
        public int Weight;
        public int MinUses;
        public int MaxUses;
        public UnitRole Role;
        public int Height;
        int turn;
        public bool Turn { get => turn != 0; set => turn = value ? 1 : 0; }
        int mirror;
        public bool Mirror { get => mirror != 0; set => mirror = value ? 1 : 0; }
        int dress;
        public bool Dress { get => dress != 0; set => dress = value ? 1 : 0; }
        public int DoorCount;
        internal int Padding;
        public IntPtr Name;
        public IntPtr Drawing;
        public IntPtr Source;
        int mend;
        public bool Mend { get => mend != 0; set => mend = value ? 1 : 0; }
        internal int EndPadding;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativePlacement
    {
        public IntPtr Name;
        public UnitGroup Group;
        public Area Area;
        public int Floor;
        public int Ceiling;
        public int TurnDegrees;
        int mirrored;
        public bool Mirrored { get => mirrored != 0; set => mirrored = value ? 1 : 0; }
        public int Room;
        public int FirstCell;
        public int CellCount;
        public int FirstDoor;
        public int DoorCount;
    }

    /// <summary>Where a placement can join another. A closed one is rock. For a door that opens and shuts, see digdun_barrier.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct UnitDoor
    {
        /// <summary>Whose it is.</summary>
        public int Placement;
        /// <summary>Its westmost column.</summary>
        public int X;
        /// <summary>Its northmost row.</summary>
        public int Z;
        /// <summary>Steps.</summary>
        public int Floor;
        /// <summary>Columns along the wall.</summary>
        public int Width;
        /// <summary>The digdun_side that leads out of the unit.</summary>
        public Compass Facing;
        /// <summary>The door it is joined to, or DIGDUN_NONE if it is closed. One that opens on a dug passage is its own partner.</summary>
        public int Partner;
    }

    /// <summary>The `regions.*` options.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct RegionsConfig
    {
        internal uint StructSize;
        /// <summary>Exactly this many regions.</summary>
        public int Count;
        /// <summary>Cells along each side of a room.</summary>
        public int MinSize;
        /// <summary>Cells along each side of a room.</summary>
        public int MaxSize;
        /// <summary>Chance of a child at each free place beside a region.</summary>
        public int GrowPercent;
        /// <summary>Neighbours, but for a parent, differ by less; 0 is no limit.</summary>
        public int MaxOrdinalGap;
        /// <summary>Chance of a door to each neighbour other than the parent.</summary>
        public int LoopPercent;
        /// <summary>Chance that a region that may be special is.</summary>
        public int SpecialPercent;
        /// <summary>The first ordinal that may be special.</summary>
        public int SpecialFirst;
        /// <summary>The last; 0 is open-ended.</summary>
        public int SpecialLast;
        /// <summary>The most special regions.</summary>
        public int SpecialMax;
        /// <summary>Least ordinary ordinals between two special ones.</summary>
        public int SpecialSpacing;
        /// <summary>After this many ordinary ones in a row, the next is special; 0 is off.</summary>
        public int SpecialPity;
        int pityOverrides;
        /// <summary>Switch. On lets pity ignore the range and `special_max`.</summary>
        public bool PityOverrides { get => pityOverrides != 0; set => pityOverrides = value ? 1 : 0; }
        /// <summary>One of digdun_regions_goal.</summary>
        public RegionsGoal Goal;
    }

    /// <summary>A place on the lattice. Its index in the list is its ordinal, and the first holds the start.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct LatticeRegion
    {
        /// <summary>Its room.</summary>
        public int Room;
        /// <summary>Lattice places east of the first region.</summary>
        public int Column;
        /// <summary>Lattice places south of the first region.</summary>
        public int Row;
        /// <summary>The region it grew from, or DIGDUN_NONE.</summary>
        public int Parent;
        /// <summary>By digdun_side, the region that a door leads to, or DIGDUN_NONE.</summary>
        public Int4 Doors;
        int special;
        /// <summary>1 for a shop, a treasure room or the like, else 0.</summary>
        public bool Special { get => special != 0; set => special = value ? 1 : 0; }
    }

    /// <summary>Figures by which to compare dungeons.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DungeonStats
    {
        internal uint StructSize;
        /// <summary>All cells, those of loops included.</summary>
        public int Cells;
        /// <summary>Rooms.</summary>
        public int Rooms;
        /// <summary>Loops made.</summary>
        public int Loops;
        /// <summary>Cells with one link.</summary>
        public int DeadEnds;
        /// <summary>Links crossed by ladder, rope or elevator.</summary>
        public int Lifts;
        /// <summary>Links walked from the first start to its nearest goal.</summary>
        public int RouteLength;
        /// <summary>Cells in rooms.</summary>
        public int RoomCells;
        /// <summary>Corridor cells with three or four links.</summary>
        public int Junctions;
        /// <summary>Links crossed by ramp or stairs.</summary>
        public int Slopes;
        /// <summary>Cells with another cell somewhere below them.</summary>
        public int Overpasses;
        /// <summary>Columns from the westmost cell to the eastmost, both included.</summary>
        public int Width;
        /// <summary>The same from north to south.</summary>
        public int Depth;
        /// <summary>Steps from the lowest floor to the highest, both included.</summary>
        public int Height;
        /// <summary>Safe cells, as a share of the plan with its walls. That is the bounds, where there are any.</summary>
        public int FloorPercent;
        /// <summary>Share of the safe cells that lie in no 2 x 2 block of them.</summary>
        public int CorridorPercent;
        /// <summary>Cells that are neither deep water nor lava.</summary>
        public int SafeCells;
        /// <summary>Those of them that lie in no such block.</summary>
        public int NarrowCells;
        /// <summary>Ways round 10 or more columns of rock or unsafe ground.</summary>
        public int LargeLoops;
        /// <summary>Rooms that the route passes, those of its ends included.</summary>
        public int RouteRooms;
        /// <summary>Dead ends with no start, goal, key or marker but a light.</summary>
        public int EmptyDeadEnds;
    }

    /// <summary>How generation went.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DungeonReport
    {
        internal uint StructSize;
        /// <summary>Attempts used, from 1.</summary>
        public int Attempts;
        /// <summary>How many of the tallies made fewer than were wanted.</summary>
        public int Shortfalls;
        /// <summary>Each excavator's limit, as given or as chosen; 0 if unused.</summary>
        public Int4 MaxDistance;
        /// <summary>By widening and eroding, and for lakes.</summary>
        public int CellsAdded;
        /// <summary>By trimming.</summary>
        public int CellsRemoved;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeTally
    {
        public IntPtr Name;
        public IntPtr Option;
        public int Wanted;
        public int Made;
    }

    /// <summary>One change. The fields that its action does not use are ignored.</summary>
    public sealed partial class Change
    {
        /// <summary>One of digdun_action.</summary>
        public ChangeAction Action { get; set; }
        /// <summary>The cell.</summary>
        public Spot At { get; set; }
        /// <summary>A digdun_side of that cell.</summary>
        public Compass Side { get; set; }
        /// <summary>As the action says.</summary>
        public int Value { get; set; }
        /// <summary>Where a gate's key lies. It replaces a marker on that floor.</summary>
        public Spot Key { get; set; }
        /// <summary>Terminated UTF-8, or NULL for none.</summary>
        public string Name { get; set; } = "";

        internal Change Read(NativeChange record)
        {
            Action = record.Action;
            At = record.At;
            Side = record.Side;
            Value = record.Value;
            Key = record.Key;
            Name = Utf8.Read(record.Name);
            return this;
        }

        internal NativeChange ToNative(Pins pins) => new NativeChange
        {
            Action = Action,
            At = At,
            Side = Side,
            Value = Value,
            Key = Key,
            Name = pins.Text(Name),
        };
    }

    /// <summary>A game's own rule, which places floor markers of kind custom, tagged with its name. Begin with digdun_init_marker_rule().</summary>
    public sealed partial class MarkerRule
    {
        /// <summary>Markers wanted. Give this or `per_100`.</summary>
        public int Count { get; set; }
        /// <summary>Markers wanted for each 100 cells.</summary>
        public int Per100 { get; set; }
        /// <summary>Bits of digdun_where, any of which will do; 0 is any cell.</summary>
        public MarkerPlace Where { get; set; }
        /// <summary>Its markers are at least this many cells apart on foot.</summary>
        public int MinSpacing { get; set; }
        /// <summary>A cell's place on the way from start to goal is where its branch first leaves the route.</summary>
        public int FromPercent { get; set; }
        /// <summary>Included; from 1.</summary>
        public int ToPercent { get; set; }
        /// <summary>As the name of a digdun_unit.</summary>
        public string Name { get; set; } = "";
        /// <summary>Switch. On, a layout without space for them all fails its attempt.</summary>
        public bool Required { get; set; }
        /// <summary>Names of rooms, with commas between, to which it keeps. NULL or empty is anywhere.</summary>
        public string Rooms { get; set; } = "";

        internal MarkerRule Read(NativeMarkerRule record)
        {
            Count = record.Count;
            Per100 = record.Per100;
            Where = record.Where;
            MinSpacing = record.MinSpacing;
            FromPercent = record.FromPercent;
            ToPercent = record.ToPercent;
            Name = Utf8.Read(record.Name);
            Required = record.Required;
            Rooms = Utf8.Read(record.Rooms);
            return this;
        }

        internal NativeMarkerRule ToNative(Pins pins) => new NativeMarkerRule
        {
            StructSize = Native.SizeOf<NativeMarkerRule>(),
            Count = Count,
            Per100 = Per100,
            Where = Where,
            MinSpacing = MinSpacing,
            FromPercent = FromPercent,
            ToPercent = ToPercent,
            Name = pins.Text(Name),
            Required = Required,
            Rooms = pins.Text(Rooms),
        };
    }

    /// <summary>What is asked of one named room. A field that is 0 or NULL asks for nothing.</summary>
    public sealed partial class RoomNode
    {
        /// <summary>DIGDUN_ROLE_NONE, DIGDUN_ROLE_START or DIGDUN_ROLE_GOAL.</summary>
        public UnitRole Role { get; set; }
        /// <summary>In place of `rooms.min_size`; from 2 to 32.</summary>
        public int MinSize { get; set; }
        /// <summary>In place of `rooms.max_size`; from 2 to 32.</summary>
        public int MaxSize { get; set; }
        /// <summary>In place of `rooms.shapes`.</summary>
        public int Shapes { get; set; }
        /// <summary>Switch. Off leaves the height to the library.</summary>
        public bool HasFloor { get; set; }
        /// <summary>In steps, from -100 to 100; 0 without `has_floor`.</summary>
        public int Floor { get; set; }
        /// <summary>As in `graph.ways`.</summary>
        public string Name { get; set; } = "";
        /// <summary>The keys that lie here, with commas between.</summary>
        public string Key { get; set; } = "";
        /// <summary>The room units to choose from, with commas between.</summary>
        public string Unit { get; set; } = "";

        internal RoomNode Read(NativeRoomNode record)
        {
            Role = record.Role;
            MinSize = record.MinSize;
            MaxSize = record.MaxSize;
            Shapes = record.Shapes;
            HasFloor = record.HasFloor;
            Floor = record.Floor;
            Name = Utf8.Read(record.Name);
            Key = Utf8.Read(record.Key);
            Unit = Utf8.Read(record.Unit);
            return this;
        }

        internal NativeRoomNode ToNative(Pins pins) => new NativeRoomNode
        {
            StructSize = Native.SizeOf<NativeRoomNode>(),
            Role = Role,
            MinSize = MinSize,
            MaxSize = MaxSize,
            Shapes = Shapes,
            HasFloor = HasFloor,
            Floor = Floor,
            Name = pins.Text(Name),
            Key = pins.Text(Key),
            Unit = pins.Text(Unit),
        };
    }

    /// <summary>Describes an option, for help texts and editors. Its texts are static.</summary>
    public sealed partial class OptionInfo
    {
        /// <summary>One of digdun_option_type.</summary>
        public OptionType Type { get; set; }
        /// <summary>The least value; for a keyword, its number in a config struct.</summary>
        public int Minimum { get; set; }
        /// <summary>The greatest value; for rectangles, how many there may be.</summary>
        public int Maximum { get; set; }
        /// <summary>As a config struct would hold it.</summary>
        public int DefaultValue { get; set; }
        /// <summary>Legal values lie this far apart, from `minimum` on.</summary>
        public int Step { get; set; }
        /// <summary>Such as "rooms.ratio_percent".</summary>
        public string Name { get; set; } = "";
        /// <summary>Separated by `|`, in the order of their values; else empty.</summary>
        public string KeywordText { get; set; } = "";
        /// <summary>One line.</summary>
        public string Help { get; set; } = "";
        /// <summary>Bit m is set if it bears on the digdun_method m.</summary>
        public uint Methods { get; set; }

        internal OptionInfo Read(NativeOptionInfo record)
        {
            Type = record.Type;
            Minimum = record.Minimum;
            Maximum = record.Maximum;
            DefaultValue = record.DefaultValue;
            Step = record.Step;
            Name = Utf8.Read(record.Name);
            KeywordText = Utf8.Read(record.KeywordText);
            Help = Utf8.Read(record.Help);
            Methods = record.Methods;
            return this;
        }

        internal NativeOptionInfo ToNative(Pins pins) => new NativeOptionInfo
        {
            StructSize = Native.SizeOf<NativeOptionInfo>(),
            Type = Type,
            Minimum = Minimum,
            Maximum = Maximum,
            DefaultValue = DefaultValue,
            Step = Step,
            Name = pins.Text(Name),
            KeywordText = pins.Text(KeywordText),
            Help = pins.Text(Help),
            Methods = Methods,
        };
    }

    /// <summary>A unit as its designer draws it. Begin with digdun_init_unit().</summary>
    public sealed partial class Unit
    {
        /// <summary>One of digdun_group.</summary>
        public UnitGroup Group { get; set; }
        /// <summary>How often it is chosen, relative to the others of its group.</summary>
        public int Weight { get; set; }
        /// <summary>It is laid at least this often.</summary>
        public int MinUses { get; set; }
        /// <summary>It is laid at most this often; 0 is no limit.</summary>
        public int MaxUses { get; set; }
        /// <summary>One of digdun_role.</summary>
        public UnitRole Role { get; set; }
        /// <summary>Steps from its base to its ceiling; 0 is just enough.</summary>
        public int Height { get; set; }
        /// <summary>Switch. On lets it be turned.</summary>
        public bool Turn { get; set; }
        /// <summary>Switch. On lets it be mirrored.</summary>
        public bool Mirror { get; set; }
        /// <summary>Switch. On admits landmarks and dressing.</summary>
        public bool Dress { get; set; }
        /// <summary>Filled in by digdun_get_unit(), and ignored otherwise.</summary>
        public int DoorCount { get; set; }
        /// <summary>UTF-8 without control characters or any of `[]=.;#`. Letter case counts.</summary>
        public string Name { get; set; } = "";
        /// <summary>Rows from north to south, each ended or separated by a newline: `#` wall, `.` floor, `1` to `9` higher floor, `+` door, `s` secret door, `~` water, `d` deep water, `l` lava, `=` bridge, `A` to `Z` floor with a marker, `_` not part of the unit. A `+` in the outer wall joins another unit, and one inside is a barrier. Empty lines before and after them are ignored.</summary>
        public string Drawing { get; set; } = "";
        /// <summary>Where it came from, such as a file and line, for messages. May be NULL.</summary>
        public string Source { get; set; } = "";
        /// <summary>Switch, which acts when the unit is added. On walls in open edges, and opens walls and lays bridges to join the floor. digdun_get_unit() then gives the mended drawing.</summary>
        public bool Mend { get; set; }

        internal Unit Read(NativeUnit record)
        {
            Group = record.Group;
            Weight = record.Weight;
            MinUses = record.MinUses;
            MaxUses = record.MaxUses;
            Role = record.Role;
            Height = record.Height;
            Turn = record.Turn;
            Mirror = record.Mirror;
            Dress = record.Dress;
            DoorCount = record.DoorCount;
            Name = Utf8.Read(record.Name);
            Drawing = Utf8.Read(record.Drawing);
            Source = Utf8.Read(record.Source);
            Mend = record.Mend;
            return this;
        }

        internal NativeUnit ToNative(Pins pins) => new NativeUnit
        {
            StructSize = Native.SizeOf<NativeUnit>(),
            Group = Group,
            Weight = Weight,
            MinUses = MinUses,
            MaxUses = MaxUses,
            Role = Role,
            Height = Height,
            Turn = Turn,
            Mirror = Mirror,
            Dress = Dress,
            DoorCount = DoorCount,
            Name = pins.Text(Name),
            Drawing = pins.Text(Drawing),
            Source = pins.Text(Source),
            Mend = Mend,
        };
    }

    /// <summary>A unit as it was laid: the drawing mirrored east to west if `mirrored`, then turned.</summary>
    public sealed partial class Placement
    {
        /// <summary>The unit's. Lives as long as the dungeon.</summary>
        public string Name { get; set; } = "";
        /// <summary>One of digdun_group.</summary>
        public UnitGroup Group { get; set; }
        /// <summary>The columns of the result, walls included.</summary>
        public Area Area { get; set; }
        /// <summary>Its base, in steps.</summary>
        public int Floor { get; set; }
        /// <summary>Steps.</summary>
        public int Ceiling { get; set; }
        /// <summary>Degrees clockwise seen from above: 0, 90, 180 or 270.</summary>
        public int TurnDegrees { get; set; }
        /// <summary>1 or 0.</summary>
        public bool Mirrored { get; set; }
        /// <summary>Its room, or DIGDUN_NONE for a passage or the excavators' hub.</summary>
        public int Room { get; set; }
        /// <summary>Its cells are consecutive: its floor, then any doors that join other units.</summary>
        public int FirstCell { get; set; }
        /// <summary>How many cells it has.</summary>
        public int CellCount { get; set; }
        /// <summary>Its doors are consecutive, in the drawing's reading order.</summary>
        public int FirstDoor { get; set; }
        /// <summary>How many doors it has, open or closed.</summary>
        public int DoorCount { get; set; }

        internal Placement Read(NativePlacement record)
        {
            Name = Utf8.Read(record.Name);
            Group = record.Group;
            Area = record.Area;
            Floor = record.Floor;
            Ceiling = record.Ceiling;
            TurnDegrees = record.TurnDegrees;
            Mirrored = record.Mirrored;
            Room = record.Room;
            FirstCell = record.FirstCell;
            CellCount = record.CellCount;
            FirstDoor = record.FirstDoor;
            DoorCount = record.DoorCount;
            return this;
        }

        internal NativePlacement ToNative(Pins pins) => new NativePlacement
        {
            Name = pins.Text(Name),
            Group = Group,
            Area = Area,
            Floor = Floor,
            Ceiling = Ceiling,
            TurnDegrees = TurnDegrees,
            Mirrored = Mirrored,
            Room = Room,
            FirstCell = FirstCell,
            CellCount = CellCount,
            FirstDoor = FirstDoor,
            DoorCount = DoorCount,
        };
    }

    /// <summary>One of the few counts that may fall short. Its texts live as long as the dungeon.</summary>
    public sealed partial class Tally
    {
        /// <summary>What is counted, such as "loops".</summary>
        public string Name { get; set; } = "";
        /// <summary>What asked for it: "loops.count", or a rule, "marker.trap".</summary>
        public string Option { get; set; } = "";
        /// <summary>How many were asked for.</summary>
        public int Wanted { get; set; }
        /// <summary>How many there are.</summary>
        public int Made { get; set; }

        internal Tally Read(NativeTally record)
        {
            Name = Utf8.Read(record.Name);
            Option = Utf8.Read(record.Option);
            Wanted = record.Wanted;
            Made = record.Made;
            return this;
        }

        internal NativeTally ToNative(Pins pins) => new NativeTally
        {
            Name = pins.Text(Name),
            Option = pins.Text(Option),
            Wanted = Wanted,
            Made = Made,
        };
    }

    public sealed partial class Generator
    {
        public DoorConfig GetDoors()
        {
            var config = new DoorConfig { StructSize = Native.SizeOf<DoorConfig>() };
            Native.Check(Native.digdun_get_doors(Handle, ref config));
            return config;
        }

        public void SetDoors(DoorConfig config)
        {
            config.StructSize = Native.SizeOf<DoorConfig>();
            Native.Check(Native.digdun_set_doors(Handle, ref config, out var error), ref error);
        }

        public CarveConfig GetCarve()
        {
            var config = new CarveConfig { StructSize = Native.SizeOf<CarveConfig>() };
            Native.Check(Native.digdun_get_carve(Handle, ref config));
            return config;
        }

        public void SetCarve(CarveConfig config)
        {
            config.StructSize = Native.SizeOf<CarveConfig>();
            Native.Check(Native.digdun_set_carve(Handle, ref config, out var error), ref error);
        }

        public ChambersConfig GetChambers()
        {
            var config = new ChambersConfig { StructSize = Native.SizeOf<ChambersConfig>() };
            Native.Check(Native.digdun_get_chambers(Handle, ref config));
            return config;
        }

        public void SetChambers(ChambersConfig config)
        {
            config.StructSize = Native.SizeOf<ChambersConfig>();
            Native.Check(Native.digdun_set_chambers(Handle, ref config, out var error), ref error);
        }

        public WorldConfig GetWorld()
        {
            var config = new WorldConfig { StructSize = Native.SizeOf<WorldConfig>() };
            Native.Check(Native.digdun_get_world(Handle, ref config));
            return config;
        }

        public void SetWorld(WorldConfig config)
        {
            config.StructSize = Native.SizeOf<WorldConfig>();
            Native.Check(Native.digdun_set_world(Handle, ref config, out var error), ref error);
        }

        public BoundsConfig GetBounds()
        {
            var config = new BoundsConfig { StructSize = Native.SizeOf<BoundsConfig>() };
            Native.Check(Native.digdun_get_bounds(Handle, ref config));
            return config;
        }

        public void SetBounds(BoundsConfig config)
        {
            config.StructSize = Native.SizeOf<BoundsConfig>();
            Native.Check(Native.digdun_set_bounds(Handle, ref config, out var error), ref error);
        }

        public LevelingConfig GetLeveling()
        {
            var config = new LevelingConfig { StructSize = Native.SizeOf<LevelingConfig>() };
            Native.Check(Native.digdun_get_leveling(Handle, ref config));
            return config;
        }

        public void SetLeveling(LevelingConfig config)
        {
            config.StructSize = Native.SizeOf<LevelingConfig>();
            Native.Check(Native.digdun_set_leveling(Handle, ref config, out var error), ref error);
        }

        public DressingConfig GetDressing()
        {
            var config = new DressingConfig { StructSize = Native.SizeOf<DressingConfig>() };
            Native.Check(Native.digdun_get_dressing(Handle, ref config));
            return config;
        }

        public void SetDressing(DressingConfig config)
        {
            config.StructSize = Native.SizeOf<DressingConfig>();
            Native.Check(Native.digdun_set_dressing(Handle, ref config, out var error), ref error);
        }

        public DigConfig GetDig()
        {
            var config = new DigConfig { StructSize = Native.SizeOf<DigConfig>() };
            Native.Check(Native.digdun_get_dig(Handle, ref config));
            return config;
        }

        public void SetDig(DigConfig config)
        {
            config.StructSize = Native.SizeOf<DigConfig>();
            Native.Check(Native.digdun_set_dig(Handle, ref config, out var error), ref error);
        }

        public HubConfig GetHub()
        {
            var config = new HubConfig { StructSize = Native.SizeOf<HubConfig>() };
            Native.Check(Native.digdun_get_hub(Handle, ref config));
            return config;
        }

        public void SetHub(HubConfig config)
        {
            config.StructSize = Native.SizeOf<HubConfig>();
            Native.Check(Native.digdun_set_hub(Handle, ref config, out var error), ref error);
        }

        public BranchConfig GetBranch()
        {
            var config = new BranchConfig { StructSize = Native.SizeOf<BranchConfig>() };
            Native.Check(Native.digdun_get_branch(Handle, ref config));
            return config;
        }

        public void SetBranch(BranchConfig config)
        {
            config.StructSize = Native.SizeOf<BranchConfig>();
            Native.Check(Native.digdun_set_branch(Handle, ref config, out var error), ref error);
        }

        public RoomConfig GetRooms()
        {
            var config = new RoomConfig { StructSize = Native.SizeOf<RoomConfig>() };
            Native.Check(Native.digdun_get_rooms(Handle, ref config));
            return config;
        }

        public void SetRooms(RoomConfig config)
        {
            config.StructSize = Native.SizeOf<RoomConfig>();
            Native.Check(Native.digdun_set_rooms(Handle, ref config, out var error), ref error);
        }

        public LoopConfig GetLoops()
        {
            var config = new LoopConfig { StructSize = Native.SizeOf<LoopConfig>() };
            Native.Check(Native.digdun_get_loops(Handle, ref config));
            return config;
        }

        public void SetLoops(LoopConfig config)
        {
            config.StructSize = Native.SizeOf<LoopConfig>();
            Native.Check(Native.digdun_set_loops(Handle, ref config, out var error), ref error);
        }

        public RouteConfig GetRoute()
        {
            var config = new RouteConfig { StructSize = Native.SizeOf<RouteConfig>() };
            Native.Check(Native.digdun_get_route(Handle, ref config));
            return config;
        }

        public void SetRoute(RouteConfig config)
        {
            config.StructSize = Native.SizeOf<RouteConfig>();
            Native.Check(Native.digdun_set_route(Handle, ref config, out var error), ref error);
        }

        public GateConfig GetGates()
        {
            var config = new GateConfig { StructSize = Native.SizeOf<GateConfig>() };
            Native.Check(Native.digdun_get_gates(Handle, ref config));
            return config;
        }

        public void SetGates(GateConfig config)
        {
            config.StructSize = Native.SizeOf<GateConfig>();
            Native.Check(Native.digdun_set_gates(Handle, ref config, out var error), ref error);
        }

        public GraphConfig GetGraph()
        {
            var config = new GraphConfig { StructSize = Native.SizeOf<GraphConfig>() };
            Native.Check(Native.digdun_get_graph(Handle, ref config));
            return config;
        }

        public void SetGraph(GraphConfig config)
        {
            config.StructSize = Native.SizeOf<GraphConfig>();
            Native.Check(Native.digdun_set_graph(Handle, ref config, out var error), ref error);
        }

        public PoolConfig GetPools()
        {
            var config = new PoolConfig { StructSize = Native.SizeOf<PoolConfig>() };
            Native.Check(Native.digdun_get_pools(Handle, ref config));
            return config;
        }

        public void SetPools(PoolConfig config)
        {
            config.StructSize = Native.SizeOf<PoolConfig>();
            Native.Check(Native.digdun_set_pools(Handle, ref config, out var error), ref error);
        }

        public LandmarkConfig GetLandmarks()
        {
            var config = new LandmarkConfig { StructSize = Native.SizeOf<LandmarkConfig>() };
            Native.Check(Native.digdun_get_landmarks(Handle, ref config));
            return config;
        }

        public void SetLandmarks(LandmarkConfig config)
        {
            config.StructSize = Native.SizeOf<LandmarkConfig>();
            Native.Check(Native.digdun_set_landmarks(Handle, ref config, out var error), ref error);
        }

        public MazeConfig GetMaze()
        {
            var config = new MazeConfig { StructSize = Native.SizeOf<MazeConfig>() };
            Native.Check(Native.digdun_get_maze(Handle, ref config));
            return config;
        }

        public void SetMaze(MazeConfig config)
        {
            config.StructSize = Native.SizeOf<MazeConfig>();
            Native.Check(Native.digdun_set_maze(Handle, ref config, out var error), ref error);
        }

        public PrefabConfig GetPrefab()
        {
            var config = new PrefabConfig { StructSize = Native.SizeOf<PrefabConfig>() };
            Native.Check(Native.digdun_get_prefab(Handle, ref config));
            return config;
        }

        public void SetPrefab(PrefabConfig config)
        {
            config.StructSize = Native.SizeOf<PrefabConfig>();
            Native.Check(Native.digdun_set_prefab(Handle, ref config, out var error), ref error);
        }

        public RegionsConfig GetRegions()
        {
            var config = new RegionsConfig { StructSize = Native.SizeOf<RegionsConfig>() };
            Native.Check(Native.digdun_get_regions(Handle, ref config));
            return config;
        }

        public void SetRegions(RegionsConfig config)
        {
            config.StructSize = Native.SizeOf<RegionsConfig>();
            Native.Check(Native.digdun_set_regions(Handle, ref config, out var error), ref error);
        }
    }

    public sealed partial class Dungeon
    {
        public LinkBarrier[] GetBarriers() => Native.List<LinkBarrier, LinkBarrier>(
            Handle, Native.digdun_barrier_count, Native.digdun_copy_barriers, record => record);
        public Cell[] GetCells() => Native.List<Cell, Cell>(
            Handle, Native.digdun_cell_count, Native.digdun_copy_cells, record => record);
        public Room[] GetRooms() => Native.List<Room, Room>(
            Handle, Native.digdun_room_count, Native.digdun_copy_rooms, record => record);
        public Doorway[] GetDoorways() => Native.List<Doorway, Doorway>(
            Handle, Native.digdun_doorway_count, Native.digdun_copy_doorways, record => record);
        public Start[] GetStarts() => Native.List<Start, Start>(
            Handle, Native.digdun_start_count, Native.digdun_copy_starts, record => record);
        public Goal[] GetGoals() => Native.List<Goal, Goal>(
            Handle, Native.digdun_goal_count, Native.digdun_copy_goals, record => record);
        public Gate[] GetGates() => Native.List<Gate, Gate>(
            Handle, Native.digdun_gate_count, Native.digdun_copy_gates, record => record);
        public Landmark[] GetLandmarks() => Native.List<Landmark, Landmark>(
            Handle, Native.digdun_landmark_count, Native.digdun_copy_landmarks, record => record);
        public Marker[] GetMarkers() => Native.List<Marker, Marker>(
            Handle, Native.digdun_marker_count, Native.digdun_copy_markers, record => record);
        public Placement[] GetPlacements() => Native.List<NativePlacement, Placement>(
            Handle, Native.digdun_placement_count, Native.digdun_copy_placements, record => new Placement().Read(record));
        public UnitDoor[] GetDoors() => Native.List<UnitDoor, UnitDoor>(
            Handle, Native.digdun_door_count, Native.digdun_copy_doors, record => record);
        public LatticeRegion[] GetRegions() => Native.List<LatticeRegion, LatticeRegion>(
            Handle, Native.digdun_region_count, Native.digdun_copy_regions, record => record);
        public Tally[] GetTallies() => Native.List<NativeTally, Tally>(
            Handle, Native.digdun_tally_count, Native.digdun_copy_tallies, record => new Tally().Read(record));
    }

    public sealed partial class Mesher
    {
        public Chunk[] GetChunks() => Native.List<Chunk, Chunk>(
            Handle, Native.digdun_chunk_count, Native.digdun_copy_chunks, record => record);
    }

    static partial class Native
    {
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr digdun_version();
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_doors(Handle generator, ref DoorConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_doors(Handle generator, ref DoorConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_barrier_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_barriers(Handle dungeon, int first, int count, [Out] LinkBarrier[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_import(Handle generator, ref NativeMap map, ulong seed, out IntPtr dungeon, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_edit(Handle dungeon, [In] NativeChange[] changes, int count, uint changeSize, out IntPtr edited, [Out] int[] newCells, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_carve(Handle generator, ref CarveConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_carve(Handle generator, ref CarveConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_chambers(Handle generator, ref ChambersConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_chambers(Handle generator, ref ChambersConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_world(Handle generator, ref WorldConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_world(Handle generator, ref WorldConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_bounds(Handle generator, ref BoundsConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_bounds(Handle generator, ref BoundsConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_leveling(Handle generator, ref LevelingConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_leveling(Handle generator, ref LevelingConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_add_keep_out(Handle generator, ref Area area, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_dressing(Handle generator, ref DressingConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_dressing(Handle generator, ref DressingConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_init_marker_rule(ref NativeMarkerRule rule);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_add_marker_rule(Handle generator, ref NativeMarkerRule rule, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern void digdun_remove_marker_rules(Handle generator);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_marker_rule_count(Handle generator);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_marker_rule(Handle generator, int index, ref NativeMarkerRule rule);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern void digdun_dungeon_destroy(IntPtr dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_info(Handle dungeon, ref DungeonInfo info);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_cell_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_cells(Handle dungeon, int first, int count, [Out] Cell[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_room_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_rooms(Handle dungeon, int first, int count, [Out] Room[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr digdun_room_name(Handle dungeon, int room);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_doorway_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_doorways(Handle dungeon, int first, int count, [Out] Doorway[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_start_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_starts(Handle dungeon, int first, int count, [Out] Start[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_goal_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_goals(Handle dungeon, int first, int count, [Out] Goal[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_route_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_route(Handle dungeon, int first, int count, [Out] int[] cells);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_column_cells(Handle dungeon, int x, int z, [Out] int[] cells, int capacity);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_dig(Handle generator, ref DigConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_dig(Handle generator, ref DigConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_hub(Handle generator, ref HubConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_hub(Handle generator, ref HubConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_excavator(Handle generator, int index, ref ExcavatorConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_excavator(Handle generator, int index, ref ExcavatorConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_branch(Handle generator, ref BranchConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_branch(Handle generator, ref BranchConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_rooms(Handle generator, ref RoomConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_rooms(Handle generator, ref RoomConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_loops(Handle generator, ref LoopConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_loops(Handle generator, ref LoopConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_route(Handle generator, ref RouteConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_route(Handle generator, ref RouteConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_gates(Handle generator, ref GateConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_gates(Handle generator, ref GateConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_gate_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_gates(Handle dungeon, int first, int count, [Out] Gate[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr digdun_generator_create(ref NativeAllocator allocator);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr digdun_generator_clone(Handle generator);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern void digdun_generator_destroy(IntPtr generator);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern void digdun_set_progress(Handle generator, IntPtr callback, IntPtr user);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_generate(Handle generator, ulong seed, out IntPtr dungeon, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_graph(Handle generator, ref GraphConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_graph(Handle generator, ref GraphConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_add_way(Handle generator, [In] byte[] from, int kind, [In] byte[] to, [In] byte[] keys, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_add_node(Handle generator, ref NativeRoomNode node, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern void digdun_remove_nodes(Handle generator);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_node_count(Handle generator);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_node(Handle generator, int index, ref NativeRoomNode node);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_pools(Handle generator, ref PoolConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_pools(Handle generator, ref PoolConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_landmarks(Handle generator, ref LandmarkConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_landmarks(Handle generator, ref LandmarkConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_landmark_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_landmarks(Handle dungeon, int first, int count, [Out] Landmark[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_marker_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_markers(Handle dungeon, int first, int count, [Out] Marker[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_maze(Handle generator, ref MazeConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_maze(Handle generator, ref MazeConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_mesher_create(Handle dungeon, ref MeshConfig config, out IntPtr mesher, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern void digdun_mesher_destroy(IntPtr mesher);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_chunk_count(Handle mesher);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_chunks(Handle mesher, int first, int count, [Out] Chunk[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_chunk_of_cell(Handle mesher, int cell);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_chunk_at(Handle mesher, int x, int z, int step);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_match_chunks(Handle before, Handle after, [Out] int[] kept);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_build_mesh(Handle mesher, int kind, int chunk, ref NativeMesh mesh, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_build_leaf(Handle mesher, int barrier, ref NativeMesh mesh, out Double3 origin, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_list_pieces(Handle mesher, int chunk, [Out] Piece[] records, int capacity, uint recordSize);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr digdun_material_name(int material);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_navigator_create(Handle dungeon, out IntPtr navigator, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern void digdun_navigator_destroy(IntPtr navigator);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_open_barrier(Handle navigator, int barrier, int isOpen, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_barrier_is_open(Handle navigator, int barrier);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_find_path(Handle navigator, int from, int to, ref Travel travel, [Out] int[] cells, int capacity, out int count, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_find_chokepoints(Handle navigator, int from, int to, [Out] int[] cells, int capacity, out int count, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_compute_field(Handle navigator, [In] int[] sources, int sourceCount, int range, ref Travel travel, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_field_distance(Handle navigator, int cell);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_field_next(Handle navigator, int cell);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_field_count(Handle navigator);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_field(Handle navigator, int first, int count, [Out] int[] cells, [Out] int[] distances);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_cell_at(Handle dungeon, double x, double y, double z);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_ground_height(Handle dungeon, int cell, double x, double z, out double height);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_cell_middle(Handle dungeon, int cell, out Double3 position);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_move_body(Handle navigator, ref WalkingBody body, double east, double south, uint openGates, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_take_lift(Handle navigator, ref WalkingBody body, int side, uint openGates, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_option(Handle generator, [In] byte[] name, [In] byte[] value, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_get_option(Handle generator, [In] byte[] name, [Out] byte[] buffer, uint size);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_get_dungeon_option(Handle dungeon, [In] byte[] name, [Out] byte[] buffer, uint size);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_option_count();
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_option_info(int index, ref NativeOptionInfo info);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_list_warnings(Handle generator, [Out] Problem[] warnings, int capacity);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern void digdun_reset_settings(Handle generator);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_copy_settings(Handle generator, Handle source, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_apply_preset(Handle generator, [In] byte[] name, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_preset_count();
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr digdun_preset_name(int index);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr digdun_preset_help(int index);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_prefab(Handle generator, ref PrefabConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_prefab(Handle generator, ref PrefabConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_init_unit(ref NativeUnit unit);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_add_unit(Handle generator, ref NativeUnit unit, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern void digdun_remove_units(Handle generator);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_unit_count(Handle generator);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_unit(Handle generator, int index, ref NativeUnit unit);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_builtin_unit_count();
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_builtin_unit(int index, ref NativeUnit unit);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_placement_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_placements(Handle dungeon, int first, int count, [Out] NativePlacement[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_door_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_doors(Handle dungeon, int first, int count, [Out] UnitDoor[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_regions(Handle generator, ref RegionsConfig config);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_set_regions(Handle generator, ref RegionsConfig config, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_region_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_regions(Handle dungeon, int first, int count, [Out] LatticeRegion[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_stats(Handle dungeon, ref DungeonStats stats);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_get_report(Handle dungeon, ref DungeonReport report);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_tally_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_copy_tallies(Handle dungeon, int first, int count, [Out] NativeTally[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong digdun_hash(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong digdun_layout_hash(Handle dungeon);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_verify(Handle dungeon, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint digdun_saved_size([In] byte[] bytes, uint size);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint digdun_save_settings(Handle generator, [Out] byte[] buffer, uint capacity);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_load_settings(Handle generator, [In] byte[] bytes, uint size, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong digdun_settings_hash(Handle generator);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint digdun_save_dungeon(Handle dungeon, [Out] byte[] buffer, uint capacity);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_load_dungeon([In] byte[] bytes, uint size, ref NativeAllocator allocator, out IntPtr dungeon, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_copy_dungeon_settings(Handle generator, Handle dungeon, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong digdun_seed_from_text([In] byte[] text);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong digdun_seed_derive(ulong seed, ulong number);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern int digdun_line_of_sight(Handle navigator, ref Double3 from, ref Double3 to, uint openGates);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_field_of_view(Handle navigator, int cell, int radius, double eyeHeight, uint openGates, [Out] int[] cells, int capacity, out int count, out Problem error);
        [DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status digdun_copy_tiles(Handle dungeon, ref Area area, int maxFloor, [Out] TileKind[] tiles, [Out] int[] cells, out Problem error);
    }
}

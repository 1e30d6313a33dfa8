// libdigdun for C#. Copy this file into a project, with the shared library beside the program or
// among the engine's plugins. The C headers document each field in full.
//
// It is C# 7 with no unsafe code. For IL2CPP and other ahead-of-time compilers, only blittable
// structs cross the boundary, nothing is made by reflection, and native code never calls back.

using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Digdun
{
    public enum Status
    {
        Ok, Argument, Option, Impossible, Attempts, Memory, Cancelled, Unsupported, Rule, Format, Io
    }

    /// <summary>North is -Z and east is +X.</summary>
    public enum Compass { North, East, South, West }

    public enum OptionType { Integer, Percent, Switch, Keyword, Rectangles, Set, Column, Text }
    public enum Method { Excavator, Maze, Prefab, Regions, Drawn, Chambers, Graph }
    public enum DungeonTheme { Cave, Building, Street }
    public enum UnitGroup { Passage, Room }
    public enum UnitRole { None, Start, Goal }
    public enum CellKind { Corridor, Room, Hub, Door }
    public enum Via { None, Flat, Ramp, Stairs, Ladder, Rope, Elevator }
    public enum TileKind : byte { Rock, Wall, Corridor, Room, Doorway, Hub, Chasm }
    public enum MarkerKind { Custom, Pillar, Fountain, Light, Monster, Item, Treasure, Quest }
    public enum Mount { Floor, Wall, Ceiling, Pillar, Landmark, Pool }
    public enum Ground { Dry, Water, Deep, Lava, Bridge }
    public enum BarrierKind { Door, Secret, OneWay }
    public enum GateKind { Key, Shortcut }
    [Flags] public enum Liquid { Water = 1, Deep = 2, Lava = 4 }
    public enum MeshKind { Visible, Collision }

    public enum ChangeAction
    {
        Dig, Fill, SetGround, SetBarrier, SetGate, SetMarker, SetStart, SetGoal, NameRoom
    }

    public enum SurfaceMaterial
    {
        Floor, RoomFloor, Wall, RoomWall, Ceiling, Hollow, Chasm, Facade, Roof,
        Steps, Ladder, Rope, Elevator, Platform, Prop, Water,
        Shallows, Deep, Lava, Bridge, Frame, Door
    }

    /// <summary>A call failed, and changed nothing. The message is fit for a designer.</summary>
    public sealed class DigdunException : Exception
    {
        public Status Status { get; }

        /// <summary>The option to change or the rule broken; may be empty.</summary>
        public string Subject { get; }

        internal DigdunException(Status status, string subject, string message) : base(message)
        {
            Status = status;
            Subject = subject;
        }
    }

    /// <summary>A rectangle of columns.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Area
    {
        public int X, Z, Width, Depth;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Int4
    {
        readonly int first, second, third, fourth;

        public int this[int index]
        {
            get
            {
                switch (index)
                {
                    case 0: return first;
                    case 1: return second;
                    case 2: return third;
                    case 3: return fourth;
                    default: throw new ArgumentOutOfRangeException(nameof(index));
                }
            }
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Long3
    {
        public readonly long X, Y, Z;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Double3
    {
        public readonly double X, Y, Z;
    }

    /// <summary>One place to stand. Heights are in steps; an index of -1 is none.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Cell
    {
        public readonly int X, Z, Floor, Ceiling;
        public readonly CellKind Kind;
        public readonly int Zone, Room, Placement;
        readonly int loop;

        /// <summary>Steps above the floor, clockwise from the north-west.</summary>
        public readonly Int4 Corners;
        readonly Int4 links, via;
        public readonly Ground Ground;

        public bool IsLoop => loop != 0;

        /// <summary>The cell that one can walk to on that side, or -1.</summary>
        public int Link(Compass side) => links[(int)side];

        public Via Crossing(Compass side) => (Via)via[(int)side];
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Room
    {
        public readonly Area Area;
        public readonly int Floor, FirstCell, CellCount;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Start
    {
        public readonly int Cell, Team;
        public readonly Compass Facing;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Goal
    {
        public readonly int Cell, Team;
    }

    /// <summary>A locked link between two cells, and the cell that holds its key. Gates may share a
    /// key. A shortcut has none to show: it opens from its From cell, which is its Key.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Gate
    {
        public readonly int From, To;
        public readonly Compass Side;
        public readonly int Key;
        public readonly GateKind Kind;
        readonly TagText name;

        public string Name => Utf8.ReadInline(name);
    }

    /// <summary>A door, secret door or one-way passage. From is the cell in the wall.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct LinkBarrier
    {
        public readonly int From, To;
        public readonly Compass Side;
        public readonly BarrierKind Kind;
    }

    /// <summary>A place for the game to put something.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Marker
    {
        public readonly Long3 PositionMm;
        public readonly MarkerKind Kind;
        public readonly int Cell;
        public readonly Mount Mount;
        public readonly Compass Facing;
        public readonly uint Variant, Color;
        public readonly int RangeMm, RadiusMm;
        readonly int padding;
        readonly TagText tag;

        public string Tag => Utf8.ReadInline(tag);
    }

    /// <summary>A dungeon's origin, scale and extent.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct DungeonInfo
    {
        internal uint StructSize;
        public readonly Method Method;
        public readonly ulong Seed;
        public readonly int CellMm, StepMm, Headroom, Hub;
        public readonly Area Area;
        public readonly int LowestFloor, HighestFloor, HighestCeiling;
        public readonly DungeonTheme Theme;

        /// <summary>Holds every tile but rock.</summary>
        public readonly Area TileArea;
    }

    /// <summary>Describes an option, for an editor's sliders.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct OptionInfo
    {
        internal uint StructSize;
        public readonly OptionType Type;
        public readonly int Minimum, Maximum, DefaultValue, Step;
        readonly IntPtr name, keywords, help;
        readonly uint methods, padding;

        public string Name => Utf8.Read(name);
        public string Help => Utf8.Read(help);

        public string[] Keywords =>
            Utf8.Read(keywords).Split(new[] { '|' }, StringSplitOptions.RemoveEmptyEntries);

        public bool BearsOn(Method method) => (methods >> (int)method & 1) != 0;
    }

    /// <summary>A box of the grid, in metres.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Chunk
    {
        public readonly Double3 Origin, Lowest, Highest;
    }

    /// <summary>A run of triangles with one material.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Surface
    {
        public readonly SurfaceMaterial Material;
        public readonly int FirstIndex, IndexCount, FirstVertex, VertexCount;
    }

    public sealed class Preset
    {
        public string Name { get; internal set; }
        public string Help { get; internal set; }
    }

    /// <summary>A prefab unit as its designer draws it.</summary>
    public sealed class Unit
    {
        public string Name { get; set; }

        /// <summary>Rows from north to south, separated by newlines. Blank lines before and after
        /// them, and indentation, are ignored.</summary>
        public string Drawing { get; set; }
        public UnitGroup Group { get; set; } = UnitGroup.Room;
        public UnitRole Role { get; set; }
        public int Weight { get; set; } = 1;
        public int MinUses { get; set; }
        public int MaxUses { get; set; }
        public int Height { get; set; }
        public bool Turn { get; set; } = true;
        public bool Mirror { get; set; }
        public bool Dress { get; set; }
        public bool Mend { get; set; }
    }

    /// <summary>Where a cell is, or is to be.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Spot
    {
        /// <summary>The floor of the column's only cell or, to dig, of those beside it.</summary>
        public const int AnyFloor = int.MinValue;

        public readonly int X, Z, Floor;

        public Spot(int x, int z, int floor = AnyFloor)
        {
            X = x;
            Z = z;
            Floor = floor;
        }
    }

    /// <summary>One step of an import or an edit. A null kind or team removes what is there.
    /// </summary>
    public sealed class Change
    {
        readonly NativeChange record;
        readonly byte[] name;

        Change(ChangeAction action, Spot at, int? value = null, Compass side = Compass.North,
            Spot key = default(Spot), string name = "")
        {
            record = new NativeChange
            {
                Action = action, At = at, Side = side, Value = value ?? -1, Key = key,
            };
            this.name = Utf8.Encode(name ?? "");
        }

        public static Change Dig(Spot at) => new Change(ChangeAction.Dig, at);
        public static Change Fill(Spot at) => new Change(ChangeAction.Fill, at);

        public static Change SetGround(Spot at, Ground ground) =>
            new Change(ChangeAction.SetGround, at, (int)ground);

        public static Change SetBarrier(Spot at, Compass side, BarrierKind? kind) =>
            new Change(ChangeAction.SetBarrier, at, (int?)kind, side);

        public static Change SetGate(Spot at, Compass side, Spot key, string name = "") =>
            new Change(ChangeAction.SetGate, at, (int)GateKind.Key, side, key, name);

        public static Change SetShortcut(Spot at, Compass side, string name = "") =>
            new Change(ChangeAction.SetGate, at, (int)GateKind.Shortcut, side, name: name);

        public static Change RemoveGate(Spot at, Compass side) =>
            new Change(ChangeAction.SetGate, at, null, side);

        public static Change SetMarker(Spot at, MarkerKind? kind, Compass facing = Compass.North,
            string tag = "") =>
            new Change(ChangeAction.SetMarker, at, (int?)kind, facing, name: tag);

        public static Change SetStart(Spot at, int? team = 0) =>
            new Change(ChangeAction.SetStart, at, team);

        public static Change SetGoal(Spot at, int? team = 0) =>
            new Change(ChangeAction.SetGoal, at, team);

        public static Change NameRoom(Spot at, string name) =>
            new Change(ChangeAction.NameRoom, at, name: name);

        // The records point at their names, which stay pinned until `use` returns.
        internal static Dungeon WithRecords(Change[] changes, Func<NativeChange[], Dungeon> use)
        {
            Native.NotNull(changes, nameof(changes));
            var records = new NativeChange[changes.Length];
            var names = new Pinned[changes.Length];
            try
            {
                for (int i = 0; i < changes.Length; i++)
                {
                    Native.NotNull(changes[i], nameof(changes));
                    names[i] = new Pinned(changes[i].name);
                    records[i] = changes[i].record;
                    records[i].Name = names[i].Address;
                }
                return use(records);
            }
            finally
            {
                foreach (Pinned pinned in names)
                    pinned?.Dispose();
            }
        }
    }

    /// <summary>A unit as it was laid: mirrored east to west, then turned clockwise.</summary>
    public sealed class Placement
    {
        readonly NativePlacement record;

        // The name is copied now, since it dies with the dungeon.
        internal Placement(NativePlacement record)
        {
            this.record = record;
            Name = Utf8.Read(record.Name);
        }

        public string Name { get; }
        public UnitGroup Group => record.Group;
        public Area Area => record.Area;
        public int Floor => record.Floor;
        public int Ceiling => record.Ceiling;
        public int TurnDegrees => record.Turn;
        public bool Mirrored => record.Mirrored != 0;
        public int Room => record.Room;
        public int FirstCell => record.FirstCell;
        public int CellCount => record.CellCount;
    }

    /// <summary>A count that may fall short without failing the generation.</summary>
    public sealed class Tally
    {
        public string Name { get; internal set; }

        /// <summary>The option that asked for it.</summary>
        public string Option { get; internal set; }
        public int Wanted { get; internal set; }
        public int Made { get; internal set; }
    }

    /// <summary>Triangles in metres, right-handed, anticlockwise seen from the air. A collision
    /// mesh has empty normals, UVs and surfaces.</summary>
    public sealed class MeshData
    {
        public float[] Positions { get; internal set; }
        public float[] Normals { get; internal set; }
        public float[] Uvs { get; internal set; }
        public int[] Indices { get; internal set; }
        public Surface[] Surfaces { get; internal set; }

        /// <summary>Turns anticlockwise triangles clockwise, for Godot and Unity.</summary>
        public void ReverseWinding()
        {
            for (int i = 0; i < Indices.Length; i += 3)
                Array.Reverse(Indices, i, 3);
        }

        /// <summary>Negates Z, for Unity's left-handed axes.</summary>
        public void NegateZ()
        {
            for (int i = 2; i < Positions.Length; i += 3)
                Positions[i] = -Positions[i];
            for (int i = 2; i < Normals.Length; i += 3)
                Normals[i] = -Normals[i];
        }
    }

    public static class Library
    {
        public static string Version => Utf8.Read(Native.digdun_version());

        public static OptionInfo[] GetOptions()
        {
            var options = new OptionInfo[Native.digdun_option_count()];
            for (int i = 0; i < options.Length; i++)
            {
                options[i].StructSize = Native.SizeOf<OptionInfo>();
                Native.Check(Native.digdun_get_option_info(i, ref options[i]));
            }
            return options;
        }

        public static Preset[] GetPresets()
        {
            var presets = new Preset[Native.digdun_preset_count()];
            for (int i = 0; i < presets.Length; i++)
            {
                presets[i] = new Preset
                {
                    Name = Utf8.Read(Native.digdun_preset_name(i)),
                    Help = Utf8.Read(Native.digdun_preset_help(i)),
                };
            }
            return presets;
        }

        public static ulong SeedFromText(string text) =>
            Native.digdun_seed_from_text(Utf8.Encode(text));

        /// <summary>An unrelated seed for each number, such as each floor of a run.</summary>
        public static ulong DeriveSeed(ulong seed, ulong number) =>
            Native.digdun_seed_derive(seed, number);
    }

    /// <summary>Settings and scratch memory. For one thread at a time.</summary>
    public sealed class Generator : IDisposable
    {
        readonly Handle handle = new Handle(
            Native.digdun_generator_create(IntPtr.Zero), Native.digdun_generator_destroy);

        public void Dispose() => handle.Dispose();

        /// <summary>Peers that agree on this need send only seeds.</summary>
        public ulong SettingsHash => Native.digdun_settings_hash(handle);

        public void SetOption(string name, string value) => Native.Check(
            Native.digdun_set_option(handle, Utf8.Encode(name), Utf8.Encode(value), out var error),
            ref error);

        public void SetOption(string name, int value) =>
            SetOption(name, value.ToString(System.Globalization.CultureInfo.InvariantCulture));

        public void SetOption(string name, bool value) => SetOption(name, value ? "on" : "off");

        public string GetOption(string name) =>
            Native.ReadOption(Native.digdun_get_option, handle, name);

        /// <summary>Sets a few options and leaves the rest, so presets combine.</summary>
        public void ApplyPreset(string name) => Native.Check(
            Native.digdun_apply_preset(handle, Utf8.Encode(name), out var error), ref error);

        public void ResetSettings() => Native.digdun_reset_settings(handle);

        /// <summary>Adds a unit, in place of any with the same name.</summary>
        public void AddUnit(Unit unit)
        {
            Native.NotNull(unit, nameof(unit));
            Native.NotNull(unit.Drawing, nameof(unit.Drawing));
            // A verbatim string brings its source file's indentation and line ends.
            string[] rows = Array.ConvertAll(unit.Drawing.Split('\n'), row => row.Trim());
            using (var name = new Pinned(Utf8.Encode(unit.Name)))
            using (var drawing = new Pinned(Utf8.Encode(string.Join("\n", rows))))
            {
                var record = new NativeUnit
                {
                    StructSize = Native.SizeOf<NativeUnit>(),
                    Group = unit.Group, Role = unit.Role, Weight = unit.Weight,
                    MinUses = unit.MinUses, MaxUses = unit.MaxUses, Height = unit.Height,
                    Turn = unit.Turn ? 1 : 0, Mirror = unit.Mirror ? 1 : 0,
                    Dress = unit.Dress ? 1 : 0, Mend = unit.Mend ? 1 : 0,
                    Name = name.Address, Drawing = drawing.Address,
                };
                Native.Check(Native.digdun_add_unit(handle, ref record, out var error), ref error);
            }
        }

        /// <summary>Goes back to the built-in units.</summary>
        public void RemoveUnits() => Native.digdun_remove_units(handle);

        public Dungeon Generate(ulong seed)
        {
            Native.Check(Native.digdun_generate(handle, seed, out var made, out var error),
                ref error);
            return new Dungeon(made);
        }

        /// <summary>Makes a dungeon of rows, changes, or both. A space in the rows is rock, so they
        /// must not be indented.</summary>
        public Dungeon Import(string rows, ulong seed, bool mend = false, Change[] changes = null)
        {
            byte[] text = Utf8.Encode(rows ?? "");
            return Change.WithRecords(changes ?? Array.Empty<Change>(), records =>
            {
                using (var pinnedRows = new Pinned(text))
                using (var pinnedRecords = new Pinned(records))
                {
                    var map = new NativeMap
                    {
                        StructSize = Native.SizeOf<NativeMap>(), Mend = mend ? 1 : 0,
                        Rows = rows == null ? IntPtr.Zero : pinnedRows.Address,
                        RowsSize = (uint)text.Length - 1, Changes = pinnedRecords.Address,
                        ChangeCount = records.Length, ChangeSize = Native.SizeOf<NativeChange>(),
                    };
                    Native.Check(Native.digdun_import(handle, ref map, seed, out var made,
                        out var error), ref error);
                    return new Dungeon(made);
                }
            });
        }

        public byte[] SaveSettings() => Native.Save(Native.digdun_save_settings, handle);

        public void LoadSettings(byte[] bytes)
        {
            Native.NotNull(bytes, nameof(bytes));
            Native.Check(Native.digdun_load_settings(handle, bytes, (uint)bytes.Length,
                out var error), ref error);
        }

        /// <summary>Takes all the settings that a dungeon was made with.</summary>
        public void CopySettings(Dungeon dungeon)
        {
            Native.NotNull(dungeon, nameof(dungeon));
            Native.Check(Native.digdun_copy_dungeon_settings(handle, dungeon.Handle,
                out var error), ref error);
        }
    }

    /// <summary>A finished level, which outlives its generator. Any number of threads may read it.
    /// Each Get method makes a new copy.</summary>
    public sealed class Dungeon : IDisposable
    {
        internal readonly Handle Handle;

        internal Dungeon(IntPtr made)
        {
            Handle = new Handle(made, Native.digdun_dungeon_destroy);
        }

        /// <summary>The memory goes once its navigators and meshers have gone too.</summary>
        public void Dispose() => Handle.Dispose();

        public static Dungeon Load(byte[] bytes)
        {
            Native.NotNull(bytes, nameof(bytes));
            Native.Check(Native.digdun_load_dungeon(bytes, (uint)bytes.Length, IntPtr.Zero,
                out var made, out var error), ref error);
            return new Dungeon(made);
        }

        public byte[] Save() => Native.Save(Native.digdun_save_dungeon, Handle);

        /// <summary>A changed copy. The changes are made in order, all or none.</summary>
        public Dungeon Edit(params Change[] changes) => Edit(changes, null);

        /// <summary>Also gives each cell's index in the copy, or -1 if it was filled.</summary>
        public Dungeon Edit(out int[] newCells, params Change[] changes) =>
            Edit(changes, newCells = new int[CellCount]);

        Dungeon Edit(Change[] changes, int[] newCells) => Change.WithRecords(changes, records =>
        {
            Native.Check(Native.digdun_edit(Handle, records, records.Length,
                Native.SizeOf<NativeChange>(), out var made, newCells, out var error), ref error);
            return new Dungeon(made);
        });

        public ulong Hash => Native.digdun_hash(Handle);
        public int CellCount => Native.digdun_cell_count(Handle);

        public DungeonInfo Info
        {
            get
            {
                var info = new DungeonInfo { StructSize = Native.SizeOf<DungeonInfo>() };
                Native.Check(Native.digdun_get_info(Handle, ref info));
                return info;
            }
        }

        public string GetOption(string name) =>
            Native.ReadOption(Native.digdun_get_dungeon_option, Handle, name);

        public Cell[] GetCells() =>
            Native.List<Cell>(Handle, Native.digdun_cell_count, Native.digdun_copy_cells);

        public Room[] GetRooms() =>
            Native.List<Room>(Handle, Native.digdun_room_count, Native.digdun_copy_rooms);

        /// <summary>Empty if the room has none.</summary>
        public string GetRoomName(int room)
        {
            string name = Utf8.Read(Native.digdun_room_name(Handle, room));
            // The text dies with the dungeon.
            GC.KeepAlive(Handle);
            return name;
        }

        public Start[] GetStarts() =>
            Native.List<Start>(Handle, Native.digdun_start_count, Native.digdun_copy_starts);

        public Goal[] GetGoals() =>
            Native.List<Goal>(Handle, Native.digdun_goal_count, Native.digdun_copy_goals);

        public Gate[] GetGates() =>
            Native.List<Gate>(Handle, Native.digdun_gate_count, Native.digdun_copy_gates);

        public LinkBarrier[] GetBarriers() => Native.List<LinkBarrier>(
            Handle, Native.digdun_barrier_count, Native.digdun_copy_barriers);

        public Marker[] GetMarkers() =>
            Native.List<Marker>(Handle, Native.digdun_marker_count, Native.digdun_copy_markers);

        public Placement[] GetPlacements()
        {
            var records = Native.List<NativePlacement>(
                Handle, Native.digdun_placement_count, Native.digdun_copy_placements);
            var placements = Array.ConvertAll(records, record => new Placement(record));
            GC.KeepAlive(Handle);
            return placements;
        }

        /// <summary>Each with Made below Wanted is a shortfall.</summary>
        public Tally[] GetTallies()
        {
            var records = Native.List<NativeTally>(
                Handle, Native.digdun_tally_count, Native.digdun_copy_tallies);
            var tallies = Array.ConvertAll(records, record => new Tally
            {
                Name = Utf8.Read(record.Name), Option = Utf8.Read(record.Option),
                Wanted = record.Wanted, Made = record.Made,
            });
            // The texts die with the dungeon.
            GC.KeepAlive(Handle);
            return tallies;
        }

        /// <summary>The cell that holds a position in metres, or -1.</summary>
        public int CellAt(double x, double y, double z) => Native.digdun_cell_at(Handle, x, y, z);

        /// <summary>The ground in the middle of a cell, in metres.</summary>
        public Double3 CellMiddle(int cell)
        {
            Native.Check(Native.digdun_cell_middle(Handle, cell, out var position));
            return position;
        }

        /// <summary>The cells of a shortest way from the first start to its goal.</summary>
        public int[] GetRoute()
        {
            var cells = new int[Native.digdun_route_count(Handle)];
            Native.digdun_copy_route(Handle, 0, cells.Length, cells);
            return cells;
        }

        /// <summary>The plan of an area, row by row from the north. Each column shows its highest
        /// cell with a floor at or below maxFloor.</summary>
        public TileKind[] GetTiles(Area area, int maxFloor = int.MaxValue)
        {
            if (area.Width < 0 || area.Depth < 0 || (long)area.Width * area.Depth > int.MaxValue)
                throw new ArgumentOutOfRangeException(nameof(area));
            var tiles = new TileKind[area.Width * area.Depth];
            Native.Check(Native.digdun_copy_tiles(Handle, ref area, maxFloor, tiles, IntPtr.Zero,
                out var error), ref error);
            return tiles;
        }
    }

    /// <summary>Finds paths, and keeps its dungeon alive. For one thread at a time.</summary>
    public sealed class Navigator : IDisposable
    {
        public const uint AllGates = uint.MaxValue;
        public const int NoLifts = -1;

        readonly Handle handle;
        readonly int[] found;

        public Navigator(Dungeon dungeon)
        {
            Native.NotNull(dungeon, nameof(dungeon));
            found = new int[dungeon.CellCount];
            Native.Check(Native.digdun_navigator_create(dungeon.Handle, out var made,
                out var error), ref error);
            handle = new Handle(made, Native.digdun_navigator_destroy, dungeon.Handle);
        }

        public void Dispose() => handle.Dispose();

        /// <summary>Opens or shuts a door or secret door. All begin shut.</summary>
        public void OpenBarrier(int barrier, bool isOpen = true) =>
            Native.Check(Native.digdun_open_barrier(handle, barrier, isOpen ? 1 : 0, out var error),
                ref error);

        /// <summary>The cells of a cheapest path, both ends included; empty if there is none. Bit i
        /// of openGates opens gate i, and liftCost is added for each lift. Liquids are the unsafe
        /// grounds that it may cross, and width is in cells.</summary>
        public int[] FindPath(int from, int to, uint openGates = 0, int liftCost = 0,
            Liquid liquids = 0, bool opensDoors = true, bool avoidProps = false, int width = 1)
        {
            var travel = new NativeTravel
            {
                StructSize = Native.SizeOf<NativeTravel>(),
                OpenGates = openGates, LiftCost = liftCost, Liquids = liquids, Width = width,
                CannotOpenDoors = opensDoors ? 0 : 1, AvoidProps = avoidProps ? 1 : 0,
            };
            Native.Check(Native.digdun_find_path(handle, from, to, ref travel, found, found.Length,
                out int count, out var error), ref error);
            var path = new int[count];
            Array.Copy(found, path, count);
            return path;
        }
    }

    /// <summary>Builds triangles, and keeps its dungeon alive. For one thread at a time.</summary>
    public sealed class Mesher : IDisposable
    {
        public const int AllChunks = -2;

        readonly Handle handle;

        /// <summary>A size of 0 is the default. With local, a chunk's mesh is measured from its
        /// origin.</summary>
        public Mesher(Dungeon dungeon, int chunkColumns = 0, int chunkSteps = 0, bool local = false)
        {
            Native.NotNull(dungeon, nameof(dungeon));
            var config = new NativeMeshConfig
            {
                StructSize = Native.SizeOf<NativeMeshConfig>(),
                ChunkColumns = chunkColumns, ChunkSteps = chunkSteps, Local = local ? 1 : 0,
            };
            Native.Check(Native.digdun_mesher_create(dungeon.Handle, ref config, out var made,
                out var error), ref error);
            handle = new Handle(made, Native.digdun_mesher_destroy, dungeon.Handle);
        }

        public void Dispose() => handle.Dispose();

        public Chunk[] GetChunks() =>
            Native.List<Chunk>(handle, Native.digdun_chunk_count, Native.digdun_copy_chunks);

        /// <summary>The arrays are copies, so they outlive the mesher.</summary>
        public MeshData Build(MeshKind kind, int chunk = AllChunks)
        {
            var mesh = new NativeMesh { StructSize = Native.SizeOf<NativeMesh>() };
            Native.Check(Native.digdun_build_mesh(handle, kind, chunk, ref mesh, out var error),
                ref error);
            return Copy(mesh);
        }

        /// <summary>The leaf of a door or secret, facing north. Turn it by the barrier's side, and
        /// put it at the origin.</summary>
        public MeshData BuildLeaf(int barrier, out double[] origin)
        {
            var mesh = new NativeMesh { StructSize = Native.SizeOf<NativeMesh>() };
            origin = new double[3];
            Native.Check(Native.digdun_build_leaf(handle, barrier, ref mesh, origin, out var error),
                ref error);
            return Copy(mesh);
        }

        MeshData Copy(NativeMesh mesh)
        {
            var data = new MeshData
            {
                Positions = CopyFloats(mesh.Positions, checked(mesh.VertexCount * 3)),
                Normals = CopyFloats(mesh.Normals, mesh.VertexCount * 3),
                Uvs = CopyFloats(mesh.Uvs, mesh.VertexCount * 2),
                Indices = new int[mesh.IndexCount],
                Surfaces = new Surface[mesh.SurfaceCount],
            };
            if (mesh.IndexCount > 0)
                Marshal.Copy(mesh.Indices, data.Indices, 0, mesh.IndexCount);
            int stride = Marshal.SizeOf<Surface>();
            for (int i = 0; i < mesh.SurfaceCount; i++)
                data.Surfaces[i] = Marshal.PtrToStructure<Surface>(mesh.Surfaces + i * stride);
            // Otherwise the finaliser could free the arrays while they are being copied.
            GC.KeepAlive(handle);
            return data;
        }

        static float[] CopyFloats(IntPtr source, int count)
        {
            if (source == IntPtr.Zero)
                return Array.Empty<float>();
            var floats = new float[count];
            Marshal.Copy(source, floats, 0, count);
            return floats;
        }
    }

    // A handle holds a count on the one that it depends on, so that one may be disposed first.
    sealed class Handle : SafeHandle
    {
        readonly Action<IntPtr> destroy;
        readonly Handle parent;

        public Handle(IntPtr made, Action<IntPtr> destroy, Handle parent = null)
            : base(IntPtr.Zero, true)
        {
            if (made == IntPtr.Zero)
                throw new OutOfMemoryException();
            this.destroy = destroy;
            SetHandle(made);
            bool counted = false;
            parent?.DangerousAddRef(ref counted);
            this.parent = parent;
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            destroy(handle);
            parent?.DangerousRelease();
            return true;
        }
    }

    sealed class Pinned : IDisposable
    {
        GCHandle pin;

        public Pinned(object target)
        {
            pin = GCHandle.Alloc(target, GCHandleType.Pinned);
        }

        public IntPtr Address => pin.AddrOfPinnedObject();

        public void Dispose() => pin.Free();
    }

    // By hand, since the default marshalling of strings follows the code page on Windows.
    static class Utf8
    {
        static readonly Encoding Strict = new UTF8Encoding(false, true);

        public static byte[] Encode(string text)
        {
            Native.NotNull(text, nameof(text));
            if (text.IndexOf('\0') >= 0)
                throw new ArgumentException("The text holds a null character.", nameof(text));
            return Strict.GetBytes(text + "\0");
        }

        public static string Read(IntPtr text)
        {
            if (text == IntPtr.Zero)
                return "";
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0)
                length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        public static string ReadInline(ValueType characters)
        {
            using (var pinned = new Pinned(characters))
                return Read(pinned.Address);
        }
    }

    // Arrays of char, laid out as a fixed buffer is, but without unsafe code.
    [StructLayout(LayoutKind.Sequential, Size = 44)]
    struct TagText { readonly byte first; }

    [StructLayout(LayoutKind.Sequential, Size = 92)]
    struct SubjectText { readonly byte first; }

    [StructLayout(LayoutKind.Sequential, Size = 416)]
    struct MessageText { readonly byte first; }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeError
    {
        public Status Status;
        public SubjectText Subject;
        public MessageText Message;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeUnit
    {
        public uint StructSize;
        public UnitGroup Group;
        public int Weight, MinUses, MaxUses;
        public UnitRole Role;
        public int Height, Turn, Mirror, Dress, DoorCount, Padding;
        public IntPtr Name, Drawing, Source;
        public int Mend, EndPadding;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeChange
    {
        public ChangeAction Action;
        public Spot At;
        public Compass Side;
        public int Value;
        public Spot Key;
        public int Padding;
        public IntPtr Name;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeMap
    {
        public uint StructSize;
        public int Mend;
        public uint RowsSize;
        public int ChangeCount;
        public uint ChangeSize;
        public int Padding;
        public IntPtr Rows, Changes;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativePlacement
    {
        public IntPtr Name;
        public UnitGroup Group;
        public Area Area;
        public int Floor, Ceiling, Turn, Mirrored, Room, FirstCell, CellCount, FirstDoor, DoorCount;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeTally
    {
        public IntPtr Name, Option;
        public int Wanted, Made;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeTravel
    {
        public uint StructSize, OpenGates;
        public int LiftCost, AvoidProps, CannotOpenDoors;
        public Liquid Liquids;
        public int Width;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeMeshConfig
    {
        public uint StructSize;
        public int ChunkColumns, ChunkSteps, Local, TrimPieces;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeMesh
    {
        public uint StructSize;
        public int VertexCount, IndexCount, SurfaceCount;
        public IntPtr Positions, Normals, Uvs, Indices, Surfaces;
    }

    static class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Dll = "__Internal"; // Linked statically.
#else
        const string Dll = "digdun";
#endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;

        public static uint SizeOf<T>() where T : struct => (uint)Marshal.SizeOf<T>();

        public static void NotNull(object argument, string name)
        {
            if (argument == null)
                throw new ArgumentNullException(name);
        }

        public static void Check(Status status, ref NativeError error)
        {
            if (status != Status.Ok)
            {
                throw new DigdunException(
                    status, Utf8.ReadInline(error.Subject), Utf8.ReadInline(error.Message));
            }
        }

        public static void Check(Status status)
        {
            if (status != Status.Ok)
                throw new DigdunException(status, "", "libdigdun refused the call: " + status);
        }

        public static T[] List<T>(Handle owner, Func<Handle, int> count,
            Func<Handle, int, int, T[], uint, int> copy) where T : struct
        {
            var records = new T[count(owner)];
            copy(owner, 0, records.Length, records, SizeOf<T>());
            return records;
        }

        public static string ReadOption(Func<Handle, byte[], byte[], uint, int> get, Handle owner,
            string name)
        {
            byte[] key = Utf8.Encode(name);
            int length = get(owner, key, null, 0);
            if (length < 0)
                throw new DigdunException(Status.Option, name, name + ": there is no such option");
            var text = new byte[length + 1];
            get(owner, key, text, (uint)text.Length);
            return Encoding.UTF8.GetString(text, 0, length);
        }

        public static byte[] Save(Func<Handle, byte[], uint, uint> save, Handle owner)
        {
            uint size = save(owner, null, 0);
            if (size == 0 || size > int.MaxValue)
                throw new DigdunException(Status.Memory, "", "The save would not fit an array.");
            var bytes = new byte[size];
            save(owner, bytes, size);
            return bytes;
        }

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern IntPtr digdun_version();
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern ulong digdun_seed_from_text(byte[] text);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern ulong digdun_seed_derive(ulong seed, ulong number);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_option_count();
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_get_option_info(int index, ref OptionInfo info);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_preset_count();
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern IntPtr digdun_preset_name(int index);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern IntPtr digdun_preset_help(int index);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern IntPtr digdun_generator_create(IntPtr allocator);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern void digdun_generator_destroy(IntPtr generator);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_set_option(Handle generator, byte[] name, byte[] value,
            out NativeError error);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_get_option(Handle generator, byte[] name,
            [Out] byte[] buffer, uint size);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_apply_preset(Handle generator, byte[] name,
            out NativeError error);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern void digdun_reset_settings(Handle generator);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_add_unit(Handle generator, ref NativeUnit unit,
            out NativeError error);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern void digdun_remove_units(Handle generator);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern ulong digdun_settings_hash(Handle generator);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern uint digdun_save_settings(Handle generator, [Out] byte[] buffer,
            uint capacity);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_load_settings(Handle generator, byte[] bytes, uint size,
            out NativeError error);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_copy_dungeon_settings(Handle generator, Handle dungeon,
            out NativeError error);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_generate(Handle generator, ulong seed,
            out IntPtr dungeon, out NativeError error);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_import(Handle generator, ref NativeMap map, ulong seed,
            out IntPtr dungeon, out NativeError error);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_edit(Handle dungeon, [In] NativeChange[] changes,
            int count, uint changeSize, out IntPtr edited, [Out] int[] newCells,
            out NativeError error);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern void digdun_dungeon_destroy(IntPtr dungeon);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern uint digdun_save_dungeon(Handle dungeon, [Out] byte[] buffer,
            uint capacity);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_load_dungeon(byte[] bytes, uint size, IntPtr allocator,
            out IntPtr dungeon, out NativeError error);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern ulong digdun_hash(Handle dungeon);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_get_info(Handle dungeon, ref DungeonInfo info);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_get_dungeon_option(Handle dungeon, byte[] name,
            [Out] byte[] buffer, uint size);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_cell_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_copy_cells(Handle dungeon, int first, int count,
            [Out] Cell[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_room_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_copy_rooms(Handle dungeon, int first, int count,
            [Out] Room[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern IntPtr digdun_room_name(Handle dungeon, int room);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_start_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_copy_starts(Handle dungeon, int first, int count,
            [Out] Start[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_goal_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_copy_goals(Handle dungeon, int first, int count,
            [Out] Goal[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_gate_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_copy_gates(Handle dungeon, int first, int count,
            [Out] Gate[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_barrier_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_copy_barriers(Handle dungeon, int first, int count,
            [Out] LinkBarrier[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_marker_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_copy_markers(Handle dungeon, int first, int count,
            [Out] Marker[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_placement_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_copy_placements(Handle dungeon, int first, int count,
            [Out] NativePlacement[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_tally_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_copy_tallies(Handle dungeon, int first, int count,
            [Out] NativeTally[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_cell_at(Handle dungeon, double x, double y, double z);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_cell_middle(Handle dungeon, int cell,
            out Double3 position);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_route_count(Handle dungeon);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_copy_route(Handle dungeon, int first, int count,
            [Out] int[] cells);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_copy_tiles(Handle dungeon, ref Area area, int maxFloor,
            [Out] TileKind[] tiles, IntPtr cells, out NativeError error);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_navigator_create(Handle dungeon, out IntPtr navigator,
            out NativeError error);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern void digdun_navigator_destroy(IntPtr navigator);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_open_barrier(Handle navigator, int barrier, int isOpen,
            out NativeError error);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_find_path(Handle navigator, int from, int to,
            ref NativeTravel travel, [Out] int[] cells, int capacity, out int count,
            out NativeError error);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_mesher_create(Handle dungeon,
            ref NativeMeshConfig config, out IntPtr mesher, out NativeError error);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern void digdun_mesher_destroy(IntPtr mesher);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_chunk_count(Handle mesher);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int digdun_copy_chunks(Handle mesher, int first, int count,
            [Out] Chunk[] records, uint recordSize);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_build_mesh(Handle mesher, MeshKind kind, int chunk,
            ref NativeMesh mesh, out NativeError error);
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status digdun_build_leaf(Handle mesher, int barrier,
            ref NativeMesh mesh, [Out] double[] origin, out NativeError error);
    }
}

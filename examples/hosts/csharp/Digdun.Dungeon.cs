// Reading, saving and editing a finished level.

using System;

namespace Digdun
{
    /// <summary>A finished level, which outlives its generator. Any number of threads may read it.
    /// Each list has a method such as GetCells, which makes a new copy.</summary>
    public sealed partial class Dungeon : IDisposable
    {
        internal readonly Handle Handle;

        internal Dungeon(IntPtr made)
        {
            Handle = new Handle(made, Native.digdun_dungeon_destroy);
        }

        /// <summary>The memory goes once its navigators and meshers have gone too.</summary>
        public void Dispose() => Handle.Dispose();

        public static Dungeon Load(byte[] bytes, ulong maxBytes = 0)
        {
            var allocator = new NativeAllocator
            {
                StructSize = Native.SizeOf<NativeAllocator>(), MaxBytes = (UIntPtr)maxBytes,
            };
            Native.Check(Native.digdun_load_dungeon(bytes, (uint)Native.NotNull(bytes).Length,
                ref allocator, out var made, out var error), ref error);
            return new Dungeon(made);
        }

        public byte[] Save() => Native.Save(Native.digdun_save_dungeon, Handle);

        /// <summary>Throws if a rule is broken.</summary>
        public void Verify() =>
            Native.Check(Native.digdun_verify(Handle, out var error), ref error);

        /// <summary>A changed copy. The changes are made in order, all or none.</summary>
        public Dungeon Edit(params Change[] changes) => Edit(out int[] _, changes);

        /// <summary>Also gives each cell's index in the copy, or -1 if it was filled.</summary>
        public Dungeon Edit(out int[] newCells, params Change[] changes)
        {
            newCells = new int[CellCount];
            using (var pins = new Pins())
            {
                Native.Check(Native.digdun_edit(Handle, Change.ToNative(changes, pins),
                    changes.Length, Native.SizeOf<NativeChange>(), out var made, newCells,
                    out var error), ref error);
                return new Dungeon(made);
            }
        }

        public ulong LayoutHash => Native.digdun_layout_hash(Handle);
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

        public DungeonStats GetStats()
        {
            var stats = new DungeonStats { StructSize = Native.SizeOf<DungeonStats>() };
            Native.Check(Native.digdun_get_stats(Handle, ref stats));
            return stats;
        }

        public DungeonReport GetReport()
        {
            var report = new DungeonReport { StructSize = Native.SizeOf<DungeonReport>() };
            Native.Check(Native.digdun_get_report(Handle, ref report));
            return report;
        }

        /// <summary>Empty if the room has none.</summary>
        public string GetRoomName(int room)
        {
            string name = Utf8.Read(Native.digdun_room_name(Handle, room));
            // The text dies with the dungeon.
            GC.KeepAlive(Handle);
            return name;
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

        public double GroundHeight(int cell, double x, double z)
        {
            Native.Check(Native.digdun_ground_height(Handle, cell, x, z, out double height));
            return height;
        }

        /// <summary>The cells of one column, lowest first.</summary>
        public int[] GetColumnCells(int x, int z)
        {
            var cells = new int[Native.digdun_column_cells(Handle, x, z, Array.Empty<int>(), 0)];
            Native.digdun_column_cells(Handle, x, z, cells, cells.Length);
            return cells;
        }

        /// <summary>The plan of an area, row by row from the north. Each column shows its highest
        /// cell with a floor at or below maxFloor.</summary>
        public TileKind[] GetTiles(Area area, int maxFloor = DigdunConstants.Top) =>
            GetTiles(area, out int[] _, maxFloor);

        /// <summary>Also gives the cell that each tile shows, or -1.</summary>
        public TileKind[] GetTiles(Area area, out int[] cells, int maxFloor = DigdunConstants.Top)
        {
            if (area.Width < 0 || area.Depth < 0 || (long)area.Width * area.Depth > int.MaxValue)
                throw new ArgumentOutOfRangeException(nameof(area));
            var tiles = new TileKind[area.Width * area.Depth];
            cells = new int[tiles.Length];
            Native.Check(Native.digdun_copy_tiles(Handle, ref area, maxFloor, tiles, cells,
                out var error), ref error);
            return tiles;
        }
    }
}

// Paths, fields, sight and movement.

using System;

namespace Digdun
{
    /// <summary>Answers a game's queries, and keeps its dungeon alive. For one thread at a time.
    /// Bit i of openGates opens gate i.</summary>
    public sealed class Navigator : IDisposable
    {
        public const uint AllGates = DigdunConstants.AllGates;
        public const int NoLifts = DigdunConstants.NoLifts;

        readonly Handle handle;
        readonly int[] found;

        public Navigator(Dungeon dungeon)
        {
            found = new int[Native.NotNull(dungeon).CellCount];
            Native.Check(Native.digdun_navigator_create(dungeon.Handle, out var made,
                out var error), ref error);
            handle = new Handle(made, Native.digdun_navigator_destroy, dungeon.Handle);
        }

        public void Dispose() => handle.Dispose();

        /// <summary>Opens or shuts a door or secret door. All begin shut.</summary>
        public void OpenBarrier(int barrier, bool isOpen = true) =>
            Native.Check(Native.digdun_open_barrier(handle, barrier, isOpen ? 1 : 0, out var error),
                ref error);

        public bool IsOpen(int barrier) => Native.digdun_barrier_is_open(handle, barrier) != 0;

        /// <summary>The cells of a cheapest path, both ends included; empty if there is none.
        /// </summary>
        public int[] FindPath(int from, int to, uint openGates = 0, int liftCost = 0) =>
            FindPath(from, to, new Travel { OpenGates = openGates, LiftCost = liftCost });

        public int[] FindPath(int from, int to, Travel travel)
        {
            travel.StructSize = Native.SizeOf<Travel>();
            Native.Check(Native.digdun_find_path(handle, from, to, ref travel, found, found.Length,
                out int count, out var error), ref error);
            return Found(count);
        }

        /// <summary>The cells that every way between two others passes.</summary>
        public int[] FindChokepoints(int from, int to)
        {
            Native.Check(Native.digdun_find_chokepoints(handle, from, to, found, found.Length,
                out int count, out var error), ref error);
            return Found(count);
        }

        /// <summary>Replaces the distance field. A range of -1 is no limit.</summary>
        public void ComputeField(int[] sources, int range = DigdunConstants.None,
            Travel travel = default(Travel))
        {
            travel.StructSize = Native.SizeOf<Travel>();
            Native.Check(Native.digdun_compute_field(handle, sources,
                Native.NotNull(sources).Length, range, ref travel, out var error), ref error);
        }

        /// <summary>The cost from a cell to the nearest source, or -1.</summary>
        public int FieldDistance(int cell) => Native.digdun_field_distance(handle, cell);

        /// <summary>The next cell on the way to a source, or -1.</summary>
        public int FieldNext(int cell) => Native.digdun_field_next(handle, cell);

        /// <summary>The field's cells, nearest first.</summary>
        public int[] GetField(out int[] distances)
        {
            distances = new int[Native.digdun_field_count(handle)];
            return Found(Native.digdun_copy_field(handle, 0, distances.Length, found, distances));
        }

        public bool LineOfSight(Double3 from, Double3 to, uint openGates = 0) =>
            Native.digdun_line_of_sight(handle, ref from, ref to, openGates) != 0;

        /// <summary>The cells in view of one. The radius is in columns, the height in metres.
        /// </summary>
        public int[] FieldOfView(int cell, int radius, double eyeHeight, uint openGates = 0)
        {
            Native.Check(Native.digdun_field_of_view(handle, cell, radius, eyeHeight, openGates,
                found, found.Length, out int count, out var error), ref error);
            return Found(count);
        }

        /// <summary>Moves a body by so many metres, sliding along whatever stops it.</summary>
        public void Move(ref WalkingBody body, double east, double south, uint openGates = 0)
        {
            body.StructSize = Native.SizeOf<WalkingBody>();
            Native.Check(Native.digdun_move_body(handle, ref body, east, south, openGates,
                out var error), ref error);
        }

        public void TakeLift(ref WalkingBody body, Compass side, uint openGates = 0)
        {
            body.StructSize = Native.SizeOf<WalkingBody>();
            Native.Check(Native.digdun_take_lift(handle, ref body, (int)side, openGates,
                out var error), ref error);
        }

        int[] Found(int count)
        {
            var cells = new int[count];
            Array.Copy(found, cells, count);
            return cells;
        }
    }
}

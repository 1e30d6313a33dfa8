// What the generated records need beyond their fields.

using System;
using System.Runtime.InteropServices;

namespace Digdun
{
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

    /// <summary>A position in metres.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Double3
    {
        public readonly double X, Y, Z;

        public Double3(double x, double y, double z)
        {
            X = x;
            Y = y;
            Z = z;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct UInt9
    {
        readonly Int4 low, high;
        readonly int last;

        public uint this[int index] =>
            (uint)(index == 8 ? last : index < 4 ? low[index] : high[index - 4]);
    }

    public partial struct Cell
    {
        /// <summary>The cell that one can walk to on that side, or -1.</summary>
        public int Link(Compass side) => Links[(int)side];

        public Via Crossing(Compass side) => (Via)Crossings[(int)side];
    }

    public partial struct Landmark
    {
        public bool Covers(int x, int z) =>
            x >= Area.X && x < Area.X + Area.Width && z >= Area.Z && z < Area.Z + Area.Depth &&
            (Rows[z - Area.Z] >> (x - Area.X) & 1) != 0;
    }

    public partial struct WalkingBody
    {
        public WalkingBody(Double3 position, double radius) : this()
        {
            Position = position;
            Radius = radius;
            Cell = Gate = Barrier = DigdunConstants.None;
            Lift = (Compass)DigdunConstants.None;
        }
    }

    public sealed partial class OptionInfo
    {
        public string[] Keywords =>
            KeywordText.Split(new[] { '|' }, StringSplitOptions.RemoveEmptyEntries);

        public bool BearsOn(Method method) => (Methods >> (int)method & 1) != 0;
    }

    public sealed partial class Unit
    {
        /// <summary>A room of weight 1 that may turn.</summary>
        public Unit()
        {
            var record = new NativeUnit { StructSize = Native.SizeOf<NativeUnit>() };
            Native.Check(Native.digdun_init_unit(ref record));
            Read(record);
        }
    }

    public sealed partial class MarkerRule
    {
        /// <summary>No markers, anywhere.</summary>
        public MarkerRule()
        {
            var record = new NativeMarkerRule { StructSize = Native.SizeOf<NativeMarkerRule>() };
            Native.Check(Native.digdun_init_marker_rule(ref record));
            Read(record);
        }
    }

    public partial struct Spot
    {
        public Spot(int x, int z, int floor = DigdunConstants.AnyFloor)
        {
            X = x;
            Z = z;
            Floor = floor;
        }
    }

    // A null kind or team removes what is there.
    public sealed partial class Change
    {
        Change(ChangeAction action, Spot at, int? value = null, Compass side = Compass.North,
            Spot key = default(Spot), string name = "")
        {
            Action = action;
            At = at;
            Value = value ?? DigdunConstants.None;
            Side = side;
            Key = key;
            Name = name;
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

        internal static NativeChange[] ToNative(Change[] changes, Pins pins) => Array.ConvertAll(
            Native.NotNull(changes), change => Native.NotNull(change).ToNative(pins));
    }
}

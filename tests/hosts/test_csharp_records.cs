// Prints what the bindings read, for test_csharp.sh to compare with the command's output.

using System;
using System.IO;
using System.Linq;
using System.Text;
using Digdun;

static class Records
{
    static void Print(params object[] values) =>
        Console.WriteLine(string.Join(" ", values.Select(value =>
            value is Enum || value is bool
                ? value.ToString().ToLowerInvariant() : value.ToString())));

    static void PrintDungeon(Dungeon dungeon)
    {
        Print(dungeon.Info.Seed, dungeon.Hash.ToString("x16"), dungeon.Info.Hub);
        foreach (OptionInfo option in Library.GetOptions())
            Print(option.Name, dungeon.GetOption(option.Name));
        foreach (Cell c in dungeon.GetCells())
        {
            Print(c.X, c.Z, c.Floor, c.Ceiling, c.Kind, c.Zone, c.Room, c.Placement, c.IsLoop,
                c.Corners[0], c.Corners[1], c.Corners[2], c.Corners[3]);
            for (var side = Compass.North; side <= Compass.West; side++)
                Print(c.Link(side), c.Crossing(side));
        }
        int room = 0;
        foreach (Room r in dungeon.GetRooms())
        {
            Print(r.Area.X, r.Area.Z, r.Area.Width, r.Area.Depth, r.Floor,
                dungeon.GetRoomName(room++));
        }
        foreach (Start s in dungeon.GetStarts())
            Print(s.Cell, s.Team, s.Facing);
        foreach (Goal g in dungeon.GetGoals())
            Print(g.Cell, g.Team);
        foreach (Gate g in dungeon.GetGates())
            Print(g.From, g.To, g.Side, g.Key, g.Kind, g.Name);
        foreach (Marker m in dungeon.GetMarkers())
        {
            Print(m.Kind, m.Tag, m.Cell, m.Mount, m.PositionMm.X, m.PositionMm.Y, m.PositionMm.Z,
                m.Facing, m.Variant, m.RangeMm);
        }
        foreach (Placement p in dungeon.GetPlacements())
            Print(p.Name, p.Group, p.Area.X, p.Area.Z, p.Floor, p.Ceiling,
                p.TurnDegrees, p.Mirrored, p.Room);
    }

    static Dungeon Make(string name, Generator generator)
    {
        switch (name)
        {
            case "saved":
                return Dungeon.Load(File.ReadAllBytes("command.digdun"));
            case "copied":
                using (Dungeon design = Dungeon.Load(File.ReadAllBytes("design.digdun")))
                    generator.CopySettings(design);
                return generator.Generate(6);
            case "gates":
                generator.SetOption("gates.count", 2);
                generator.SetOption("dressing.quest", false);
                generator.SetOption("marker.piège-罠.per_100", "3");
                return generator.Generate(ulong.MaxValue - 1);
            case "units":
                generator.SetOption("dungeon.method", "prefab");
                generator.AddUnit(new Unit { Name = "crypte-é😀",
                    Drawing = "##+##\n+.A.+\n#...#\n##+##" });
                generator.AddUnit(new Unit
                {
                    Name = "porch", Drawing = "#+##\n#..#\n####", Role = UnitRole.Start, Height = 5,
                    Mirror = true, Dress = true,
                });
                generator.AddUnit(new Unit
                {
                    Name = "aisle", Drawing = "#+#\n#.#\n#.#\n#+#", Group = UnitGroup.Passage,
                    Weight = 3, MinUses = 1, MaxUses = 40, Turn = false,
                });
                return generator.Generate(Library.SeedFromText("jour de fête"));
            default:
                generator.ApplyPreset(name);
                return generator.Generate(7);
        }
    }

    static void Main(string[] arguments)
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        if (arguments.Length == 0)
        {
            Print("digdun", Library.Version);
            foreach (Preset preset in Library.GetPresets())
                Print(preset.Name, preset.Help);
            return;
        }
        using (var generator = new Generator())
        using (Dungeon dungeon = Make(arguments[0], generator))
        {
            PrintDungeon(dungeon);
            File.WriteAllBytes("csharp.digdun", dungeon.Save());
        }
    }
}

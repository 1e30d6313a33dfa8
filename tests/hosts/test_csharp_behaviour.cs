// What the command cannot vouch for: errors, settings, tiles, paths, meshes and lifetimes.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using Digdun;

static class Behaviour
{
    static void Check(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds)
            throw new Exception($"The check on line {line} failed.");
    }

    static T Throws<T>(Action action, [CallerLineNumber] int line = 0) where T : Exception
    {
        try
        {
            action();
        }
        catch (T problem)
        {
            return problem;
        }
        throw new Exception($"Line {line} threw nothing.");
    }

    static DigdunException Fails(Action action, [CallerLineNumber] int line = 0) =>
        Throws<DigdunException>(action, line);

    static Dungeon Make(string preset)
    {
        using (var generator = new Generator())
        {
            generator.ApplyPreset(preset);
            generator.SetOption("gates.count", 1);
            return generator.Generate(3);
        }
    }

    static void Errors()
    {
        var generator = new Generator();
        DigdunException problem = Fails(() => generator.SetOption("dig.cells", "beaucoup-é😀"));
        Check(problem.Status == Status.Option && problem.Subject == "dig.cells");
        Check(problem.Message.Contains("beaucoup-é😀"));
        Check(Fails(() => generator.GetOption("dig.cels")).Status == Status.Option);
        Check(Fails(() => generator.ApplyPreset("none such")).Message.Contains("none such"));
        Check(Fails(() => generator.AddUnit(new Unit { Name = "a", Drawing = "#?#" }))
            .Status == Status.Option);
        Check(Fails(() => generator.LoadSettings(new byte[40])).Status == Status.Format);
        Check(Fails(() => Dungeon.Load(new byte[40])).Status == Status.Format);
        Throws<ArgumentNullException>(() => generator.SetOption(null, 1));
        Throws<ArgumentNullException>(() => generator.AddUnit(null));
        Throws<ArgumentNullException>(() => generator.AddUnit(new Unit { Drawing = null }));
        Throws<ArgumentNullException>(() => generator.LoadSettings(null));
        Throws<ArgumentNullException>(() => generator.CopySettings(null));
        Throws<ArgumentNullException>(() => Dungeon.Load(null));
        Throws<ArgumentNullException>(() => new Navigator(null));
        Throws<ArgumentNullException>(() => new Mesher(null));
        Throws<ArgumentException>(() => generator.SetOption("dig.cells", "50\00"));
        Throws<ArgumentException>(() => generator.ApplyPreset("\ud83d"));

        generator.ApplyPreset("flat");
        generator.SetOption("dungeon.width", 9);
        generator.SetOption("dungeon.depth", 9);
        Check(Fails(() => generator.Generate(1)).Status == Status.Impossible);
        generator.Dispose();
        generator.Dispose();
        Throws<ObjectDisposedException>(() => generator.Generate(1));
    }

    static void Settings()
    {
        Generator generator = new Generator(), other = new Generator();
        ulong defaults = generator.SettingsHash;
        OptionInfo theme = Library.GetOptions().Single(option => option.Name == "dressing.theme");
        Check(theme.Type == OptionType.Keyword && theme.Help != "");
        Check(theme.Keywords.SequenceEqual(new[] { "cave", "building", "street" }));
        OptionInfo cells = Library.GetOptions().Single(option => option.Name == "dig.cells");
        Check(cells.BearsOn(Method.Excavator) && !cells.BearsOn(Method.Maze));

        string areas = string.Join("/", Enumerable.Range(1, 12).Select(i => $"{i * 100},-50,3,4"));
        generator.SetOption("dungeon.keep_out", areas);
        Check(generator.GetOption("dungeon.keep_out").Replace(" ", "") == areas);
        other.LoadSettings(generator.SaveSettings());
        Check(other.SettingsHash == generator.SettingsHash && other.SettingsHash != defaults);
        other.ResetSettings();
        other.AddUnit(new Unit { Name = "cell", Drawing = "#+#\n#.#\n###" });
        Check(other.SettingsHash != defaults);
        ulong plain = other.SettingsHash;
        other.AddUnit(new Unit { Name = "cell", Drawing = "\r\n  #+#\r\n  #.#\r\n  ###\r\n  " });
        Check(other.SettingsHash == plain);
        Check(Fails(() => other.AddUnit(new Unit { Name = "gap", Drawing = "\n#+#\n\n#.#\n###" }))
            .Message.Contains("row 2"));
        other.RemoveUnits();
        Check(other.SettingsHash == defaults);
        other.CopySettings(generator.Generate(1));
        Check(other.SettingsHash == generator.SettingsHash);
        Check(Library.DeriveSeed(1, 1UL << 63) != Library.DeriveSeed(1, 0));
    }

    static void Tiles()
    {
        Dungeon dungeon = Make("flat");
        Area area = dungeon.Info.TileArea;
        TileKind[] tiles = dungeon.GetTiles(area);
        var walkable = Enumerable.Range(0, tiles.Length)
            .Where(i => tiles[i] >= TileKind.Corridor && tiles[i] <= TileKind.Hub);
        Check(walkable.SequenceEqual(dungeon.GetCells()
            .Select(cell => (cell.Z - area.Z) * area.Width + cell.X - area.X).OrderBy(i => i)));
        Check(dungeon.GetTiles(area, -100).All(tile => tile == TileKind.Rock));
        Throws<ArgumentException>(() =>
            dungeon.GetTiles(new Area { Width = 1 << 16, Depth = 1 << 16 }));
    }

    static void Shortfalls()
    {
        var generator = new Generator();
        generator.SetOption("loops.count", 500);
        Tally loops = generator.Generate(7).GetTallies().Single(tally => tally.Name == "loops");
        Check(loops.Option == "loops.count" && loops.Wanted == 500);
        Check(loops.Made > 0 && loops.Made < 500);
    }

    static void Positions()
    {
        Dungeon dungeon = Make("tower");
        Cell[] cells = dungeon.GetCells();
        double size = dungeon.Info.CellMm / 1000.0;
        for (int i = 0; i < cells.Length; i++)
        {
            Double3 at = dungeon.CellMiddle(i);
            Check(at.X == (cells[i].X + 0.5) * size && at.Z == (cells[i].Z + 0.5) * size);
            Check(dungeon.CellAt(at.X, at.Y, at.Z) == i);
        }
        Check(dungeon.CellAt(0, 1e6, 0) == -1);
        Check(Fails(() => dungeon.CellMiddle(-1)).Status == Status.Argument);
    }

    static void Paths()
    {
        Dungeon dungeon = Make("tower");
        Cell[] cells = dungeon.GetCells();
        int[] route = dungeon.GetRoute();
        var navigator = new Navigator(dungeon);
        int[] path = navigator.FindPath(route[0], route.Last(), Navigator.AllGates);
        Check(path.Length == route.Length && path[0] == route[0] && path.Last() == route.Last());
        for (int i = 1; i < path.Length; i++)
            Check(Enumerable.Range(0, 4)
                .Any(side => cells[path[i - 1]].Link((Compass)side) == path[i]));
        Check(navigator.FindPath(route[0], route.Last()).Length == 0);
        Check(Enumerable.Range(0, cells.Length).Any(cell =>
            navigator.FindPath(0, cell, Navigator.AllGates, Navigator.NoLifts).Length == 0));
        Check(Fails(() => navigator.FindPath(0, cells.Length)).Status == Status.Argument);

        var generator = new Generator();
        generator.ApplyPreset("regions");
        generator.SetOption("doors.percent", "100");
        generator.SetOption("pools.count", "3");
        generator.SetOption("pools.kinds", "lava");
        dungeon = generator.Generate(1);
        navigator = new Navigator(dungeon);
        LinkBarrier door = dungeon.GetBarriers()[0];
        Check(navigator.FindPath(door.From, door.To, new Travel { CannotOpenDoors = true }).Length != 2);
        navigator.OpenBarrier(0);
        Check(navigator.IsOpen(0) && !navigator.IsOpen(1));
        Check(navigator.FindPath(door.From, door.To, new Travel { CannotOpenDoors = true }).Length == 2);
        int lava = Array.FindIndex(dungeon.GetCells(), cell => cell.Ground == Ground.Lava);
        Check(navigator.FindPath(door.To, lava).Length == 0);
        Check(navigator.FindPath(door.To, lava, new Travel { Liquids = Liquid.Lava }).Length > 0);
        MeshData leaf = new Mesher(dungeon).BuildLeaf(0, out Double3 hinge);
        Check(leaf.Surfaces[0].Material == SurfaceMaterial.Door && (hinge.X != 0 || hinge.Z != 0));
    }

    // The share of triangles whose right-handed winding agrees with their first normal.
    static double Agreement(MeshData mesh)
    {
        Func<int, int, int, double> edge = (i, corner, axis) =>
            mesh.Positions[mesh.Indices[i + corner] * 3 + axis % 3] -
            mesh.Positions[mesh.Indices[i] * 3 + axis % 3];
        Func<int, double> facing = i => Enumerable.Range(0, 3).Sum(axis =>
            mesh.Normals[mesh.Indices[i] * 3 + axis] *
            (edge(i, 1, axis + 1) * edge(i, 2, axis + 2) -
             edge(i, 1, axis + 2) * edge(i, 2, axis + 1)));
        return Enumerable.Range(0, mesh.Indices.Length / 3).Average(i => facing(3 * i) > 0 ? 1 : 0);
    }

    static void Meshes()
    {
        Dungeon dungeon = Make("flat");
        var mesher = new Mesher(dungeon, chunkColumns: 5, local: true);
        MeshData mesh = mesher.Build(MeshKind.Visible),
            collision = mesher.Build(MeshKind.Collision);
        Check(mesh.Surfaces.Length > 1 &&
            mesh.Surfaces.Sum(s => s.IndexCount) == mesh.Indices.Length);
        Check(mesh.Indices.Max() * 3 + 3 == mesh.Positions.Length);
        Check(mesh.Uvs.Length * 3 == mesh.Positions.Length * 2 && mesh.Uvs.Any(uv => uv != 0));
        Check(collision.Indices.Length > 0 &&
            collision.Normals.Length + collision.Surfaces.Length == 0);

        Chunk[] chunks = mesher.GetChunks();
        int indices = 0;
        for (int i = 0; i < chunks.Length; i++)
        {
            MeshData part = mesher.Build(MeshKind.Visible, i);
            double x = part.Positions[0] + chunks[i].Origin.X;
            Check(chunks[i].Origin.X % 25 == 0);
            Check(x > chunks[i].Lowest.X - 0.01 && x < chunks[i].Highest.X + 0.01);
            indices += part.Indices.Length;
        }
        Check(indices == mesh.Indices.Length);
        Check(Fails(() => mesher.Build(MeshKind.Visible, chunks.Length)).Status == Status.Argument);

        mesher.Dispose();
        Check(Agreement(mesh) > 0.99);
        mesh.NegateZ();
        Check(Agreement(mesh) < 0.01);
        mesh.ReverseWinding();
        Check(Agreement(mesh) > 0.99);
    }

    // On another thread, since Mono takes any word on a live stack for a reference.
    static void RunAndCollect(ThreadStart action)
    {
        var thread = new Thread(action);
        thread.Start();
        thread.Join();
        for (int i = 0; i < 3; i++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }

    static void Lifetimes()
    {
        foreach (var open in new Func<Dungeon, IDisposable>[]
            { d => new Navigator(d), d => new Mesher(d) })
        {
            Dungeon dungeon = Make("flat");
            IDisposable user = open(dungeon);
            dungeon.Dispose();
            Check(!dungeon.Handle.IsClosed);
            user.Dispose();
            Check(dungeon.Handle.IsClosed);
            Throws<ObjectDisposedException>(() => open(dungeon));
        }

        Mesher mesher = null;
        RunAndCollect(() => mesher = new Mesher(Make("flat")));
        Check(mesher.Build(MeshKind.Visible).Positions.SequenceEqual(
            new Mesher(Make("flat")).Build(MeshKind.Visible).Positions));

        // Forgotten together, each child is still freed before its parent.
        var freed = new List<int>();
        Action<IntPtr> record = number => freed.Add((int)number);
        RunAndCollect(() =>
        {
            for (int i = 1; i <= 100; i++)
                new Handle((IntPtr)(-i), record, new Handle((IntPtr)i, record));
        });
        Check(freed.Count > 180 && freed.Distinct().Count() == freed.Count);
        Check(freed.Where(i => i > 0).All(i => freed.Take(freed.IndexOf(i)).Contains(-i)));
    }

    const string Rows = "###########\n#S..###...#\n#.........#\n#...###..G#\n###########";

    static void Building()
    {
        var generator = new Generator();
        generator.ApplyPreset("bare");
        Dungeon drawn = generator.Import(Rows, 1, changes: new[]
        {
            Change.SetGate(new Spot(4, 2), Compass.East, new Spot(1, 3), "boss é😀"),
            Change.NameRoom(new Spot(8, 2), "crypte"),
        });
        Cell[] cells = drawn.GetCells();
        Gate gate = drawn.GetGates().Single();
        Check(drawn.Info.Method == Method.Drawn && cells.Length == 21);
        Check(gate.Name == "boss é😀" && gate.Kind == GateKind.Key && cells[gate.Key].Z == 3);
        Check(drawn.GetRoomName(cells[drawn.GetGoals()[0].Cell].Room) == "crypte");
        Check(drawn.GetRoomName(cells[gate.Key].Room) == "" && drawn.GetRoomName(-1) == "");

        Dungeon edited = drawn.Edit(out int[] newCells,
            Change.Fill(new Spot(3, 1)), Change.Dig(new Spot(8, 0, 0)),
            Change.RemoveGate(new Spot(4, 2), Compass.East),
            Change.SetShortcut(new Spot(5, 2), Compass.East, "bar"),
            Change.SetBarrier(new Spot(3, 2), Compass.East, BarrierKind.OneWay),
            Change.SetGround(new Spot(7, 1), Ground.Water),
            Change.SetMarker(new Spot(2, 3), MarkerKind.Custom, Compass.West, "K"),
            Change.SetStart(new Spot(1, 2)), Change.SetStart(new Spot(1, 1), null),
            Change.SetGoal(new Spot(9, 1)));
        Cell[] after = edited.GetCells();
        Check(after.Length == 21 && after.Any(cell => cell.Z == 0));
        for (int i = 0; i < cells.Length; i++)
        {
            Check(cells[i].X == 3 && cells[i].Z == 1 ? newCells[i] == -1
                : after[newCells[i]].X == cells[i].X && after[newCells[i]].Z == cells[i].Z);
        }
        gate = edited.GetGates().Single();
        Check(gate.Kind == GateKind.Shortcut && gate.Key == gate.From && gate.Name == "bar");
        Check(edited.GetBarriers().Single().Kind == BarrierKind.OneWay);
        Check(after.Single(cell => cell.Ground == Ground.Water).X == 7);
        Check(edited.GetMarkers().Single(marker => marker.Tag == "K").Facing == Compass.West);
        Check(after[edited.GetStarts().Single().Cell].Z == 2 && edited.GetGoals().Length == 2);

        Check(Fails(() => drawn.Edit(Change.Fill(new Spot(6, 2)))).Status == Status.Impossible);
        Check(Fails(() => generator.Import("#?#", 1)).Status == Status.Format);
        Throws<ArgumentNullException>(() => drawn.Edit(Change.Dig(new Spot(8, 0)), null));
        const string parted = "#######\n#..#..#\n#######";
        Fails(() => generator.Import(parted, 1));
        Check(generator.Import(parted, 1, mend: true).CellCount == 5);
        Check(generator.Import("", 1, changes: Enumerable.Range(0, 4)
            .Select(x => Change.Dig(new Spot(x, 0, 2))).ToArray()).Info.LowestFloor == 2);
    }

    static void Configs()
    {
        var generator = new Generator();
        RoomConfig rooms = generator.GetRooms();
        rooms.Shapes = RoomShape.Round | RoomShape.Ring;
        generator.SetRooms(rooms);
        generator.SetExcavator(1, generator.GetExcavator(0));
        generator.AddKeepOut(new Area { X = 30, Z = -40, Width = 2, Depth = 3 });
        Check(generator.GetOption("rooms.shapes").Replace(" ", "") == "round,ring");
        Check(generator.GetOption("excavator.1.east") == generator.GetOption("excavator.0.east"));
        Check(generator.GetOption("dungeon.keep_out").Replace(" ", "") == "30,-40,2,3");
        Check(Fails(() => generator.SetRooms(new RoomConfig())).Subject.StartsWith("rooms."));

        generator.SetOption("dungeon.method", "graph");
        generator.AddWay("porch", WayKind.Locked, "crypt", "iron");
        generator.AddWay("porch", WayKind.Door, "shed");
        generator.AddNode(new RoomNode { Name = "shed", Key = "iron" });
        generator.AddMarkerRule(new MarkerRule { Name = "piège", Count = 2, Rooms = "crypt" });
        generator.AddUnit(Library.GetBuiltinUnits()[0]);
        Check(generator.GetNodes().Single().Key == "iron" && generator.GetUnits().Length == 1);
        Check(generator.GetMarkerRules().Single().ToPercent == 100);
        Check(generator.GetWarnings().Any(warning => warning.Subject.StartsWith("excavator.1.")));
        Dungeon dungeon = generator.Clone().Generate(1);
        dungeon.Verify();
        Check(dungeon.GetGates().Single().Name == "iron" && dungeon.GetStats().Rooms == 3);
        Check(dungeon.GetMarkers().Count(marker => marker.Tag == "piège") == 2);
        Check(dungeon.GetReport().Attempts > 0 && dungeon.LayoutHash != dungeon.Hash);
        Check(Library.SavedSize(dungeon.Save()) == dungeon.Save().Length);
        var heir = new Generator();
        heir.CopySettingsOf(generator);
        Check(heir.SettingsHash == generator.SettingsHash);
        heir.RemoveNodes();
        heir.RemoveMarkerRules();
        Check(heir.GetNodes().Length + heir.GetMarkerRules().Length == 0);
        Check(Fails(() => new Generator(maxBytes: 20000).Generate(1)).Status == Status.Memory);

        var stages = new List<GenerationStage>();
        generator.Generate(1, (stage, fraction) => { stages.Add(stage); return true; });
        Check(stages[0] == GenerationStage.Layout && stages.Last() == GenerationStage.Dressing);
        Check(Fails(() => generator.Generate(1, (stage, part) => false)).Status == Status.Cancelled);
        Throws<TimeoutException>(() =>
            generator.Generate(1, (stage, part) => { throw new TimeoutException(); }));
        Check(generator.Generate(1).Hash == dungeon.Hash);
    }

    static void Queries()
    {
        var generator = new Generator();
        generator.ApplyPreset("bare");
        Dungeon drawn = generator.Import(Rows, 1, false,
            Change.SetGate(new Spot(4, 2), Compass.East, new Spot(1, 3)));
        var navigator = new Navigator(drawn);
        int start = drawn.GetStarts()[0].Cell, goal = drawn.GetGoals()[0].Cell;
        Check(navigator.FindChokepoints(start, goal).Length == 5);
        navigator.ComputeField(new[] { goal }, travel: new Travel { OpenGates = 1 });
        Check(navigator.FieldDistance(navigator.FieldNext(start)) == 9);
        Check(navigator.GetField(out int[] distances)[0] == goal && distances.Last() == 10);
        Double3 west = new Double3(7, 1, 12), east = new Double3(47, 1, 12);
        Check(!navigator.LineOfSight(west, east) && navigator.LineOfSight(west, east, 1));
        Check(navigator.FieldOfView(start, 9, 1)[0] == start);
        var body = new WalkingBody(new Double3(7, 0, 12.5), 0.5);
        navigator.Move(ref body, 40, 0);
        Check(body.Gate == 0 && Math.Abs(body.Position.X - 24.5) < 0.05);
        Fails(() => navigator.TakeLift(ref body, Compass.East));
        Check(drawn.GetColumnCells(1, 1).Single() == start && drawn.GroundHeight(start, 7, 7) == 0);

        Mesher before = new Mesher(drawn, 4), after = new Mesher(drawn.Edit(Change.Dig(new Spot(1, 0))), 4);
        int[] kept = after.MatchChunks(before);
        Check(kept[after.ChunkAt(1, 0, 0)] == -1 && kept[after.ChunkOfCell(goal)] >= 0);
        Check(before.GetPieces().Count(piece => piece.Kind == PieceKind.Floor) == 21);
        Check(Library.GetMaterialName(SurfaceMaterial.RoomFloor) == "room_floor");
        Landmark chasm = Make("halls").GetLandmarks()[0];
        Check(chasm.Covers(-3, 2) && chasm.Covers(-5, 3) && !chasm.Covers(-5, 2) && !chasm.Covers(9, 9));
    }

    static void Main()
    {
        Errors();
        Settings();
        Tiles();
        Shortfalls();
        Positions();
        Paths();
        Meshes();
        Building();
        Configs();
        Queries();
        Lifetimes();
    }
}

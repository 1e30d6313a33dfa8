// Settings, and making dungeons of them.

using System;

namespace Digdun
{
    /// <summary>Settings and scratch memory. For one thread at a time. Each config struct has a pair
    /// such as GetRooms and SetRooms: change what the first gives, and pass it to the second.
    /// </summary>
    public sealed partial class Generator : IDisposable
    {
        internal readonly Handle Handle;

        /// <summary>maxBytes caps the memory of generating; 0 is no cap.</summary>
        public Generator(ulong maxBytes = 0) : this(Create(maxBytes))
        {
        }

        Generator(IntPtr made)
        {
            Handle = new Handle(made, Native.digdun_generator_destroy);
        }

        static IntPtr Create(ulong maxBytes)
        {
            var allocator = new NativeAllocator
            {
                StructSize = Native.SizeOf<NativeAllocator>(), MaxBytes = (UIntPtr)maxBytes,
            };
            return Native.digdun_generator_create(ref allocator);
        }

        /// <summary>Another with the same settings, such as for another thread.</summary>
        public Generator Clone() => new Generator(Native.digdun_generator_clone(Handle));

        public void Dispose() => Handle.Dispose();

        /// <summary>Peers that agree on this need send only seeds.</summary>
        public ulong SettingsHash => Native.digdun_settings_hash(Handle);

        public void SetOption(string name, string value) => Native.Check(
            Native.digdun_set_option(Handle, Utf8.Encode(name), Utf8.Encode(value), out var error),
            ref error);

        public void SetOption(string name, int value) =>
            SetOption(name, value.ToString(System.Globalization.CultureInfo.InvariantCulture));

        public void SetOption(string name, bool value) => SetOption(name, value ? "on" : "off");

        public string GetOption(string name) =>
            Native.ReadOption(Native.digdun_get_option, Handle, name);

        /// <summary>Sets a few options and leaves the rest, so presets combine.</summary>
        public void ApplyPreset(string name) => Native.Check(
            Native.digdun_apply_preset(Handle, Utf8.Encode(name), out var error), ref error);

        public void ResetSettings() => Native.digdun_reset_settings(Handle);

        /// <summary>The settings that will have no effect.</summary>
        public Problem[] GetWarnings()
        {
            int count = Native.digdun_list_warnings(Handle, Array.Empty<Problem>(), 0);
            var warnings = new Problem[Math.Max(count, 0)];
            if (Native.digdun_list_warnings(Handle, warnings, warnings.Length) < 0)
                throw new OutOfMemoryException();
            return warnings;
        }

        public ExcavatorConfig GetExcavator(int index)
        {
            var config = new ExcavatorConfig { StructSize = Native.SizeOf<ExcavatorConfig>() };
            Native.Check(Native.digdun_get_excavator(Handle, index, ref config));
            return config;
        }

        public void SetExcavator(int index, ExcavatorConfig config)
        {
            config.StructSize = Native.SizeOf<ExcavatorConfig>();
            Native.Check(Native.digdun_set_excavator(Handle, index, ref config, out var error),
                ref error);
        }

        public void AddKeepOut(Area area) =>
            Native.Check(Native.digdun_add_keep_out(Handle, ref area, out var error), ref error);

        /// <summary>Joins two rooms of a graph. Keys are for a locked way.</summary>
        public void AddWay(string from, WayKind kind, string to, string keys = "") => Native.Check(
            Native.digdun_add_way(Handle, Utf8.Encode(from), (int)kind, Utf8.Encode(to),
                Utf8.Encode(keys), out var error), ref error);

        /// <summary>Adds a unit, in place of any with the same name. Its drawing may be indented.
        /// </summary>
        public void AddUnit(Unit unit)
        {
            using (var pins = new Pins())
            {
                NativeUnit record = Native.NotNull(unit).ToNative(pins);
                // A verbatim string brings its source file's indentation and line ends.
                record.Drawing = pins.Text(string.Join("\n",
                    Array.ConvertAll(unit.Drawing.Split('\n'), row => row.Trim())));
                Native.Check(Native.digdun_add_unit(Handle, ref record, out var error),
                    ref error);
            }
        }

        public void RemoveUnits() => Native.digdun_remove_units(Handle);

        public Unit[] GetUnits() => Describe(Native.digdun_unit_count(Handle), i =>
        {
            var record = new NativeUnit { StructSize = Native.SizeOf<NativeUnit>() };
            Native.Check(Native.digdun_get_unit(Handle, i, ref record));
            return new Unit().Read(record);
        });

        /// <summary>Adds a rule, in place of any with the same name.</summary>
        public void AddMarkerRule(MarkerRule rule)
        {
            using (var pins = new Pins())
            {
                NativeMarkerRule record = Native.NotNull(rule).ToNative(pins);
                Native.Check(Native.digdun_add_marker_rule(Handle, ref record, out var error),
                    ref error);
            }
        }

        public void RemoveMarkerRules() => Native.digdun_remove_marker_rules(Handle);

        public MarkerRule[] GetMarkerRules() => Describe(Native.digdun_marker_rule_count(Handle), i =>
        {
            var record = new NativeMarkerRule { StructSize = Native.SizeOf<NativeMarkerRule>() };
            Native.Check(Native.digdun_get_marker_rule(Handle, i, ref record));
            return new MarkerRule().Read(record);
        });

        /// <summary>Says what is asked of a graph's room.</summary>
        public void AddNode(RoomNode node)
        {
            using (var pins = new Pins())
            {
                NativeRoomNode record = Native.NotNull(node).ToNative(pins);
                Native.Check(Native.digdun_add_node(Handle, ref record, out var error),
                    ref error);
            }
        }

        public void RemoveNodes() => Native.digdun_remove_nodes(Handle);

        public RoomNode[] GetNodes() => Describe(Native.digdun_node_count(Handle), i =>
        {
            var record = new NativeRoomNode { StructSize = Native.SizeOf<NativeRoomNode>() };
            Native.Check(Native.digdun_get_node(Handle, i, ref record));
            return new RoomNode().Read(record);
        });

        T[] Describe<T>(int count, Func<int, T> describe)
        {
            T[] all = Native.Each(count, describe);
            // Their texts die with the generator.
            GC.KeepAlive(Handle);
            return all;
        }

        public Dungeon Generate(ulong seed)
        {
            Native.Check(Native.digdun_generate(Handle, seed, out var made, out var error),
                ref error);
            return new Dungeon(made);
        }

        /// <summary>Tells how much of each stage is done, and cancels if that returns false.
        /// </summary>
        public Dungeon Generate(ulong seed, Func<GenerationStage, float, bool> goesOn) =>
            new Watcher(Native.NotNull(goesOn)).Watch(Handle, () => Generate(seed));

        /// <summary>Makes a dungeon of rows, changes, or both. A space in the rows is rock, so they
        /// must not be indented.</summary>
        public Dungeon Import(string rows, ulong seed, bool mend = false, params Change[] changes)
        {
            using (var pins = new Pins())
            {
                var map = new NativeMap
                {
                    StructSize = Native.SizeOf<NativeMap>(), Mend = mend,
                    Rows = rows == "" ? IntPtr.Zero : pins.Text(rows),
                    RowsSize = (uint)Utf8.Encode(rows).Length - 1,
                    Changes = pins.Add(Change.ToNative(changes, pins)),
                    ChangeCount = changes.Length, ChangeSize = Native.SizeOf<NativeChange>(),
                };
                Native.Check(Native.digdun_import(Handle, ref map, seed, out var made,
                    out var error), ref error);
                return new Dungeon(made);
            }
        }

        public byte[] SaveSettings() => Native.Save(Native.digdun_save_settings, Handle);

        public void LoadSettings(byte[] bytes) => Native.Check(Native.digdun_load_settings(
            Handle, bytes, (uint)Native.NotNull(bytes).Length, out var error), ref error);

        /// <summary>Takes all the settings that a dungeon was made with.</summary>
        public void CopySettings(Dungeon dungeon) => Native.Check(
            Native.digdun_copy_dungeon_settings(Handle, Native.NotNull(dungeon).Handle,
                out var error), ref error);

        public void CopySettingsOf(Generator other) => Native.Check(
            Native.digdun_copy_settings(Handle, Native.NotNull(other).Handle, out var error),
            ref error);
    }
}

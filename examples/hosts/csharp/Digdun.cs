// libdigdun for C#. Copy the files Digdun*.cs into a project, with the shared library beside the
// program or among the engine's plugins. The C headers document each call in full.
//
// It is C# 7 with no unsafe code and no nulls. For IL2CPP and other ahead-of-time compilers, only
// blittable structs cross the boundary, and nothing is made by reflection.

using System;

namespace Digdun
{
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

    public sealed class Preset
    {
        public string Name { get; internal set; } = "";
        public string Help { get; internal set; } = "";
    }

    public static class Library
    {
        public static string Version => Utf8.Read(Native.digdun_version());

        public static OptionInfo[] GetOptions() => Native.Each(Native.digdun_option_count(), i =>
        {
            var record = new NativeOptionInfo { StructSize = Native.SizeOf<NativeOptionInfo>() };
            Native.Check(Native.digdun_get_option_info(i, ref record));
            return new OptionInfo().Read(record);
        });

        public static Preset[] GetPresets() => Native.Each(Native.digdun_preset_count(), i =>
            new Preset
            {
                Name = Utf8.Read(Native.digdun_preset_name(i)),
                Help = Utf8.Read(Native.digdun_preset_help(i)),
            });

        public static Unit[] GetBuiltinUnits() =>
            Native.Each(Native.digdun_builtin_unit_count(), i =>
            {
                var record = new NativeUnit { StructSize = Native.SizeOf<NativeUnit>() };
                Native.Check(Native.digdun_get_builtin_unit(i, ref record));
                return new Unit().Read(record);
            });

        public static string GetMaterialName(SurfaceMaterial material) =>
            Utf8.Read(Native.digdun_material_name((int)material));

        /// <summary>How long a save says it is, from its first bytes; 0 if it is none.</summary>
        public static uint SavedSize(byte[] header) =>
            Native.digdun_saved_size(header, (uint)Native.NotNull(header).Length);

        public static ulong SeedFromText(string text) =>
            Native.digdun_seed_from_text(Utf8.Encode(text));

        /// <summary>An unrelated seed for each number, such as each floor of a run.</summary>
        public static ulong DeriveSeed(ulong seed, ulong number) =>
            Native.digdun_seed_derive(seed, number);
    }
}

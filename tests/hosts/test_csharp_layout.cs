// Prints C that compiles only if the bindings' structs, enums and functions match the headers.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Digdun;

static class Layout
{
    // Arrays, which are checked as the fields of other structs.
    static readonly Type[] Arrays =
    {
        typeof(Int4), typeof(Long3), typeof(Double3),
        typeof(UInt9), typeof(Text44), typeof(Text92), typeof(Text416),
    };

    static readonly Dictionary<string, string> Renamed = new Dictionary<string, string>
    {
        ["Area"] = "rect", ["DungeonInfo"] = "info", ["Status"] = "error", ["Compass"] = "",
        ["OptionType"] = "option", ["DungeonTheme"] = "theme", ["UnitGroup"] = "group",
        ["UnitRole"] = "role", ["CellKind"] = "cell", ["TileKind"] = "tile",
        ["MarkerKind"] = "marker", ["MeshKind"] = "mesh", ["SurfaceMaterial"] = "material",
        ["BarrierKind"] = "barrier", ["LinkBarrier"] = "barrier", ["GateKind"] = "gate",
        ["ChangeAction"] = "", ["Problem"] = "error", ["RoomNode"] = "node", ["UnitDoor"] = "door",
        ["LatticeRegion"] = "region", ["DungeonStats"] = "stats", ["DungeonReport"] = "report",
        ["GenerationStage"] = "stage", ["DigOrder"] = "order", ["MarkerPlace"] = "where",
        ["RouteEnds"] = "ends", ["MissionPattern"] = "pattern", ["WalkingBody"] = "body",
        ["BranchRule"] = "branch", ["LoopOrigins"] = "origins", ["RoomShape"] = "shape",
        ["WayKind"] = "way", ["LandmarkKind"] = "landmark", ["PieceKind"] = "piece",
        ["Crossings"] = "via", ["TurnDegrees"] = "turn", ["KeywordText"] = "keywords",
    };

    static string Snake(string name) => Renamed.TryGetValue(name, out string other)
        ? other : Regex.Replace(name, "(?<=.)([A-Z]|100)", "_$0").ToLowerInvariant();

    static string NameInC(Type type) =>
        ("digdun_" + Snake(type.Name.Replace("Native", ""))).TrimEnd('_');

    // A field is named after its type where that is in the table too.
    static string NameInC(FieldInfo field) =>
        Snake(field.Name == "Area" || field.Name == "Status" ? field.Name.ToLower() : field.Name);

    static int SizeOf(Type type) =>
        Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type);

    static void Expect(string expression, long value) =>
        Console.WriteLine($"_Static_assert({expression} == {value}, \"\");");

    static void CheckStruct(Type type)
    {
        string name = NameInC(type);
        // Only a blittable struct can be pinned.
        GCHandle.Alloc(Activator.CreateInstance(type), GCHandleType.Pinned).Free();
        Expect($"sizeof({name})", SizeOf(type));
        foreach (FieldInfo field in type.GetFields(
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic))
        {
            Expect($"offsetof({name}, {NameInC(field)})",
                (long)Marshal.OffsetOf(type, field.Name));
            Expect($"sizeof((({name} *)0)->{NameInC(field)})", SizeOf(field.FieldType));
        }
    }

    static void CheckEnum(Type type)
    {
        foreach (object value in Enum.GetValues(type))
        {
            string name = $"{NameInC(type)}_{Snake(value.ToString())}".ToUpperInvariant();
            Expect(Status.Ok.Equals(value) ? "DIGDUN_OK" : name, Convert.ToInt64(value));
        }
    }

    // With -Wconversion, C refuses an argument too many, too few, too wide or of the wrong sort.
    static void CheckFunction(MethodInfo method)
    {
        Marshal.Prelink(method);
        var arguments = method.GetParameters()
            .Select(parameter => Argument(parameter.ParameterType));
        string call = $"{method.Name}({string.Join(", ", arguments)})";
        Console.WriteLine($"void call_{method.Name}(void) {{ {call}; }}");
        if (method.ReturnType != typeof(void))
            Expect($"sizeof({call})", SizeOf(method.ReturnType));
    }

    static string Argument(Type type)
    {
        Type target = type.GetElementType();
        if (target == null && (type == typeof(int) || type.IsEnum))
            return "i32";
        if (type == typeof(uint) || type == typeof(ulong))
            return "u" + 8 * SizeOf(type);
        if (type == typeof(double))
            return "f64";
        if (target == typeof(Double3))
            return "(double *)pointer";
        bool isRecord = target != null && !target.IsPrimitive && !target.IsEnum;
        return isRecord ? $"({NameInC(target)} *)pointer" : "pointer";
    }

    static void Main()
    {
        Console.WriteLine("#include <digdun/digdun.h>");
        Console.WriteLine("int32_t i32; uint32_t u32; uint64_t u64; double f64; void *pointer;");
        foreach (Type type in typeof(Cell).Assembly.GetTypes().Except(Arrays))
        {
            if (type.Namespace != "Digdun" || !type.IsValueType || type.IsNested)
                continue;
            if (type.IsEnum)
                CheckEnum(type);
            else
                CheckStruct(type);
        }
        foreach (MethodInfo method in typeof(Native).GetMethods())
        {
            if (method.Attributes.HasFlag(MethodAttributes.PinvokeImpl))
                CheckFunction(method);
        }
        Expect("DIGDUN_ALL_GATES", Navigator.AllGates);
        Expect("DIGDUN_NO_LIFTS", Navigator.NoLifts);
        Expect("DIGDUN_ANY_FLOOR", DigdunConstants.AnyFloor);
        Expect("DIGDUN_ALL_CHUNKS", Mesher.AllChunks);
    }
}

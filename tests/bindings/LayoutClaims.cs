// Prints how the C# bindings lay out each struct and number, as assertions for a C compiler to hold against corbel.h.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Corbel;

static class LayoutClaims
{
    // Types whose names differ from the header's, or that stand for two of its structs.
    static readonly Dictionary<string, string> Renamed = new Dictionary<string, string>
    {
        ["Surroundings"] = "environment", ["WorldAction"] = "action", ["WorldEvent"] = "event", ["FourArrays"] = "changes mesh",
        ["RawEntity"] = "entity", ["RawChallenge"] = "challenge", ["RawWalker"] = "walker",
        ["RawAftermath"] = "aftermath", ["RawSkyLight"] = "sky_light", ["RawBriefing"] = "briefing", ["RawVolley"] = "volley",
    };

    // Those in which the bindings spell out an array, or have names of their own. Their fields in order.
    static readonly Dictionary<string, string> Spelt = new Dictionary<string, string>
    {
        ["vertex"] = "position[0] position[1] position[2] normal[0] normal[1] normal[2] uv[0] uv[1] color[0] color[1] color[2] color[3]",
        ["plant"] = "position[0] position[1] position[2] size yaw tint[0] tint[1] tint[2] model",
        ["bit"] = "position[0] position[1] position[2] rotation[0] rotation[1] rotation[2] rotation[3] scale[0] scale[1] scale[2] tint[0] tint[1] tint[2] model material",
        ["puff"] = "position[0] position[1] position[2] radius color[0] color[1] color[2] opacity turn sun glow spray",
        ["action"] = "at to vector extent radius strength crater delay block_size yaw mass name type material count[0] count[1] count[2] body",
        ["changes"] = "made changed moved removed made_count changed_count moved_count removed_count",
        ["mesh"] = "vertices indices submeshes plants vertex_count index_count submesh_count plant_count",
    };

    // These are copies that never cross the border, or a bare pointer.
    static readonly Type[] Managed = { typeof(Entity), typeof(Challenge), typeof(Briefing), typeof(Volley), typeof(Walker), typeof(Text) };

    static string SnakeCase(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();

    static void Claim(string expression, object value) => Console.WriteLine($"_Static_assert({expression} == {value}, \"\");");

    static void ClaimStruct(Type type, string name)
    {
        FieldInfo[] fields = type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
        Claim($"sizeof(corbel_{name})", Marshal.SizeOf(type));
        for (int index = 0; index < fields.Length; ++index)
        {
            string field = Spelt.ContainsKey(name) ? Spelt[name].Split()[index] : SnakeCase(fields[index].Name);
            Claim($"offsetof(corbel_{name}, {field})", Marshal.OffsetOf(type, fields[index].Name));
        }
    }

    static void ClaimNumbers(Type type)
    {
        foreach (object value in Enum.GetValues(type))
        {
            string events = (int)value < 100 ? "EVENT_" : "EFFECT_";
            string prefix = type == typeof(EventType) ? events : type == typeof(FreeTool) ? "FREE_" : "";
            Claim($"CORBEL_{prefix}{SnakeCase(value.ToString()).ToUpperInvariant()}", (int)value);
        }
    }

    static void Main()
    {
        Console.WriteLine("#include <corbel/corbel.h>");
        foreach (Type type in typeof(World).Assembly.GetTypes().Where(type => type.IsValueType && type.Namespace == "Corbel").Except(Managed))
        {
            if (type.IsEnum)
            {
                ClaimNumbers(type);
                continue;
            }
            foreach (string name in (Renamed.ContainsKey(type.Name) ? Renamed[type.Name] : SnakeCase(type.Name)).Split())
            {
                ClaimStruct(type, name);
            }
        }
    }
}

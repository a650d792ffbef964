// Tries what the C# bindings must get right at the border to native code. It is compiled together with them.
using System;
using System.IO;
using System.Linq;
using System.Text;
using Corbel;

static class BindingTest
{
    static byte[] LevelWith(string fields) =>
        Encoding.UTF8.GetBytes(("{'format': 'corbel-level', 'version': 2, 'rules': 'physical', " + fields + "}").Replace('\'', '"'));

    static void Require(bool holds, string what)
    {
        if (!holds)
        {
            throw new InvalidOperationException(what);
        }
    }

    static void CallbacksSuitIl2cpp()
    {
        foreach (Delegate callback in new Delegate[] { Native.FileSource.Callback, Native.OnThreadPool })
        {
            Require(callback.Method.IsStatic && callback.Method.IsDefined(typeof(MonoPInvokeCallbackAttribute), false), callback.Method.Name);
        }
    }

    static void FilesAreAskedForAndAnExceptionWaitsForTheCaller()
    {
        byte[] level = LevelWith("'terrain': {'generator': 'heightmap', 'file': 'höhe.r16'}");
        new World(level, new Options { ReadFile = name => name == "höhe.r16" ? new byte[8] : null, UsesThreads = true }).Dispose();
        try
        {
            new World(level, new Options { ReadFile = name => throw new FileNotFoundException(name) }).Dispose();
            Require(false, "the exception was lost");
        }
        catch (FileNotFoundException error)
        {
            Require(error.Message == "höhe.r16", error.Message);
        }
    }

    static void APlanIsChangedAndHandedOn()
    {
        const string level = "resources/challenges/10-bell.corbel.json";
        using (World planner = new World(File.ReadAllBytes(level), new Options { HistoryMib = 8 }), watcher = new World(level))
        {
            planner.UseTool(Tool.Charge, new Ray { Origin = new Vec3(-16.5, 1, 5), Direction = new Vec3(0, 0, -1) });
            planner.Step();
            planner.RetimeCharge(0, 1.5);
            watcher.FollowPlan(Encoding.UTF8.GetBytes(planner.Plan()));
            watcher.Step();
            Require(watcher.Volley().Charges.Single().Delay == 1.5, "the delay");
            Require(watcher.Briefing().Hints[0].ToString().StartsWith("Once") && watcher.Briefing().ToolsUsed == 1, "the briefing");
        }
    }

    static void AWalkersActionsOutlastItsNextSteps()
    {
        string zones = string.Join(",", new[] { "First", "Other" }.Select((name, index) =>
            $"{{'type': 'zone', 'name': '{name}', 'at': [0, 0, {-4 - 6 * index}]}}, {{'type': 'trigger', 'at': [0, 0, 0], 'properties': {{'zone': '{name}'}}}}"));
        using (var world = new World(LevelWith($"'entities': [{zones}]"), new Options { UsesThreads = true }))
        {
            world.PlaceWalker(new Vec3(0, 0, 0));
            Walker[] steps = Enumerable.Range(0, 400).Select(step => world.Walk(new Walk { Move = new Vec3(0, 0, 1), Defers = 1 })).ToArray();
            string[] entries = steps.SelectMany(step => step.Actions).Where(action => action.Type == ActionType.Enter)
                .Select(action => Encoding.UTF8.GetString(world.Encode(action)).ToLowerInvariant()).ToArray();
            Require(entries.Length == 2 && entries[0].Contains("first") && entries[1].Contains("other"), string.Join(" ", entries));
            Require(world.Entities().Count(entity => entity.Properties.Any(property => property.Text == "Other")) == 1, "properties");
        }
    }

    static void Main()
    {
        CallbacksSuitIl2cpp();
        FilesAreAskedForAndAnExceptionWaitsForTheCaller();
        APlanIsChangedAndHandedOn();
        AWalkersActionsOutlastItsNextSteps();
        Console.WriteLine("The C# bindings pass.");
    }
}

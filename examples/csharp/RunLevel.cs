// RunLevel LEVEL SCENARIO: runs a scenario, tells what a game would draw and hear, and prints its hash.
using System;
using System.Linq;
using Corbel;

static class RunLevel
{
    static int Main(string[] arguments)
    {
        try
        {
            using (var world = new World(arguments[0], arguments[1]))
            {
                long triangles = 0;
                long broken = 0;
                while (world.Info().Frame < world.Info().ScenarioFrames)
                {
                    world.Step();
                    Changes changes = world.Changes();
                    triangles += changes.Made.Concat(changes.Changed).Sum(drawable => world.Mesh(drawable.Id).Indices.Length / 3);
                    broken += world.Events().Count(happened => happened.Type == EventType.Broken);
                }
                Hit below = world.CastRay(new Ray { Origin = new Vec3(0, 500, 0), Direction = new Vec3(0, -1, 0) }, 1000);
                Console.WriteLine($"{triangles} triangles drawn, {broken} blocks broken, {world.Entities().Length} entities");
                Console.WriteLine($"the origin lies under {(below.Material < 0 ? "the sky" : world.Materials()[below.Material].Name)}");
                world.Restore(world.Snapshot());
                Console.WriteLine($"hash: {world.Hash():x16}");
            }
            return 0;
        }
        catch (CorbelException error)
        {
            Console.Error.WriteLine($"error: {error.Message}");
            return 2;
        }
    }
}

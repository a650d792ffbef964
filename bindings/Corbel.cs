// Corbel's runtime for Unity, Godot .NET and Mono. It needs libcorbel.so or corbel.dll, and no unsafe code.
// corbel/corbel.h says what each type and function means. Arrays are copies, and errors are exceptions.
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Corbel
{
    public enum Status { Ok, BadArgument, StaleId, BadData, Refused, Failed }
    public enum DrawableKind { Piece, Region, Terrain }
    public enum RiggingKind { Rope, Cable, StuckCharge }
    public enum PropertyType { Flag, Number, Text }
    public enum Tool { Sledgehammer, Charge, Launcher, Winch, WreckingBall, Prop, Plank, Hand, Torch }
    public enum FreeTool { Blast = 100, Throw, Dig, Build }
    public enum Outcome { Open, Won, Spoilt, Overspent, OutOfTools, OutOfTime }
    public enum Profile { NoBeam, Solid, Round, I, Tube }
    public enum Harm { Unharmed, Crushed, Fell, Blasted }

    public enum ActionType
    {
        Dig, Build, Flatten, Smooth, Break, BreakBox, Place, Blast, Throw, Chisel, Detonate, Enter, Hammer, Stick, Launch,
        Pull, Swing, SetProp, SetPlank, Grab, Carry, Release, Stand, Leave, Push, MoveBody, RemoveBody, Cut,
    }

    public enum EventType
    {
        Detached, Hit, Broken, Cracked, Split, Rested, Woke, Lost, Missed, Unsolved, Slipped, Snapped, Detonated, Triggered,
        Yielded, Torn, Buckled,
        Impact = 100, Placed, Blast, Dug, Creak, Click, Shot, Ratchet, Whoosh,
    }

    public class CorbelException : Exception
    {
        public CorbelException(Status status) : base(Native.corbel_last_error().ToString()) { Status = status; }
        public Status Status { get; }
    }

    /// <summary>Text that the world owns.</summary>
    public struct Text
    {
        internal IntPtr Address;
        public static implicit operator string(Text text) => text.Address == IntPtr.Zero ? null : text.ToString();
        public override string ToString() => Marshal.PtrToStringUTF8(Address) ?? "";
    }

    public struct Vec3
    {
        public double X, Y, Z;
        public Vec3(double x, double y, double z) { X = x; Y = y; Z = z; }
    }

    public struct Quat { public double X, Y, Z, W; }
    public struct Pose { public Vec3 Position; public Quat Rotation; }
    public struct Ray { public Vec3 Origin, Direction; }
    public struct Shape { public Pose Pose; public Vec3 Size; public double Radius; }
    public struct Drawable { public ulong Id; public Pose Pose; public DrawableKind Kind; }
    public struct Vertex { public float X, Y, Z, NormalX, NormalY, NormalZ, U, V, R, G, B, A; }
    public struct Submesh { public int Material; public uint FirstIndex, IndexCount; }
    public struct Plant { public float X, Y, Z, Size, Yaw, R, G, B; public int Model; }
    public struct Material { public Text Name, Like; public uint Color; public double Roughness, Metal, Opacity, Glow, Density; }
    public struct Rigging { public Vec3 From, To; public double Length; public RiggingKind Kind; }
    public struct Bit { public float X, Y, Z, TurnX, TurnY, TurnZ, TurnW, ScaleX, ScaleY, ScaleZ, R, G, B; public int Model, Material; }
    public struct Puff { public float X, Y, Z, Radius, R, G, B, Opacity, Turn, Sun, Glow, Spray; }
    public struct Scorch { public Vec3 At; public double Radius, Flash; }
    public struct Mark { public Vec3 At; public double Radius; }
    public enum Picture { Inside = 65536, Cracks = -2, Billow = -3 }
    public struct Hit { public Vec3 Point, Normal; public double Distance; public ulong Piece; public Text Building; public int Material, IsHit; }
    public struct Block { public Vec3 Centre; public double Size, Damage, Load; public ulong Piece; public Text Building; public int Material, IsThere; }
    public struct Box { public Block Block; public Quat Rotation; public Vec3 Extent; public double Wall; public Profile Profile; }
    public struct Crack { public Pose Pose; public Vec3 Size; public ulong Piece; public int HasSlipped; }
    public struct Piece { public Pose Pose; public Vec3 Velocity, Spin; public double Mass, Radius; public int Blocks, IsRubble; }
    public struct Property { public Text Name, Text; public double Number; public PropertyType Type; }
    public struct Finding { public Text Text; public double Standing, Falling, Rubble, Broken, Top; public int Frame, Holds; }
    public struct Walk { public Vec3 Move; public double Yaw, Pitch; public int Runs, Jumps, Flies, Defers; }
    public class Changes { public Drawable[] Made, Changed, Moved, Removed; }
    public class Mesh { public Vertex[] Vertices; public int[] Indices; public Submesh[] Submeshes; public Plant[] Plants; }
    public class Aftermath { public Bit[] Bits; public Puff[] Puffs; public Scorch[] Scorches; public bool IsAstir; }
    public class SkyLight { public Vec3 Low; public byte[] Light, Walls; public int Width, Depth, Height; }
    public class Image { public byte[] Pixels; public int Width, Height; }

    public struct Info
    {
        public int Frame, ScenarioFrames, FirstFrame, LastFrame, IsAtRest, IsHolding;
        public long Standing, Falling, Rubble, Broken, Lost;
    }

    public struct Surroundings
    {
        public Vec3 ToSun, Sun, Zenith, Sky, Haze, FromAbove, FromBelow, Low, High, Spawn;
        public double SpawnYaw, Fog, Water;
        public int HasSpawn, HasWater;
    }

    public struct Entity
    {
        public Text Name, Type;
        public int IsThere;
        public Pose Pose;
        public Property[] Properties;
    }

    public struct Challenge
    {
        public Text Title, Text;
        public Outcome Outcome;
        public int Stars, LastFrame;
        public int[] ToolsGiven, ToolsLeft;
        public Finding[] Goals, Spare;
    }

    public struct Briefing
    {
        public Text[] Hints;
        public int[] ToolsForStars;
        public int ToolsUsed, TorchesGiven, TorchesLeft;
        public bool IsClockRunning, AwaitsOrdeal;
    }

    public struct PlannedCharge
    {
        public Vec3 At;
        public double Delay;
        public int IsPrimed;
    }

    public struct Volley
    {
        public PlannedCharge[] Charges;
        public int FiredFrame;
    }

    public struct WorldAction
    {
        public Vec3 At, To, Vector, Extent;
        public double Radius, Strength, Crater, Delay, BlockSize, Yaw, Mass;
        internal IntPtr name;
        public ActionType Type;
        public int Material, CountX, CountY, CountZ;
        public uint Body;
        public static WorldAction Of(ActionType type) => Native.corbel_default_action(type);
    }

    public enum Wave { Natural, Pulse, Sine }

    public struct Quake
    {
        public Vec3 Direction;
        public double Peak, Seconds, Hertz;
        internal IntPtr record;
        public Wave Wave;
        public uint Seed;
    }

    public struct Wind { public Vec3 Velocity; public double Seconds, Gusts; }
    public struct Forcing { public Vec3 GroundAcceleration, WindVelocity; }

    public struct Walker
    {
        public Vec3 Feet, Velocity;
        public Ray Sight;
        public int IsOnFloor, IsSwimming;
        public Harm Harm;
        public int Footstep, FootstepMaterial;
        public WorldAction[] Actions;
    }

    public struct WorldEvent
    {
        public Vec3 At;
        public double Size, Energy;
        public ulong Piece;
        public long Number, CauseEvent, CauseAction;
        public EventType Type;
        public int Material, Entity;
    }

    public class Options
    {
        public string Scenario;
        /// <summary>For a level from memory: the bytes of a file that it names, or null. What it throws comes out of the World's constructor.</summary>
        public Func<string, byte[]> ReadFile;
        /// <summary>Whether parallel loops run on the thread pool.</summary>
        public bool UsesThreads;
        public uint HistoryMib;
        public double TerrainRadius = 256;
    }

    public sealed class World : IDisposable
    {
        public World(string path, string scenario = null) : this(path, new Options { Scenario = scenario }) { }
        public World(string path, Options options) { Open(options, raw => Native.corbel_world_open_with(Native.Utf8(path), ref raw)); }
        public World(byte[] level, Options options) { Open(options, raw => Native.corbel_world_open_memory(level, (UIntPtr)level.Length, ref raw)); }
        ~World() { Native.corbel_world_close(world); }

        public void Dispose()
        {
            Native.corbel_world_close(world);
            world = IntPtr.Zero;
            GC.SuppressFinalize(this);
        }

        public void Step() => Check(Native.corbel_world_step(world));
        public ulong Hash() => Native.corbel_world_hash(world);
        public Info Info() => Get<Info>(Native.corbel_world_info);
        public Text[] Warnings() => List<Text>(Native.corbel_world_warnings);

        public Changes Changes()
        {
            var raw = Get<Native.FourArrays>(Native.corbel_world_changes);
            return new Changes
            {
                Made = Native.Copy<Drawable>(raw.A, raw.CountA),
                Changed = Native.Copy<Drawable>(raw.B, raw.CountB),
                Moved = Native.Copy<Drawable>(raw.C, raw.CountC),
                Removed = Native.Copy<Drawable>(raw.D, raw.CountD),
            };
        }

        public void SetViewer(Vec3 at) => Check(Native.corbel_world_set_viewer(world, ref at));
        public Mesh Mesh(ulong drawable) => MeshOf(Get((IntPtr w, out Native.FourArrays raw) => Native.corbel_world_mesh(w, drawable, out raw)));
        public Mesh PlantMesh(int model) => MeshOf(Get((IntPtr w, out Native.FourArrays raw) => Native.corbel_world_plant_mesh(w, model, out raw)));
        public Material[] Materials() => List<Material>(Native.corbel_world_materials);
        public Surroundings Surroundings() => Get<Surroundings>(Native.corbel_world_environment);
        public Rigging[] Rigging() => List<Rigging>(Native.corbel_world_rigging);
        public Image Image(int material) => Get((IntPtr w, out Native.Image image) => Native.corbel_world_image(w, material, out image)).Copy();

        public void KeepAftermath() => Check(Native.corbel_world_keep_aftermath(world));
        public Aftermath Aftermath() => Get<Native.RawAftermath>(Native.corbel_world_aftermath).Copy();
        public Mesh BitMesh(int model) => MeshOf(Get((IntPtr w, out Native.FourArrays raw) => Native.corbel_world_bit_mesh(w, model, out raw)));
        public Image Stains(Vec3 low, uint side) => Get((IntPtr w, out Native.Image image) => Native.corbel_world_stains(w, ref low, side, out image)).Copy();
        public SkyLight SkyLight(Vec3 low, Vec3 high) => Get((IntPtr w, out Native.RawSkyLight raw) => Native.corbel_world_sky_light(w, ref low, ref high, out raw)).Copy();

        public Hit CastRay(Ray ray, double reach) => Get((IntPtr w, out Hit hit) => Native.corbel_world_cast_ray(w, ref ray, reach, out hit));
        public Hit Sweep(Shape shape, Vec3 travel) => Get((IntPtr w, out Hit hit) => Native.corbel_world_sweep(w, ref shape, ref travel, out hit));
        public Hit[] Overlap(Shape shape) => List<Hit>((IntPtr w, out IntPtr hits, out uint count) => Native.corbel_world_overlap(w, ref shape, out hits, out count));
        public Block BlockAt(Vec3 at) => Get((IntPtr w, out Block block) => Native.corbel_world_block_at(w, ref at, out block));
        public Block[] Blocks(ulong piece = 0) => List<Block>((IntPtr w, out IntPtr blocks, out uint count) => Native.corbel_world_blocks(w, piece, out blocks, out count));
        public Block[] Loads(double least) => List<Block>((IntPtr w, out IntPtr blocks, out uint count) => Native.corbel_world_loads(w, least, out blocks, out count));
        public Box[] Boxes(ulong piece = 0) => List<Box>((IntPtr w, out IntPtr boxes, out uint count) => Native.corbel_world_boxes(w, piece, out boxes, out count));
        public Box[] LoadedBoxes(double least) => List<Box>((IntPtr w, out IntPtr boxes, out uint count) => Native.corbel_world_loaded_boxes(w, least, out boxes, out count));
        public Box[] DamagedBoxes(double least) => List<Box>((IntPtr w, out IntPtr boxes, out uint count) => Native.corbel_world_damaged_boxes(w, least, out boxes, out count));
        public Mark AimMark(Tool tool, Ray ray) => Get((IntPtr w, out Mark mark) => Native.corbel_world_aim_mark(w, (int)tool, ref ray, out mark));
        public void SetToolSize(double radius) => Check(Native.corbel_world_set_tool_size(world, radius));
        public Box[] Bends() => List<Box>(Native.corbel_world_bends);
        public Crack[] Cracks() => List<Crack>(Native.corbel_world_cracks);
        public ulong[] Pieces() => List<ulong>(Native.corbel_world_pieces);
        public Piece Piece(ulong id) => Get((IntPtr w, out Piece piece) => Native.corbel_world_piece(w, id, out piece));
        public Entity[] Entities() => Array.ConvertAll(List<Native.RawEntity>(Native.corbel_world_entities), raw => raw.Copy());
        public Finding[] Conditions() => List<Finding>(Native.corbel_world_conditions);
        public Challenge Challenge() => Get<Native.RawChallenge>(Native.corbel_world_challenge).Copy();
        public Briefing Briefing() => Get<Native.RawBriefing>(Native.corbel_world_briefing).Copy();

        public Finding Measure(string building, Vec3? low = null, Vec3? high = null) =>
            Get((IntPtr w, out Finding found) => Native.corbel_world_measure(w, Native.Utf8(building), Native.OneOrNull(low), Native.OneOrNull(high), out found));

        /// <summary>`name` is that of a shape, of charges or of a zone, for the actions that take one.</summary>
        public void Act(WorldAction action, string name = null) => Act(Encode(action, name));
        public void Act(byte[] bytes) => Check(Native.corbel_world_act_bytes(world, bytes, (UIntPtr)bytes.Length));

        /// <summary>`record` is the text of a PEER .AT2 file, or of two columns of seconds and g.</summary>
        public void StartQuake(Quake quake, string record = null)
        {
            using (var pinned = new Native.Pinned(Native.Utf8(record)))
            {
                quake.record = record != null ? pinned.Address : IntPtr.Zero;
                Check(Native.corbel_world_start_quake(world, ref quake));
            }
        }

        public void StartWind(Wind wind) => Check(Native.corbel_world_start_wind(world, ref wind));
        public Forcing Forcing() => Get<Forcing>(Native.corbel_world_forcing);

        public bool WouldAct(byte[] bytes)
        {
            Check(Native.corbel_world_would_act(world, bytes, (UIntPtr)bytes.Length, out int acts));
            return acts != 0;
        }
        public WorldAction AimTool(Tool tool, Ray ray) => Get((IntPtr w, out WorldAction action) => Native.corbel_world_aim_tool(w, tool, ref ray, out action));
        public void UseTool(Tool tool, Ray ray, double delay = 0) => Check(Native.corbel_world_use_tool(world, (int)tool, ref ray, delay));
        public void UseTool(FreeTool tool, Ray ray) => Check(Native.corbel_world_use_tool(world, (int)tool, ref ray, 0));
        public void FireCharges() => Check(Native.corbel_world_fire_charges(world));
        public Volley Volley() => Get<Native.RawVolley>(Native.corbel_world_volley).Copy();
        public void RetimeCharge(uint charge, double delay) => Check(Native.corbel_world_retime_charge(world, charge, delay));
        public void RemoveCharge(uint charge) => Check(Native.corbel_world_remove_charge(world, charge));
        public void TakeBack() => Check(Native.corbel_world_take_back(world));
        public void TryAgain() => Check(Native.corbel_world_try_again(world));
        public string Plan() => Get<Text>(Native.corbel_world_plan);
        public void FollowPlan(byte[] plan) => Check(Native.corbel_world_follow_plan(world, plan, (UIntPtr)plan.Length));
        public void Carry(Ray ray) => Check(Native.corbel_world_carry(world, ref ray));
        public void PlaceWalker(Vec3? feet) => Check(Native.corbel_world_place_walker(world, Native.OneOrNull(feet)));
        public Walker Walk(Walk walk) => Get((IntPtr w, out Native.RawWalker raw) => Native.corbel_world_walk(w, ref walk, out raw)).Copy();
        public WorldEvent[] Events() => List<WorldEvent>(Native.corbel_world_events);

        public byte[] Encode(WorldAction action, string name = null)
        {
            using (var pinned = new Native.Pinned(Native.Utf8(name)))
            {
                action.name = name != null ? pinned.Address : action.name;
                return Get((IntPtr w, out Native.Bytes bytes) => Native.corbel_world_encode_action(w, ref action, out bytes)).Copy();
            }
        }

        public byte[] Snapshot() => Get<Native.Bytes>(Native.corbel_world_snapshot).Copy();
        public void Restore(byte[] bytes) => Check(Native.corbel_world_restore(world, bytes, (UIntPtr)bytes.Length));
        public void Seek(int frame) => Check(Native.corbel_world_seek(world, frame));
        public void DropFuture() => Check(Native.corbel_world_drop_future(world));

        delegate Status Getter<T>(IntPtr world, out T value);
        delegate Status Lister(IntPtr world, out IntPtr first, out uint count);

        void Open(Options options, Func<Native.Options, IntPtr> open)
        {
            using (var scenario = new Native.Pinned(Native.Utf8(options.Scenario)))
            using (var files = new Native.FileSource(options.ReadFile))
            {
                world = open(new Native.Options
                {
                    Scenario = scenario.Address,
                    ReadFile = Marshal.GetFunctionPointerForDelegate(Native.FileSource.Callback),
                    ParallelFor = options.UsesThreads ? Marshal.GetFunctionPointerForDelegate(Native.OnThreadPool) : IntPtr.Zero,
                    User = files.Handle,
                    HistoryMib = options.HistoryMib,
                    TerrainRadius = options.TerrainRadius,
                });
                if (files.Failure != null)
                {
                    Dispose();
                    files.Failure.Throw();
                }
            }
            Check(world == IntPtr.Zero ? Status.BadData : Status.Ok);
        }

        void Check(Status status)
        {
            GC.KeepAlive(this);
            if (status != Status.Ok)
            {
                throw new CorbelException(status);
            }
        }

        T Get<T>(Getter<T> get)
        {
            T value;
            Check(get(world, out value));
            return value;
        }

        T[] List<T>(Lister list)
        {
            IntPtr first;
            uint count;
            Check(list(world, out first, out count));
            return Native.Copy<T>(first, count);
        }

        static Mesh MeshOf(Native.FourArrays raw) => new Mesh
        {
            Vertices = Native.Copy<Vertex>(raw.A, raw.CountA),
            Indices = Native.Copy<int>(raw.B, raw.CountB),
            Submeshes = Native.Copy<Submesh>(raw.C, raw.CountC),
            Plants = Native.Copy<Plant>(raw.D, raw.CountD),
        };

        IntPtr world;
    }

    /// <summary>IL2CPP lets native code call only static methods that have an attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    static class Native
    {
        const string Library = "corbel";

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate int ReadFile(IntPtr name, IntPtr bytes, IntPtr user);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void Task(uint begin, uint end, IntPtr data);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void ParallelFor(IntPtr task, IntPtr data, uint count, uint grain, IntPtr user);

        public struct Options { public IntPtr Scenario, ReadFile, ParallelFor, User; public uint HistoryMib; public double TerrainRadius; }
        public struct FourArrays { public IntPtr A, B, C, D; public uint CountA, CountB, CountC, CountD; }
        public struct Bytes { public IntPtr Data; public UIntPtr Size; public byte[] Copy() => CopyBytes(Data, (int)Size); }

        public sealed class Pinned : IDisposable
        {
            public Pinned(object array) { handle = GCHandle.Alloc(array, GCHandleType.Pinned); }
            public IntPtr Address => handle.Target == null ? IntPtr.Zero : handle.AddrOfPinnedObject();
            public void Dispose() => handle.Free();
            GCHandle handle;
        }

        // These point into the world's memory, which its next call may change.
        public struct Image
        {
            public IntPtr Pixels;
            public int Width, Height;

            public Corbel.Image Copy() => new Corbel.Image { Pixels = CopyBytes(Pixels, 4 * Width * Height), Width = Width, Height = Height };
        }

        public struct RawAftermath
        {
            public IntPtr Bits, Puffs, Scorches;
            public uint BitCount, PuffCount, ScorchCount;
            public int IsAstir;

            public Aftermath Copy() => new Aftermath
            {
                Bits = Native.Copy<Bit>(Bits, BitCount), Puffs = Native.Copy<Puff>(Puffs, PuffCount),
                Scorches = Native.Copy<Scorch>(Scorches, ScorchCount), IsAstir = IsAstir != 0,
            };
        }

        public struct RawSkyLight
        {
            public Vec3 Low;
            public IntPtr Light, Walls;
            public int Width, Depth, Height;

            public SkyLight Copy() => new SkyLight
            {
                Low = Low, Width = Width, Depth = Depth, Height = Height,
                Light = CopyBytes(Light, 2 * Width * Depth * Height), Walls = CopyBytes(Walls, 4 * Width * Depth * Height),
            };
        }

        public struct RawEntity
        {
            public Text Name, Type;
            public IntPtr Properties;
            public uint PropertyCount;
            public int IsThere;
            public Pose Pose;

            public Entity Copy() => new Entity { Name = Name, Type = Type, IsThere = IsThere, Pose = Pose, Properties = Native.Copy<Property>(Properties, PropertyCount) };
        }

        public struct RawChallenge
        {
            public Text Title, Text;
            public IntPtr Goals, Spare;
            public uint GoalCount, SpareCount;
            public Outcome Outcome;
            public int Stars, LastFrame;
            [MarshalAs(UnmanagedType.ByValArray, SizeConst = 8)] public int[] ToolsGiven, ToolsLeft;

            public Challenge Copy() => new Challenge
            {
                Title = Title, Text = Text, Outcome = Outcome, Stars = Stars, LastFrame = LastFrame, ToolsGiven = ToolsGiven, ToolsLeft = ToolsLeft,
                Goals = Native.Copy<Finding>(Goals, GoalCount),
                Spare = Native.Copy<Finding>(Spare, SpareCount),
            };
        }

        public struct RawBriefing
        {
            public IntPtr Hints;
            public uint HintCount;
            [MarshalAs(UnmanagedType.ByValArray, SizeConst = 3)] public int[] ToolsForStars;
            public int ToolsUsed, TorchesGiven, TorchesLeft, IsClockRunning, AwaitsOrdeal;

            public Briefing Copy() => new Briefing
            {
                Hints = Native.Copy<Text>(Hints, HintCount), ToolsForStars = ToolsForStars, ToolsUsed = ToolsUsed,
                TorchesGiven = TorchesGiven, TorchesLeft = TorchesLeft, IsClockRunning = IsClockRunning != 0, AwaitsOrdeal = AwaitsOrdeal != 0,
            };
        }

        public struct RawVolley
        {
            public IntPtr Charges;
            public uint ChargeCount;
            public int FiredFrame;

            public Volley Copy() => new Volley { Charges = Native.Copy<PlannedCharge>(Charges, ChargeCount), FiredFrame = FiredFrame };
        }

        public struct RawWalker
        {
            public Vec3 Feet, Velocity;
            public Ray Sight;
            public IntPtr Actions;
            public uint ActionCount;
            public int IsOnFloor, IsSwimming;
            public Harm Harm;
            public int Footstep, FootstepMaterial;

            public Walker Copy() => new Walker
            {
                Feet = Feet, Velocity = Velocity, Sight = Sight, IsOnFloor = IsOnFloor, IsSwimming = IsSwimming, Harm = Harm,
                Footstep = Footstep, FootstepMaterial = FootstepMaterial,
                Actions = Array.ConvertAll(Native.Copy<WorldAction>(Actions, ActionCount), WithLastingName),
            };
        }

        /// <summary>Answers for the files of one level. An exception must not pass through native frames, so it waits here.</summary>
        public sealed class FileSource : IDisposable
        {
            public static readonly ReadFile Callback = Read;

            public FileSource(Func<string, byte[]> read)
            {
                this.read = read;
                self = GCHandle.Alloc(this);
            }

            public IntPtr Handle => GCHandle.ToIntPtr(self);
            public ExceptionDispatchInfo Failure { get; private set; }

            public void Dispose()
            {
                file?.Dispose();
                self.Free();
            }

            [MonoPInvokeCallback(typeof(ReadFile))]
            static int Read(IntPtr name, IntPtr bytes, IntPtr user)
            {
                var source = (FileSource)GCHandle.FromIntPtr(user).Target;
                try
                {
                    byte[] contents = source.Failure == null ? source.read?.Invoke(Marshal.PtrToStringUTF8(name)) : null;
                    source.file?.Dispose();
                    source.file = new Pinned(contents);
                    Marshal.WriteIntPtr(bytes, source.file.Address);
                    Marshal.WriteIntPtr(bytes, IntPtr.Size, (IntPtr)(contents?.Length ?? 0));
                    return contents == null ? 1 : 0;
                }
                catch (Exception error)
                {
                    source.Failure = ExceptionDispatchInfo.Capture(error);
                    return 1;
                }
            }

            readonly Func<string, byte[]> read;
            GCHandle self;
            Pinned file;
        }

        public static readonly ParallelFor OnThreadPool = RunOnThreadPool;

        [MonoPInvokeCallback(typeof(ParallelFor))]
        static void RunOnThreadPool(IntPtr address, IntPtr data, uint count, uint grain, IntPtr user)
        {
            var task = Marshal.GetDelegateForFunctionPointer<Task>(address);
            long slices = Math.Min(Math.Max(count / Math.Max(grain, 1), 1), 4 * Environment.ProcessorCount);
            System.Threading.Tasks.Parallel.For(0, slices, slice => task((uint)(count * slice / slices), (uint)(count * (slice + 1) / slices), data));
        }

        /// <summary>The names of zones, each kept once and for good, since an action may be used at any later time.</summary>
        static readonly Dictionary<string, Pinned> LastingNames = new Dictionary<string, Pinned>();

        static WorldAction WithLastingName(WorldAction action)
        {
            string name = new Text { Address = action.name };
            lock (LastingNames)
            {
                if (name != null && !LastingNames.ContainsKey(name))
                {
                    LastingNames[name] = new Pinned(Utf8(name));
                }
                action.name = name != null ? LastingNames[name].Address : IntPtr.Zero;
            }
            return action;
        }

        public static byte[] Utf8(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");
        public static Vec3[] OneOrNull(Vec3? point) => point.HasValue ? new[] { point.Value } : null;

        public static byte[] CopyBytes(IntPtr first, int count)
        {
            var bytes = new byte[count];
            if (count > 0)
            {
                Marshal.Copy(first, bytes, 0, count);
            }
            return bytes;
        }

        public static T[] Copy<T>(IntPtr first, uint count)
        {
            var items = new T[count];
            byte[] bytes = CopyBytes(first, (int)count * Marshal.SizeOf<T>());
            using (var pinned = new Pinned(items))
            {
                Marshal.Copy(bytes, 0, pinned.Address, bytes.Length);
            }
            return items;
        }

        [DllImport(Library)] public static extern IntPtr corbel_world_open_with(byte[] path, ref Options options);
        [DllImport(Library)] public static extern IntPtr corbel_world_open_memory(byte[] data, UIntPtr size, ref Options options);
        [DllImport(Library)] public static extern void corbel_world_close(IntPtr world);
        [DllImport(Library)] public static extern Text corbel_last_error();
        [DllImport(Library)] public static extern Status corbel_world_step(IntPtr world);
        [DllImport(Library)] public static extern ulong corbel_world_hash(IntPtr world);
        [DllImport(Library)] public static extern Status corbel_world_info(IntPtr world, out Info info);
        [DllImport(Library)] public static extern Status corbel_world_warnings(IntPtr world, out IntPtr texts, out uint count);
        [DllImport(Library)] public static extern Status corbel_world_changes(IntPtr world, out FourArrays changes);
        [DllImport(Library)] public static extern Status corbel_world_set_viewer(IntPtr world, ref Vec3 at);
        [DllImport(Library)] public static extern Status corbel_world_mesh(IntPtr world, ulong drawable, out FourArrays mesh);
        [DllImport(Library)] public static extern Status corbel_world_plant_mesh(IntPtr world, int model, out FourArrays mesh);
        [DllImport(Library)] public static extern Status corbel_world_materials(IntPtr world, out IntPtr materials, out uint count);
        [DllImport(Library)] public static extern Status corbel_world_image(IntPtr world, int material, out Image image);
        [DllImport(Library)] public static extern Status corbel_world_environment(IntPtr world, out Surroundings surroundings);
        [DllImport(Library)] public static extern Status corbel_world_rigging(IntPtr world, out IntPtr rigging, out uint count);
        [DllImport(Library)] public static extern Status corbel_world_keep_aftermath(IntPtr world);
        [DllImport(Library)] public static extern Status corbel_world_aftermath(IntPtr world, out RawAftermath aftermath);
        [DllImport(Library)] public static extern Status corbel_world_bit_mesh(IntPtr world, int model, out FourArrays mesh);
        [DllImport(Library)] public static extern Status corbel_world_stains(IntPtr world, ref Vec3 low, uint side, out Image image);
        [DllImport(Library)] public static extern Status corbel_world_sky_light(IntPtr world, ref Vec3 low, ref Vec3 high, out RawSkyLight light);
        [DllImport(Library)] public static extern Status corbel_world_damaged_boxes(IntPtr world, double least, out IntPtr boxes, out uint count);
        [DllImport(Library)] public static extern Status corbel_world_aim_mark(IntPtr world, int tool, ref Ray ray, out Mark mark);
        [DllImport(Library)] public static extern Status corbel_world_set_tool_size(IntPtr world, double radius);
        [DllImport(Library)] public static extern Status corbel_world_cast_ray(IntPtr world, ref Ray ray, double reach, out Hit hit);
        [DllImport(Library)] public static extern Status corbel_world_sweep(IntPtr world, ref Shape shape, ref Vec3 travel, out Hit hit);
        [DllImport(Library)] public static extern Status corbel_world_overlap(IntPtr world, ref Shape shape, out IntPtr hits, out uint count);
        [DllImport(Library)] public static extern Status corbel_world_block_at(IntPtr world, ref Vec3 at, out Block block);
        [DllImport(Library)] public static extern Status corbel_world_blocks(IntPtr world, ulong piece, out IntPtr blocks, out uint count);
        [DllImport(Library)] public static extern Status corbel_world_loads(IntPtr world, double least, out IntPtr blocks, out uint count);
        [DllImport(Library)] public static extern Status corbel_world_boxes(IntPtr world, ulong piece, out IntPtr boxes, out uint count);
        [DllImport(Library)] public static extern Status corbel_world_loaded_boxes(IntPtr world, double least, out IntPtr boxes, out uint count);
        [DllImport(Library)] public static extern Status corbel_world_bends(IntPtr world, out IntPtr boxes, out uint count);
        [DllImport(Library)] public static extern Status corbel_world_cracks(IntPtr world, out IntPtr cracks, out uint count);
        [DllImport(Library)] public static extern Status corbel_world_pieces(IntPtr world, out IntPtr ids, out uint count);
        [DllImport(Library)] public static extern Status corbel_world_piece(IntPtr world, ulong id, out Piece piece);
        [DllImport(Library)] public static extern Status corbel_world_entities(IntPtr world, out IntPtr entities, out uint count);
        [DllImport(Library)] public static extern Status corbel_world_conditions(IntPtr world, out IntPtr findings, out uint count);
        [DllImport(Library)] public static extern Status corbel_world_measure(IntPtr world, byte[] building, Vec3[] low, Vec3[] high, out Finding finding);
        [DllImport(Library)] public static extern Status corbel_world_challenge(IntPtr world, out RawChallenge challenge);
        [DllImport(Library)] public static extern WorldAction corbel_default_action(ActionType type);
        [DllImport(Library)] public static extern Status corbel_world_encode_action(IntPtr world, ref WorldAction action, out Bytes bytes);
        [DllImport(Library)] public static extern Status corbel_world_act_bytes(IntPtr world, byte[] data, UIntPtr size);
        [DllImport(Library)] public static extern Status corbel_world_start_quake(IntPtr world, ref Quake quake);
        [DllImport(Library)] public static extern Status corbel_world_start_wind(IntPtr world, ref Wind wind);
        [DllImport(Library)] public static extern Status corbel_world_forcing(IntPtr world, out Forcing forcing);
        [DllImport(Library)] public static extern Status corbel_world_would_act(IntPtr world, byte[] data, UIntPtr size, out int acts);
        [DllImport(Library)] public static extern Status corbel_world_aim_tool(IntPtr world, Tool tool, ref Ray ray, out WorldAction action);
        [DllImport(Library)] public static extern Status corbel_world_use_tool(IntPtr world, int tool, ref Ray ray, double delay);
        [DllImport(Library)] public static extern Status corbel_world_fire_charges(IntPtr world);
        [DllImport(Library)] public static extern Status corbel_world_briefing(IntPtr world, out RawBriefing briefing);
        [DllImport(Library)] public static extern Status corbel_world_volley(IntPtr world, out RawVolley volley);
        [DllImport(Library)] public static extern Status corbel_world_retime_charge(IntPtr world, uint charge, double delay);
        [DllImport(Library)] public static extern Status corbel_world_remove_charge(IntPtr world, uint charge);
        [DllImport(Library)] public static extern Status corbel_world_take_back(IntPtr world);
        [DllImport(Library)] public static extern Status corbel_world_try_again(IntPtr world);
        [DllImport(Library)] public static extern Status corbel_world_plan(IntPtr world, out Text text);
        [DllImport(Library)] public static extern Status corbel_world_follow_plan(IntPtr world, byte[] data, UIntPtr size);
        [DllImport(Library)] public static extern Status corbel_world_carry(IntPtr world, ref Ray ray);
        [DllImport(Library)] public static extern Status corbel_world_place_walker(IntPtr world, Vec3[] feet);
        [DllImport(Library)] public static extern Status corbel_world_walk(IntPtr world, ref Walk walk, out RawWalker walker);
        [DllImport(Library)] public static extern Status corbel_world_events(IntPtr world, out IntPtr events, out uint count);
        [DllImport(Library)] public static extern Status corbel_world_snapshot(IntPtr world, out Bytes bytes);
        [DllImport(Library)] public static extern Status corbel_world_restore(IntPtr world, byte[] data, UIntPtr size);
        [DllImport(Library)] public static extern Status corbel_world_seek(IntPtr world, int frame);
        [DllImport(Library)] public static extern Status corbel_world_drop_future(IntPtr world);
    }
}

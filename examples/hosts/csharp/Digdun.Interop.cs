// Handles, texts and errors as they cross into the library.

using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Digdun
{
    sealed class Handle : SafeHandle
    {
        readonly Action<IntPtr> destroy;

        public Handle(IntPtr made, Action<IntPtr> destroy) : base(IntPtr.Zero, true)
        {
            if (made == IntPtr.Zero)
                throw new OutOfMemoryException();
            this.destroy = destroy;
            SetHandle(made);
        }

        // It holds a count on the one that it depends on, so that one may be disposed first.
        public Handle(IntPtr made, Action<IntPtr> destroy, Handle parent) : this(made, destroy)
        {
            bool counted = false;
            parent.DangerousAddRef(ref counted);
            this.destroy += _ => parent.DangerousRelease();
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            destroy(handle);
            return true;
        }
    }

    // What a record points at stays in place until this is disposed.
    sealed class Pins : IDisposable
    {
        readonly List<GCHandle> pins = new List<GCHandle>();

        public IntPtr Add(object target)
        {
            pins.Add(GCHandle.Alloc(target, GCHandleType.Pinned));
            return pins[pins.Count - 1].AddrOfPinnedObject();
        }

        public IntPtr Text(string text) => Add(Utf8.Encode(text));

        public void Dispose() => pins.ForEach(pin => pin.Free());
    }

    // The library calls a static method, as ahead-of-time compilers demand, and no exception may
    // pass through it.
    sealed class Watcher
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate int Callback(IntPtr user, int stage, float fraction);

        static readonly Callback Entry = Report;
        readonly Func<GenerationStage, float, bool> goesOn;
        Action rethrow = () => { };

        public Watcher(Func<GenerationStage, float, bool> goesOn)
        {
            this.goesOn = goesOn;
        }

#if UNITY_5_3_OR_NEWER
        [AOT.MonoPInvokeCallback(typeof(Callback))]
#endif
        static int Report(IntPtr user, int stage, float fraction) =>
            GCHandle.FromIntPtr(user).Target is Watcher watcher &&
            watcher.Ask((GenerationStage)stage, fraction) ? 0 : 1;

        bool Ask(GenerationStage stage, float fraction)
        {
            try
            {
                return goesOn(stage, fraction);
            }
            catch (Exception problem)
            {
                rethrow = ExceptionDispatchInfo.Capture(problem).Throw;
                return false;
            }
        }

        public Dungeon Watch(Handle generator, Func<Dungeon> generate)
        {
            GCHandle self = GCHandle.Alloc(this);
            Native.digdun_set_progress(generator, Marshal.GetFunctionPointerForDelegate(Entry),
                GCHandle.ToIntPtr(self));
            try
            {
                return generate();
            }
            catch (DigdunException)
            {
                rethrow();
                throw;
            }
            finally
            {
                Native.digdun_set_progress(generator, IntPtr.Zero, IntPtr.Zero);
                self.Free();
            }
        }
    }

    // By hand, since the default marshalling of strings follows the code page on Windows.
    static class Utf8
    {
        static readonly Encoding Strict = new UTF8Encoding(false, true);

        public static byte[] Encode(string text)
        {
            if (Native.NotNull(text).IndexOf('\0') >= 0)
                throw new ArgumentException("The text holds a null character.", nameof(text));
            return Strict.GetBytes(text + "\0");
        }

        public static string Read(IntPtr text)
        {
            if (text == IntPtr.Zero)
                return "";
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0)
                length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        public static string ReadInline(ValueType characters)
        {
            using (var pins = new Pins())
                return Read(pins.Add(characters));
        }
    }

    static partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Dll = "__Internal"; // Linked statically.
#else
        const string Dll = "digdun";
#endif

        public static uint SizeOf<T>() where T : struct => (uint)Marshal.SizeOf<T>();

        public static T NotNull<T>(T argument) where T : class =>
            argument ?? throw new ArgumentNullException(typeof(T).Name);

        public static void Check(Status status, ref Problem error)
        {
            if (status != Status.Ok)
                throw new DigdunException(status, error.Subject, error.Message);
        }

        public static void Check(Status status)
        {
            if (status != Status.Ok)
                throw new DigdunException(status, "", "libdigdun refused the call: " + status);
        }

        public static T[] Each<T>(int count, Func<int, T> make)
        {
            var all = new T[count];
            for (int i = 0; i < count; i++)
                all[i] = make(i);
            return all;
        }

        public static T[] List<TRecord, T>(Handle owner, Func<Handle, int> count,
            Func<Handle, int, int, TRecord[], uint, int> copy, Converter<TRecord, T> convert)
            where TRecord : struct
        {
            var records = new TRecord[count(owner)];
            copy(owner, 0, records.Length, records, SizeOf<TRecord>());
            T[] all = records as T[] ?? Array.ConvertAll(records, convert);
            // Their texts die with the owner.
            GC.KeepAlive(owner);
            return all;
        }

        public static string ReadOption(Func<Handle, byte[], byte[], uint, int> get, Handle owner,
            string name)
        {
            byte[] key = Utf8.Encode(name);
            int length = get(owner, key, Array.Empty<byte>(), 0);
            if (length < 0)
                throw new DigdunException(Status.Option, name, name + ": there is no such option");
            var text = new byte[length + 1];
            get(owner, key, text, (uint)text.Length);
            return Encoding.UTF8.GetString(text, 0, length);
        }

        public static byte[] Save(Func<Handle, byte[], uint, uint> save, Handle owner)
        {
            uint size = save(owner, Array.Empty<byte>(), 0);
            if (size == 0 || size > int.MaxValue)
                throw new DigdunException(Status.Memory, "", "The save would not fit an array.");
            var bytes = new byte[size];
            save(owner, bytes, size);
            return bytes;
        }
    }
}

// Triangles, and the pieces of an art kit.

using System;
using System.Runtime.InteropServices;

namespace Digdun
{
    /// <summary>Triangles in metres, right-handed, anticlockwise seen from the air. A collision
    /// mesh has empty normals, UVs and surfaces.</summary>
    public sealed class MeshData
    {
        public float[] Positions { get; internal set; } = Array.Empty<float>();
        public float[] Normals { get; internal set; } = Array.Empty<float>();
        public float[] Uvs { get; internal set; } = Array.Empty<float>();
        public int[] Indices { get; internal set; } = Array.Empty<int>();
        public Surface[] Surfaces { get; internal set; } = Array.Empty<Surface>();

        /// <summary>Turns anticlockwise triangles clockwise, for Godot and Unity.</summary>
        public void ReverseWinding()
        {
            for (int i = 0; i < Indices.Length; i += 3)
                Array.Reverse(Indices, i, 3);
        }

        /// <summary>Negates Z, for Unity's left-handed axes.</summary>
        public void NegateZ()
        {
            for (int i = 2; i < Positions.Length; i += 3)
                Positions[i] = -Positions[i];
            for (int i = 2; i < Normals.Length; i += 3)
                Normals[i] = -Normals[i];
        }
    }

    /// <summary>Builds triangles, and keeps its dungeon alive. For one thread at a time.</summary>
    public sealed partial class Mesher : IDisposable
    {
        public const int AllChunks = DigdunConstants.AllChunks;

        internal readonly Handle Handle;

        /// <summary>A size of 0 is the default. With local, a chunk's mesh is measured from its
        /// origin.</summary>
        public Mesher(Dungeon dungeon, int chunkColumns = 0, int chunkSteps = 0, bool local = false,
            bool trimPieces = false)
        {
            var config = new MeshConfig
            {
                StructSize = Native.SizeOf<MeshConfig>(), ChunkColumns = chunkColumns,
                ChunkSteps = chunkSteps, Local = local, TrimPieces = trimPieces,
            };
            Native.Check(Native.digdun_mesher_create(Native.NotNull(dungeon).Handle, ref config,
                out var made, out var error), ref error);
            Handle = new Handle(made, Native.digdun_mesher_destroy, dungeon.Handle);
        }

        public void Dispose() => Handle.Dispose();

        public int ChunkOfCell(int cell) => Native.digdun_chunk_of_cell(Handle, cell);
        public int ChunkAt(int x, int z, int step) => Native.digdun_chunk_at(Handle, x, z, step);

        /// <summary>For each chunk, that of the mesher before an edit which is the same, or -1.
        /// </summary>
        public int[] MatchChunks(Mesher before)
        {
            var kept = new int[Native.digdun_chunk_count(Handle)];
            Native.digdun_match_chunks(Native.NotNull(before).Handle, Handle, kept);
            return kept;
        }

        public Piece[] GetPieces(int chunk = AllChunks)
        {
            uint size = Native.SizeOf<Piece>();
            var pieces =
                new Piece[Native.digdun_list_pieces(Handle, chunk, Array.Empty<Piece>(), 0, size)];
            Native.digdun_list_pieces(Handle, chunk, pieces, pieces.Length, size);
            return pieces;
        }

        /// <summary>The arrays are copies, so they outlive the mesher.</summary>
        public MeshData Build(MeshKind kind, int chunk = AllChunks)
        {
            var mesh = new NativeMesh { StructSize = Native.SizeOf<NativeMesh>() };
            Native.Check(Native.digdun_build_mesh(Handle, (int)kind, chunk, ref mesh,
                out var error), ref error);
            return Copy(mesh);
        }

        /// <summary>The leaf of a door or secret, facing north. Turn it by the barrier's side, and
        /// put it at the origin.</summary>
        public MeshData BuildLeaf(int barrier, out Double3 origin)
        {
            var mesh = new NativeMesh { StructSize = Native.SizeOf<NativeMesh>() };
            Native.Check(Native.digdun_build_leaf(Handle, barrier, ref mesh, out origin,
                out var error), ref error);
            return Copy(mesh);
        }

        MeshData Copy(NativeMesh mesh)
        {
            var data = new MeshData
            {
                Positions = CopyFloats(mesh.Positions, checked(mesh.VertexCount * 3)),
                Normals = CopyFloats(mesh.Normals, mesh.VertexCount * 3),
                Uvs = CopyFloats(mesh.Uvs, mesh.VertexCount * 2),
                Indices = new int[mesh.IndexCount],
                Surfaces = new Surface[mesh.SurfaceCount],
            };
            if (mesh.IndexCount > 0)
                Marshal.Copy(mesh.Indices, data.Indices, 0, mesh.IndexCount);
            int stride = Marshal.SizeOf<Surface>();
            for (int i = 0; i < mesh.SurfaceCount; i++)
                data.Surfaces[i] = Marshal.PtrToStructure<Surface>(mesh.Surfaces + i * stride);
            // Otherwise the finaliser could free the arrays while they are being copied.
            GC.KeepAlive(Handle);
            return data;
        }

        static float[] CopyFloats(IntPtr source, int count)
        {
            if (source == IntPtr.Zero)
                return Array.Empty<float>();
            var floats = new float[count];
            Marshal.Copy(source, floats, 0, count);
            return floats;
        }
    }
}

package dev.ferrolux.sandbox.render;

import dev.ferrolux.sandbox.render.mesh.SectionMesher;
import dev.ferrolux.sandbox.world.Chunk;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.LightKind;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldListener;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.FrustumIntersection;
import org.joml.RoundingMode;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/** Keeps the meshes of one world in step with it, and picks those that a view needs. */
final class TerrainMeshes implements WorldListener, AutoCloseable {
    private final World world;
    private final SectionMesher mesher;
    private final QuadIndices indices;
    private final Map<Chunk, SectionMesh[]> meshes = new IdentityHashMap<>();

    private List<SectionMesh> inSight;
    /** What {@link #inSight} was found for; null once the world has changed. */
    private Outlook outlook;

    /** From inside an opaque block, one sees through the rock into every cave. */
    private record Outlook(Vector3ic section, boolean insideRock) {}

    TerrainMeshes(World world, SectionMesher mesher, QuadIndices indices) {
        this.world = world;
        this.mesher = mesher;
        this.indices = indices;
        world.addListener(this);
    }

    /** The sections to draw, nearest first and up to date. */
    List<SectionMesh> prepare(LevelView view) {
        world.updateLight();
        Vector3i cell = new Vector3i(view.eye(), RoundingMode.FLOOR);
        Outlook now = new Outlook(
                new Vector3i(cell.x >> 4, cell.y >> 4, cell.z >> 4),
                world.block(cell.x, cell.y, cell.z).isSolidRender());
        if (!now.equals(outlook)) {
            outlook = now;
            inSight = Sightlines.from(this::meshAt, world.dimension(), now.section(), now.insideRock());
        }
        FrustumIntersection frustum = new FrustumIntersection(view.viewProjection());
        List<SectionMesh> inView = inSight.stream()
                .filter(mesh -> isInside(frustum, mesh.offsetFrom(view.eye())))
                .toList();
        inView.forEach(mesh -> mesh.refresh(world, mesher, indices));
        return inView;
    }

    @Override
    public void blockChanged(int x, int y, int z, VoxelState before, VoxelState after) {
        outlook = null;
        meshAt(x >> 4, y >> 4, z >> 4).forgetOpenings();
        markStale((x - 1) >> 4, (y - 1) >> 4, (z - 1) >> 4, (x + 1) >> 4, (y + 1) >> 4, (z + 1) >> 4);
    }

    @Override
    public void lightChanged(LightKind kind, int x, int y, int z) {
        markStale(x, y, z, x, y, z);
    }

    @Override
    public void chunkLoaded(Chunk chunk) {
        chunksChanged(chunk);
    }

    @Override
    public void chunkUnloaded(Chunk chunk) {
        chunksChanged(chunk);
    }

    @Override
    public void close() {
        world.removeListener(this);
        List.copyOf(meshes.keySet()).forEach(this::drop);
    }

    private void chunksChanged(Chunk changed) {
        outlook = null;
        meshes.keySet().stream()
                .filter(chunk -> chunk.x() == changed.x() && chunk.z() == changed.z())
                .toList()
                .forEach(this::drop);
        Dimension dimension = world.dimension();
        markStale(
                changed.x() - 1,
                dimension.minY() >> 4,
                changed.z() - 1,
                changed.x() + 1,
                dimension.maxY() >> 4,
                changed.z() + 1);
    }

    private void drop(Chunk chunk) {
        Stream.of(meshes.remove(chunk)).forEach(SectionMesh::close);
    }

    private void markStale(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
        for (int x = minX; x <= maxX; x++) {
            for (int z = minZ; z <= maxZ; z++) {
                for (int y = minY; y <= maxY; y++) {
                    SectionMesh mesh = meshAt(x, y, z);
                    if (mesh != null) {
                        mesh.markStale();
                    }
                }
            }
        }
    }

    private SectionMesh meshAt(int x, int y, int z) {
        Chunk chunk = world.chunk(x, z);
        if (chunk == null || !world.dimension().contains(16 * y)) {
            return null;
        }
        return meshes.computeIfAbsent(chunk, TerrainMeshes::meshesOf)[
                y - (world.dimension().minY() >> 4)];
    }

    private static SectionMesh[] meshesOf(Chunk chunk) {
        return IntStream.range(0, chunk.sectionCount())
                .mapToObj(index -> new SectionMesh(
                        chunk.section(index),
                        new Vector3i(16 * chunk.x(), chunk.dimension().minY() + 16 * index, 16 * chunk.z())))
                .toArray(SectionMesh[]::new);
    }

    private static boolean isInside(FrustumIntersection frustum, Vector3fc corner) {
        Vector3f overhang = new Vector3f(SectionMesh.OVERHANG);
        return frustum.testAab(
                corner.sub(overhang, new Vector3f()), overhang.add(corner).add(16, 16, 16));
    }
}

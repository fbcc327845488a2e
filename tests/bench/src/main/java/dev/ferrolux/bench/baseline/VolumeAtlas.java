package dev.ferrolux.bench.baseline;

import dev.ferrolux.bench.gl.Texture;
import dev.ferrolux.sandbox.world.Section;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldListener;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.RoundingMode;
import org.joml.Vector3i;
import org.joml.Vector3ic;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/**
 * The loop method's occupancy: a cube of cells round each light with world shadows, in which any collision shape fills
 * its cell. A volume is rebuilt when its light enters another cell, when a block in it changes, and every 20 ticks.
 */
final class VolumeAtlas implements WorldListener, AutoCloseable {
    /** A ray from within this distance of a light stays in its volume, wherever in its cell the light is. */
    static final double SURE_REACH = 14.5;

    /** Volumes are stacked along z, and the stacks along y. */
    static final int SLOTS_PER_STACK = 64;

    private static final int SIDE = 32;
    private static final int REFRESH_TICKS = 20;

    static final class Volume {
        private final int slot;
        private final Vector3i corner = new Vector3i();
        private long period = Long.MIN_VALUE;
        private boolean edited;

        private Volume(int slot) {
            this.slot = slot;
        }

        int slot() {
            return slot;
        }

        Vector3ic corner() {
            return corner;
        }

        private boolean contains(Vector3ic cell) {
            return (cell.x() - corner.x | cell.y() - corner.y | cell.z() - corner.z) >>> 5 == 0;
        }
    }

    private final World world;
    /** By the index of the light; null where it has no world shadows. */
    private final Volume[] volumes;

    private final Texture texture;
    private final ByteBuffer cells = BufferUtils.createByteBuffer(SIDE * SIDE * SIDE);
    private final List<Vector3ic> edits = new ArrayList<>();

    VolumeAtlas(World world, List<LightRecord> lights) {
        this.world = world;
        volumes = new Volume[lights.size()];
        int slots = 0;
        for (LightRecord light : lights) {
            if (light.kind().hasWorldShadows()) {
                volumes[light.index()] = new Volume(slots++);
            }
        }
        int stacks = Math.max(Math.ceilDiv(slots, SLOTS_PER_STACK), 1);
        texture =
                Texture.volume(Texture.Format.R8UI, SIDE, SIDE * stacks, SIDE * Math.clamp(slots, 1, SLOTS_PER_STACK));
        world.addListener(this);
    }

    Texture texture() {
        return texture;
    }

    @Override
    public void blockChanged(int x, int y, int z, VoxelState before, VoxelState after) {
        edits.add(new Vector3i(x, y, z));
    }

    void applyEdits() {
        for (Vector3ic edit : edits) {
            for (Volume volume : volumes) {
                if (volume != null && volume.contains(edit)) {
                    volume.edited = true;
                }
            }
        }
        edits.clear();
    }

    /** The light's volume, rebuilt if it is due. */
    Volume volumeOf(LightRecord light) {
        Volume volume = volumes[light.index()];
        Vector3i corner = new Vector3i(light.centre(), RoundingMode.FLOOR).sub(SIDE / 2, SIDE / 2, SIDE / 2);
        // Staggered, so that a run of any length pays its share of the refresh.
        long period = (world.gameTime() + volume.slot) / REFRESH_TICKS;
        if (volume.edited || period != volume.period || !corner.equals(volume.corner)) {
            volume.edited = false;
            volume.period = period;
            volume.corner.set(corner);
            rebuild(volume);
        }
        return volume;
    }

    @Override
    public void close() {
        world.removeListener(this);
        texture.close();
    }

    private void rebuild(Volume volume) {
        Vector3i corner = volume.corner;
        MemoryUtil.memSet(cells, 0);
        for (int z = corner.z >> 4; z <= corner.z + SIDE - 1 >> 4; z++) {
            for (int y = corner.y >> 4; y <= corner.y + SIDE - 1 >> 4; y++) {
                for (int x = corner.x >> 4; x <= corner.x + SIDE - 1 >> 4; x++) {
                    Section section = Sections.withBlocks(world, x, y, z);
                    if (section != null) {
                        copy(section, x * 16 - corner.x, y * 16 - corner.y, z * 16 - corner.z);
                    }
                }
            }
        }
        texture.uploadCube(
                Texture.Format.R8UI,
                0,
                volume.slot / SLOTS_PER_STACK * SIDE,
                volume.slot % SLOTS_PER_STACK * SIDE,
                SIDE,
                cells);
    }

    /** Copies the part of a section that lies in the volume, given where its corner falls there. */
    private void copy(Section section, int atX, int atY, int atZ) {
        VoxelState latest = VoxelState.AIR;
        byte occupied = 0;
        for (int y = Math.max(atY, 0); y < Math.min(atY + 16, SIDE); y++) {
            for (int z = Math.max(atZ, 0); z < Math.min(atZ + 16, SIDE); z++) {
                for (int x = Math.max(atX, 0); x < Math.min(atX + 16, SIDE); x++) {
                    VoxelState state = section.get(x - atX, y - atY, z - atZ);
                    if (state != latest) {
                        latest = state;
                        occupied = (byte) (state.shapes().collision().isEmpty() ? 0 : 1);
                    }
                    cells.put((z * SIDE + y) * SIDE + x, occupied);
                }
            }
        }
    }
}

package dev.ferrolux.bench.baseline;

import dev.ferrolux.bench.gl.Program;
import dev.ferrolux.bench.gl.Texture;
import dev.ferrolux.sandbox.world.LightKind;
import dev.ferrolux.sandbox.world.LightLevels;
import dev.ferrolux.sandbox.world.Section;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldListener;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3i;
import org.lwjgl.BufferUtils;

/** A 3D texture with a texel for each cell of a scene. A change uploads only its own section again. */
final class SharedGrid implements WorldListener, AutoCloseable {
    enum Content {
        /** Not 0 for an opaque cube. */
        OCCUPANCY("occupancy", Texture.Format.R8UI, state -> state.isSolidRender() ? 1 : 0),
        /** As blend.glsl describes it. */
        SURFACES(
                "surfaces",
                Texture.Format.R16UI,
                state ->
                        (state.isSolidRender() ? 0 : 1 << 8) | state.mapColour().ordinal() << 9);

        private final String sampler;
        private final Texture.Format format;
        private final ToIntFunction<VoxelState> bits;

        Content(String sampler, Texture.Format format, ToIntFunction<VoxelState> bits) {
            this.sampler = sampler;
            this.format = format;
            this.bits = bits;
        }
    }

    private final World world;
    private final SceneBounds bounds;
    private final Content content;
    private final Texture texture;
    private final ByteBuffer texels;
    private final Set<Vector3i> stale = new LinkedHashSet<>();

    SharedGrid(World world, SceneBounds bounds, Content content) {
        this.world = world;
        this.bounds = bounds;
        this.content = content;
        Vector3i cells = bounds.size().mul(16, new Vector3i());
        texture = Texture.volume(content.format, cells.x, cells.y, cells.z);
        texels = BufferUtils.createByteBuffer(4096 * content.format.bytes());
        for (int z = 0; z < bounds.size().z(); z++) {
            for (int y = 0; y < bounds.size().y(); y++) {
                for (int x = 0; x < bounds.size().x(); x++) {
                    stale.add(new Vector3i(x, y, z).add(bounds.first()));
                }
            }
        }
        world.addListener(this);
    }

    @Override
    public void blockChanged(int x, int y, int z, VoxelState before, VoxelState after) {
        markStale(x >> 4, y >> 4, z >> 4);
    }

    @Override
    public void lightChanged(LightKind kind, int x, int y, int z) {
        if (content == Content.SURFACES) {
            markStale(x, y, z);
        }
    }

    void update() {
        stale.forEach(this::upload);
        stale.clear();
    }

    void set(Program program, Viewpoint viewpoint) {
        program.set(content.sampler, texture);
        Vector3d offset = new Vector3d(bounds.first()).mul(-16).add(viewpoint.corner());
        program.set(content.sampler + "Offset", new Vector3f().set(offset));
    }

    long bytes() {
        return texture.bytes();
    }

    @Override
    public void close() {
        world.removeListener(this);
        texture.close();
    }

    private void markStale(int x, int y, int z) {
        if (bounds.contains(x, y, z)) {
            stale.add(new Vector3i(x, y, z));
        }
    }

    private void upload(Vector3i at) {
        Section section = Sections.withBlocks(world, at.x, at.y, at.z);
        boolean lit = content == Content.SURFACES;
        LightLevels block = lit ? world.lightLevels(LightKind.BLOCK, at.x, at.y, at.z) : null;
        LightLevels sky = lit ? world.lightLevels(LightKind.SKY, at.x, at.y, at.z) : null;
        int openSky = lit && sky == null ? world.light(LightKind.SKY, at.x * 16, at.y * 16, at.z * 16) : 0;
        VoxelState latest = null;
        int bits = 0;
        for (int i = 0; i < 4096; i++) {
            int x = i & 15;
            int y = i >> 4 & 15;
            int z = i >> 8;
            VoxelState state = section == null ? VoxelState.AIR : section.get(x, y, z);
            if (state != latest) {
                latest = state;
                bits = content.bits.applyAsInt(state);
            }
            if (lit) {
                int levels = (block == null ? 0 : block.get(x, y, z)) | (sky == null ? openSky : sky.get(x, y, z)) << 4;
                texels.putShort(2 * i, (short) (bits | levels));
            } else {
                texels.put(i, (byte) bits);
            }
        }
        Vector3i cell = at.sub(bounds.first(), new Vector3i()).mul(16);
        texture.uploadCube(content.format, cell.x, cell.y, cell.z, 16, texels);
    }
}

package dev.ferrolux.sandbox.world;

import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.Arrays;

/** A column of sections. Its x and z arguments may be local or world coordinates; y is the world's. */
public final class Chunk {
    private final Dimension dimension;
    private final int x;
    private final int z;
    private final Section[] sections;
    /** By kind, then section. */
    private final LightLevels[][] light;

    /** Whether the light has been worked out since the chunk was loaded. */
    boolean lit;

    /** A chunk of air. */
    public Chunk(Dimension dimension, int x, int z) {
        this.dimension = dimension;
        this.x = x;
        this.z = z;
        sections = new Section[dimension.height() / 16];
        Arrays.setAll(sections, index -> new Section(VoxelState.AIR));
        light = new LightLevels[LightKind.values().length][sections.length];
        for (LightLevels[] ofKind : light) {
            Arrays.setAll(ofKind, index -> new LightLevels());
        }
    }

    public Dimension dimension() {
        return dimension;
    }

    public int x() {
        return x;
    }

    public int z() {
        return z;
    }

    public int sectionCount() {
        return sections.length;
    }

    /** Counting from the bottom of the world. */
    public Section section(int index) {
        return sections[index];
    }

    /** For a chunk that is not in a world yet. */
    public void setSection(int index, Section section) {
        sections[index] = section;
    }

    public VoxelState get(int blockX, int y, int blockZ) {
        return dimension.contains(y) ? sections[indexOf(y)].get(blockX, y, blockZ) : VoxelState.AIR;
    }

    /** For a chunk that is not in a world yet: no listener hears of it. Returns the state that was there. */
    public VoxelState set(int blockX, int y, int blockZ, VoxelState state) {
        return sections[indexOf(y)].set(blockX, y, blockZ, state);
    }

    /** The y from which there is only air, to the nearest section. */
    public int ceiling() {
        int count = sections.length;
        while (count > 0 && sections[count - 1].hasOnlyAir()) {
            count--;
        }
        return dimension.minY() + 16 * count;
    }

    /** The levels of the section that holds a block's y. */
    LightLevels light(LightKind kind, int y) {
        return light[kind.ordinal()][indexOf(y)];
    }

    int indexOf(int y) {
        return (y - dimension.minY()) >> 4;
    }
}

package dev.ferrolux.sandbox.world.anvil;

import dev.ferrolux.sandbox.world.Chunk;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.Section;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagTypes;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;

/** Turns chunks' NBT into blocks. Saved light is not read: the world works out its own. */
final class ChunkDecoder {
    private static final int MIN_INDEX_BITS = 4;
    private static final VoxelState UNKNOWN = VoxelState.of("ferrolux:unknown");

    private final Dimension dimension;
    private final Map<BinaryTag, VoxelState> states = new HashMap<>();
    private final SortedSet<String> unknownBlocks = new TreeSet<>();

    ChunkDecoder(Dimension dimension) {
        this.dimension = dimension;
    }

    /** Returns nothing for a chunk that the game had not finished generating. */
    Optional<Chunk> decode(CompoundBinaryTag tag) throws IOException {
        if (tag.get("Level") != null) {
            throw new IOException("it was saved before Minecraft 1.18");
        }
        if (!List.of("full", "minecraft:full").contains(tag.getString("Status"))) {
            return Optional.empty();
        }
        Chunk chunk = new Chunk(dimension, tag.getInt("xPos"), tag.getInt("zPos"));
        for (BinaryTag entry : tag.getList("sections", BinaryTagTypes.COMPOUND)) {
            CompoundBinaryTag section = (CompoundBinaryTag) entry;
            int y = 16 * section.getByte("Y");
            if (dimension.contains(y) && section.get("block_states") != null) {
                chunk.setSection((y - dimension.minY()) / 16, section(section.getCompound("block_states")));
            }
        }
        return Optional.of(chunk);
    }

    SortedSet<String> unknownBlocks() {
        return unknownBlocks;
    }

    private Section section(CompoundBinaryTag tag) throws IOException {
        VoxelState[] palette = tag.getList("palette").unwrapHeterogeneity().stream()
                .map(entry -> states.computeIfAbsent(entry, this::state))
                .toArray(VoxelState[]::new);
        if (palette.length == 0 || palette.length > Section.CELLS) {
            throw new IOException("a section's palette has " + palette.length + " entries");
        }
        if (palette.length == 1) {
            return new Section(palette[0]);
        }
        // No index straddles two longs.
        int bits = Math.max(MIN_INDEX_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(palette.length - 1));
        int perLong = Long.SIZE / bits;
        long[] data = tag.getLongArray("data");
        if (data.length != Math.ceilDiv(Section.CELLS, perLong)) {
            throw new IOException("a section's data does not fit its palette");
        }
        char[] cells = new char[Section.CELLS];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (char) (data[cell / perLong] >>> cell % perLong * bits & (1 << bits) - 1);
            if (cells[cell] >= palette.length) {
                throw new IOException("a section's data points outside its palette");
            }
        }
        return Section.of(palette, cells);
    }

    /** Since 26.3 the keys are {@code id} and {@code properties}, and a block's default state is its bare name. */
    private VoxelState state(BinaryTag entry) {
        if (entry instanceof CompoundBinaryTag full) {
            return full.get("id") == null
                    ? state(full.getString("Name"), full.getCompound("Properties"))
                    : state(full.getString("id"), full.getCompound("properties"));
        }
        if (entry instanceof StringBinaryTag name) {
            return state(name.value(), CompoundBinaryTag.empty());
        }
        throw new IllegalArgumentException("a section's palette holds something other than block states");
    }

    private VoxelState state(String name, CompoundBinaryTag properties) {
        VoxelState state;
        try {
            state = VoxelState.of(name);
        } catch (IllegalArgumentException e) {
            unknownBlocks.add(name);
            return UNKNOWN;
        }

        for (String property : properties.keySet()) {
            // Other versions of the game give a block other properties.
            if (state.property(property) != null) {
                state = state.with(property, properties.getString(property));
            }
        }
        return state;
    }
}

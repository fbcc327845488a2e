package dev.ferrolux.sandbox.world.block;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Numbers the states of the built-in blocks and of any that are added. Air is always 0. */
public final class StateRegistry {
    private final Map<String, BlockType> types = new LinkedHashMap<>();
    private final List<VoxelState> states = new ArrayList<>();
    /** By each type's own state index. */
    private final Map<BlockType, int[]> ids = new IdentityHashMap<>();

    public StateRegistry() {
        BlockTable.types().values().forEach(this::add);
    }

    public List<BlockType> types() {
        return List.copyOf(types.values());
    }

    /** Like {@link VoxelState#of}, for added blocks too. */
    public VoxelState parse(String text) {
        return StateParser.parse(text, types);
    }

    public void add(BlockType type) {
        if (types.putIfAbsent(type.name(), type) != null) {
            throw new IllegalArgumentException(type + " is already registered");
        }
        ids.put(
                type,
                IntStream.range(states.size(), states.size() + type.states().size())
                        .toArray());
        states.addAll(type.states());
    }

    /** Deals out the ids anew, as a server with other mods would. */
    public void shuffle(long seed) {
        Collections.shuffle(states.subList(1, states.size()), new Random(seed));
        for (int id = 0; id < states.size(); id++) {
            ids.get(states.get(id).type())[states.get(id).index()] = id;
        }
    }

    public int size() {
        return states.size();
    }

    public VoxelState byId(int id) {
        return states.get(id);
    }

    public int idOf(VoxelState state) {
        int[] ofType = ids.get(state.type());
        if (ofType == null) {
            throw new IllegalArgumentException(state.type() + " is not registered");
        }
        return ofType[state.index()];
    }
}

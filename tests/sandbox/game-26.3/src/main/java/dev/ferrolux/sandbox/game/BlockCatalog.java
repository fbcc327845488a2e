package dev.ferrolux.sandbox.game;

import dev.ferrolux.sandbox.world.block.BlockType;
import dev.ferrolux.sandbox.world.block.StateRegistry;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import net.minecraft.world.item.DyeColor;
import net.minecraft.world.level.block.BarrierBlock;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.FenceBlock;
import net.minecraft.world.level.block.FenceGateBlock;
import net.minecraft.world.level.block.HalfTransparentBlock;
import net.minecraft.world.level.block.IronBarsBlock;
import net.minecraft.world.level.block.LeavesBlock;
import net.minecraft.world.level.block.StainedGlassBlock;
import net.minecraft.world.level.block.StainedGlassPaneBlock;
import net.minecraft.world.level.block.TintedGlassBlock;
import net.minecraft.world.level.block.TransparentBlock;
import net.minecraft.world.level.block.state.BlockState;

/** The game's block registry: one {@link BlockState} for each of the engine's states, and their ids. */
public final class BlockCatalog {
    private static final StateRegistry REGISTRY = new StateRegistry();
    private static final Map<VoxelState, BlockState> STATES = new IdentityHashMap<>();

    static {
        REGISTRY.types().forEach(BlockCatalog::createStates);
        assignIds();
    }

    private BlockCatalog() {}

    /** Parses a state such as {@code minecraft:oak_slab[type=top]}, of a built-in or a registered block. */
    public static VoxelState parse(String text) {
        return REGISTRY.parse(text);
    }

    /** Adds a modded block, made with {@link BlockType#custom}. Call it while no level is joined. */
    public static void register(BlockType type) {
        REGISTRY.add(type);
        createStates(type);
        assignIds();
    }

    /** Gives the states other ids, as joining another modded server does. Call it while no level is joined. */
    public static void shuffleIds(long seed) {
        REGISTRY.shuffle(seed);
        assignIds();
    }

    public static BlockState stateOf(VoxelState state) {
        BlockState known = STATES.get(state);
        if (known == null) {
            throw new IllegalArgumentException("the block of " + state + " was never registered");
        }
        return known;
    }

    private static void createStates(BlockType type) {
        Block block = blockFor(type);
        block.register(type.name());
        type.states().forEach(state -> STATES.put(state, new BlockState(block, state)));
    }

    private static void assignIds() {
        Block.BLOCK_STATE_REGISTRY.clear();
        for (int id = 0; id < REGISTRY.size(); id++) {
            Block.BLOCK_STATE_REGISTRY.add(stateOf(REGISTRY.byId(id)));
        }
    }

    private static Block blockFor(BlockType type) {
        Optional<DyeColor> colour = type.dye().map(dye -> DyeColor.values()[dye.ordinal()]);
        return switch (type.family()) {
            case BARRIER -> new BarrierBlock();
            case FENCE -> new FenceBlock();
            case FENCE_GATE -> new FenceGateBlock();
            case LEAVES -> new LeavesBlock();
            case ICE -> new HalfTransparentBlock();
            case TINTED_GLASS -> new TintedGlassBlock();
            case GLASS -> colour.<Block>map(StainedGlassBlock::new).orElseGet(TransparentBlock::new);
            case PANE -> colour.<Block>map(StainedGlassPaneBlock::new).orElseGet(IronBarsBlock::new);
            default -> type.name().equals("minecraft:blue_ice") ? new HalfTransparentBlock() : new Block();
        };
    }
}

package dev.ferrolux.sandbox.world.block;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.annotations.SerializedName;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.anvil.Region;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Holds the block table to a real region and to PrismarineJS's tables of the game's blocks. */
@EnabledIfEnvironmentVariable(named = "FERROLUX_DATA", matches = ".+")
class GameDataTest {
    /** An old name of short grass, and our own. */
    private static final Set<String> NOT_IN_THE_GAME = Set.of("minecraft:grass", "ferrolux:unknown");

    private static Map<String, GameBlock> blocks;
    private static Collisions collisions;

    private record GameProperty(
            String name, @SerializedName("num_values") int count, List<String> values) {
        String value(int index) {
            return values == null ? String.valueOf(index == 0) : values.get(index);
        }
    }

    private record GameBlock(
            String name,
            int minStateId,
            int maxStateId,
            int defaultState,
            List<GameProperty> states,
            int emitLight,
            int filterLight) {
        /** The last property counts fastest. */
        VoxelState state(int id) {
            List<String> pairs = new ArrayList<>();
            int rest = id - minStateId;
            for (GameProperty property : states.reversed()) {
                pairs.add(property.name() + "=" + property.value(rest % property.count()));
                rest /= property.count();
            }
            return VoxelState.of(name + pairs);
        }

        IntStream ids() {
            return IntStream.rangeClosed(minStateId, maxStateId);
        }
    }

    private record Collisions(Map<String, JsonElement> blocks, Map<String, double[][]> shapes) {
        List<Box> of(GameBlock block, int id) {
            JsonElement entry = blocks.get(block.name());
            JsonElement shape = entry.isJsonArray() ? entry.getAsJsonArray().get(id - block.minStateId()) : entry;
            return Stream.of(shapes.get(shape.getAsString()))
                    .map(box -> new Box(box[0], box[1], box[2], box[3], box[4], box[5]))
                    .toList();
        }
    }

    @BeforeAll
    static void readTables() throws IOException {
        blocks = Stream.of(new Gson().fromJson(Files.readString(data("blocks-26.1.json")), GameBlock[].class))
                .collect(Collectors.toMap(block -> "minecraft:" + block.name(), block -> block));
        collisions = new Gson().fromJson(Files.readString(data("collision-shapes-26.1.json")), Collisions.class);
    }

    @Test
    void theRealRegionHasNoUnknownBlock() throws IOException {
        World world = new World(Dimension.OVERWORLD);

        assertEquals(Set.of(), Region.read(data("overworld.mca"), world));
        assertEquals(12 * 12, world.chunks().size());
        assertTrue(world.chunks().stream().allMatch(chunk -> chunk.get(7, -64, 7) == VoxelState.of("bedrock")));
    }

    @Test
    void blocksHaveTheGamesStates() {
        assertEveryBlock(block -> block.ids()
                .mapToObj(block::state)
                .collect(Collectors.toSet())
                .equals(Set.copyOf(VoxelState.of(block.name()).type().states())));
    }

    @Test
    void blocksHaveTheGamesDefaultState() {
        assertEveryBlock(block -> block.state(block.defaultState()) == VoxelState.of(block.name()));
    }

    @Test
    void blocksGiveAndDimLightAsInTheGame() {
        assertEveryBlock(block -> {
            VoxelState state = block.state(block.defaultState());
            return state.lightEmission() == block.emitLight() && state.lightDampening() == block.filterLight();
        });
    }

    /** Leaves out blocks that stand off centre, which the game's table shows in one of their places. */
    @Test
    void statesHaveTheGamesCollisionShapes() {
        assertEveryBlock(block -> block.ids()
                .allMatch(id -> block.state(id).hasOffset()
                        || voxels(block.state(id).shapes().collision()).equals(voxels(collisions.of(block, id)))));
    }

    private static void assertEveryBlock(Predicate<GameBlock> agrees) {
        assertEquals(
                List.of(),
                new StateRegistry()
                        .types().stream()
                                .map(BlockType::name)
                                .filter(name -> !NOT_IN_THE_GAME.contains(name))
                                .filter(name -> !blocks.containsKey(name) || !agrees.test(blocks.get(name)))
                                .toList());
    }

    private static BitSet voxels(List<Box> boxes) {
        BitSet voxels = new BitSet();
        for (Box box : boxes) {
            for (int y = (int) (16 * box.minY()); y < 16 * box.maxY(); y++) {
                for (int z = (int) (16 * box.minZ()); z < 16 * box.maxZ(); z++) {
                    int row = 256 * y + 16 * z;
                    voxels.set(row + (int) (16 * box.minX()), row + (int) Math.ceil(16 * box.maxX()));
                }
            }
        }
        return voxels;
    }

    private static Path data(String name) {
        return Path.of(System.getenv("FERROLUX_DATA"), name);
    }
}

package dev.ferrolux.sandbox.world;

import static dev.ferrolux.sandbox.world.LightKind.BLOCK;
import static dev.ferrolux.sandbox.world.LightKind.SKY;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.sandbox.world.block.Direction;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LightingTest {
    /** The random worlds are a cube of two sections a side, at the bottom of the End. */
    private static final int SIDE = 32;

    private static final List<VoxelState> MATERIALS = Stream.of(
                    "air",
                    "air",
                    "stone",
                    "stone",
                    "water",
                    "oak_leaves",
                    "glass",
                    "oak_slab",
                    "oak_stairs[facing=east]",
                    "torch",
                    "glowstone",
                    "glow_lichen")
            .map(VoxelState::of)
            .toList();

    private final World world = new World(Dimension.END);

    @Test
    void blockLightLosesALevelForEachStep() {
        world.chunkOrAir(-1, 0);
        world.setBlock(2, 8, 8, VoxelState.of("torch"));

        assertEquals(14, world.light(BLOCK, 2, 8, 8));
        assertEquals(14 - 5 - 2 - 1, world.light(BLOCK, -3, 10, 7));
    }

    @Test
    void skyLightFallsFreelyAndDimsUnderARoofAndInWater() {
        world.fill(0, 10, 0, 7, 10, 15, VoxelState.of("stone"));
        world.fill(12, 0, 0, 15, 5, 15, VoxelState.of("water"));

        assertEquals(15, world.light(SKY, 8, 0, 8));
        assertEquals(12, world.light(SKY, 5, 3, 8));
        assertEquals(12, world.light(SKY, 15, 3, 8));
    }

    @Test
    void aSlabTakesLightInButDoesNotPassItThroughItsFlatSide() {
        world.fill(0, 10, 0, 15, 10, 15, VoxelState.of("oak_slab"));

        assertEquals(15, world.light(SKY, 8, 10, 8));
        assertEquals(0, world.light(SKY, 8, 9, 8));
    }

    @Test
    void theNetherHasNoSkyLight() {
        World nether = new World(Dimension.NETHER);
        nether.chunkOrAir(0, 0);

        assertEquals(0, nether.light(SKY, 8, 200, 8));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void afterAnyEditsLightIsWhatRelaxationGivesAndEveryChangeWasAnnounced(long seed) {
        Random random = new Random(seed);
        Set<List<Object>> announced = new HashSet<>();
        IntStream.range(0, 4).forEach(chunk -> world.chunkOrAir(chunk % 2, chunk / 2));
        world.addListener(new WorldListener() {
            @Override
            public void lightChanged(LightKind kind, int x, int y, int z) {
                announced.add(List.of(kind, x, y, z));
            }
        });
        world.fill(0, 20, 0, 27, 20, 31, VoxelState.of("stone"));
        for (int round = 0; round < 6; round++) {
            int[][] before = {levels(SKY), levels(BLOCK)};
            announced.clear();
            IntStream.range(0, 12).forEach(edit -> fillAtRandom(random));
            boolean reloaded = round == 3;
            if (reloaded) {
                world.load(world.unload(1, 0));
            }
            world.updateLight();
            for (LightKind kind : LightKind.values()) {
                int[] after = levels(kind);
                assertArrayEquals(relaxed(kind), after, kind + " in round " + round);
                assertEquals(
                        List.of(),
                        IntStream.range(0, after.length)
                                .filter(cell -> !reloaded && after[cell] != before[kind.ordinal()][cell])
                                .mapToObj(cell -> List.<Object>of(kind, x(cell) >> 4, y(cell) >> 4, z(cell) >> 4))
                                .filter(section -> !announced.contains(section))
                                .distinct()
                                .toList());
            }
        }
    }

    private void fillAtRandom(Random random) {
        int x = random.nextInt(SIDE - 5);
        int y = random.nextInt(SIDE - 8);
        int z = random.nextInt(SIDE - 5);
        world.fill(
                x,
                y,
                z,
                x + random.nextInt(6),
                y + random.nextInt(3),
                z + random.nextInt(6),
                MATERIALS.get(random.nextInt(MATERIALS.size())));
    }

    private int[] levels(LightKind kind) {
        return IntStream.range(0, SIDE * SIDE * SIDE)
                .map(cell -> world.light(kind, x(cell), y(cell), z(cell)))
                .toArray();
    }

    /** Raises each cell to what its neighbours offer until nothing changes. The top layer is open sky. */
    private int[] relaxed(LightKind kind) {
        VoxelState[] states = IntStream.range(0, SIDE * SIDE * SIDE)
                .mapToObj(cell -> world.block(x(cell), y(cell), z(cell)))
                .toArray(VoxelState[]::new);
        int[] levels = IntStream.range(0, states.length)
                .map(cell -> kind == BLOCK ? states[cell].lightEmission() : y(cell) == SIDE - 1 ? 15 : 0)
                .toArray();
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int cell = states.length - 1; cell >= 0; cell--) {
                for (Direction side : Direction.ALL) {
                    boolean inside = ((x(cell) + side.x | y(cell) + side.y | z(cell) + side.z) & -SIDE) == 0;
                    int from = cell + side.x + SIDE * (side.z + SIDE * side.y);
                    if (inside && !states[cell].stopsLightAt(side) && !states[from].stopsLightAt(side.opposite())) {
                        boolean sunbeam = kind == SKY && side == Direction.UP && levels[from] == 15;
                        int offered = levels[from] - Math.max(states[cell].lightDampening(), sunbeam ? 0 : 1);
                        changed |= offered > levels[cell];
                        levels[cell] = Math.max(levels[cell], offered);
                    }
                }
            }
        }
        return levels;
    }

    private static int x(int cell) {
        return cell % SIDE;
    }

    private static int y(int cell) {
        return cell / SIDE / SIDE;
    }

    private static int z(int cell) {
        return cell / SIDE % SIDE;
    }
}

package dev.ferrolux.ingame.picture;

import static dev.ferrolux.ingame.picture.Sketch.text;
import static java.util.stream.Collectors.groupingBy;

import dev.ferrolux.sandbox.world.block.BlockType;
import dev.ferrolux.sandbox.world.block.Family;
import dev.ferrolux.sandbox.world.block.StateRegistry;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A yard of blocks of every family, with a pond, entities, and lights of every shape. Camera, lights and blocks move. */
final class RandomWorld {
    private static final int HALF_WIDTH = 10;
    private static final int FLOOR = 64;

    private final Random random;
    private final Sketch sketch;

    private RandomWorld(long seed) {
        // Neighbouring seeds would start with nearly the same numbers.
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        double angle = random.nextDouble(Math.TAU);
        sketch = new Sketch(
                9 * Math.sin(angle),
                FLOOR + random.nextDouble(4.2, 6),
                -9 * Math.cos(angle),
                text(
                        "yaw: %f, pitch: %f, fov: %d, bob: %b, sway_degrees: 12, circle: {radius: 0.5, period_ticks: 40}",
                        Math.toDegrees(angle),
                        random.nextDouble(25, 40),
                        random.nextInt(60, 90),
                        random.nextBoolean()));
    }

    static Sketch of(long seed) {
        RandomWorld world = new RandomWorld(seed);
        world.addGround();
        world.addBlocks();
        for (int i = 0; i < 3; i++) {
            world.addEntity();
        }
        for (int i = 0; i < 8; i++) {
            world.addLight(i);
        }
        return world.sketch;
    }

    private void addGround() {
        sketch.with(pick(List.of("day_time: 18000", "day_time: 13000", "dimension: 'the_nether'")));
        sketch.fill(
                -HALF_WIDTH,
                FLOOR - 4,
                -HALF_WIDTH,
                HALF_WIDTH,
                FLOOR - 1,
                HALF_WIDTH,
                pick(List.of("stone", "sand", "oak_planks")));
        int x = random.nextInt(-6, 2);
        int z = random.nextInt(-6, 2);
        sketch.fill(x, FLOOR - 3, z, x + 4, FLOOR - 1, z + 4, "water");
        sketch.with(text("toggle: [[%d, %d, %d]]", random.nextInt(-3, 4), FLOOR, random.nextInt(-3, 4)));
    }

    private void addBlocks() {
        List<List<BlockType>> families = List.copyOf(new StateRegistry()
                .types().stream()
                        .collect(groupingBy(
                                BlockType::family, TreeMap<Family, List<BlockType>>::new, Collectors.toList()))
                        .values());
        for (int i = 0; i < 120; i++) {
            sketch.block(
                    across(),
                    FLOOR + Math.max(random.nextInt(-2, 3), 0),
                    across(),
                    pick(pick(pick(families)).states()).toString());
        }
    }

    private void addEntity() {
        sketch.entity(
                random.nextDouble(-6, 6),
                FLOOR,
                random.nextDouble(-6, 6),
                random.nextDouble(0.4, 1.2),
                random.nextDouble(0.6, 2));
    }

    private void addLight(int index) {
        double x = random.nextDouble(-7, 7);
        double y = FLOOR + random.nextDouble(0.3, 4);
        double z = random.nextDouble(-7, 7);
        double reach = random.nextDouble(5, 14);
        String aim = text("direction: [%f, -1, %f], range: %f", random.nextGaussian(), random.nextGaussian(), reach);
        String shape = switch (index % 5) {
            case 0 ->
                text("shape: 'spot', %s, cone_degrees: [%d, %d]", aim, random.nextInt(5, 25), random.nextInt(30, 70));
            case 1 ->
                text(
                        "shape: 'beam', end: [%f, %f, %f], radius: %f",
                        x + random.nextDouble(-4, 4), y + 1, z + random.nextDouble(-4, 4), reach / 2);
            case 2 ->
                text("shape: 'area', %s, size: [%f, %f]", aim, random.nextDouble(0.5, 3), random.nextDouble(0.5, 3));
            default -> text("radius: %f", reach);
        };
        String shadows = switch (random.nextInt(8)) {
            case 0 -> "";
            case 1 -> text(", shadows: {mode: 'screen', samples: %d}", random.nextInt(4, 17));
            case 2, 3 ->
                text(
                        ", shadows: {mode: 'world', strength: %f, density: %d}",
                        random.nextDouble(0.5, 1), random.nextInt(1, 17));
            default -> ", " + Sketch.SHADOWS;
        };
        sketch.light(
                x,
                y,
                z,
                text(
                        "%s, color: '#%06x', brightness: %f, circle: {radius: 0.5, period_ticks: %d}%s",
                        shape,
                        random.nextInt(1 << 24) | 0xff << 8 * random.nextInt(3),
                        random.nextDouble(0.4, 1.8),
                        random.nextInt(20, 80),
                        shadows));
    }

    private int across() {
        return random.nextInt(-HALF_WIDTH, HALF_WIDTH + 1);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

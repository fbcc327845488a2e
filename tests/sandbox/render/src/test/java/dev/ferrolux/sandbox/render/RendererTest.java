package dev.ferrolux.sandbox.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.sandbox.world.CameraPose;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldEntity;
import dev.ferrolux.sandbox.world.block.BlockType;
import dev.ferrolux.sandbox.world.block.Family;
import dev.ferrolux.sandbox.world.block.StateRegistry;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.RoundingMode;
import org.joml.Vector3d;
import org.joml.Vector3i;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Expected figures are worked out from the game's rules, and expected depths from the blocks. */
@EnabledOnOs(OS.LINUX)
class RendererTest {
    /** Odd, so that one pixel lies on the line of sight. */
    private static final int SIDE = 65;

    private static final int MIDDLE = SIDE / 2;
    private static final int CENTRE = MIDDLE * SIDE + MIDDLE;
    private static final int MIDNIGHT = 18_000;

    private static Window window;
    private static Renderer renderer;
    private static FrameTarget target;

    private final World world = new World(Dimension.OVERWORLD);
    private CameraPose pose = new CameraPose(new Vector3d(8.5, 8.5, 6), 0, 0);
    private boolean clouds;

    @BeforeAll
    static void open() {
        window = Window.open("test", SIDE, SIDE, false, true);
        renderer = new Renderer(window.gl(), true);
        target = new FrameTarget(window.gl(), SIDE, SIDE, DepthFormat.D32F);
    }

    @AfterAll
    static void close() {
        target.close();
        renderer.close();
        window.close();
    }

    @AfterEach
    void forgetWorld() {
        renderer.forget(world);
        assertEquals(GL_NO_ERROR, glGetError());
    }

    @ParameterizedTest
    @CsvSource({"0, 90, 1", "0, 0, 0.8", "180, 0, 0.8", "90, 0, 0.6", "-90, 0, 0.6", "0, -90, 0.5"})
    void eachFaceHasTheGamesShade(float yaw, float pitch, double shade) {
        // A block that glows is lit by its own level, so the lightmap is white even on its underside.
        world.setBlock(8, 8, 8, VoxelState.of("sea_lantern"));
        Vector3d gaze = new CameraPose(new Vector3d(), yaw, pitch).gaze();
        pose = new CameraPose(gaze.mul(-2).add(8.53, 8.53, 8.53), yaw, pitch);

        assertEquals(shade, illumination(), 0.01);
    }

    @Test
    void anInnerCornerIsDarkenedByAmbientOcclusion() {
        world.fill(0, 7, 0, 15, 7, 15, VoxelState.of("white_concrete"));
        world.fill(0, 8, 9, 15, 8, 9, VoxelState.of("stone"));

        // At the wall two of a corner's four cells are blocked, and count for 0.2 each.
        pose = new CameraPose(new Vector3d(8.53, 12, 8.78), 0, 90);
        assertEquals(1 - 0.78 * 0.4, illumination(), 0.01);
    }

    @Test
    void theLightmapIsThatOfTheDarkestSetting() {
        world.setDayTime(MIDNIGHT);
        draw();

        assertEquals(0xFF0A0A0A, renderer.lightmap().argb(0, 0));
        // Ambient light, and 0.24 of the night's sky colour 7A7AFF.
        assertEquals(0xFF272747, renderer.lightmap().argb(0, 15));
        // Level 5 has a brightness of 1/9, times 1.4 and a tint that is a tenth of the way from FFD88C to white.
        assertEquals(0xFF322C22, renderer.lightmap().argb(5, 0));
    }

    @Test
    void fogTakesOverAtTheRenderDistance() {
        world.fill(0, 0, 199, 15, 15, 199, VoxelState.of("red_concrete"));
        Picture picture = draw();

        assertEquals(193, distances()[CENTRE], 0.1);
        assertEquals(picture.argb(0, SIDE - 1) & 0xFFFFFF, picture.argb(MIDDLE, MIDDLE) & 0xFFFFFF);
    }

    @ParameterizedTest
    @ValueSource(strings = {"water", "red_stained_glass"})
    void translucentBlocksBlendAndWriteDepth(String block) {
        world.fill(7, 7, 8, 9, 9, 8, VoxelState.of(block));
        world.setBlock(8, 8, 12, VoxelState.of("white_wool"));
        int overWhite = draw().argb(MIDDLE, MIDDLE);
        world.setBlock(8, 8, 12, VoxelState.of("black_wool"));

        // Sight passes two faces of water, which leave a tenth of what lies behind.
        assertTrue(green(overWhite) > green(draw().argb(MIDDLE, MIDDLE)) + 8);
        assertEquals(2, distances()[CENTRE], 0.01);
    }

    @Test
    void cloudsWriteDepthAndTheSkyDoesNot() {
        pose = new CameraPose(new Vector3d(0, 64, 0), 0, -90);
        draw();
        assertEquals(List.of(), drawnPoints());

        clouds = true;
        draw();
        assertEveryPoint(point -> point.y > 192.2 && point.y < 196.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"oak_leaves", "short_grass", "glass"})
    void cutOutBlocksHaveHolesInDepth(String block) {
        pose = new CameraPose(new Vector3d(8.5, 8.5, 7.2), 0, 0);
        world.setBlock(8, 8, 8, VoxelState.of("stone"));
        draw();
        int solid = drawnPoints().size();
        world.setBlock(8, 8, 8, VoxelState.of(block));
        draw();

        assertEquals(0.48, (double) drawnPoints().size() / solid, 0.42);
    }

    @ParameterizedTest
    @CsvSource({"0.6, 1.8, 0", "0.6, 1.8, 40", "0.9, 0.9, 45", "1.4, 1.6, 200"})
    void anEntityStaysInsideItsBoundingBox(float width, float height, float yaw) {
        WorldEntity entity = world.spawn("minecraft:any", new Vector3d(8.5, 7.5, 8), width, height);
        entity.setHolding("minecraft:torch");
        entity.look(yaw, 0);
        draw();

        assertEveryPoint(point -> Math.max(Math.abs(point.x - 8.5), Math.abs(point.z - 8)) < width / 2 + 0.01
                && point.y > 7.49
                && point.y < 7.51 + height);
    }

    @ParameterizedTest
    @CsvSource({"6000, 0, -90", "18000, 0, -90", "0, -90, -12.4", "12000, 90, -12.4"})
    void theSunAndMoonAreWhereTheGameHasThem(int dayTime, float yaw, float pitch) {
        world.setDayTime(dayTime);
        pose = new CameraPose(new Vector3d(), yaw, pitch);
        Picture sky = draw();

        assertTrue(red(sky.argb(MIDDLE, MIDDLE)) > red(sky.argb(0, MIDDLE)) + 50);
    }

    @Test
    void everyBlockIsSeenUnlessItHasNoModel() {
        pose = new CameraPose(new Vector3d(7.8, 9.5, 7.3), -30, 42);
        for (BlockType type : new StateRegistry().types()) {
            VoxelState state = type.defaultState();
            // Creepers cling to no side until a property says so.
            world.setBlock(8, 8, 8, type.family() == Family.CREEPER ? state.with("north", "true") : state);
            draw();
            assertEquals(
                    state.isInvisible() && state.fluidAmount() == 0,
                    drawnPoints().isEmpty(),
                    type.name());
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void inRandomCavesEachPixelShowsTheFirstBlockOnItsRay(long seed) {
        Random random = new Random(seed);
        world.fill(-32, -32, -32, 31, 31, 31, VoxelState.of("stone"));
        world.fill(-6, -6, -6, 5, 5, 5, VoxelState.AIR);
        for (int round = 0; round < 4; round++) {
            for (int tunnel = 0; tunnel < 10; tunnel++) {
                Vector3i from = new Vector3i(random.ints(3, -9, 9).toArray());
                Vector3i to = new Vector3i(from).add(2, 2, 2).setComponent(random.nextInt(3), random.nextInt(-30, 30));
                world.fill(from.x, from.y, from.z, to.x, to.y, to.z, VoxelState.AIR);
            }
            pose = new CameraPose(
                    new Vector3d(random.doubles(3, -5, 5).toArray()), random.nextFloat(360), random.nextFloat(-80, 80));
            draw();
            double[] distances = distances();
            // A ray that grazes an edge may fall on either side of it.
            long wrong = IntStream.range(0, distances.length)
                    .filter(pixel -> Math.abs(march(pixel) - distances[pixel]) > 0.02)
                    .count();
            assertTrue(wrong < distances.length / 100, wrong + " pixels in round " + round);
        }
    }

    @Test
    void stateThatAModLeavesChangedSpoilsTheNextFrame() {
        world.setBlock(8, 8, 8, VoxelState.of("stone"));
        Picture clean = draw();
        assertEquals(clean, draw());

        glDisable(GL_DEPTH_TEST);
        Picture spoilt = draw();
        glEnable(GL_DEPTH_TEST);
        assertNotEquals(clean, spoilt);
    }

    @Test
    void aGameWithForwardDepthDrawsTheSamePictureAndOneLessTheDepth() {
        world.fill(7, 8, 8, 8, 8, 10, VoxelState.of("stone"));
        Picture picture = draw();
        float[] reversed = target.readDepth();
        try (Renderer forward = new Renderer(window.gl(), false)) {
            forward.drawLevel(target, view(forward));
            assertEquals(picture, target.readColour());
            float[] depth = target.readDepth();
            IntStream.range(0, depth.length).forEach(pixel -> assertEquals(1 - reversed[pixel], depth[pixel], 1e-6));
        } finally {
            window.gl().reverseDepth(true);
        }
    }

    private LevelView view() {
        return view(renderer);
    }

    private LevelView view(Renderer game) {
        return new LevelView(
                world,
                pose.eye(),
                game.depthRules()
                        .inGame(Cameras.projection(90, SIDE, SIDE, window.gl().zeroToOne())),
                Cameras.viewRotation(pose),
                Atmosphere.at(world, pose.eye()),
                1,
                clouds,
                null);
    }

    private Picture draw() {
        renderer.drawLevel(target, view());
        return target.readColour();
    }

    private double illumination() {
        renderer.drawAlbedo(target, view());
        double albedo = green(target.readColour().argb(MIDDLE, MIDDLE));
        return green(draw().argb(MIDDLE, MIDDLE)) / albedo;
    }

    /** Along the line of sight, with the bottom row first. The sky is infinitely far. */
    private static double[] distances() {
        float[] depth = target.readDepth();
        return IntStream.range(0, depth.length)
                .mapToDouble(pixel -> depth[pixel] == 0
                        ? Double.POSITIVE_INFINITY
                        : 1 / (depth[pixel] / 0.05 + (1 - depth[pixel]) / 768))
                .toArray();
    }

    private Vector3d ray(int pixel) {
        return pose.toWorldAxes(
                new Vector3d((pixel % SIDE - MIDDLE) * 2.0 / SIDE, (pixel / SIDE - MIDDLE) * 2.0 / SIDE, 1));
    }

    private double march(int pixel) {
        Vector3d ray = ray(pixel);
        Vector3d point = new Vector3d();
        Vector3i cell = new Vector3i();
        double distance = 0;
        do {
            distance += 0.01;
            cell.set(pose.eye().fma(distance, ray, point), RoundingMode.FLOOR);
        } while (world.block(cell.x, cell.y, cell.z).isAir() && distance < 100);
        return distance;
    }

    private List<Vector3d> drawnPoints() {
        double[] distances = distances();
        return IntStream.range(0, distances.length)
                .filter(pixel -> Double.isFinite(distances[pixel]))
                .mapToObj(pixel -> ray(pixel).mul(distances[pixel]).add(pose.eye()))
                .toList();
    }

    private void assertEveryPoint(Predicate<Vector3d> holds) {
        List<Vector3d> points = drawnPoints();
        assertTrue(points.size() > 50, points.size() + " points");
        assertEquals(List.of(), points.stream().filter(holds.negate()).toList());
    }

    private static int red(int argb) {
        return argb >> 16 & 255;
    }

    private static int green(int argb) {
        return argb >> 8 & 255;
    }
}

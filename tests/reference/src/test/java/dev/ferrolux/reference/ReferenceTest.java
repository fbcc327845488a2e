package dev.ferrolux.reference;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.sandbox.render.Atmosphere;
import dev.ferrolux.sandbox.render.Cameras;
import dev.ferrolux.sandbox.render.LevelView;
import dev.ferrolux.sandbox.render.Picture;
import dev.ferrolux.sandbox.scene.Scene;
import dev.ferrolux.sandbox.world.CameraPose;
import dev.ferrolux.sandbox.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The reference against values worked out from docs/lighting-model.md. The middle pixel shows a floor at 0.5, 64, 0.5.
 * A light 4 blocks from it with a reach of 8 has a falloff of 0.75^3 / 3 = 9/64, and so gives 9/32 head on.
 */
class ReferenceTest {
    private static final int SIDE = 9;
    private static final int MIDDLE = SIDE * SIDE / 2;
    private static final String OVERHEAD = "\"pos\": [0.5, 68, 0.5], \"radius\": 8";

    @TempDir
    private Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            "pos": [0.5, 68, 0.5], "radius": 8, "brightness": 2                                        | 0.5625
            "pos": [3.7, 66.4, 0.5], "radius": 8                                                       | 0.16875
            "pos": [0.5, 60, 0.5], "radius": 8                                                         | 0
            "pos": [0.5, 68, 0.5], "radius": 4                                                         | 0
            "pos": [0.5, 68, 0.5], "radius": 8, "max_render_distance": 2.105263                        | 0.0703125
            "shape": "beam", "pos": [-9, 68, 0.5], "end": [30, 68, 0.5], "radius": 8                   | 0.28125
            "shape": "area", "pos": [2, 68, 0.5], "direction": [0, -1, 0], "size": [4, 4], "range": 8  | 0.28125
            "shape": "spot", "pos": [0.5, 68, 0.5], "direction": [0.6614378, -0.75, 0], "cone_degrees": [0, 60], "range": 8 | 0.140625
            """)
    void eachShapeGivesItsLight(String light, double expected) throws IOException {
        assertEquals(expected, render("air", light).light()[3 * MIDDLE], 1e-4);
    }

    @ParameterizedTest(name = "{0} at strength {1}")
    @CsvSource(delimiter = '|', textBlock = """
            oak_slab           | 1    | 0      | 0      | 0
            oak_slab           | 0.75 | 0.25   | 0.25   | 0.25
            oak_door           | 1    | 1      | 1      | 1
            glass              | 1    | 1      | 1      | 1
            oak_leaves         | 1    | 0.3012 | 0.3012 | 0.3012
            water              | 1    | 0.7408 | 0.9048 | 0.9512
            red_stained_glass  | 1    | 1      | 0.0683 | 0.0466
            """)
    void eachBlockPassesItsShare(String block, double strength, float red, float green, float blue) throws IOException {
        float[] light = render(block, OVERHEAD + ", \"shadows\": {\"strength\": " + strength + "}")
                .light();
        assertArrayEquals(
                new float[] {red * 9 / 32, green * 9 / 32, blue * 9 / 32},
                Arrays.copyOfRange(light, 3 * MIDDLE, 3 * MIDDLE + 3),
                1e-4f);
    }

    /**
     * A level of 40 under a lightmap of 80 is an albedo of a half, give or take the map colour's 0.6 of a level. So the
     * level becomes sqrt(40^2 + 127.5^2 E): 78.6, or 273.4 for 16 times the light, which rolls off to 208.2.
     */
    @ParameterizedTest
    @CsvSource({"1, 78.6", "16, 208.2"})
    void lightIsBlendedByAlbedoAndRollsOff(int brightness, double level) throws IOException {
        int lit = render("air", OVERHEAD + ", \"brightness\": " + brightness)
                .picture()
                .argb()[MIDDLE];
        assertEquals(level, lit & 0xff, 1.2);
    }

    @Test
    void aComparisonCountsOnlyPixelsInRangeAndNamesTheStrays() {
        ReferencePicture reference = new ReferencePicture(
                new Picture(5, 1, new int[5]), new boolean[] {true, true, true, true, false}, new float[15]);
        Comparison result = reference.compare(new Picture(5, 1, new int[] {0, 0x080808, 0x000900, 0x000003, 0xffffff}));
        assertEquals((24 + 9 + 3) / 12.0, result.meanError());
        assertEquals(0.25, result.badPixels());
        assertEquals(1, result.strayPixels());
    }

    /** From 2 blocks above the floor, which is under the block that stands between it and a light overhead. */
    private ReferencePicture render(String block, String light) throws IOException {
        Scene scene = Scene.read(Files.writeString(folder.resolve("scene.json"), """
                {"camera": {"pos": [0.5, 66, 0.5], "pitch": 90}, "lights": [{%s}],
                 "fill": [{"from": [-3, 63, -3], "to": [3, 63, 3], "block": "stone"},
                          {"from": [0, 66, 0], "to": [0, 66, 0], "block": "%s"}]}""".formatted(light, block)));
        World world = scene.createWorld();
        world.updateLight();
        CameraPose pose = scene.camera().poseAt(0);
        Matrix4f projection = Cameras.projection(40, SIDE, SIDE, true);
        float[] depth = new float[SIDE * SIDE];
        Arrays.fill(depth, projection.transformProject(new Vector3f(0, 0, -2)).z);
        LevelView view = new LevelView(
                world,
                pose.eye(),
                projection,
                Cameras.viewRotation(pose),
                Atmosphere.at(world, pose.eye()),
                0,
                false,
                null);
        UnlitFrame frame = new UnlitFrame(view, grey(SIDE, 40), depth, grey(16, 80), true);
        return Reference.render(frame, Light.all(scene.lights(), 0, pose));
    }

    private static Picture grey(int side, int level) {
        int[] argb = new int[side * side];
        Arrays.fill(argb, 0x010101 * level);
        return new Picture(side, side, argb);
    }
}

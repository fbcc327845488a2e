package dev.ferrolux.ingame.picture;

import static dev.ferrolux.ingame.picture.ShadowPlay.assertShadow;
import static dev.ferrolux.ingame.picture.Sketch.SHADOWS;

import dev.ferrolux.sandbox.world.WorldEntity;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What casts a shadow, and of which shape and colour. */
class ShadowTest extends InTheStudio {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            stone                              | 0-16 0-16
            oak_slab[type=top]                 | 0-16 8-16
            oak_stairs[facing=south]           | 0-16 0-8; 8-16 8-16
            oak_stairs[facing=north,half=top]  | 0-16 8-16; 0-8 0-8
            oak_fence                          | 6-10 0-16
            oak_fence[south=true]              | 6-10 0-16; 10-16 6-9; 10-16 12-15
            oak_fence_gate[facing=east]        | 0-2 5-16; 14-16 5-16; 0-16 6-9; 0-16 12-15
            oak_fence_gate[facing=west,in_wall=true] | 0-2 2-13; 14-16 2-13; 0-16 3-6; 0-16 9-12
            oak_fence_gate[facing=east,open=true]    | 0-2 5-16; 14-16 5-16
            cobblestone_wall[north=low]        | 4-12 0-16; 0-4 0-14
            oak_door[facing=north]             | 13-16 0-16
            oak_trapdoor[half=top]             | 0-16 13-16
            white_carpet                       | 0-16 0-1
            lantern                            | 5-11 0-7; 6-10 7-9
            iron_bars[north=true]              | 2-4 0-16; 7-9 0-16
            tinted_glass                       | 0-16 0-16
            blue_stained_glass_pane            |
            glass                              |
            barrier                            |
            tall_grass                         |
            """)
    void aBlocksShadowHasItsShapeToOneSixteenth(String block, String shadow) {
        assertShadow(shadow, studio.shoot(ShadowPlay.withLamp().block(0, 64, 0, block)));
    }

    /** Red dye is b02e26: squared after division by its red, that is 1, 0.068, 0.047. The others are exp(-absorption). */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            glass_pane[north=true,south=true]              | 1     | 1     | 1
            red_stained_glass                              | 1     | 0.068 | 0.047
            red_stained_glass_pane[north=true,south=true]  | 1     | 0.068 | 0.047
            water                                          | 0.741 | 0.905 | 0.951
            oak_leaves                                     | 0.301 | 0.301 | 0.301
            """)
    void whatIsSeenThroughTintsOrDimsTheLight(String block, double red, double green, double blue) {
        Shot shot = studio.shoot(ShadowPlay.withLamp().block(0, 64, 0, block));
        Vector3d passed = ShadowPlay.transmittance(shot);
        shot.check(passed.equals(new Vector3d(red, green, blue), 0.04), "passed %s", passed);
    }

    @Test
    void aPanesTintedShadowIsAsWideAsThePane() {
        Shot shot = studio.shoot(ShadowPlay.wall()
                .block(0, 64, 0, "blue_stained_glass_pane[east=true,west=true]")
                .light(-40, 64.5, 0.5, "radius: 48, brightness: 64, color: '#ff0000', " + SHADOWS));
        assertShadow("7-9 0-16", shot);
    }

    @Test
    void anEntityCastsItsBoxFromOffScreenAsItMovesAndNothingWhileInvisible() {
        assertShadow("4-12 0-12", studio.shoot(ShadowPlay.withLamp().entity(0.5, 64, 0.5, 0.5, 0.75)));

        WorldEntity zombie = stage.game().world().entities().stream()
                .filter(entity -> !entity.isInvisible())
                .findFirst()
                .orElseThrow();
        zombie.teleport(new Vector3d(0.5, 64.25, 0.75));
        assertShadow("8-16 4-16", studio.frame());

        zombie.setInvisible(true);
        assertShadow(null, studio.frame());
    }

    @Test
    void theGroundUnderAnEntityIsInItsShadow() {
        Shot shot = studio.shoot(new Sketch(0.5, 65, -2.5, "pitch: 20")
                .fill(-4, 63, -4, 4, 63, 4, "white_concrete")
                .entity(0.5, 64, 0.5, 1.2, 2)
                .light(0.5, 70, 0.5, "radius: 16, brightness: 4, " + SHADOWS));
        shot.check(shot.gain(1.6, 64, 0) > 30, "the floor is not lit");
        shot.check(shot.gain(1, 64, 0) == 0, "the floor is lit in a corner of the box");
        shot.assertMatchesReference();
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(strings = {"glowstone", "torch", "lantern[hanging=true]", "stone"})
    void aBlockDoesNotShadowALightInsideIt(String block) {
        assertShadow(
                null,
                studio.shoot(
                        ShadowPlay.wall().block(-5, 64, 0, block).light(-4.5, 64.5, 0.5, "radius: 16, " + SHADOWS)));
    }

    @Test
    void anEntityDoesNotShadowALightInsideIt() {
        assertShadow(
                null,
                studio.shoot(ShadowPlay.wall()
                        .entity(-4.5, 64, 0.5, 0.6, 1.8)
                        .light(-4.5, 65, 0.5, "radius: 16, " + SHADOWS)));
    }

    /** These are drawn inside the boxes that stand for them. */
    @ParameterizedTest(name = "{0}")
    @ValueSource(strings = {"entity", "pointed_dripstone[thickness=base]", "ladder[facing=north]"})
    void noSurfaceIsShadowedByTheBoxThatContainsIt(String subject) {
        Shot[] shots = new Shot[2];
        for (int i = 0; i < shots.length; i++) {
            Sketch sketch = new Sketch(0.5, 64.5, -1.5, "yaw: 0")
                    .light(0.7, 64.8, -2, "radius: 10" + (i == 0 ? "" : ", " + SHADOWS));
            shots[i] = studio.shoot(
                    subject.equals("entity")
                            ? sketch.entity(0.5, 63.6, 0.5, 0.9, 1.8)
                            : sketch.block(0, 64, 0, subject));
        }
        shots[0].check(shots[0].lit().shareDifferingFrom(shots[0].unlit(), 8) > 0.01, "the subject is not lit");
        shots[1].lit().assertCloseTo(shots[0].lit(), 2, 0.0005);
    }
}

package dev.ferrolux.ingame.picture;

import static dev.ferrolux.ingame.picture.Sketch.SHADOWS;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.light.client.LightHandle;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import dev.ferrolux.sandbox.world.CameraPose;
import java.util.List;
import java.util.Random;
import net.minecraft.world.entity.Entity;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The light of still lights is kept from frame to frame, and none of it outlives its cause by a frame. */
class StillLightsTest extends InTheStudio {
    private static final int LIGHTS = 24;

    private Shot kept;

    @BeforeEach
    void waitUntilTheLightIsKept() {
        Sketch sketch = new Sketch(0.5, 69, -5, "pitch: 45").room(-7, 64, -7, 7, 70, 7, "white_concrete");
        Random random = new Random(3);
        for (int i = 0; i < LIGHTS; i++) {
            // Close together, so that their shadows fall in one place.
            sketch.light(
                    random.nextDouble(4, 5),
                    random.nextDouble(66, 67),
                    random.nextDouble(0, 1),
                    "radius: 14, brightness: 0.1, " + SHADOWS);
        }
        stage.show(sketch.block(1, 64, 3, "stone").toString());
        long raysAtFirst = studio.work().rays();
        for (int i = 0; i < 12; i++) {
            stage.tick();
            stage.frame();
        }
        long rays = studio.work().rays();
        assertTrue(rays < raysAtFirst / 4, rays + " rays, and " + raysAtFirst + " at first");
        kept = studio.frame();
    }

    @Test
    void aNewBlockCastsAndARemovedOneStopsInTheNextFrame() {
        kept.assertMatchesReference();
        stage.game().setBlock(2, 64, 0, "minecraft:stone");
        stage.game().setBlock(2, 65, 0, "minecraft:oak_fence");
        stage.game().setBlock(1, 64, 3, "minecraft:air");
        assertChangedAndRight(studio.frame());
    }

    @Test
    void anEntityCastsInItsFirstFrameAndNotAfterItsLast() {
        Entity pig = stage.game().spawn("minecraft:pig", new Vector3d(2.5, 64, 0.5), 0.9f, 1.4f);
        assertChangedAndRight(studio.frame());
        stage.game().remove(pig);
        studio.frame().lit().assertCloseTo(kept.lit(), 8, 0.002);
    }

    @Test
    void lightsThatAreClosedOrDimmedAreGoneInTheNextFrame() {
        List<LightHandle<?>> handles = stage.lights().handles();
        // Enough stay as they are for their light still to be kept.
        handles.subList(0, 3).forEach(LightHandle::close);
        handles.subList(3, 6).forEach(handle -> ((PointLightHandle) handle).update(light -> light.brightness(0.0001f)));
        Shot shot = studio.frame();
        assertChangedAndRight(new Shot(shot.frame(), shot.lit(), shot.lights().subList(6, LIGHTS)));
    }

    @Test
    void whatIsKeptStaysInPlaceWhenTheCameraEntersAnotherSection() {
        stage.game().setCamera(new CameraPose(new Vector3d(-3, 68, 4), -120, 40));
        assertChangedAndRight(studio.frame());
    }

    private void assertChangedAndRight(Shot shot) {
        shot.check(shot.lit().shareDifferingFrom(kept.lit(), 8) > 0.02, "the change hardly shows");
        shot.assertMatchesReference();
    }
}

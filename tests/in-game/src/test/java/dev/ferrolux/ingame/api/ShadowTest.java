package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.light.LightShadow;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import dev.ferrolux.sandbox.world.CameraPose;
import net.minecraft.world.phys.Vec3;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each value of a {@link LightShadow} reaches the picture. */
class ShadowTest extends OnTheFloor {
    @Test
    void shadowsOfBothKindsTakeTheirStrength() {
        floor.wall("minecraft:stone");
        PointLightHandle handle = floor.add(Floor.searchlight().shadows(LightShadow.NONE));
        int open = floor.settled().at(2, 0.5);
        handle.update(light -> light.shadows(LightShadow.worldSpace(0.6f)));
        int dimmed = floor.settled().at(2, 0.5);
        assertTrue(0 < dimmed && dimmed < open, dimmed + " of " + open);
        for (LightShadow full : new LightShadow[] {LightShadow.worldSpace(1), LightShadow.screenSpace(1, 16)}) {
            handle.update(light -> light.shadows(full));
            assertEquals(0, floor.settled().at(2, 0.5), full::toString);
        }
    }

    /**
     * From (-3, 66.5), the wall's far top edge at (1, 65) throws a shadow that ends at x = 3.667, or at 3.661 for a
     * ray that starts 0.002 up. A texel is dark if its centre is.
     */
    @ParameterizedTest
    @CsvSource({"1, 4", "2, 3.5", "3, 3.6667", "4, 3.75", "8, 3.625", "16, 3.6875"})
    void aShadowEndsOnTheWorldsTexelGridWhereverTheCameraIs(int density, double edge) {
        floor.wall("minecraft:stone");
        floor.add(overTheWall(LightShadow.worldSpace(1, density).bias(0)));

        assertEquals(edge, shadowEdgeSeenFrom(3.5), 0.02);
        assertEquals(edge, shadowEdgeSeenFrom(3.87), 0.02);
    }

    /** A ray that starts 0.5 up clears the same edge from x = 2.333 on. */
    @Test
    void biasLiftsTheStartOfTheRay() {
        floor.wall("minecraft:stone");
        floor.add(overTheWall(LightShadow.worldSpace(1, 3).bias(0.5f)));

        assertEquals(7 / 3.0, shadowEdgeSeenFrom(2.5), 0.02);
    }

    /** A single sample lies half way to the light: at x = 1.5, past the wall, for the floor at x = 6. */
    @Test
    void screenShadowsTakeAsManySamplesAsAsked() {
        floor.wall("minecraft:stone");
        PointLightHandle handle = floor.add(Floor.searchlight().shadows(LightShadow.screenSpace(1, 16)));
        assertEquals(0, floor.settled().at(6, 0.5));

        handle.update(light -> light.shadows(LightShadow.screenSpace(1, 1)));
        assertTrue(floor.frame().at(6, 0.5) > 0);
    }

    @Test
    void aLargeLightNeverLeaksWhileItsBlocksArrive() {
        floor.wall("minecraft:stone");
        floor.add(Floor.searchlight().radius(110));

        Floor.Glow glow;
        int frames = 0;
        do {
            glow = floor.after(1);
            assertEquals(0, glow.at(2, 0.5) + glow.at(13, 0.5), "in frame " + frames);
            assertTrue(++frames < 300, "it never settles");
        } while (!lights.diagnostics().settled());
        assertTrue(glow.at(-13, 0.5) > 0);
    }

    private static PointLight overTheWall(LightShadow shadow) {
        return Floor.searchlight().at(new Vec3(-3, Floor.Y + 2.5, 0.5)).shadows(shadow);
    }

    /** Looks straight down from one block up, where a pixel is 1/69 block, and finds the first lit one. */
    private double shadowEdgeSeenFrom(double x) {
        floor.game().setCamera(new CameraPose(new Vector3d(x, Floor.Y + 1, 0.5), 180, 90));
        Floor.Glow glow = floor.settled();
        // The glow's own coordinates are those of a camera ten times as high.
        double offset = -10;
        while (glow.at(offset, 0) == 0) {
            offset += 0.02;
        }
        return x + offset / 10;
    }
}

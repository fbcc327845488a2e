package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.ColorRgba;
import dev.ferrolux.api.render.light.client.AreaLightHandle;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;

/** Each value of a description reaches the picture. The footprints are worked out by geometry. */
class ShapeTest extends OnTheFloor {
    private static final Vec3 DOWN = new Vec3(0, -1, 0);

    @Test
    void aPointLightHasItsColourAndEndsAtItsRadius() {
        floor.add(Floor.lamp(0, 0)
                .at(new Vec3(0, Floor.Y + 3, 0))
                .radius(5)
                .brightness(30)
                .color(ColorRgba.rgb(0x00ff00)));
        Floor.Glow glow = floor.frame();
        assertEdge(glow, 4, 0);
        assertEquals(glow.before().red(96, 48), glow.after().red(96, 48));
        assertEquals(glow.before().blue(96, 48), glow.after().blue(96, 48));
    }

    @Test
    void aSpotLightEndsAtItsOuterAngle() {
        Vec3 above = new Vec3(0, Floor.Y + 4, 0);
        lights.add(
                floor.level(),
                FerroluxLights.spot(above, DOWN)
                        .range(20)
                        .brightness(4)
                        .coneDegrees(30, 45)
                        .build());
        assertEdge(floor.frame(), 4, 0);
    }

    @Test
    void aBeamLightsACapsule() {
        Vec3 start = new Vec3(-2, Floor.Y + 3, 0);
        lights.add(
                floor.level(),
                FerroluxLights.beam(start, start.add(8, 0, 0))
                        .radius(5)
                        .brightness(30)
                        .build());
        Floor.Glow glow = floor.frame();
        assertEdge(glow, 10, 0);
        assertEdge(glow, -6, 0);
        assertEdge(glow, 0, 4);
    }

    @Test
    void anAreaLightShinesFromOneSideOfItsRectangle() {
        AreaLightHandle panel = lights.add(
                floor.level(),
                FerroluxLights.area(new Vec3(0, Floor.Y + 3, 0), DOWN)
                        .up(new Vec3(0, 0, 1))
                        .size(12, 2)
                        .range(5)
                        .brightness(30)
                        .build());
        Floor.Glow glow = floor.frame();
        assertEdge(glow, 10, 0);
        assertEdge(glow, 0, 5);

        panel.update(light -> light.up(new Vec3(1, 0, 0)));
        assertEdge(floor.frame(), 5, 0);

        panel.update(light -> light.direction(new Vec3(0, 1, 0)));
        floor.frame().assertDark();
    }

    @Test
    void theLargestLightsOfRealModsAreDrawn() {
        Vec3 far = new Vec3(100, Floor.Y + 8, 0);
        PointLightHandle blast = floor.add(FerroluxLights.point(far.add(-40, 0, 0))
                .radius(110)
                .brightness(9)
                .build());
        assertTrue(floor.settled().at(0, 0) > 0);
        blast.close();
        lights.add(
                floor.level(),
                FerroluxLights.beam(far, far.add(-200, 0, 0))
                        .radius(16)
                        .maxRenderDistance(448)
                        .build());
        assertTrue(floor.settled().at(0, 0) > 0);
    }

    /** The light must end on the line from the origin to this point, just at the point. */
    private static void assertEdge(Floor.Glow glow, double x, double z) {
        double length = Math.hypot(x, z);
        double inside = (length - 0.8) / length;
        double outside = (length + 0.4) / length;
        assertTrue(glow.at(x * inside, z * inside) > 0, "dark inside " + x + ", " + z);
        assertEquals(0, glow.at(x * outside, z * outside), "lit outside " + x + ", " + z);
    }
}

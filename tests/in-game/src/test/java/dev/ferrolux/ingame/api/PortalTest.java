package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.ColorRgba;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.sandbox.game.client.NestedView;
import dev.ferrolux.sandbox.world.CameraPose;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.block.VoxelState;
import org.joml.Vector3d;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

/** Each view of a frame must equal the same view drawn alone. */
class PortalTest extends OnTheFloor {
    private static final int WIDTH = 130;
    private static final int HEIGHT = 110;

    private static CameraPose pose() {
        return new CameraPose(new Vector3d(-1, Floor.Y + 6, 7), 170, 40);
    }

    private static PointLight farLight() {
        return Floor.searchlight().color(ColorRgba.rgb(0x40c0ff));
    }

    /** At the same coordinates as the floor, with other blocks, so that mixing the two up shows. */
    private static World farSide() {
        World world = new World(Dimension.NETHER);
        world.fill(-16, 63, -16, 15, 63, 15, VoxelState.of("minecraft:sand"));
        world.fill(-4, 64, 2, -2, 64, 2, VoxelState.of("minecraft:stone"));
        return world;
    }

    @Test
    void aViewOfAnotherLevelWithAnObliqueProjectionLeavesBothViewsRight() {
        Picture farAlone = alone(farSide());
        floor.wall("minecraft:stone");
        PointLightHandle near = floor.add(Floor.searchlight());
        floor.settled();
        Picture nearAlone = floor.frame(0.5f).after();
        floor.game().setPaused(true);

        NestedView portal = floor.game().openNestedView(farSide(), pose(), WIDTH, HEIGHT);
        floor.frame().after().assertSameAs(nearAlone);
        assertTrue(Picture.of(portal.target()).shareDifferingFrom(farAlone, 8) > 0.1, "the far light shows");
        PointLightHandle far = lights.add(portal.level(), farLight());
        for (int frame = 0; frame < 3; frame++) {
            floor.frame().after().assertSameAs(nearAlone);
            Picture.of(portal.target()).assertSameAs(farAlone);
        }

        portal.clipAt(new Vector4f(0.3f, 0.1f, -1, -1.5f));
        floor.frame().after().assertSameAs(nearAlone);
        Picture.of(portal.target()).assertCloseTo(farAlone, 8, 0.005);
        assertTrue(near.isAlive() && far.isAlive());
        assertEquals(2, lights.size());
        assertEquals(1, lights.stats().active(), "the counts are of the player's view");

        floor.game().leave();
        assertFalse(far.isAlive());
    }

    @Test
    void aSecondCameraInThePlayersLevelSeesItsLights() {
        floor.wall("minecraft:stone");
        floor.add(Floor.searchlight());
        Picture mainAlone = floor.settled().after();
        NestedView camera = floor.game().openNestedView(floor.game().world(), pose(), WIDTH, HEIGHT);
        floor.frame().after().assertSameAs(mainAlone);
        Picture nested = Picture.of(camera.target());

        camera.close();
        floor.game().resize(WIDTH, HEIGHT);
        floor.game().setCamera(pose());
        nested.assertSameAs(floor.frame().after());
    }

    @Test
    void aLightThatOnlyThePortalsLevelHasShowsThereAlone() {
        Picture farAlone = alone(farSide());
        NestedView portal = floor.game().openNestedView(farSide(), pose(), WIDTH, HEIGHT);
        lights.add(portal.level(), farLight());
        floor.frame().assertDark();
        Picture.of(portal.target()).assertSameAs(farAlone);
    }

    private Picture alone(World world) {
        floor.game().join(world);
        floor.game().resize(WIDTH, HEIGHT);
        floor.game().setCamera(pose());
        floor.add(farLight());
        Picture picture = floor.settled().after();
        floor.rejoin();
        return picture;
    }
}

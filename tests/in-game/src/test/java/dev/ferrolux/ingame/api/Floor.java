package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.api.render.light.LightShadow;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;
import org.joml.Vector3d;

/** A white floor at night, seen from straight above the origin, on which the light that is added can be measured. */
final class Floor implements GameListener {
    static final int Y = 64;

    /** Small, because these tests draw many frames. It shows 14 blocks to the east and west, and 7 north and south. */
    static final String SCENE = """
            {"size": [192, 96], "day_time": 18000, "camera": {"pos": [0, 74, 0], "yaw": 180, "pitch": 90},
             "fill": [{"from": [-16, 63, -8], "to": [15, 63, 7], "block": "minecraft:white_concrete"}]}
            """;

    private static final double HALF_HEIGHT_IN_BLOCKS = 10 * Math.tan(Math.toRadians(35));

    private final Stage stage;
    private Picture before;
    private Picture after;

    /** What Ferrolux added to one frame, in levels of 255 summed over the channels. */
    record Glow(Picture before, Picture after) {
        int at(double x, double z) {
            double pixelsPerBlock = after.height() / 2.0 / HALF_HEIGHT_IN_BLOCKS;
            return atPixel((int) (after.width() / 2.0 + x * pixelsPerBlock), (int)
                    (after.height() / 2.0 + z * pixelsPerBlock));
        }

        double total() {
            return moments()[0];
        }

        void assertDark() {
            after.assertSameAs(before);
        }

        double centreX() {
            double[] moments = moments();
            return moments[1] / moments[0];
        }

        /** Fails for a dark frame too, whose centre is NaN. */
        void assertCentredAt(double x, double z) {
            double[] moments = moments();
            assertEquals(x, moments[1] / moments[0], 0.1, "x of the glow");
            assertEquals(z, moments[2] / moments[0], 0.1, "z of the glow");
        }

        private double[] moments() {
            double blocksPerPixel = 2 * HALF_HEIGHT_IN_BLOCKS / after.height();
            double[] sums = new double[3];
            for (int row = 0; row < after.height(); row++) {
                for (int column = 0; column < after.width(); column++) {
                    int added = atPixel(column, row);
                    sums[0] += added;
                    sums[1] += added * (column + 0.5 - after.width() / 2.0) * blocksPerPixel;
                    sums[2] += added * (row + 0.5 - after.height() / 2.0) * blocksPerPixel;
                }
            }
            return sums;
        }

        private int atPixel(int x, int y) {
            return after.red(x, y)
                    + after.green(x, y)
                    + after.blue(x, y)
                    - before.red(x, y)
                    - before.green(x, y)
                    - before.blue(x, y);
        }
    }

    Floor(Stage stage) {
        this.stage = stage;
        stage.listen(this);
        rejoin();
    }

    /** A small light one block above the floor. */
    static PointLight lamp(double x, double z) {
        return FerroluxLights.point(new Vec3(x, Y + 1, z)).radius(3).build();
    }

    /** Lights the floor at x = 2 from x = -3, unless a wall stands at x = 0. */
    static PointLight searchlight() {
        return lamp(-3, 0.5).radius(12).brightness(4).shadows(LightShadow.worldSpace(1));
    }

    /** Joins a new level with the same floor. */
    ClientLevel rejoin() {
        return stage.show(SCENE);
    }

    /** Goes to the menus, and draws a frame there. */
    void leave() {
        stage.reset();
        stage.listen(this);
    }

    Game game() {
        return stage.game();
    }

    ClientLevel level() {
        return game().level();
    }

    PointLightHandle add(PointLight light) {
        return FerroluxLights.lights().add(level(), light);
    }

    /** An entity that is not drawn, so that it hides none of the floor. */
    Entity ghost(double x, double z) {
        Entity entity = game().spawn("minecraft:zombie", new Vector3d(x, Y, z), 0.6f, 1.9f);
        entity.body().setInvisible(true);
        return entity;
    }

    /** Builds the wall that blocks the {@link #searchlight}. */
    void wall(String block) {
        for (int z = -2; z <= 2; z++) {
            game().setBlock(0, Y, z, block);
        }
    }

    Glow frame() {
        return frame(0);
    }

    Glow frame(float partialTick) {
        stage.frame(partialTick);
        return new Glow(before, after);
    }

    Glow after(int ticks) {
        stage.ticks(ticks);
        return frame();
    }

    Glow settled() {
        stage.settle();
        return new Glow(before, after);
    }

    @Override
    public void beforeWorldHooks(LevelView view, FrameTarget target) {
        before = Picture.of(target);
    }

    @Override
    public void afterWorldHooks(LevelView view, FrameTarget target) {
        after = Picture.of(target);
    }
}

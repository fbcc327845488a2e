package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.light.LightShadow;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.client.LightBudget;
import dev.ferrolux.api.render.light.client.LightStats;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import dev.ferrolux.sandbox.world.CameraPose;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class BudgetTest extends OnTheFloor {
    @Test
    void statsCountEachLightOnceUnderTheDefaultBudget() {
        assertEquals(new LightBudget(512, 128), lights.budget());
        long framesBefore = lights.stats().renderedFrames();
        for (int i = 0; i < 600; i++) {
            floor.add(Floor.lamp(i % 20 - 10, i / 60.0).radius(1.5f).shadows(LightShadow.worldSpace(1)));
        }
        for (int i = 0; i < 7; i++) {
            floor.add(Floor.lamp(100 + i, 0));
        }
        assertFalse(lights.diagnostics().settled());
        floor.frame();
        floor.frame();
        assertEquals(new LightStats(607, 600, 512, 7, 88, 128, 384, framesBefore + 2), lights.stats());
        assertEquals(0, lights.stats().depthCopies());
    }

    @Test
    void theCapsAreReached() {
        lights.setBudget(new LightBudget(4096, 4096));
        for (int i = 0; i < 4100; i++) {
            floor.add(Floor.lamp(i % 64 - 32, i / 64 - 32).radius(1.2f).shadows(LightShadow.worldSpace(1)));
        }
        assertTrue(floor.settled().total() > 0);
        assertEquals(4096, lights.stats().rendered());
        assertEquals(4096, lights.stats().shadowed());
    }

    @Test
    void renderDistanceComesBeforeInfluence() {
        lights.setBudget(new LightBudget(1, 0));
        floor.add(Floor.lamp(0, 0).brightness(50).maxRenderDistance(8.9));
        floor.add(Floor.lamp(6, 0));
        floor.settled().assertCentredAt(6, 0);
        assertEquals(1, lights.stats().distanceCulled());
    }

    @Test
    void aLowerBudgetKeepsTheNearestLights() {
        floor.add(Floor.lamp(10, 0));
        floor.add(Floor.lamp(1, 0));
        floor.add(Floor.lamp(-5, 0));
        floor.frame().assertCentredAt(2, 0);
        lights.setBudget(new LightBudget(2, 0));
        floor.settled().assertCentredAt(-2, 0);
        lights.setBudget(new LightBudget(1, 0));
        floor.settled().assertCentredAt(1, 0);
        assertEquals(2, lights.stats().budgetCulled());
        lights.setBudget(new LightBudget(0, 0));
        floor.settled().assertDark();
    }

    @Test
    void aLightThatCrossesTheBudgetFadesBothWays() {
        lights.setBudget(new LightBudget(1, 0));
        floor.add(Floor.lamp(-6, 0));
        int full = floor.settled().at(-6, 0);
        PointLightHandle stronger = floor.add(Floor.lamp(6, 0).brightness(5));
        assertGlides(full, 0, glow -> glow.at(-6, 0));
        stronger.close();
        assertGlides(0, full, glow -> glow.at(-6, 0));
    }

    @Test
    void aShadowThatCrossesItsBudgetFadesBothWays() {
        floor.wall("minecraft:stone");
        PointLightHandle plain = floor.add(Floor.searchlight().shadows(LightShadow.NONE));
        int open = floor.settled().at(2, 0.5);
        plain.close();
        floor.add(Floor.searchlight());
        assertEquals(0, floor.settled().at(2, 0.5));
        lights.setBudget(new LightBudget(1, 0));
        assertGlides(0, open, glow -> glow.at(2, 0.5));
        assertEquals(1, lights.stats().shadowBudgetCulled());
        lights.setBudget(new LightBudget(1, 1));
        assertGlides(open, 0, glow -> glow.at(2, 0.5));
    }

    @Test
    void twoLightsOfNearlyEqualInfluenceDoNotTakeTurns() {
        lights.setBudget(new LightBudget(1, 0));
        floor.add(Floor.lamp(-5, 0));
        Floor.Glow alone = floor.settled();
        PointLight rival = Floor.lamp(5, 0);
        PointLightHandle handle = floor.add(rival);
        for (int tick = 0; tick < 10; tick++) {
            handle.set(rival.brightness(tick % 2 == 0 ? 1.05f : 0.95f));
            floor.after(1).after().assertSameAs(alone.after());
        }
    }

    @Test
    void overTheShadowBudgetACreepingCameraAndAFarEditChangeNoShadow() {
        lights.setBudget(new LightBudget(4, 2));
        List<Vector3d> behindPosts = new ArrayList<>();
        // All four are equally far from the camera, so each step changes their order.
        for (double x : new double[] {-6.5, 6.5}) {
            for (double z : new double[] {-3.5, 3.5}) {
                floor.add(Floor.lamp(x, z).radius(5).brightness(4).shadows(LightShadow.worldSpace(1)));
                floor.game().setBlock((int) Math.floor(x) + 1, Floor.Y, (int) Math.floor(z), "minecraft:stone");
                behindPosts.add(new Vector3d(x + 3, 0, z));
            }
        }
        Floor.Glow first = floor.settled();
        List<Boolean> dark = behindPosts.stream()
                .map(point -> first.at(point.x, point.z) == 0)
                .toList();
        assertEquals(2, Collections.frequency(dark, true), dark::toString);

        for (int tick = 0; tick < 16; tick++) {
            double x = 0.4 * Math.cos(tick * Math.PI / 4);
            double z = 0.4 * Math.sin(tick * Math.PI / 4);
            floor.game().setCamera(new CameraPose(new Vector3d(x, Floor.Y + 10, z), 180, 90));
            floor.game().setBlock(-12, Floor.Y, 6, tick % 2 == 0 ? "minecraft:stone" : "minecraft:air");
            Floor.Glow glow = floor.after(1);
            assertEquals(
                    dark,
                    behindPosts.stream()
                            .map(point -> glow.at(point.x - x, point.z - z) == 0)
                            .toList());
            assertEquals(0, lights.diagnostics().fading());
        }
    }

    /** Over 10 ticks of three frames, the value must go one way, and never a third of it in one frame. */
    private void assertGlides(double from, double to, ToDoubleFunction<Floor.Glow> value) {
        List<Double> shares = new ArrayList<>(List.of(0.0));
        for (int frame = 0; frame < 30; frame++) {
            if (frame % 3 == 0 && frame > 0) {
                floor.game().tick();
            }
            double share = (value.applyAsDouble(floor.frame(frame % 3 / 3f)) - from) / (to - from);
            double step = share - shares.getLast();
            shares.add(share);
            assertTrue(step > -0.02 && step < 1 / 3.0, "it pops: " + shares);
        }
        assertEquals(1, shares.getLast(), 0.02);
        floor.after(1);
    }
}

package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.ferrolux.api.render.light.BeamLight;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import dev.ferrolux.ingame.harness.GameLog;
import dev.ferrolux.sandbox.game.server.DedicatedServer;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class HandleTest extends OnTheFloor {
    @Test
    void eachChangeShowsInTheNextFrame() {
        PointLightHandle handle = floor.add(Floor.lamp(-5, 2));
        assertEquals(1, lights.size());
        floor.frame().assertCentredAt(-5, 2);

        handle.set(Floor.lamp(4, -1));
        floor.frame().assertCentredAt(4, -1);

        handle.update(light -> light.at(light.position().add(1, 0, 1)));
        assertEquals(Floor.lamp(5, 0), handle.light());
        floor.frame().assertCentredAt(5, 0);

        handle.close();
        assertEquals(0, lights.size());
        floor.frame().assertDark();
        assertEquals(0, lights.stats().rendered());
    }

    @Test
    void ofManyChangesBetweenFramesTheLastIsDrawn() {
        PointLightHandle handle = floor.add(Floor.lamp(0, 0));
        for (int step = 0; step <= 10_000; step++) {
            handle.set(Floor.lamp(step / 2000.0, 0));
        }
        floor.add(Floor.lamp(-8, 0)).close();
        floor.frame().assertCentredAt(5, 0);
    }

    @Test
    void aDeadHandleTakesEveryCallAndStaysDead() {
        PointLight first = Floor.lamp(0, 0);
        PointLightHandle dead = floor.add(first);
        floor.frame();
        dead.remove();
        PointLightHandle fresh = floor.add(Floor.lamp(6, 0));

        for (int frame = 0; frame < 2; frame++) {
            dead.set(Floor.lamp(-6, 0));
            dead.update(light -> fail("a dead handle ran a change"));
            dead.renew();
            dead.close();
            floor.frame().assertCentredAt(6, 0);
        }
        assertFalse(dead.isAlive());
        assertSame(first, dead.light());
        assertNotEquals(dead.id(), fresh.id());
        assertEquals(1, lights.size());
    }

    @Test
    void aChangeThatThrowsLeavesTheLightAsItWas() {
        PointLightHandle handle = floor.add(Floor.lamp(3, 0));
        assertThrows(IllegalArgumentException.class, () -> handle.update(light -> light.radius(-1)));
        assertThrows(IllegalArgumentException.class, () -> handle.update(light -> null));
        assertThrows(IllegalArgumentException.class, () -> handle.set(null));
        assertThrows(IllegalArgumentException.class, () -> floor.add(null));
        assertEquals(1, lights.size());
        floor.frame().assertCentredAt(3, 0);
    }

    @Test
    void aServersLevelGivesDeadHandlesAndOneWarning() {
        Level server = new DedicatedServer(new World(Dimension.OVERWORLD)).level();
        List<String> log = GameLog.during(() -> {
            assertFalse(lights.add(server, Floor.lamp(0, 0)).isAlive());
            assertFalse(lights.add(server, Floor.lamp(1, 0)).isAlive());
        });
        assertEquals(1, log.size(), log::toString);
        assertTrue(log.getFirst().contains("a server's level"), log::toString);
        assertEquals(0, lights.size());
        floor.frame().assertDark();
    }

    @Test
    void aBadArgumentOfTheServiceIsNamedAndAddsNothing() {
        Level level = floor.level();
        Entity entity = floor.ghost(0, 0);
        PointLight lamp = Floor.lamp(0, 0);
        BeamLight beam = FerroluxLights.beam(Vec3.ZERO, Vec3.ZERO).build();
        Vec3 nowhere = new Vec3(0, Double.NaN, 0);
        Map<String, Executable> calls = Map.of(
                "level", () -> lights.add(null, lamp),
                "light", () -> lights.attach(level, entity, Vec3.ZERO, (PointLight) null),
                "entity", () -> lights.attach(level, null, Vec3.ZERO, lamp),
                "offset", () -> lights.attach(level, entity, nowhere, lamp),
                "source", () -> lights.connect(level, null, Vec3.ZERO, entity, Vec3.ZERO, beam),
                "targetOffset", () -> lights.connect(level, entity, Vec3.ZERO, entity, nowhere, beam),
                "budget", () -> lights.setBudget(null));

        calls.forEach((name, call) -> {
            String message = assertThrows(IllegalArgumentException.class, call).getMessage();
            assertTrue(message.startsWith(name + " must "), message);
        });
        assertEquals(0, lights.size());
        floor.frame().assertDark();
    }

    @Test
    void noLightSurvivesLeavingTheWorld() {
        Level left = floor.level();
        PointLightHandle closedLate = floor.add(Floor.lamp(-5, 0));
        PointLightHandle forgotten = floor.add(Floor.lamp(5, 0).fadeOut(100));
        floor.frame().assertCentredAt(0, 0);
        PointLightHandle neverDrawn = floor.add(Floor.lamp(0, 3));

        floor.game().leave();
        CompletableFuture.runAsync(closedLate::close).join();
        assertFalse(closedLate.isAlive() || forgotten.isAlive() || neverDrawn.isAlive());
        assertEquals(0, lights.size());
        assertEquals(0, lights.stats().active());

        floor.rejoin();
        assertFalse(lights.add(left, Floor.lamp(0, 0)).isAlive(), "a late packet for the old level");
        assertEquals(0, lights.size());
        floor.frame().assertDark();
    }

    @Test
    void aChangeOfDimensionEndsOldLightsAndKeepsThoseAddedBeforeItsFirstFrame() {
        PointLightHandle old = floor.add(Floor.lamp(-5, 0));
        floor.frame();
        floor.rejoin();
        PointLightHandle added = floor.add(Floor.lamp(5, 0));
        floor.frame().assertCentredAt(5, 0);
        assertFalse(old.isAlive());
        assertTrue(added.isAlive());
    }

    @Test
    void aHandleThatAModKeepsDoesNotPinTheLevel() {
        PointLightHandle kept = lights.attach(floor.level(), floor.ghost(0, 0), Vec3.ZERO, Floor.searchlight());
        floor.frame();
        WeakReference<Level> level = new WeakReference<>(floor.level());
        floor.rejoin();
        floor.frame();
        System.gc();
        assertTrue(level.refersTo(null), "the level was not collected");
        Reference.reachabilityFence(kept);
    }

    @Test
    void lightsOutliveFiftyReplacedTargets() {
        PointLightHandle handle = floor.add(Floor.searchlight());
        Floor.Glow first = floor.settled();
        long gpuBytes = lights.diagnostics().gpuBytes();
        for (int swap = 0; swap < 50; swap++) {
            floor.game().replaceMainTarget();
            floor.frame().after().assertSameAs(first.after());
        }
        assertTrue(first.total() > 0 && handle.isAlive());
        assertEquals(gpuBytes, lights.diagnostics().gpuBytes());
    }
}

package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.light.BeamLight;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.client.BeamLightHandle;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightHandle;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import java.util.List;
import java.util.function.Supplier;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class AttachmentTest extends OnTheFloor {
    private static Vec3 up(double blocks) {
        return new Vec3(0, blocks, 0);
    }

    private PointLightHandle attach(Entity entity, PointLight light) {
        return lights.attach(floor.level(), entity, up(1), light);
    }

    @Test
    void aPointLightFollowsBetweenTicksAtAnOffsetAlongTheWorldsAxes() {
        Entity carrier = floor.ghost(-4, 0);
        carrier.body().look(70, 0);
        PointLightHandle aura = lights.attach(floor.level(), carrier, new Vec3(1, 1, 2), Floor.lamp(500, 500));
        floor.after(1).assertCentredAt(-3, 2);

        carrier.body().moveTo(new Vector3d(4, Floor.Y, -4));
        floor.frame(0.25f).assertCentredAt(-1, 1);
        aura.update(light -> light.brightness(2));
        floor.frame(0.75f).assertCentredAt(3, -1);
    }

    @Test
    void spotAndAreaLightsShineWhereTheEntityLooks() {
        Entity carrier = floor.ghost(0, 0);
        Vec3 sky = up(1);
        List<Supplier<LightHandle<?>>> kinds = List.of(
                () -> lights.attach(
                        floor.level(),
                        carrier,
                        up(2),
                        FerroluxLights.spot(sky, sky).build()),
                () -> lights.attach(
                        floor.level(),
                        carrier,
                        up(2),
                        FerroluxLights.area(sky, sky).build()));
        for (Supplier<LightHandle<?>> kind : kinds) {
            LightHandle<?> torch = kind.get();
            carrier.body().look(90, 45);
            assertTrue(floor.after(1).centreX() < -1, "yaw 90 is west");
            carrier.body().look(-90, 45);
            assertTrue(floor.after(1).centreX() > 1, "yaw -90 is east");
            torch.close();
        }
    }

    @Test
    void aBeamFollowsBothEndsAndEndsWithEither() {
        BeamLight template = FerroluxLights.beam(Vec3.ZERO, Vec3.ZERO).build();
        for (int leaving = 0; leaving < 2; leaving++) {
            Entity[] ends = {floor.ghost(-6, 0), floor.ghost(2, 0)};
            BeamLightHandle tether =
                    lights.connect(floor.level(), ends[0], up(1), ends[1], new Vec3(0, 1, 2), template);
            floor.after(1).assertCentredAt(-2, 1);
            ends[1].body().moveTo(new Vector3d(10, Floor.Y, 0));
            floor.frame(0.5f).assertCentredAt(0, 1);

            floor.game().remove(ends[leaving]);
            floor.after(1).assertDark();
            assertFalse(tether.isAlive());
        }
        assertEquals(0, lights.size());
    }

    @Test
    void closingOneOfAnEntitysLightsLeavesTheOtherFollowing() {
        Entity carrier = floor.ghost(0, 0);
        PointLightHandle first = attach(carrier, Floor.lamp(0, 0));
        attach(carrier, Floor.lamp(0, 0));
        floor.frame();
        first.close();
        floor.frame();
        carrier.body().teleport(new Vector3d(7, Floor.Y, 1));
        floor.frame().assertCentredAt(7, 1);
    }

    @Test
    void aLightFadesOutWhereItsEntityWasRemoved() {
        Entity carrier = floor.ghost(3, 0);
        PointLightHandle aura = attach(carrier, Floor.lamp(0, 0).fadeOut(10));
        double full = floor.after(1).total();
        carrier.body().moveTo(new Vector3d(5, Floor.Y, 0));
        floor.game().remove(carrier);
        floor.frame();
        assertFalse(aura.isAlive());

        Floor.Glow half = floor.after(5);
        half.assertCentredAt(5, 0);
        assertTrue(half.total() < 0.6 * full);
        floor.after(5).assertDark();
    }

    @Test
    void anEntityThatIsGoneGivesADeadHandleAndOneOfAnotherLevelIsRefused() {
        Entity gone = floor.ghost(0, 0);
        floor.game().remove(gone);
        assertFalse(attach(gone, Floor.lamp(0, 0)).isAlive());

        Entity leftBehind = floor.ghost(0, 0);
        PointLightHandle aura = attach(leftBehind, Floor.lamp(0, 0));
        floor.frame();
        floor.rejoin();
        assertFalse(aura.isAlive());
        assertThrows(IllegalArgumentException.class, () -> attach(leftBehind, Floor.lamp(0, 0)));
        assertEquals(0, lights.size());
        floor.frame().assertDark();
    }

    @Test
    void anEntityShadowsOtherLightsButNotItsOwnAndNothingWhileInvisible() {
        Entity zombie = floor.ghost(0, 0.5);
        PointLightHandle other = floor.add(Floor.searchlight());
        int open = floor.settled().at(3, 0.5);
        assertTrue(open > 0);
        zombie.body().setInvisible(false);
        assertEquals(0, floor.frame().at(3, 0.5));

        other.close();
        lights.attach(floor.level(), zombie, new Vec3(-3, 1, 0), Floor.searchlight());
        assertEquals(open, floor.settled().at(3, 0.5), 3);
        floor.add(Floor.searchlight());
        assertEquals(open, floor.settled().at(3, 0.5), 3, "a carrier still blocks other lights");
    }

    @Test
    void anEntityThatWasNeverAddedToItsLevelCarriesALight() {
        attach(
                floor.game().detachedEntity("minecraft:zombie", new Vector3d(4, Floor.Y, 2), 0.6f, 1.9f),
                Floor.lamp(0, 0));

        floor.frame().assertCentredAt(4, 2);
    }

    @Test
    void anEntityWithNoBodyCastsNothing() {
        floor.game().spawn("minecraft:interaction", new Vector3d(0, Floor.Y, 0.5), 0.6f, 1.9f);
        floor.add(Floor.searchlight());
        assertTrue(floor.settled().at(3, 0.5) > 0);
    }
}

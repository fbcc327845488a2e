package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.light.AreaLight;
import dev.ferrolux.api.render.light.BeamLight;
import dev.ferrolux.api.render.light.Light;
import dev.ferrolux.api.render.light.LightShadow;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.SpotLight;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightHandle;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import java.util.Random;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;

/** Whatever the API accepts from one mod, it must not spoil another mod's light. */
class ExtremeValuesTest extends OnTheFloor {
    @Test
    void noLegalLightDarkensAnotherOrTurnsLightsOff() {
        Random random = new Random(11);
        floor.wall("minecraft:stone");
        PointLightHandle witness = floor.add(Floor.searchlight());
        Floor.Glow alone = floor.settled();

        for (int round = 0; round < 150; round++) {
            Light<?> light = extreme(random);
            try (LightHandle<?> handle = add(light)) {
                Floor.Glow glow = floor.after(1);
                assertTrue(witness.isAlive() && handle.isAlive(), light::toString);
                for (double x = -9; x < 0; x += 0.25) {
                    assertTrue(glow.at(x, 0.5) >= alone.at(x, 0.5) - 3, "darker at x = " + x + " beside " + light);
                }
            }
        }
        floor.settled().after().assertSameAs(alone.after());
        assertEquals(1, lights.size());
    }

    private LightHandle<?> add(Light<?> light) {
        return switch (light) {
            case PointLight point -> lights.add(floor.level(), point);
            case SpotLight spot -> lights.add(floor.level(), spot);
            case BeamLight beam -> lights.add(floor.level(), beam);
            case AreaLight area -> lights.add(floor.level(), area);
        };
    }

    private static Light<?> extreme(Random random) {
        Vec3 place = place(random);
        Vec3 way = pick(random, new Vec3(0, -1, 0), new Vec3(0, 1e-300, 0), new Vec3(1e300, -1e300, 1e-300));
        double outer = pick(random, 1e-30, 0.5, 1.5707);
        Light.Builder<?, ?> builder = switch (random.nextInt(4)) {
            case 0 -> FerroluxLights.point(place).radius(length(random));
            case 1 -> FerroluxLights.spot(place, way).range(length(random)).cone(pick(random, 0.0, outer), outer);
            case 2 -> FerroluxLights.beam(place, place(random)).radius(length(random));
            default -> FerroluxLights.area(place, way).range(length(random)).size(length(random), length(random));
        };
        return builder.brightness(pick(random, 0f, Float.MIN_VALUE, 1f, 1024f))
                .maxRenderDistance(pick(random, Double.MIN_VALUE, 96.0, 1e300, Double.POSITIVE_INFINITY))
                .shadows(pick(
                        random,
                        LightShadow.NONE,
                        LightShadow.worldSpace(1, 1).bias(1),
                        LightShadow.worldSpace(Float.MIN_VALUE).bias(0),
                        LightShadow.screenSpace(1, 1).bias(0)))
                .volumetric(pick(random, 0f, Float.MIN_VALUE, 16f))
                .flicker(pick(random, 0f, 1f), pick(random, 0f, 60f))
                .lifetime(pick(random, 0, Integer.MAX_VALUE))
                .fadeIn(pick(random, 0, 0, Integer.MAX_VALUE))
                .build();
    }

    /** On the floor, in the wall, at the camera, and as far away as is allowed. */
    private static Vec3 place(Random random) {
        return pick(
                random,
                new Vec3(-4, Floor.Y, 0.5),
                new Vec3(0.5, Floor.Y + 0.5, 0.5),
                new Vec3(0, Floor.Y + 10, 0),
                new Vec3(1e9, 1e9, 1e9),
                new Vec3(-1e9, Floor.Y + 1, 0.5));
    }

    private static float length(Random random) {
        return pick(random, Float.MIN_VALUE, 1e-20f, 0.01f, 12f, 12f, 256f);
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... options) {
        return options[random.nextInt(options.length)];
    }
}

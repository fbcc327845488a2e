package dev.ferrolux.api;

import static dev.ferrolux.api.render.light.client.FerroluxLights.area;
import static dev.ferrolux.api.render.light.client.FerroluxLights.beam;
import static dev.ferrolux.api.render.light.client.FerroluxLights.point;
import static dev.ferrolux.api.render.light.client.FerroluxLights.spot;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.ferrolux.api.render.ColorRgba;
import dev.ferrolux.api.render.light.AreaLight;
import dev.ferrolux.api.render.light.BeamLight;
import dev.ferrolux.api.render.light.Light;
import dev.ferrolux.api.render.light.LightShadow;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.SpotLight;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;

class DescriptionTest {
    private static final Vec3 HERE = new Vec3(1, 2, 3);
    private static final Vec3 THERE = new Vec3(-4, 5, 6);
    private static final Vec3 EAST = new Vec3(1, 0, 0);
    private static final Vec3 SOUTH = new Vec3(0, 0, 1);
    private static final ColorRgba AMBER = ColorRgba.rgb(0xffbf00);
    private static final LightShadow CHUNKY = LightShadow.worldSpace(0.5f, 4);

    /** A with-er, the getter that it affects, and what that then returns. */
    private record Change<L>(UnaryOperator<L> apply, Function<L, Object> read, Object expected) {}

    @Test
    void defaults() {
        PointLight light = point(HERE).build();
        assertEquals(6, light.radius());
        assertEquals(1, light.brightness());
        assertEquals(96, light.maxRenderDistance());
        assertEquals(ColorRgba.WHITE, light.color());
        assertEquals(LightShadow.NONE, light.shadows());
        assertEquals(List.of(0, 0, 0), List.of(light.lifetime(), light.fadeIn(), light.fadeOut()));
        assertEquals(new LightShadow(LightShadow.Mode.WORLD_SPACE, 0.85f, 16, 0.02f), LightShadow.worldSpace(0.85f));
        assertEquals(
                new LightShadow(LightShadow.Mode.SCREEN_SPACE, 0.85f, 8, 0.5f),
                LightShadow.screenSpace(0.85f).bias(0.5f));
    }

    @Test
    void eachPointWitherChangesOneThing() {
        check(
                point(HERE).build(),
                dress(point(THERE).radius(9)).build(),
                List.of(
                        new Change<>(light -> light.at(THERE), PointLight::position, THERE),
                        new Change<>(light -> light.radius(9), PointLight::radius, 9f)));
    }

    @Test
    void eachSpotWitherChangesOneThing() {
        check(
                spot(HERE, EAST).build(),
                dress(spot(THERE, SOUTH).range(18).cone(0.25, 0.5)).build(),
                List.of(
                        new Change<>(light -> light.at(THERE), SpotLight::position, THERE),
                        new Change<>(light -> light.direction(new Vec3(0, 0, 7)), SpotLight::direction, SOUTH),
                        new Change<>(light -> light.range(18), SpotLight::range, 18f),
                        new Change<>(
                                light -> light.coneDegrees(14.323945, 28.64789),
                                light -> List.of(light.innerAngle(), light.outerAngle()),
                                List.of(0.25f, 0.5f))));
    }

    @Test
    void eachBeamWitherChangesOneThing() {
        check(
                beam(HERE, THERE).build(),
                dress(beam(THERE, HERE).radius(2.5f)).build(),
                List.of(
                        new Change<>(
                                light -> light.between(THERE, HERE),
                                light -> List.of(light.start(), light.end()),
                                List.of(THERE, HERE)),
                        new Change<>(light -> light.radius(2.5f), BeamLight::radius, 2.5f)));
    }

    @Test
    void eachAreaWitherChangesOneThing() {
        check(
                area(HERE, EAST).build(),
                dress(area(THERE, SOUTH).up(EAST).size(4, 2).range(5)).build(),
                List.of(
                        new Change<>(light -> light.at(THERE), AreaLight::position, THERE),
                        new Change<>(light -> light.direction(SOUTH), AreaLight::direction, SOUTH),
                        new Change<>(light -> light.up(new Vec3(3, 0, 0)), AreaLight::up, EAST),
                        new Change<>(light -> light.range(5), AreaLight::range, 5f),
                        new Change<>(
                                light -> light.size(4, 2),
                                light -> List.of(light.width(), light.height()),
                                List.of(4f, 2f))));
    }

    @Test
    void directionsOfAnySizeGetLengthOneAndKeepTheirWay() {
        Random random = new Random(3);
        for (int i = 0; i < 2_000; i++) {
            Vec3 way = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            SpotLight light = spot(HERE, way.scale(Math.pow(10, random.nextInt(-300, 300))))
                    .build();
            assertEquals(
                    0, light.direction().subtract(way.scale(1 / way.length())).length(), 1e-12);
            assertEquals(light, light.range(light.range()));
        }
    }

    @Test
    void aBuilderDoesNotChangeWhatItBuiltBefore() {
        PointLight.Builder builder = point(HERE);
        PointLight first = builder.build();
        assertEquals(9, builder.radius(9).build().radius());
        assertEquals(6, first.radius());
    }

    private static <B extends Light.Builder<?, B>> B dress(B builder) {
        return builder.color(AMBER)
                .brightness(2)
                .maxRenderDistance(448)
                .shadows(CHUNKY)
                .volumetric(0.5f)
                .lifetime(30)
                .fadeIn(3)
                .fadeOut(5)
                .flicker(0.25f, 8)
                .smoothMotion(true);
    }

    /** Applies the with-ers in random orders: each must change its own value alone, and all must give {@code built}. */
    private static <L extends Light<L>> void check(L plain, L built, List<Change<L>> ofShape) {
        List<Change<L>> changes = new ArrayList<>(ofShape);
        changes.add(new Change<>(light -> light.color(AMBER), Light::color, AMBER));
        changes.add(new Change<>(light -> light.brightness(2), Light::brightness, 2f));
        changes.add(new Change<>(light -> light.maxRenderDistance(448), Light::maxRenderDistance, 448.0));
        changes.add(new Change<>(light -> light.shadows(CHUNKY), Light::shadows, CHUNKY));
        changes.add(new Change<>(light -> light.volumetric(0.5f), Light::volumetric, 0.5f));
        changes.add(new Change<>(light -> light.lifetime(30), Light::lifetime, 30));
        changes.add(new Change<>(light -> light.fadeIn(3), Light::fadeIn, 3));
        changes.add(new Change<>(light -> light.fadeOut(5), Light::fadeOut, 5));
        changes.add(new Change<>(light -> light.smoothMotion(true), Light::smoothMotion, true));
        changes.add(new Change<>(
                light -> light.flicker(0.25f, 8),
                light -> List.of(light.flickerAmount(), light.flickerRate()),
                List.of(0.25f, 8f)));
        Random random = new Random(4);
        for (int round = 0; round < 50; round++) {
            Collections.shuffle(changes, random);
            L light = plain;
            for (Change<L> change : changes) {
                L changed = change.apply.apply(light);
                assertNotEquals(light, changed);
                for (Change<L> other : changes) {
                    assertEquals(
                            other == change ? change.expected : other.read.apply(light), other.read.apply(changed));
                }
                light = changed;
            }
            assertEquals(built, light);
            assertEquals(built.hashCode(), light.hashCode());
        }
    }
}

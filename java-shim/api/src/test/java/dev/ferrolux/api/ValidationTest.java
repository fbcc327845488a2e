package dev.ferrolux.api;

import static dev.ferrolux.api.render.light.client.FerroluxLights.area;
import static dev.ferrolux.api.render.light.client.FerroluxLights.beam;
import static dev.ferrolux.api.render.light.client.FerroluxLights.point;
import static dev.ferrolux.api.render.light.client.FerroluxLights.spot;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.ColorRgba;
import dev.ferrolux.api.render.light.LightShadow;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.client.LightBudget;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValidationTest {
    private static final Vec3 HERE = new Vec3(1, 2, 3);
    private static final Vec3 DOWN = new Vec3(0, -1, 0);

    private static final Map<Consumer<Float>, String> NUMBERS = Map.ofEntries(
            number("radius", value -> point(HERE).radius(value)),
            number("radius", value -> point(HERE).build().radius(value)),
            number("radius", value -> beam(HERE, DOWN).radius(value)),
            number("range", value -> spot(HERE, DOWN).range(value)),
            number("range", value -> area(HERE, DOWN).range(value)),
            number("width", value -> area(HERE, DOWN).size(value, 1)),
            number("height", value -> area(HERE, DOWN).size(1, value)),
            number("brightness", value -> point(HERE).brightness(value)),
            number("volumetric", value -> point(HERE).volumetric(value)),
            number("cone inner", value -> spot(HERE, DOWN).coneDegrees(value, 30)),
            number("cone outer", value -> spot(HERE, DOWN).cone(0, value)),
            number("flicker amount", value -> point(HERE).flicker(value, 1)),
            number("flicker rate", value -> point(HERE).flicker(1, value)),
            number("strength", value -> LightShadow.worldSpace(value)),
            number("strength", value -> LightShadow.screenSpace(value, 8)),
            number("bias", value -> LightShadow.worldSpace(1).bias(value)),
            number("red", value -> new ColorRgba(value, 0, 0, 0)),
            number("green", value -> new ColorRgba(0, value, 0, 0)),
            number("blue", value -> new ColorRgba(0, 0, value, 0)),
            number("alpha", value -> new ColorRgba(0, 0, 0, value)));

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, -0.01f, 2000})
    void everyNumberIsChecked(float bad) {
        NUMBERS.forEach((call, name) -> assertRefused(name, () -> call.accept(bad)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
    void everyComponentOfEveryVectorIsChecked(double bad) {
        for (Vec3 vector : new Vec3[] {new Vec3(bad, 1, 1), new Vec3(1, bad, 1), new Vec3(1, 1, bad), null}) {
            assertRefused("position", () -> point(vector));
            assertRefused("position", () -> point(HERE).build().at(vector));
            assertRefused("position", () -> spot(vector, DOWN));
            assertRefused("position", () -> area(vector, DOWN));
            assertRefused("direction", () -> spot(HERE, vector));
            assertRefused("direction", () -> area(HERE, DOWN).build().direction(vector));
            assertRefused("up", () -> area(HERE, DOWN).up(vector));
            assertRefused("start", () -> beam(vector, HERE));
            assertRefused("end", () -> beam(HERE, DOWN).build().between(HERE, vector));
        }
    }

    @Test
    void theEdgesOfEachRangeAreRefused() {
        assertRefused("radius", () -> point(HERE).radius(0));
        assertRefused("radius", () -> point(HERE).radius(256.1f));
        assertRefused("direction", () -> spot(HERE, Vec3.ZERO));
        assertRefused("position", () -> point(new Vec3(0, 2e9, 0)));
        assertRefused("cone outer", () -> spot(HERE, DOWN).coneDegrees(10, 90));
        assertRefused("cone outer", () -> spot(HERE, DOWN).cone(0.1, Math.PI / 2));
        assertRefused("cone outer", () -> spot(HERE, DOWN).coneDegrees(0, 0));
        assertRefused("cone inner", () -> spot(HERE, DOWN).coneDegrees(31, 30));
        assertRefused("maxRenderDistance", () -> point(HERE).maxRenderDistance(0));
        assertRefused("maxRenderDistance", () -> point(HERE).maxRenderDistance(Double.NaN));
        assertRefused("density", () -> LightShadow.worldSpace(1, 0));
        assertRefused("density", () -> LightShadow.worldSpace(1, 17));
        assertRefused("samples", () -> LightShadow.screenSpace(1, 0));
        assertRefused("lifetime", () -> point(HERE).lifetime(-1));
        assertRefused("fadeIn", () -> point(HERE).fadeIn(-1));
        assertRefused("fadeOut", () -> point(HERE).fadeOut(-1));
        assertRefused("color", () -> point(HERE).color(null));
        assertRefused("shadows", () -> point(HERE).shadows(null));
        assertRefused("maxVisible", () -> new LightBudget(4097, 0));
        assertRefused("maxShadowed", () -> new LightBudget(0, -1));
    }

    @Test
    void allThatRealCallersPassIsAccepted() {
        PointLight far = point(new Vec3(-29_999_984, 320, 29_999_984))
                .radius(0.5f)
                .radius(128)
                .brightness(64)
                .brightness(0)
                .maxRenderDistance(448)
                .build();
        assertEquals(128, far.radius());
        assertEquals(0, far.brightness());
        assertEquals(448, far.maxRenderDistance());
        assertEquals(HERE, beam(HERE, HERE).build().end());
        assertEquals(16, LightShadow.screenSpace(1, 64).detail());
        assertEquals(
                Math.toRadians(89.9),
                spot(HERE, DOWN).coneDegrees(89.9, 89.9).build().innerAngle(),
                1e-6);
    }

    @Test
    void anyBitPatternIsEitherRefusedByNameOrKept() {
        Random random = new Random(2);
        PointLight light = point(HERE).build();
        for (int i = 0; i < 5_000; i++) {
            float value = Float.intBitsToFloat(random.nextInt());
            if (value > 0 && value <= 256) {
                assertEquals(value, light.radius(value).radius());
            } else {
                assertRefused("radius", () -> light.radius(value));
            }
        }
    }

    @Test
    void aRefusalLeavesTheBuilderUsable() {
        PointLight.Builder builder = point(HERE).radius(9);
        assertEquals(
                "radius must be above 0 and at most 256, but is -2.0",
                assertThrows(IllegalArgumentException.class, () -> builder.radius(-2))
                        .getMessage());
        assertEquals(9, builder.build().radius());
    }

    private static Map.Entry<Consumer<Float>, String> number(String name, Consumer<Float> call) {
        return Map.entry(call, name);
    }

    private static void assertRefused(String name, Executable call) {
        String message =
                assertThrows(IllegalArgumentException.class, call, name).getMessage();
        assertTrue(message.startsWith(name + " "), message + " does not name " + name);
    }
}

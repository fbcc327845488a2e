package dev.ferrolux.bench.baseline;

import dev.ferrolux.sandbox.scene.SceneLight;
import dev.ferrolux.sandbox.scene.SceneShadows;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What decides a light's shader code. Lights of one kind are drawn together. */
record Kind(SceneLight.Shape shape, Shadowing shadowing) {
    enum Shadowing {
        NONE,
        /** World shadows of a light that fits in its own volume. */
        NEAR_WORLD,
        FAR_WORLD,
        SCREEN
    }

    /** The two enums' constants, for GLSL. */
    static final List<String> DEFINES = Stream.concat(
                    Arrays.stream(SceneLight.Shape.values()), Arrays.stream(Shadowing.values()))
            .map(constant -> constant.name() + " " + constant.ordinal())
            .toList();

    static Kind of(SceneLight light) {
        if (light.shape() == SceneLight.Shape.AREA) {
            throw new IllegalArgumentException("the baselines have no area lights; use --only ferrolux");
        }
        if (light.shadows() == null) {
            return new Kind(light.shape(), Shadowing.NONE);
        }
        if (light.shadows().mode() == SceneShadows.Mode.SCREEN) {
            return new Kind(light.shape(), Shadowing.SCREEN);
        }
        double halfLength = light.end() == null ? 0 : light.end().distance(light.pos()) / 2;
        boolean fits = light.reach() + halfLength <= VolumeAtlas.SURE_REACH;
        return new Kind(light.shape(), fits ? Shadowing.NEAR_WORLD : Shadowing.FAR_WORLD);
    }

    boolean hasWorldShadows() {
        return shadowing == Shadowing.NEAR_WORLD || shadowing == Shadowing.FAR_WORLD;
    }
}

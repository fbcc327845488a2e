package dev.ferrolux.api.render.light.client;

import dev.ferrolux.api.internal.Backend;
import dev.ferrolux.api.render.light.AreaLight;
import dev.ferrolux.api.render.light.BeamLight;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.SpotLight;
import net.minecraft.world.phys.Vec3;

/**
 * The way in to dynamic lights.
 *
 * {@snippet :
 * PointLightHandle light = FerroluxLights.lights().add(level, FerroluxLights.point(position)
 *         .color(ColorRgba.rgb(0xff6633))
 *         .radius(7)
 *         .shadows(LightShadow.worldSpace(0.85f))
 *         .build());
 * light.update(value -> value.at(nextPosition));
 * light.close();
 * }
 */
public final class FerroluxLights {
    private FerroluxLights() {}

    /** {@return the service that holds this client's lights} */
    public static LightService lights() {
        return Backend.INSTANCE.lights();
    }

    /** {@return a builder for a light that shines in all directions from {@code position}} */
    public static PointLight.Builder point(Vec3 position) {
        return PointLight.builder(position);
    }

    /** {@return a builder for a cone of light from {@code position} along {@code direction}} */
    public static SpotLight.Builder spot(Vec3 position, Vec3 direction) {
        return SpotLight.builder(position, direction);
    }

    /** {@return a builder for a line of light from {@code start} to {@code end}} */
    public static BeamLight.Builder beam(Vec3 start, Vec3 end) {
        return BeamLight.builder(start, end);
    }

    /** {@return a builder for a rectangle of light centred on {@code position} that faces {@code direction}} */
    public static AreaLight.Builder area(Vec3 position, Vec3 direction) {
        return AreaLight.builder(position, direction);
    }
}

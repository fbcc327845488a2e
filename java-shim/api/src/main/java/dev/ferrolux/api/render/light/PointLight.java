package dev.ferrolux.api.render.light;

import dev.ferrolux.api.internal.Require;
import java.util.List;
import net.minecraft.world.phys.Vec3;

/** A light that shines equally in all directions. */
public final class PointLight extends Light<PointLight> {
    private final Vec3 position;
    private final float radius;

    private PointLight(Appearance appearance, Vec3 position, float radius) {
        super(appearance);
        this.position = Require.position("position", position);
        this.radius = (float) Require.positive("radius", radius, MAX_REACH);
    }

    /** {@return a builder for a light at {@code position}} */
    public static Builder builder(Vec3 position) {
        return new Builder(new PointLight(Appearance.DEFAULT, position, 6));
    }

    /** {@return where the light is} */
    public Vec3 position() {
        return position;
    }

    /** {@return a copy at another position} */
    public PointLight at(Vec3 position) {
        return new PointLight(appearance, position, radius);
    }

    /** {@return the distance at which the light ends} The default is 6. */
    public float radius() {
        return radius;
    }

    /** {@return a copy with a radius above 0 and at most {@value Light#MAX_REACH}} */
    public PointLight radius(float radius) {
        return new PointLight(appearance, position, radius);
    }

    @Override
    PointLight with(Appearance changed) {
        return new PointLight(changed, position, radius);
    }

    @Override
    List<Object> geometry() {
        return List.of(position, radius);
    }

    /** Builds a {@link PointLight}. */
    public static final class Builder extends Light.Builder<PointLight, Builder> {
        private Builder(PointLight light) {
            super(light);
        }

        /** Sets {@link PointLight#radius(float) the radius}. */
        public Builder radius(float radius) {
            return keep(build().radius(radius));
        }
    }
}

package dev.ferrolux.api.render.light;

import dev.ferrolux.api.internal.Require;
import java.util.List;
import net.minecraft.world.phys.Vec3;

/** A light that shines in a cone. Its angles are measured from the cone's axis. */
public final class SpotLight extends Light<SpotLight> {
    private final Vec3 position;
    private final Vec3 direction;
    private final float range;
    private final Cone cone;

    private record Cone(float inner, float outer) {
        Cone {
            if (!(outer > 0 && outer < (float) (Math.PI / 2))) {
                throw Require.refusal("cone outer angle", "be above 0 and below 90 degrees", degrees(outer));
            }
            if (!(inner >= 0 && inner <= outer)) {
                throw Require.refusal("cone inner angle", "be from 0 to the outer angle", degrees(inner));
            }
        }

        static Cone ofDegrees(double inner, double outer) {
            return new Cone((float) Math.toRadians(inner), (float) Math.toRadians(outer));
        }

        private static String degrees(float radians) {
            return (float) Math.toDegrees(radians) + " degrees";
        }
    }

    private SpotLight(Appearance appearance, Vec3 position, Vec3 direction, float range, Cone cone) {
        super(appearance);
        this.position = Require.position("position", position);
        this.direction = Require.direction("direction", direction);
        this.range = (float) Require.positive("range", range, MAX_REACH);
        this.cone = cone;
    }

    /** {@return a builder for a light at {@code position} that shines along {@code direction}} */
    public static Builder builder(Vec3 position, Vec3 direction) {
        return new Builder(new SpotLight(Appearance.DEFAULT, position, direction, 12, Cone.ofDegrees(20, 30)));
    }

    /** {@return the tip of the cone} */
    public Vec3 position() {
        return position;
    }

    /** {@return a copy at another position} */
    public SpotLight at(Vec3 position) {
        return new SpotLight(appearance, position, direction, range, cone);
    }

    /** {@return the cone's axis, with a length of 1} */
    public Vec3 direction() {
        return direction;
    }

    /** {@return a copy that shines along {@code direction}, which may have any length but 0} */
    public SpotLight direction(Vec3 direction) {
        return new SpotLight(appearance, position, direction, range, cone);
    }

    /** {@return the distance at which the light ends} The default is 12. */
    public float range() {
        return range;
    }

    /** {@return a copy with a range above 0 and at most {@value Light#MAX_REACH}} */
    public SpotLight range(float range) {
        return new SpotLight(appearance, position, direction, range, cone);
    }

    /** {@return the angle, in radians, within which the light has its full brightness} The default is 20 degrees. */
    public float innerAngle() {
        return cone.inner;
    }

    /** {@return the angle, in radians, at which the light ends} The default is 30 degrees. */
    public float outerAngle() {
        return cone.outer;
    }

    /** {@return a copy with other angles, in radians} {@code 0 <= inner <= outer}, and {@code 0 < outer < pi / 2}. */
    public SpotLight cone(double inner, double outer) {
        return new SpotLight(appearance, position, direction, range, new Cone((float) inner, (float) outer));
    }

    /** {@return a copy with other angles, in degrees} {@code 0 <= inner <= outer}, and {@code 0 < outer < 90}. */
    public SpotLight coneDegrees(double inner, double outer) {
        return cone(Math.toRadians(inner), Math.toRadians(outer));
    }

    @Override
    SpotLight with(Appearance changed) {
        return new SpotLight(changed, position, direction, range, cone);
    }

    @Override
    List<Object> geometry() {
        return List.of(position, direction, range, cone);
    }

    /** Builds a {@link SpotLight}. */
    public static final class Builder extends Light.Builder<SpotLight, Builder> {
        private Builder(SpotLight light) {
            super(light);
        }

        /** Sets {@link SpotLight#range(float) the range}. */
        public Builder range(float range) {
            return keep(build().range(range));
        }

        /** Sets {@link SpotLight#cone the angles, in radians}. */
        public Builder cone(double inner, double outer) {
            return keep(build().cone(inner, outer));
        }

        /** Sets {@link SpotLight#coneDegrees the angles, in degrees}. */
        public Builder coneDegrees(double inner, double outer) {
            return keep(build().coneDegrees(inner, outer));
        }
    }
}

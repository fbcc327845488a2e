package dev.ferrolux.api.render.light;

import dev.ferrolux.api.internal.Require;
import java.util.List;
import net.minecraft.world.phys.Vec3;

/** A line that lights the capsule round it. The line itself is not drawn. With equal ends it is a point light. */
public final class BeamLight extends Light<BeamLight> {
    private final Vec3 start;
    private final Vec3 end;
    private final float radius;

    private BeamLight(Appearance appearance, Vec3 start, Vec3 end, float radius) {
        super(appearance);
        this.start = Require.position("start", start);
        this.end = Require.position("end", end);
        this.radius = (float) Require.positive("radius", radius, MAX_REACH);
    }

    /** {@return a builder for a beam from {@code start} to {@code end}} */
    public static Builder builder(Vec3 start, Vec3 end) {
        return new Builder(new BeamLight(Appearance.DEFAULT, start, end, 3));
    }

    /** {@return one end of the line} */
    public Vec3 start() {
        return start;
    }

    /** {@return the other end of the line} */
    public Vec3 end() {
        return end;
    }

    /** {@return a copy with other ends} */
    public BeamLight between(Vec3 start, Vec3 end) {
        return new BeamLight(appearance, start, end, radius);
    }

    /** {@return the distance from the line at which the light ends} The default is 3. */
    public float radius() {
        return radius;
    }

    /** {@return a copy with a radius above 0 and at most {@value Light#MAX_REACH}} */
    public BeamLight radius(float radius) {
        return new BeamLight(appearance, start, end, radius);
    }

    @Override
    BeamLight with(Appearance changed) {
        return new BeamLight(changed, start, end, radius);
    }

    @Override
    List<Object> geometry() {
        return List.of(start, end, radius);
    }

    /** Builds a {@link BeamLight}. */
    public static final class Builder extends Light.Builder<BeamLight, Builder> {
        private Builder(BeamLight light) {
            super(light);
        }

        /** Sets {@link BeamLight#radius(float) the radius}. */
        public Builder radius(float radius) {
            return keep(build().radius(radius));
        }
    }
}

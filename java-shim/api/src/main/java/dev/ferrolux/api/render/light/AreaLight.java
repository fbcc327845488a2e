package dev.ferrolux.api.render.light;

import dev.ferrolux.api.internal.Require;
import java.util.List;
import net.minecraft.world.phys.Vec3;

/** A rectangle that shines from one side, like a screen or a window. The rectangle itself is not drawn. */
public final class AreaLight extends Light<AreaLight> {
    private final Vec3 position;
    private final Vec3 direction;
    private final float range;
    private final Rectangle rectangle;

    private record Rectangle(Vec3 up, float width, float height) {
        Rectangle {
            up = Require.direction("up", up);
            Require.positive("width", width, MAX_REACH);
            Require.positive("height", height, MAX_REACH);
        }
    }

    private AreaLight(Appearance appearance, Vec3 position, Vec3 direction, float range, Rectangle rectangle) {
        super(appearance);
        this.position = Require.position("position", position);
        this.direction = Require.direction("direction", direction);
        this.range = (float) Require.positive("range", range, MAX_REACH);
        this.rectangle = rectangle;
    }

    /** {@return a builder for a rectangle centred on {@code position} that faces {@code direction}} */
    public static Builder builder(Vec3 position, Vec3 direction) {
        Rectangle upright = new Rectangle(new Vec3(0, 1, 0), 1, 1);
        return new Builder(new AreaLight(Appearance.DEFAULT, position, direction, 8, upright));
    }

    /** {@return the centre of the rectangle} */
    public Vec3 position() {
        return position;
    }

    /** {@return a copy at another position} */
    public AreaLight at(Vec3 position) {
        return new AreaLight(appearance, position, direction, range, rectangle);
    }

    /** {@return the way that the rectangle faces, with a length of 1} */
    public Vec3 direction() {
        return direction;
    }

    /** {@return a copy that faces {@code direction}, which may have any length but 0} */
    public AreaLight direction(Vec3 direction) {
        return new AreaLight(appearance, position, direction, range, rectangle);
    }

    /** {@return roughly the way that the height runs, with a length of 1} The default is straight up. */
    public Vec3 up() {
        return rectangle.up;
    }

    /**
     * {@return a copy turned about its direction, so that its height runs as nearly along {@code up} as it can} If the
     * two are parallel, a world axis is used.
     */
    public AreaLight up(Vec3 up) {
        return new AreaLight(appearance, position, direction, range, new Rectangle(up, width(), height()));
    }

    /** {@return the width of the rectangle} The default is 1. */
    public float width() {
        return rectangle.width;
    }

    /** {@return the height of the rectangle} The default is 1. */
    public float height() {
        return rectangle.height;
    }

    /** {@return a copy with sides above 0 and at most {@value Light#MAX_REACH}} */
    public AreaLight size(float width, float height) {
        return new AreaLight(appearance, position, direction, range, new Rectangle(up(), width, height));
    }

    /** {@return the distance from the rectangle at which the light ends} The default is 8. */
    public float range() {
        return range;
    }

    /** {@return a copy with a range above 0 and at most {@value Light#MAX_REACH}} */
    public AreaLight range(float range) {
        return new AreaLight(appearance, position, direction, range, rectangle);
    }

    @Override
    AreaLight with(Appearance changed) {
        return new AreaLight(changed, position, direction, range, rectangle);
    }

    @Override
    List<Object> geometry() {
        return List.of(position, direction, range, rectangle);
    }

    /** Builds an {@link AreaLight}. */
    public static final class Builder extends Light.Builder<AreaLight, Builder> {
        private Builder(AreaLight light) {
            super(light);
        }

        /** Sets {@link AreaLight#up(Vec3) the way that the height runs}. */
        public Builder up(Vec3 up) {
            return keep(build().up(up));
        }

        /** Sets {@link AreaLight#size the sides}. */
        public Builder size(float width, float height) {
            return keep(build().size(width, height));
        }

        /** Sets {@link AreaLight#range(float) the range}. */
        public Builder range(float range) {
            return keep(build().range(range));
        }
    }
}

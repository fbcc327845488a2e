package dev.ferrolux.shim.lights;

import static dev.ferrolux.shim.jni.Wire.Light.*;

import dev.ferrolux.api.render.ColorRgba;
import dev.ferrolux.api.render.light.AreaLight;
import dev.ferrolux.api.render.light.BeamLight;
import dev.ferrolux.api.render.light.Light;
import dev.ferrolux.api.render.light.LightShadow;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.SpotLight;
import dev.ferrolux.shim.jni.Channel;
import net.minecraft.world.phys.Vec3;

/** Turns a description into a {@code Light} message. */
final class LightWriter {
    private LightWriter() {}

    static void write(Channel out, Carriers carriers, Handle<?> handle, Light<?> light, boolean renew) {
        int flags = (handle.anchor == null ? 0 : ATTACHED)
                | (handle.endAnchor == null ? 0 : END_ATTACHED)
                | (light.smoothMotion() ? SMOOTH : 0)
                | (renew ? RENEW : 0);
        out.begin(TAG, BYTES)
                .putLong(ID_AT, handle.id())
                .putInt(LEVEL_AT, handle.level.id())
                .putInt(FLAGS_AT, flags);
        writeShape(out, light);
        writeAppearance(out, light);
        writeAnchor(out, carriers, handle.anchor, ENTITY_AT, POSITION_AT);
        writeAnchor(out, carriers, handle.endAnchor, END_ENTITY_AT, END_AT);
    }

    private static void writeShape(Channel out, Light<?> light) {
        switch (light) {
            case PointLight point -> writePlace(out, POINT, point.position(), point.radius());
            case BeamLight beam ->
                writePlace(out, BEAM, beam.start(), beam.radius()).putDoubles(END_AT, beam.end());
            case SpotLight spot ->
                writePlace(out, SPOT, spot.position(), spot.range())
                        .putFloats(DIRECTION_AT, spot.direction())
                        .putFloats(CONE_AT, spot.innerAngle(), spot.outerAngle());
            case AreaLight area ->
                writePlace(out, AREA, area.position(), area.range())
                        .putFloats(DIRECTION_AT, area.direction())
                        .putFloats(UP_AT, area.up())
                        .putFloats(SIZE_AT, area.width(), area.height());
        }
    }

    private static Channel writePlace(Channel out, int shape, Vec3 position, float reach) {
        return out.putInt(SHAPE_AT, shape).putDoubles(POSITION_AT, position).putFloat(REACH_AT, reach);
    }

    private static void writeAppearance(Channel out, Light<?> light) {
        ColorRgba color = light.color();
        LightShadow shadow = light.shadows();
        int shadowMode = switch (shadow.mode()) {
            case NONE -> SHADOW_NONE;
            case WORLD_SPACE -> SHADOW_WORLD;
            case SCREEN_SPACE -> SHADOW_SCREEN;
        };
        out.putFloats(COLOR_AT, color.red(), color.green(), color.blue())
                .putFloat(BRIGHTNESS_AT, light.brightness())
                .putFloat(MAX_RENDER_DISTANCE_AT, (float) light.maxRenderDistance())
                .putInt(SHADOW_MODE_AT, shadowMode)
                .putFloat(SHADOW_STRENGTH_AT, shadow.strength())
                .putFloat(SHADOW_BIAS_AT, shadow.bias())
                .putInt(SHADOW_DETAIL_AT, shadow.detail())
                .putFloat(VOLUMETRIC_AT, light.volumetric())
                .putFloat(LIFETIME_AT, light.lifetime())
                .putFloat(FADE_IN_AT, light.fadeIn())
                .putFloat(FADE_OUT_AT, light.fadeOut())
                .putFloat(FLICKER_AMOUNT_AT, light.flickerAmount())
                .putFloat(FLICKER_RATE_AT, light.flickerRate());
    }

    private static void writeAnchor(Channel out, Carriers carriers, Anchor anchor, int entityAt, int offsetAt) {
        if (anchor == null) {
            out.putInt(entityAt, 0);
        } else {
            out.putInt(entityAt, carriers.idOf(anchor)).putDoubles(offsetAt, anchor.offset());
        }
    }
}

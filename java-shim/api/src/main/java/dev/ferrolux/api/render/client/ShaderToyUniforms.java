package dev.ferrolux.api.render.client;

import dev.ferrolux.api.internal.Require;
import java.time.LocalDateTime;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * The inputs of a ShaderToy shader. A draw that binds none to the block {@value #BLOCK} gets {@link #of}.
 *
 * @param date the year, the month from 0, the day, and the seconds since midnight
 */
public record ShaderToyUniforms(
        int width,
        int height,
        float time,
        float timeDelta,
        float frameRate,
        int frame,
        Vector4fc mouse,
        Vector4fc date,
        float sampleRate) {
    /** The block's name in {@code ferrolux:shadertoy.glsl}. */
    public static final String BLOCK = "ShaderToy";

    private static final int BYTES = 64;
    private static final float SAMPLE_RATE = 44_100;

    /** Refuses null. */
    public ShaderToyUniforms {
        Require.present("mouse", mouse);
        Require.present("date", date);
    }

    /** {@return the target's size, the context's clock, the player's date, and a mouse that was never pressed} */
    public static ShaderToyUniforms of(RenderContext context, DrawTarget target) {
        LocalDateTime now = LocalDateTime.now();
        float seconds = now.toLocalTime().toNanoOfDay() / 1e9f;
        Vector4f date = new Vector4f(now.getYear(), now.getMonthValue() - 1, now.getDayOfMonth(), seconds);
        float delta = context.timeDelta();
        return new ShaderToyUniforms(
                target.width(),
                target.height(),
                (float) context.time(),
                delta,
                delta > 0 ? 1 / delta : 0,
                context.frame(),
                new Vector4f(),
                date,
                SAMPLE_RATE);
    }

    /** {@return what turns these values into the block} */
    public static DynamicUniformBlock<ShaderToyUniforms> createBuffer(String label) {
        return new DynamicUniformBlock<>(
                label,
                BYTES,
                (out, inputs) -> out.putVec3(inputs.width, inputs.height, 1)
                        .putFloat(inputs.time)
                        .putFloat(inputs.timeDelta)
                        .putFloat(inputs.frameRate)
                        .putInt(inputs.frame)
                        .putFloat(inputs.sampleRate)
                        .putVec4(inputs.mouse)
                        .putVec4(inputs.date));
    }

    /** {@return the same with another {@code iTime}} */
    public ShaderToyUniforms withTime(float seconds) {
        return new ShaderToyUniforms(width, height, seconds, timeDelta, frameRate, frame, mouse, date, sampleRate);
    }

    /** {@return the same with another {@code iMouse}} */
    public ShaderToyUniforms withMouse(Vector4fc newMouse) {
        return new ShaderToyUniforms(width, height, time, timeDelta, frameRate, frame, newMouse, date, sampleRate);
    }
}

package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.render.client.Sampling;
import dev.ferrolux.api.render.client.TargetFormat;
import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.Wire;

/** A texture as the engine knows it: {@code Image} in {@code wire.rs}. */
public record Image(int name, int serial, int width, int height, int kind) {
    static final Image ABSENT = new Image(0, 0, 0, 0, Wire.Image.ABSENT);

    static int kindOf(TargetFormat format) {
        return switch (format) {
            case RGBA8 -> Wire.Image.RGBA8;
            case RGBA16F -> Wire.Image.RGBA16F;
            case RGBA32F -> Wire.Image.RGBA32F;
            case R32F -> Wire.Image.R32F;
        };
    }

    boolean blends() {
        return kind == Wire.Image.RGBA8 || kind == Wire.Image.RGBA16F;
    }

    void write(Channel out, int at) {
        write(out, at, Sampling.NEAREST);
    }

    void write(Channel out, int at, Sampling sampling) {
        boolean linear = sampling == Sampling.LINEAR || sampling == Sampling.LINEAR_REPEAT;
        boolean repeat = sampling == Sampling.NEAREST_REPEAT || sampling == Sampling.LINEAR_REPEAT;
        out.putInt(at + Wire.Image.NAME_AT, name)
                .putInt(at + Wire.Image.SERIAL_AT, serial)
                .putInt(at + Wire.Image.SIZE_AT, width)
                .putInt(at + Wire.Image.SIZE_AT + Integer.BYTES, height)
                .putInt(at + Wire.Image.KIND_AT, kind)
                .putInt(at + Wire.Image.LINEAR_AT, linear ? 1 : 0)
                .putInt(at + Wire.Image.REPEAT_AT, repeat ? 1 : 0);
    }
}

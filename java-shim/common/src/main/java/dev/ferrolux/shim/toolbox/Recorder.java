package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.render.ColorRgba;
import dev.ferrolux.api.render.client.Sampling;
import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.NativeToolbox;
import dev.ferrolux.shim.jni.Wire;
import java.nio.ByteBuffer;
import java.util.List;

/** Gathers commands and the uniform blocks that they use, and sends them as one submission. */
final class Recorder {
    /** What one draw is made of. The lists are in the order of the material's interface. */
    record Draw(
            Image color,
            Image depth,
            int material,
            int mesh,
            int count,
            int instances,
            List<Input> inputs,
            List<Block> blocks) {}

    record Input(Image image, Sampling sampling) {}

    /** @param size how many bytes the shader may read, of which the first {@code length} are in {@code bytes} */
    record Block(byte[] bytes, int length, int size) {}

    /** Far more than the blocks of one draw can take, and small enough to stay in a cache. */
    private static final int UNIFORM_BYTES = 1 << 20;

    private final long engine;
    private final Channel out;
    private final ByteBuffer uniforms = ByteBuffer.allocateDirect(UNIFORM_BYTES);
    private int uniformBytes;
    private boolean hasCommands;
    private boolean reversedDepth;

    Recorder(long engine) {
        this.engine = engine;
        out = new Channel((commands, length, replies) -> {
            NativeToolbox.record(engine, commands, length);
            return 0;
        });
    }

    void setReversedDepth(boolean reversed) {
        reversedDepth = reversed;
    }

    void clear(Image color, Image depth, ColorRgba to) {
        begin(Wire.ClearTarget.TAG, Wire.ClearTarget.BYTES)
                .putFloats(Wire.ClearTarget.TO_COLOR_AT, new float[] {to.red(), to.green(), to.blue(), to.alpha()})
                .putFloat(Wire.ClearTarget.TO_DEPTH_AT, reversedDepth ? 0 : 1);
        color.write(out, Wire.ClearTarget.COLOR_AT);
        depth.write(out, Wire.ClearTarget.DEPTH_AT);
    }

    void copy(Image from, Image to) {
        begin(Wire.CopyTarget.TAG, Wire.CopyTarget.BYTES);
        from.write(out, Wire.CopyTarget.FROM_AT);
        to.write(out, Wire.CopyTarget.TO_AT);
    }

    void draw(Draw draw) {
        int blockBytes = 0;
        for (Block block : draw.blocks) {
            blockBytes += roundUp(block.size, Wire.DrawMaterial.BLOCK_ALIGNMENT);
        }
        if (uniformBytes + blockBytes > UNIFORM_BYTES) {
            flush();
        }
        int at = Wire.DrawMaterial.BYTES;
        int bytes = at + draw.inputs.size() * Wire.Image.BYTES + draw.blocks.size() * Integer.BYTES;
        begin(Wire.DrawMaterial.TAG, roundUp(bytes, Long.BYTES))
                .putInt(Wire.DrawMaterial.MATERIAL_AT, draw.material)
                .putInt(Wire.DrawMaterial.MESH_AT, draw.mesh)
                .putInt(Wire.DrawMaterial.COUNT_AT, draw.count)
                .putInt(Wire.DrawMaterial.INSTANCES_AT, draw.instances)
                .putInt(Wire.DrawMaterial.INPUTS_AT, draw.inputs.size())
                .putInt(Wire.DrawMaterial.BLOCKS_AT, draw.blocks.size())
                .putInt(Wire.DrawMaterial.REVERSED_DEPTH_AT, reversedDepth ? 1 : 0);
        draw.color.write(out, Wire.DrawMaterial.COLOR_AT);
        draw.depth.write(out, Wire.DrawMaterial.DEPTH_AT);
        for (Input input : draw.inputs) {
            input.image.write(out, at, input.sampling);
            at += Wire.Image.BYTES;
        }
        for (Block block : draw.blocks) {
            out.putInt(at, uniformBytes);
            at += Integer.BYTES;
            uniforms.put(uniformBytes, block.bytes, 0, Math.min(block.length, block.size));
            uniformBytes += roundUp(block.size, Wire.DrawMaterial.BLOCK_ALIGNMENT);
        }
    }

    void flush() {
        if (hasCommands) {
            int length = uniformBytes;
            hasCommands = false;
            uniformBytes = 0;
            out.flush();
            NativeToolbox.submit(engine, uniforms, length);
        }
    }

    private Channel begin(int tag, int bytes) {
        hasCommands = true;
        return out.begin(tag, bytes);
    }

    private static int roundUp(int bytes, int multiple) {
        return Math.ceilDiv(bytes, multiple) * multiple;
    }
}

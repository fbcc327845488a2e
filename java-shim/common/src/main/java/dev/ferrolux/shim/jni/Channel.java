package dev.ferrolux.shim.jni;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.world.phys.Vec3;

/**
 * Gathers messages for one engine and hands out its replies, without allocating. For one thread.
 *
 * <p>{@link #begin} starts a message, and the {@code put} methods fill it at the offsets of {@link Wire}. The buffer is
 * reused, so a writer puts every field.
 */
public final class Channel {
    /** The most that one message may hold. A full section takes 20 KiB. */
    public static final int MAX_MESSAGE_BYTES = 256 * 1024;

    private static final int REPLY_BYTES = 64 * 1024;
    private static final int REPLY_MARGIN = 256;

    /** The engine's side: see {@link NativeEngine#exchange}. */
    public interface Transport {
        int exchange(ByteBuffer commands, int length, ByteBuffer replies);
    }

    /** Runs in the middle of whichever write filled the buffer, so it must not write to the channel. */
    public interface Listener {
        void reply(ByteBuffer replies, int record);
    }

    private record Subscription(int tag, Listener listener) {}

    private final Transport transport;
    private final ByteBuffer commands = direct(Wire.Header.BYTES + MAX_MESSAGE_BYTES);
    private final IntBuffer commandInts = commands.asIntBuffer();
    private final ByteBuffer replies = direct(REPLY_BYTES);
    private final List<Subscription> subscriptions = new ArrayList<>();
    private int record;
    private int length;

    public Channel(Transport transport) {
        this.transport = transport;
    }

    public void listen(int tag, Listener listener) {
        subscriptions.add(new Subscription(tag, listener));
    }

    /** Starts a message of {@code bytes}, a multiple of 8. Earlier messages are sent first if it would not fit. */
    public Channel begin(int tag, int bytes) {
        if (length + Wire.Header.BYTES + bytes > commands.capacity()) {
            flush();
        }
        commands.putInt(length + Wire.Header.TAG_AT, tag).putInt(length + Wire.Header.BYTES_AT, bytes);
        record = length + Wire.Header.BYTES;
        length = record + bytes;
        return this;
    }

    public Channel putInt(int at, int value) {
        commands.putInt(record + at, value);
        return this;
    }

    public Channel putLong(int at, long value) {
        commands.putLong(record + at, value);
        return this;
    }

    public Channel putFloat(int at, float value) {
        commands.putFloat(record + at, value);
        return this;
    }

    public Channel putDouble(int at, double value) {
        commands.putDouble(record + at, value);
        return this;
    }

    public Channel putInts(int at, int x, int y, int z) {
        return putInt(at, x).putInt(at + Integer.BYTES, y).putInt(at + 2 * Integer.BYTES, z);
    }

    public Channel putInts(int at, int[] values) {
        commandInts.put((record + at) / Integer.BYTES, values);
        return this;
    }

    public Channel putFloats(int at, float x, float y) {
        return putFloat(at, x).putFloat(at + Float.BYTES, y);
    }

    public Channel putFloats(int at, float x, float y, float z) {
        return putFloats(at, x, y).putFloat(at + 2 * Float.BYTES, z);
    }

    public Channel putFloats(int at, Vec3 vector) {
        return putFloats(at, (float) vector.x, (float) vector.y, (float) vector.z);
    }

    public Channel putFloats(int at, float[] values) {
        for (int i = 0; i < values.length; i++) {
            putFloat(at + i * Float.BYTES, values[i]);
        }
        return this;
    }

    public Channel putDoubles(int at, Vec3 vector) {
        return putDouble(at, vector.x)
                .putDouble(at + Double.BYTES, vector.y)
                .putDouble(at + 2 * Double.BYTES, vector.z);
    }

    public Channel putBytes(int at, byte[] values) {
        commands.put(record + at, values);
        return this;
    }

    /** Sends what has been written, and hands every reply to the listeners of its tag. */
    public void flush() {
        int replyBytes;
        do {
            replyBytes = exchange();
            for (int at = 0; at < replyBytes; at += Wire.Header.BYTES + replies.getInt(at + Wire.Header.BYTES_AT)) {
                deliver(replies.getInt(at + Wire.Header.TAG_AT), at + Wire.Header.BYTES);
            }
        } while (replyBytes > REPLY_BYTES - REPLY_MARGIN);
    }

    private int exchange() {
        try {
            return transport.exchange(commands, length, replies);
        } catch (RuntimeException e) {
            throw new EngineException(e);
        } finally {
            length = 0;
        }
    }

    private void deliver(int tag, int at) {
        for (int i = 0; i < subscriptions.size(); i++) {
            if (subscriptions.get(i).tag == tag) {
                subscriptions.get(i).listener.reply(replies, at);
            }
        }
    }

    private static ByteBuffer direct(int bytes) {
        // The engine reads records in place, so they start on 8-byte boundaries.
        return ByteBuffer.allocateDirect(bytes + Long.BYTES - 1)
                .alignedSlice(Long.BYTES)
                .order(ByteOrder.nativeOrder());
    }
}

package net.minecraft.network.codec;

import io.netty.buffer.ByteBuf;
import java.util.Objects;

public interface ByteBufCodecs {
    /** Four bytes of length, then the array. */
    static StreamCodec<ByteBuf, byte[]> byteArray(int most) {
        return new StreamCodec<>() {
            @Override
            public byte[] decode(ByteBuf buffer) {
                byte[] bytes = new byte[Objects.checkIndex(buffer.readInt(), most + 1)];
                buffer.readBytes(bytes);
                return bytes;
            }

            @Override
            public void encode(ByteBuf buffer, byte[] bytes) {
                buffer.writeInt(Objects.checkIndex(bytes.length, most + 1)).writeBytes(bytes);
            }
        };
    }
}

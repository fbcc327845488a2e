package dev.ferrolux.shim.jni;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ChannelTest {
    private static final int ECHO = 77;

    private final Deque<Long> unanswered = new ArrayDeque<>();
    private int exchanges;

    @Test
    void messagesAndRepliesThatOverflowTheBuffersArriveOnceAndInOrder() {
        Channel channel = new Channel(this::echoLastLong);
        List<Long> echoed = new ArrayList<>();
        channel.listen(ECHO, (replies, record) -> echoed.add(replies.getLong(record)));
        channel.listen(ECHO + 1, (replies, record) -> echoed.add(-1L));
        Random random = new Random(7);
        int messages = 50_000;
        for (long number = 0; number < messages; number++) {
            int bytes = number % 20_000 == 0 ? Channel.MAX_MESSAGE_BYTES : 8 * random.nextInt(1, 5);
            channel.begin(1, bytes).putLong(bytes - 8, number);
        }
        channel.flush();
        assertEquals(LongStream.range(0, messages).boxed().toList(), echoed);
        assertTrue(exchanges < 50, "messages are sent in batches, not in " + exchanges + " calls");
    }

    private int echoLastLong(ByteBuffer commands, int length, ByteBuffer replies) {
        exchanges++;
        for (int at = 0; at < length; ) {
            at += 8 + commands.getInt(at + 4);
            unanswered.add(commands.getLong(at - 8));
        }
        int used = 0;
        for (; !unanswered.isEmpty() && used <= replies.capacity() - 256; used += 16) {
            replies.putInt(used, ECHO).putInt(used + 4, 8).putLong(used + 8, unanswered.remove());
        }
        return used;
    }
}

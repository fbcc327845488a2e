package dev.ferrolux.sandbox.scene;

import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/** A box of one block, from its lowest corner to its highest, inclusive. */
public record Fill(Vector3ic from, Vector3ic to, VoxelState block) {
    long volume() {
        return (to.x() - from.x() + 1L) * (to.y() - from.y() + 1L) * (to.z() - from.z() + 1L);
    }

    /** The chunks that it reaches into, with y = 0. */
    Stream<Vector3ic> chunks() {
        return IntStream.rangeClosed(from.x() >> 4, to.x() >> 4)
                .boxed()
                .flatMap(x -> IntStream.rangeClosed(from.z() >> 4, to.z() >> 4).mapToObj(z -> new Vector3i(x, 0, z)));
    }
}

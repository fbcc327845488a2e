package dev.ferrolux.shim.blocks;

import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.Wire;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;

/** Sends each block state's shape when it is first met. A million states cost 122 KiB here. */
final class ShapeForwarder {
    /** One for each cell of the 1/16 grid, which is all that the engine can tell apart. */
    private static final int MAX_BOXES = 4096;

    private final Channel channel;
    private final BitSet sent = new BitSet();
    private final Set<Block> reported = Collections.newSetFromMap(new IdentityHashMap<>());

    ShapeForwarder(Channel channel) {
        this.channel = channel;
    }

    /** May write a message, so call it before beginning the one that uses the id. */
    int idOf(BlockState state) {
        int id = Block.getId(state);
        if (!sent.get(id)) {
            sent.set(id);
            write(id, shapeOf(state));
        }
        return id;
    }

    /** Returns whether it wrote anything. */
    boolean forget() {
        if (sent.isEmpty()) {
            return false;
        }
        sent.clear();
        channel.begin(Wire.ForgetShapes.TAG, Wire.ForgetShapes.BYTES);
        return true;
    }

    private SeenShape shapeOf(BlockState state) {
        try {
            SeenShape shape = SeenShape.of(state);
            return shape.boxes().size() <= MAX_BOXES ? shape : giveUp(state, "it has over " + MAX_BOXES + " boxes");
        } catch (Throwable e) {
            return giveUp(state, e);
        }
    }

    private SeenShape giveUp(BlockState state, Object cause) {
        if (reported.add(state.getBlock())) {
            Log.LOGGER.warn(
                    "Ferrolux cannot read the shape of {}, so it casts no shadow: {}",
                    Log.oneLine(state),
                    Log.oneLine(cause));
        }
        return SeenShape.EMPTY;
    }

    private void write(int id, SeenShape shape) {
        int at = Wire.BlockShape.BYTES;
        channel.begin(Wire.BlockShape.TAG, at + shape.boxes().size() * Wire.ShapeBox.BYTES)
                .putInt(Wire.BlockShape.STATE_AT, id)
                .putInt(Wire.BlockShape.MAP_COLOR_AT, shape.mapColor())
                .putInt(Wire.BlockShape.FLAGS_AT, shape.flags())
                .putInt(Wire.BlockShape.BOXES_AT, shape.boxes().size());
        for (SeenShape.Box box : shape.boxes()) {
            AABB bounds = box.bounds();
            channel.putFloats(at + Wire.ShapeBox.MIN_AT, (float) bounds.minX, (float) bounds.minY, (float) bounds.minZ)
                    .putFloats(at + Wire.ShapeBox.MAX_AT, (float) bounds.maxX, (float) bounds.maxY, (float) bounds.maxZ)
                    .putInt(at + Wire.ShapeBox.MATERIAL_AT, box.material().kind())
                    .putInt(at + Wire.ShapeBox.TINT_AT, box.material().tint());
            at += Wire.ShapeBox.BYTES;
        }
    }
}

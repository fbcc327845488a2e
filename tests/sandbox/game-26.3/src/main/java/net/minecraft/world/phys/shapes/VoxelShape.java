package net.minecraft.world.phys.shapes;

import dev.ferrolux.sandbox.world.block.Box;
import java.util.List;
import net.minecraft.world.phys.AABB;

public abstract class VoxelShape {
    private final List<Box> boxes;

    private VoxelShape(List<Box> boxes) {
        this.boxes = boxes;
    }

    public static VoxelShape of(List<Box> boxes) {
        return new VoxelShape(boxes) {};
    }

    public boolean isEmpty() {
        return boxes.isEmpty();
    }

    public List<AABB> toAabbs() {
        return boxes.stream()
                .map(box -> new AABB(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()))
                .toList();
    }
}

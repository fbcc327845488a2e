package net.minecraft.world.phys.shapes;

import java.util.List;
import net.minecraft.world.phys.AABB;

public abstract class VoxelShape {

    public boolean isEmpty() {
        throw new UnsupportedOperationException();
    }

    public List<AABB> toAabbs() {
        throw new UnsupportedOperationException();
    }

    protected VoxelShape() {}
}

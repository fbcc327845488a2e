package net.minecraft.world.level.material;

import java.util.List;
import java.util.stream.Stream;

public class MapColor {

    public int col;
    public int id;

    protected MapColor() {}
}

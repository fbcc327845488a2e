package net.minecraft.world.level.material;

import dev.ferrolux.sandbox.world.block.MapColour;
import java.util.List;
import java.util.stream.Stream;

public class MapColor {
    private static final List<MapColor> BY_ID =
            Stream.of(MapColour.values()).map(MapColor::new).toList();

    public static final MapColor NONE = of(MapColour.NONE);

    public final int col;
    public final int id;

    private MapColor(MapColour colour) {
        col = colour.rgb();
        id = colour.ordinal();
    }

    public static MapColor of(MapColour colour) {
        return BY_ID.get(colour.ordinal());
    }
}

package dev.ferrolux.sandbox.world.block;

import java.util.List;
import java.util.stream.IntStream;

/** A block state property. The first value is the default. */
record Property(String name, List<String> values) {
    static final Property WATERLOGGED = flag("waterlogged");
    static final Property FACING = of("facing", "north", "south", "west", "east");
    static final Property HALF = of("half", "bottom", "top");
    static final Property STOREY = of("half", "lower", "upper");
    static final Property NORTH = flag("north");
    static final Property EAST = flag("east");
    static final Property SOUTH = flag("south");
    static final Property WEST = flag("west");
    static final Property OPEN = flag("open");
    static final Property POWERED = flag("powered");

    static Property of(String name, String... values) {
        return new Property(name, List.of(values));
    }

    static Property flag(String name) {
        return of(name, "false", "true");
    }

    static Property range(String name, int first, int last) {
        return new Property(
                name,
                IntStream.rangeClosed(first, last).mapToObj(Integer::toString).toList());
    }

    static Property wallSide(String name) {
        return of(name, "none", "low", "tall");
    }
}

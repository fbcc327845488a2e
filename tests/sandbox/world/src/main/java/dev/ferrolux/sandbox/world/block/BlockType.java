package dev.ferrolux.sandbox.world.block;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** A kind of block, with all of its states. */
public final class BlockType {
    private final String name;
    private final Family family;
    private final MapColour mapColour;
    private final Look look;
    private final List<Property> properties;

    private Dye dye;
    private RenderLayer layer;
    private Fluid fluid = Fluid.NONE;
    private ToIntFunction<VoxelState> emission = state -> 0;
    private Function<VoxelState, Shapes> shapes = FamilyShapes::of;
    private List<VoxelState> states;

    BlockType(String name, Family family, MapColour mapColour, Look look) {
        this.name = name;
        this.family = family;
        this.mapColour = mapColour;
        this.look = look;
        properties = new ArrayList<>(family.properties());
        layer = family.layer();
    }

    /**
     * A modded block whose states are {@code variant=0} and up.
     *
     * @param shapes asked for a variant's shapes when they are first needed; it may throw
     */
    public static BlockType custom(String name, int stateCount, MapColour colour, IntFunction<Shapes> shapes) {
        if (stateCount < 1) {
            throw new IllegalArgumentException("stateCount must be at least 1, not " + stateCount);
        }
        BlockType type =
                new BlockType(name, Family.CUSTOM, colour, new Look(Look.Motif.GRAIN, colour.rgb(), colour.rgb()));
        type.shapes = state -> shapes.apply(state.index());
        type.with(Property.range("variant", 0, stateCount - 1)).createStates();
        return type;
    }

    /** The name with its namespace. */
    public String name() {
        return name;
    }

    public Family family() {
        return family;
    }

    public Look look() {
        return look;
    }

    public Optional<Dye> dye() {
        return Optional.ofNullable(dye);
    }

    public List<VoxelState> states() {
        return states;
    }

    public VoxelState defaultState() {
        return states.getFirst();
    }

    @Override
    public String toString() {
        return name;
    }

    BlockType with(Property... more) {
        properties.addAll(List.of(more));
        properties.sort(Comparator.comparing(Property::name));
        return this;
    }

    BlockType dyed(Dye colour) {
        dye = colour;
        return this;
    }

    BlockType drawnAs(RenderLayer renderLayer) {
        layer = renderLayer;
        return this;
    }

    /** Every state holds this fluid. */
    BlockType holding(Fluid content) {
        fluid = content;
        return this;
    }

    BlockType glowing(int level) {
        return glowing(state -> level);
    }

    BlockType glowing(ToIntFunction<VoxelState> level) {
        emission = level;
        return this;
    }

    /** Adds a flag, which makes the block glow when it is true. */
    BlockType glowingWhen(String flag, int level) {
        return glowing(state -> state.is(flag, "true") ? level : 0).with(Property.flag(flag));
    }

    /** Ends the type's definition. */
    void createStates() {
        int count = properties.stream()
                .mapToInt(property -> property.values().size())
                .reduce(1, Math::multiplyExact);
        states = IntStream.range(0, count)
                .mapToObj(index -> new VoxelState(this, index))
                .toList();
    }

    /** A state's index counts through these, the first one fastest. */
    List<Property> properties() {
        return properties;
    }

    MapColour mapColour() {
        return mapColour;
    }

    RenderLayer layer() {
        return layer;
    }

    Fluid fluid() {
        return fluid;
    }

    int emissionOf(VoxelState state) {
        return emission.applyAsInt(state);
    }

    Shapes shapesOf(VoxelState state) {
        return shapes.apply(state);
    }
}

package dev.ferrolux.sandbox.world.block;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.joml.Vector3d;

/** One state of a block. There is one object for each, so states compare by identity. */
public final class VoxelState {
    public static final VoxelState AIR = airState();

    private static final int SOURCE_AMOUNT = 8;

    private final BlockType type;
    private final int index;

    // Both are immutable, so threads that race to fill them in do no harm.
    private Shapes shapes;
    private Traits traits;

    VoxelState(BlockType type, int index) {
        this.type = type;
        this.index = index;
    }

    /**
     * Parses a built-in block's state, such as {@code minecraft:oak_slab[type=top]}.
     *
     * @throws IllegalArgumentException naming the unknown block, property or value
     */
    public static VoxelState of(String text) {
        return StateParser.parse(text, BlockTable.types());
    }

    public BlockType type() {
        return type;
    }

    /** Returns null if the block has no such property. */
    public String property(String name) {
        int rest = index;
        for (Property property : type.properties()) {
            int count = property.values().size();
            if (property.name().equals(name)) {
                return property.values().get(rest % count);
            }
            rest /= count;
        }
        return null;
    }

    public boolean is(String property, String value) {
        return value.equals(property(property));
    }

    /**
     * The state that differs from this one in one property.
     *
     * @throws IllegalArgumentException if the block has no such property or value
     */
    public VoxelState with(String name, String value) {
        int stride = 1;
        for (Property property : type.properties()) {
            List<String> values = property.values();
            if (property.name().equals(name)) {
                int wanted = values.indexOf(value);
                if (wanted < 0) {
                    throw new IllegalArgumentException(name + " of " + type + " cannot be \"" + value + "\"; it takes "
                            + (values.size() > 16 ? values.getFirst() + " to " + values.getLast() : values));
                }
                return type.states().get(index + (wanted - index / stride % values.size()) * stride);
            }
            stride *= values.size();
        }
        throw new IllegalArgumentException(type + " has no property \"" + name + "\"; it has "
                + type.properties().stream().map(Property::name).toList());
    }

    /** Passes on whatever a modded block's shape function throws. */
    public Shapes shapes() {
        if (shapes == null) {
            shapes = type.shapesOf(this);
        }
        return shapes;
    }

    /** The boxes to draw: none if the block's shape function throws. */
    public List<Box> drawnBoxes() {
        return traits().drawn();
    }

    public RenderLayer layer() {
        return type.layer();
    }

    public MapColour mapColour() {
        return type.mapColour();
    }

    public Fluid fluid() {
        return traits().fluid();
    }

    /** How full the cell is, from 0 to 8 ninths. */
    public int fluidAmount() {
        if (fluid() == Fluid.NONE) {
            return 0;
        }
        // Levels from 8 up are falling fluid, which is as full as a source.
        int level = type.family() == Family.FLUID ? index : 0;
        return level < SOURCE_AMOUNT ? SOURCE_AMOUNT - level : SOURCE_AMOUNT;
    }

    public boolean isAir() {
        return type.family() == Family.AIR;
    }

    /** Whether the block has no model. A fluid is drawn, but not as a block. */
    public boolean isInvisible() {
        Family family = type.family();
        return family == Family.AIR || family == Family.BARRIER || family == Family.FLUID || family == Family.BUBBLES;
    }

    public boolean canOcclude() {
        return traits().occludes();
    }

    /** Whether this is a full opaque cube. */
    public boolean isSolidRender() {
        return traits().coveredFaces() == Traits.ALL_FACES;
    }

    /** Whether the occlusion shape fills a side of the cell. */
    public boolean covers(Direction face) {
        return (traits().coveredFaces() & face.bit()) != 0;
    }

    /** Whether the block darkens the corners of its neighbours. */
    public boolean castsAmbientShade() {
        return isSolidRender() || type.family() == Family.LEAVES;
    }

    /** Whether the model stands off centre by an amount that depends on where it is. */
    public boolean hasOffset() {
        return maxOffset() > 0;
    }

    /** How far off centre the model stands in a column. Height plays no part, so a tall plant's halves line up. */
    public Vector3d offsetAt(int x, int z) {
        SplittableRandom random = new SplittableRandom((long) x << 32 ^ z);
        return new Vector3d(random.nextDouble(-1, 1), 0, random.nextDouble(-1, 1)).mul(maxOffset());
    }

    public int lightEmission() {
        return traits().emission();
    }

    /** The levels that light loses on entering the cell, if that is more than the usual one. */
    public int lightDampening() {
        return traits().dampening();
    }

    /** Whether the block's shape stops light at one side, as the flat side of a slab does. */
    public boolean stopsLightAt(Direction face) {
        return (traits().lightTightFaces() & face.bit()) != 0;
    }

    @Override
    public String toString() {
        if (type.properties().isEmpty()) {
            return type.name();
        }
        return type.properties().stream()
                .map(property -> property.name() + "=" + property(property.name()))
                .collect(Collectors.joining(",", type.name() + "[", "]"));
    }

    /** Returns null if the block has no {@code facing}. */
    public Direction facing() {
        String facing = property("facing");
        return facing == null ? null : Direction.valueOf(facing.toUpperCase(Locale.ROOT));
    }

    int index() {
        return index;
    }

    private double maxOffset() {
        return switch (type.family()) {
            case PLANT, TALL_PLANT -> 0.25;
            case DRIPSTONE -> 0.125;
            default -> 0;
        };
    }

    private Traits traits() {
        if (traits == null) {
            traits = Traits.of(this);
        }
        return traits;
    }

    /** Air is made here rather than in the block table, so that neither class needs the other to initialise. */
    private static VoxelState airState() {
        BlockType air = new BlockType("minecraft:air", Family.AIR, MapColour.NONE, new Look(Look.Motif.PLAIN, 0, 0));
        air.createStates();
        return air.defaultState();
    }
}

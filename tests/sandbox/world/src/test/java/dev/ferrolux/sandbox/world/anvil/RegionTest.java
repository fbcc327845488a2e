package dev.ferrolux.sandbox.world.anvil;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.BinaryTagIO.Compression;
import net.kyori.adventure.nbt.TagStringIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegionTest {
    private static final int GZIP = 1;
    private static final int ZLIB = 2;
    private static final int NONE = 3;
    private static final int CHUNK_START = 2 * 4096;
    private static final String STONE = "{Name:'minecraft:stone'}";

    @TempDir
    Path folder;

    private final World world = new World(Dimension.OVERWORLD);

    @ParameterizedTest
    @ValueSource(ints = {GZIP, ZLIB, NONE})
    void aChunkLandsWhereItSaysInEachCompression(int scheme) throws IOException {
        read(region(chunk("palette:[" + STONE + "]"), scheme));

        assertSame(VoxelState.of("stone"), world.block(-48, -32, 80));
        assertSame(VoxelState.of("stone"), world.block(-33, -17, 95));
        assertSame(VoxelState.AIR, world.block(-33, -16, 95));
    }

    /** Sixteen states take four bits; seventeen take five, which leaves the top of each long unused. */
    @ParameterizedTest
    @CsvSource({"2, 4", "16, 4", "17, 5", "26, 5"})
    void cellsAreUnpackedInTheGamesOrder(int states, int bits) throws IOException {
        int[] cells = new Random(states).ints(4096, 0, states).toArray();
        String palette = IntStream.range(0, states)
                .mapToObj(age -> "{Name:'minecraft:kelp',Properties:{age:'" + age + "'}}")
                .collect(Collectors.joining(","));
        read(region(chunk("palette:[" + palette + "]," + data(bits, cells)), ZLIB));

        for (int cell = 0; cell < cells.length; cell++) {
            assertEquals(
                    "" + cells[cell],
                    world.block(-48 + cell % 16, -32 + cell / 256, 80 + cell / 16 % 16)
                            .property("age"));
        }
    }

    /** In a list that mixes names and compounds, the game wraps each name under an empty key. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'minecraft:dirt','minecraft:oak_slab'                                     | oak_slab
            {'':'minecraft:dirt'},{id:'minecraft:oak_slab',properties:{type:'top'}}   | oak_slab[type=top]
            """)
    void palettesOfVersion26Point3AreRead(String palette, String second) throws IOException {
        read(region(chunk("palette:[" + palette + "]," + data(4, 0, 1)), ZLIB));

        assertSame(VoxelState.of("dirt"), world.block(-48, -32, 80));
        assertSame(VoxelState.of(second), world.block(-47, -32, 80));
    }

    @Test
    void anUnknownBlockIsReportedAndAnUnknownPropertyIgnored() throws IOException {
        String palette = "palette:[{Name:'mod:pipe'},{Name:'minecraft:oak_log',Properties:{axis:'x',mossy:'true'}}],";

        assertEquals(Set.of("mod:pipe"), read(region(chunk(palette + data(4, 0, 1)), ZLIB)));
        assertSame(VoxelState.of("ferrolux:unknown"), world.block(-48, -32, 80));
        assertSame(VoxelState.of("oak_log[axis=x]"), world.block(-47, -32, 80));
    }

    @Test
    void anUnfinishedChunkIsNotLoaded() throws IOException {
        read(region(chunk("palette:[" + STONE + "]").replace("full", "features"), ZLIB));

        assertNull(world.chunk(-3, 5));
    }

    @Test
    void aFaultNamesItsChunkAndCause() throws IOException {
        byte[] good = region(chunk("palette:[" + STONE + "]"), ZLIB);
        byte[] lz4 = good.clone();
        lz4[CHUNK_START + 4] = 4;

        assertRefused("too short", new byte[100]);
        assertRefused("chunk 29, 5: it lies outside the file", Arrays.copyOf(good, good.length - 1));
        assertRefused("compression 4 is not supported", lz4);
        assertRefused("before Minecraft 1.18", region("{Level:{}}", ZLIB));
        assertRefused("palette has 0 entries", region(chunk("palette:[]"), ZLIB));
        assertRefused("other than block states", region(chunk("palette:[1]"), ZLIB));
        assertRefused("does not fit", region(chunk("palette:[" + STONE + "," + STONE + "],data:[L;0L]"), ZLIB));
        assertRefused("points outside", region(chunk("palette:[" + STONE + "," + STONE + "]," + data(4, 2)), ZLIB));
    }

    @Test
    void damagedBytesAreReadOrRefusedButNeverCrash() throws IOException {
        byte[] good = region(
                chunk("palette:[" + STONE + ",{Name:'minecraft:oak_slab',Properties:{type:'top'}}]," + data(4, 1)),
                NONE);
        Random random = new Random(1);
        int refused = 0;
        for (int attempt = 0; attempt < 1500; attempt++) {
            byte[] damaged = good.clone();
            // The tags lie at both ends of the chunk, with the cells between them.
            int depth = random.nextInt(200);
            damaged[random.nextBoolean() ? CHUNK_START + depth : good.length - 1 - depth] = (byte) random.nextInt();
            try {
                read(damaged);
            } catch (IOException e) {
                assertTrue(e.getMessage().startsWith("chunk 29, 5: "), e.getMessage());
                refused++;
            }
        }
        assertTrue(refused > 100 && refused < 1400, refused + " refused");
    }

    private void assertRefused(String expected, byte[] region) {
        String message = assertThrows(IOException.class, () -> read(region)).getMessage();
        assertTrue(message.contains(expected), message);
    }

    private Set<String> read(byte[] region) throws IOException {
        return Region.read(Files.write(folder.resolve("r.-1.0.mca"), region), world);
    }

    /** Chunk -3, 5, with one section from y -32. */
    private static String chunk(String blockStates) {
        return "{Status:'minecraft:full',xPos:-3,zPos:5,sections:[{Y:-2b,block_states:{" + blockStates + "}}]}";
    }

    private static String data(int bits, int... firstCells) {
        int perLong = 64 / bits;
        long[] longs = new long[Math.ceilDiv(4096, perLong)];
        for (int cell = 0; cell < firstCells.length; cell++) {
            longs[cell / perLong] += (long) firstCells[cell] << bits * (cell % perLong);
        }
        return Arrays.stream(longs).mapToObj(value -> value + "L").collect(Collectors.joining(",", "data:[L;", "]"));
    }

    private static byte[] region(String chunk, int scheme) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        BinaryTagIO.writer()
                .write(
                        TagStringIO.tagStringIO().asCompound(chunk),
                        packed,
                        List.of(Compression.GZIP, Compression.ZLIB, Compression.NONE)
                                .get(scheme - 1));
        return ByteBuffer.allocate(CHUNK_START + 5 + packed.size())
                .putInt(4 * (29 + 32 * 5), 2 << 8 | 1)
                .position(CHUNK_START)
                .putInt(packed.size() + 1)
                .put((byte) scheme)
                .put(packed.toByteArray())
                .array();
    }
}

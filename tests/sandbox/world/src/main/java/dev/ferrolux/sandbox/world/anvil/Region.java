package dev.ferrolux.sandbox.world.anvil;

import dev.ferrolux.sandbox.world.World;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.SortedSet;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/** Reads Anvil region files, as the game has written them since 1.18. */
public final class Region {
    private static final int SECTOR_BYTES = 4096;
    private static final int CHUNKS = 32 * 32;
    private static final int CHUNK_HEADER_BYTES = 5;
    /** A dense region is about 30 MiB. */
    private static final long MAX_FILE_BYTES = 256 << 20;
    /** An ordinary chunk unpacks to under 200 KiB. */
    private static final long MAX_CHUNK_BYTES = 16 << 20;

    private Region() {}

    /**
     * Loads the region's finished chunks into a world.
     *
     * @return the names of blocks that are not in the block table, which are loaded as {@code ferrolux:unknown}
     * @throws IOException naming the chunk and what is wrong with it
     */
    public static SortedSet<String> read(Path file, World world) throws IOException {
        if (Files.size(file) > MAX_FILE_BYTES) {
            throw new IOException("the file is larger than " + (MAX_FILE_BYTES >> 20) + " MiB");
        }
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
        if (bytes.limit() < 2 * SECTOR_BYTES) {
            throw new IOException("the file is too short to be a region");
        }
        ChunkDecoder decoder = new ChunkDecoder(world.dimension());
        for (int slot = 0; slot < CHUNKS; slot++) {
            long start = (long) (bytes.getInt(4 * slot) >>> 8) * SECTOR_BYTES;
            try {
                if (start != 0) {
                    decoder.decode(unpack(bytes, start)).ifPresent(world::load);
                }
            } catch (IOException
                    | IllegalArgumentException
                    | IndexOutOfBoundsException
                    | NegativeArraySizeException e) {
                String cause = Objects.requireNonNullElse(e.getMessage(), "its data ends early");
                throw new IOException("chunk " + slot % 32 + ", " + slot / 32 + ": " + cause, e);
            }
        }
        return decoder.unknownBlocks();
    }

    private static CompoundBinaryTag unpack(ByteBuffer bytes, long start) throws IOException {
        long room = bytes.limit() - start - CHUNK_HEADER_BYTES;
        int length = room < 0 ? -1 : bytes.getInt((int) start) - 1;
        if (length < 0 || length > room) {
            throw new IOException("it lies outside the file");
        }
        int scheme = Byte.toUnsignedInt(bytes.get((int) start + 4));
        BinaryTagIO.Compression compression = switch (scheme) {
            case 1 -> BinaryTagIO.Compression.GZIP;
            case 2 -> BinaryTagIO.Compression.ZLIB;
            case 3 -> BinaryTagIO.Compression.NONE;
            default ->
                throw new IOException(
                        "compression " + scheme + " is not supported; 1 (gzip), 2 (zlib) and 3 (none) are");
        };
        return BinaryTagIO.reader(MAX_CHUNK_BYTES)
                .read(new ByteArrayInputStream(bytes.array(), (int) start + CHUNK_HEADER_BYTES, length), compression);
    }
}

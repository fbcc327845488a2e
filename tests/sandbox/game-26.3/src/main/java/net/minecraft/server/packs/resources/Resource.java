package net.minecraft.server.packs.resources;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

public class Resource {
    private final byte[] bytes;

    public Resource(byte[] bytes) {
        this.bytes = bytes;
    }

    public InputStream open() throws IOException {
        return new ByteArrayInputStream(bytes);
    }
}

package dev.ferrolux.ingame.harness;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;

/** Serialised objects between a test and the game that it started. Each is framed, so a bad one harms no other. */
final class Wire {
    private final DataInputStream in;
    private final DataOutputStream out;

    Wire(InputStream in, OutputStream out) {
        this.in = new DataInputStream(in);
        this.out = new DataOutputStream(out);
    }

    void send(Object message) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream objects = new ObjectOutputStream(bytes)) {
            objects.writeObject(message);
        }
        out.writeInt(bytes.size());
        bytes.writeTo(out);
        out.flush();
    }

    /** Classes resolve in this class's own loader, which inside a game is the game's. */
    Object receive() throws IOException, ClassNotFoundException {
        byte[] bytes = in.readNBytes(in.readInt());
        return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
    }
}

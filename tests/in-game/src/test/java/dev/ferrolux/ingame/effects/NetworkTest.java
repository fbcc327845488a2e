package dev.ferrolux.ingame.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonPrimitive;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.api.effect.FerroluxEffects;
import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.ingame.harness.GameSetup;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.game.Channels;
import dev.ferrolux.sandbox.game.Peer;
import dev.ferrolux.sandbox.game.Platform;
import dev.ferrolux.sandbox.game.server.DedicatedServer;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import dev.ferrolux.sandbox.launcher.Side;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.minecraft.resources.Identifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each loader's own registration, with a dedicated server and a client in two processes. */
class NetworkTest {
    private static final String RAMP = Theatre.gauge("{start: 0, end: 1}", "duration: 10, easing: 't:half'");

    /** A client with the mod, which keeps what it is sent. */
    private record Recorder(ArrayList<byte[]> packets) implements Peer {
        @Override
        public boolean hasChannel(Identifier channel) {
            return true;
        }

        @Override
        public void receive(Identifier channel, byte[] packet) {
            packets.add(packet);
        }
    }

    private record Served(ArrayList<byte[]> packets, String validation) implements Serializable {}

    /** Plays an effect for a player with the mod and for one without. */
    private static Served serve() throws CommandSyntaxException {
        DedicatedServer server = new DedicatedServer(new World(Dimension.OVERWORLD));
        server.setPacks(List.of(Pack.of(RAMP)
                .text("data/t/vfx_curves/half.json", "{\"points\": [[0, 0], [1, 0.5]]}")
                .folder()));
        Recorder modded = new Recorder(new ArrayList<>());
        server.join("modded", modded);
        server.join("vanilla", new Channels());
        server.tick();
        server.reload();
        server.run(null, "vfx play t:a @a", line -> {});
        FerroluxEffects.client().stopAll();
        server.tick();
        assertFalse(FerroluxEffects.capability().available());
        assertThrows(CommandSyntaxException.class, () -> server.run(null, "vfx play t:a", line -> {}));
        StringBuilder validation = new StringBuilder();
        try {
            server.run(null, "vfx validate t", line -> validation.append(line.getString()));
        } catch (CommandSyntaxException e) {
            validation.append(e.getMessage());
        }
        return new Served(modded.packets, validation.toString());
    }

    /** Joins a server whose packets the test supplies. */
    private static <T> T onClient(Function<Theatre, T> test) {
        Stage stage = Stage.current();
        stage.game().link().setServerHasMods(false);
        try {
            String own = Pack.json(Theatre.gauge("0.8", "duration: 9")).toString();
            return test.apply(Theatre.atNight(stage, Pack.empty().text("assets/t/vfx/own.json", own)));
        } finally {
            stage.game().link().setServerHasMods(true);
            stage.reset();
        }
    }

    private static void deliver(byte[] packet) {
        Platform.current().channels().receive(Identifier.parse("ferrolux:effects"), packet);
    }

    private static void deliver(int version, byte[] message) {
        deliver(ByteBuffer.allocate(5 + message.length)
                .putInt(1 + message.length)
                .put((byte) version)
                .put(message)
                .array());
    }

    private static void assertClientShows(Loader loader, Served served) {
        double reading = GameProcess.shared(GameSetup.of(loader))
                .call(() -> onClient(theatre -> {
                    served.packets.forEach(NetworkTest::deliver);
                    return theatre.ticks(8).reading(0);
                }));
        assertEquals(0.4, reading, 0.005);
    }

    @ParameterizedTest
    @EnumSource
    void aDedicatedServerChecksFilesAndServesClientsWithAndWithoutTheMod(Loader loader) {
        try (GameProcess server = new GameProcess(GameSetup.of(loader).withSide(Side.SERVER))) {
            Served served = server.call(NetworkTest::serve);
            assertEquals("Effects loaded: 1. Files refused: 0.", served.validation);
            assertEquals(List.of(), server.complaints());
            assertClientShows(loader, served);
        }
    }

    @Test
    void withoutTheNativeLibraryAServerStillRelaysAndSaysWhyItCannotCheck(@TempDir Path folder) throws IOException {
        Path jar = Files.copy(ModJars.ferrolux(Loader.FABRIC), folder.resolve("ferrolux.jar"));
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> natives = Files.walk(zip.getPath("natives"))) {
            Files.delete(natives.filter(Files::isRegularFile).findFirst().orElseThrow());
        }
        try (GameProcess server = new GameProcess(
                GameSetup.of(Loader.FABRIC).withSide(Side.SERVER).withFerroluxJar(jar))) {
            Served served = server.call(NetworkTest::serve);
            assertTrue(
                    served.validation.matches("The files cannot be checked here.*it has no /natives/.*"),
                    served.validation);
            Theatre.assertOneLineWith(server.complaints(), "unchecked");
            assertClientShows(Loader.FABRIC, served);
        }
    }

    @ParameterizedTest
    @EnumSource
    void onAServerWithoutTheModAClientPlaysItsResourcePacksEffects(Loader loader) {
        double reading = GameProcess.shared(GameSetup.of(loader))
                .call(() -> onClient(theatre -> {
                    assertEquals(List.of("Effects: 1", "t:own"), theatre.run("vfxclient list"));
                    assertTrue(theatre.refusal("vfxclient play t:own @a").contains("Only you"));
                    theatre.run("vfxclient play t:own");
                    return theatre.reading(0);
                }));
        assertEquals(0.8, reading, 0.005);
    }

    @Test
    void packetsOfAnotherVersionCostOneWarning() {
        byte[] play = "{\"play\": {\"effect\": \"t:own\"}}".getBytes(StandardCharsets.UTF_8);
        List<String> warnings = GameProcess.shared(GameSetup.of(Loader.FABRIC))
                .call(() -> onClient(theatre -> Theatre.warningsOf(() -> {
                    deliver(2, play);
                    deliver(2, play);
                    theatre.assertReads(-1);
                    deliver(1, play);
                    theatre.assertReads(0.8);
                })));
        Theatre.assertOneLineWith(warnings, "version 2", "version 1");
    }

    @Test
    void noPacketHarmsTheClient() {
        GameProcess.shared(GameSetup.of(Loader.FABRIC))
                .call(() -> onClient(theatre -> {
                    String effect = Pack.json("""
                    {type: 'surface_pattern', sound: 'a:b', params: {opacity: {bind: 'entity', selector: '@e'}},
                     pattern: {repeat: [2, 2], texture: {id: 'a:block/b', sheet: [2, 2]}}}""").toString();
                    List<String> messages = Stream.of(
                                    "{files: {effects: {'a:b': " + new JsonPrimitive(effect) + "}}}",
                                    "{play: {effect: 'a:b', position: [1e30, 2, 3], params: {tile_scale: 1e38}, instance: 1}}",
                                    "{replay: [{age: 1e300, message: {keyframe: {effect: 'a:b', param: 'frame', time: -1, value: 9}}}]}")
                            .map(message -> Pack.json(message).toString())
                            .toList();
                    Random random = new Random(3);
                    List<String> log = Theatre.warningsOf(() -> {
                        deliver(new byte[4]);
                        deliver(1, "[".repeat(900_000).getBytes(StandardCharsets.UTF_8));
                        for (int i = 0; i < 3000; i++) {
                            byte[] bytes = messages.get(i % 3).getBytes(StandardCharsets.UTF_8);
                            for (int flips = random.nextInt(3); flips > 0; flips--) {
                                bytes[random.nextInt(bytes.length)] = random.nextBoolean()
                                        ? (byte) random.nextInt()
                                        : bytes[random.nextInt(bytes.length)];
                            }
                            deliver(1, bytes);
                            if (i % 30 == 29) {
                                theatre.ticks(1).stage().frame();
                            }
                        }
                    });
                    assertTrue(
                            FerroluxEffects.capability().available(),
                            FerroluxEffects.capability().explanation());
                    assertTrue(log.size() < 1000, log.size() + " lines");
                    return null;
                }));
    }
}

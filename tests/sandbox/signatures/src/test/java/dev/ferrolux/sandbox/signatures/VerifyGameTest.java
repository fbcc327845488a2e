package dev.ferrolux.sandbox.signatures;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import net.fabricmc.loader.api.FabricLoader;
import net.minecraft.client.Minecraft;
import net.neoforged.bus.api.IEventBus;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The stand-in plays the player's game, packed as the real one is. */
class VerifyGameTest {
    private static final String ALL_HOLD = "ferrolux-.*\\+26\\.3-%s\\.jar: (\\d{3}) of \\1 symbols hold";

    @TempDir
    private Path folder;

    private Map<String, byte[]> game;
    private Map<String, byte[]> fabric;

    private record Answer(int status, List<String> lines) {}

    @BeforeEach
    void unpackTheStandIn() throws Exception {
        game = filesOf(Minecraft.class, "");
        game.keySet().removeIf(path -> path.startsWith("net/neoforged/"));
        game.put("version.json", "{\"id\": \"26.3\"}".getBytes(StandardCharsets.UTF_8));
        fabric = filesOf(FabricLoader.class, "net/fabricmc/");
    }

    @Test
    void aSoundGamePassesOnEitherLoaderAndInsideOtherJars() throws Exception {
        Answer nested = verify(Map.of("META-INF/versions/game.jar", zip(game)), Map.of("jars/api.jar", zip(fabric)));
        assertLinesMatch(List.of(ALL_HOLD.formatted("fabric")), nested.lines);
        assertEquals(0, nested.status);

        Answer neoForge = verify(game, filesOf(FabricLoader.class, "net/neoforged/"), filesOf(IEventBus.class, ""));
        assertLinesMatch(List.of(ALL_HOLD.formatted("neoforge")), neoForge.lines);
    }

    @Test
    void listsEachPlantedDifferenceAndNothingElse() throws IOException {
        game.remove("net/minecraft/world/level/block/FenceGateBlock.class");
        plant("client/Minecraft", type -> method(type, "getInstance").access &= ~Opcodes.ACC_STATIC);
        plant("client/gui/Font", type -> method(type, "width").desc = "(Ljava/lang/String;)F");
        plant("client/multiplayer/ClientLevel", type -> method(type, "tickTime").name = "tickClock");
        plant(
                "client/renderer/GameRenderer",
                type -> method(type, "renderLevel").instructions.forEach(instruction -> {
                    if (instruction instanceof MethodInsnNode call && call.name.equals("render")) {
                        call.name = "draw";
                    }
                }));
        plant("client/renderer/fog/FogData", type -> type.fields.removeIf(field -> field.name.equals("color")));
        plant("world/food/FoodData", type -> method(type, "getFoodLevel").access = Opcodes.ACC_PRIVATE);
        plant("world/level/block/LeavesBlock", type -> type.superName = "java/lang/Object");
        plant("world/level/material/MapColor", type -> type.access |= Opcodes.ACC_INTERFACE);

        Answer answer = verify(game, fabric);
        assertLinesMatch(
                List.of(
                        "static .*/Minecraft.getInstance.*: is not static",
                        "member .*/Font.width.*: no such member",
                        "target .*/ClientLevel.tickTime.*: not declared in this class",
                        "calls .*/GameRenderer.renderLevel.*/LevelRenderer.render.*: makes that call 0 times",
                        "member .*/FogData.color:.*: no such member",
                        "member .*/FoodData.getFoodLevel.*: is not public",
                        "class .*/FenceGateBlock: no such class",
                        "extends .*/FenceGateBlock .*: no such class",
                        "extends .*/LeavesBlock .*/Block: is no such subtype",
                        "class .*/MapColor: is an interface",
                        ".* symbols hold"),
                answer.lines);
        assertEquals(1, answer.status);
    }

    @Test
    void namesAJarThatWasLeftOut() throws IOException {
        game.keySet().removeIf(path -> path.startsWith("com/mojang/brigadier/"));
        Answer answer = verify(game, fabric);
        assertTrue(answer.lines.stream().anyMatch(line -> line.matches("\\d+ symbols need the jar of Brigadier.*")));
        assertEquals(1, answer.status);
    }

    @Test
    void refusesWhatItCannotCheck() throws IOException {
        assertRefused(verify(game), "--loader");
        assertRefused(verify(fabric), "--game");
        assertRefused(run(Files.writeString(folder.resolve("notes.jar"), "text").toString()), "notes.jar");
        assertRefused(run(folder.resolve("absent.jar").toString()), "absent.jar");
        game.put("net/minecraft/client/Minecraft.class", new byte[] {1, 2, 3});
        assertRefused(verify(game, fabric), "Minecraft.class cannot be read");
        game.put("version.json", "{\"id\": \"1.20.1\"}".getBytes(StandardCharsets.UTF_8));
        assertRefused(verify(game, fabric), "1.20.1");
    }

    @Test
    void aDamagedJarIsRefusedOrFailsWithNoStackTrace() throws IOException {
        byte[] whole = zip(fabric);
        Random random = new Random(8);
        for (int round = 0; round < 200; round++) {
            byte[] damaged = Arrays.copyOf(whole, random.nextInt(1, whole.length));
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            assertRefused(
                    run(Files.write(folder.resolve("damaged.jar"), damaged).toString()), "");
        }
    }

    private static void assertRefused(Answer answer, String cause) {
        assertLinesMatch(List.of("error: .*\\Q" + cause + "\\E.*"), answer.lines);
        assertEquals(2, answer.status);
    }

    private void plant(String name, Consumer<ClassNode> change) {
        game.compute("net/minecraft/" + name + ".class", (path, bytes) -> {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, 0);
            change.accept(type);
            ClassWriter writer = new ClassWriter(0);
            type.accept(writer);
            return writer.toByteArray();
        });
    }

    private static MethodNode method(ClassNode type, String name) {
        return type.methods.stream()
                .filter(method -> method.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    @SafeVarargs
    private Answer verify(Map<String, byte[]>... jars) throws IOException {
        String[] paths = new String[jars.length];
        for (int index = 0; index < jars.length; index++) {
            paths[index] = Files.write(folder.resolve(index + ".jar"), zip(jars[index]))
                    .toString();
        }
        return run(paths);
    }

    private static Answer run(String... arguments) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        int status = VerifyGame.commandLine().setOut(out).setErr(out).execute(arguments);
        return new Answer(status, text.toString().lines().toList());
    }

    private static Map<String, byte[]> filesOf(Class<?> type, String prefix) throws IOException, URISyntaxException {
        Map<String, byte[]> files = new TreeMap<>();
        Path jar =
                Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (ZipFile zip = new ZipFile(jar.toFile());
                Stream<? extends ZipEntry> entries = zip.stream()) {
            for (ZipEntry entry :
                    entries.filter(it -> it.getName().startsWith(prefix)).toList()) {
                files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        return files;
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}

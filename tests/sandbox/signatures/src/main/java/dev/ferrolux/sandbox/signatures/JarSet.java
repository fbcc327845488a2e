package dev.ferrolux.sandbox.signatures;

import dev.ferrolux.sandbox.launcher.GameFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The classes in some jars and in the jars that those hold, as Fabric API and the server's bundle do. As on a class
 * path, the first of a name wins. No class is loaded or run.
 */
final class JarSet implements Declarations {
    static final String VERSION_FILE = "version.json";

    /** The server's bundle holds jars; a mod may hold Fabric API, which holds its modules. */
    private static final int MAX_NESTING = 3;

    private static final int MAX_FILE_BYTES = 16 << 20;

    private final Map<String, byte[]> files = new HashMap<>();
    private final Map<String, Optional<ClassNode>> classes = new HashMap<>();
    private final Function<String, Optional<byte[]>> outside;

    JarSet(List<Path> jars) throws IOException {
        outside = JarSet::inJdk;
        for (Path jar : jars) {
            try (InputStream in = Files.newInputStream(jar)) {
                if (read(in, 0) == 0) {
                    throw new IOException("it is no zip archive");
                }
            } catch (IOException | IllegalArgumentException e) {
                throw new IOException(jar + " is not a readable jar: " + e, e);
            }
        }
    }

    /** The stand-in, as one version and loader have it. */
    JarSet(GameFiles standIn) {
        outside = name -> Optional.ofNullable(standIn.read(name));
    }

    /** A class file, or {@link #VERSION_FILE}. */
    Optional<byte[]> file(String path) {
        return Optional.ofNullable(files.get(path));
    }

    boolean hasPackage(String prefix) {
        return files.keySet().stream().anyMatch(path -> path.startsWith(prefix));
    }

    @Override
    public Optional<Type> type(String name) {
        return node(name)
                .map(type -> new Type(
                        has(type.access, Opcodes.ACC_PUBLIC),
                        has(type.access, Opcodes.ACC_INTERFACE),
                        lineage(name).toList()));
    }

    @Override
    public Optional<Member> member(String owner, String member) {
        return node(owner).stream()
                .flatMap(type -> Stream.concat(
                        type.methods.stream()
                                .filter(method -> Symbol.memberOf(method.name, method.desc)
                                        .equals(member))
                                .map(method -> member(method.access, calls(method))),
                        type.fields.stream()
                                .filter(field ->
                                        Symbol.memberOf(field.name, field.desc).equals(member))
                                .map(field -> member(field.access, List.of()))))
                .findFirst();
    }

    /** A class of these jars, or of the JDK. */
    Optional<ClassNode> node(String name) {
        return classes.computeIfAbsent(
                name, key -> file(key + ".class").or(() -> outside.apply(key)).map(bytes -> parse(key, bytes)));
    }

    /** Returns how many entries the jar has. */
    private int read(InputStream jar, int depth) throws IOException {
        ZipInputStream zip = new ZipInputStream(jar);
        int count = 0;
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry(), count++) {
            String path = entry.getName();
            if (path.endsWith(".jar") && depth < MAX_NESTING) {
                read(zip, depth + 1);
            } else if (path.endsWith(".class") || path.equals(VERSION_FILE)) {
                files.putIfAbsent(path, zip.readNBytes(MAX_FILE_BYTES));
            }
        }
        return count;
    }

    private Stream<String> lineage(String name) {
        Stream<String> parents = node(name).stream()
                .flatMap(type -> Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream()));
        return Stream.concat(Stream.of(name), parents.flatMap(this::lineage));
    }

    private static ClassNode parse(String name, byte[] classFile) {
        ClassNode node = new ClassNode();
        try {
            new ClassReader(classFile).accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        } catch (RuntimeException e) {
            throw new IllegalArgumentException(name + ".class cannot be read: " + e, e);
        }
        return node;
    }

    private static Optional<byte[]> inJdk(String name) {
        try (InputStream in = ClassLoader.getPlatformClassLoader().getResourceAsStream(name + ".class")) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> calls(MethodNode method) {
        return Stream.of(method.instructions.toArray())
                .flatMap(instruction -> instruction instanceof MethodInsnNode call
                        ? Stream.of(call.owner + "." + call.name + call.desc)
                        : Stream.empty())
                .toList();
    }

    private static Member member(int access, List<String> calls) {
        return new Member(has(access, Opcodes.ACC_PUBLIC), has(access, Opcodes.ACC_STATIC), () -> calls);
    }

    private static boolean has(int access, int flag) {
        return (access & flag) != 0;
    }
}

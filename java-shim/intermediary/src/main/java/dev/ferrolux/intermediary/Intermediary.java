package dev.ferrolux.intermediary;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/** Turns Mojang's names into those that the game has under Fabric, in the versions that are obfuscated. */
public final class Intermediary extends Remapper {
    private static final List<String> GAME_PACKAGES = List.of("net/minecraft/", "com/mojang/blaze3d/");

    private final Map<String, String> classes;
    private final Map<String, String> mojangClasses = new HashMap<>();

    /** Under each class that declares the member, so that a call and an override get the same name. */
    private final Map<String, String> members = new HashMap<>();

    private final Map<String, Optional<ClassNode>> hierarchy = new ConcurrentHashMap<>();
    private final Function<String, byte[]> classFiles;
    private final Consumer<String> unknown;

    /**
     * @param classFiles by Mojang's name; null for a class that is not there
     * @param unknown hears of each of the game's names that the table lacks. Those stay as they are.
     */
    public Intermediary(NameTable table, Function<String, byte[]> classFiles, Consumer<String> unknown) {
        this.classes = table.classes();
        this.classFiles = classFiles;
        this.unknown = unknown;
        classes.forEach((mojang, name) -> mojangClasses.put(name, mojang));
        table.members().forEach((row, name) -> {
            String[] parts = row.split("\\.");
            declarers(parts[0], parts[1]).forEach(owner -> members.put(owner + "." + parts[1], name));
        });
    }

    @Override
    public String map(String name) {
        if (isGames(name) && !classes.containsKey(name)) {
            unknown.accept(name);
        }
        return lookUp(name, classes);
    }

    public String unmap(String name) {
        return lookUp(name, mojangClasses);
    }

    @Override
    public String mapMethodName(String owner, String name, String descriptor) {
        return mapName(owner, name, name + descriptor);
    }

    @Override
    public String mapFieldName(String owner, String name, String descriptor) {
        return mapName(owner, name, name + ":" + descriptor);
    }

    /** A lambda takes the name of the abstract method that it implements. */
    @Override
    public String mapInvokeDynamicMethodName(String name, String descriptor) {
        String implemented = Type.getReturnType(descriptor).getInternalName();
        return lineage(implemented)
                .flatMap(type -> type.methods.stream())
                .filter(method -> method.name.equals(name))
                .findFirst()
                .map(method -> mapMethodName(implemented, name, method.desc))
                .orElse(name);
    }

    /** Takes and gives {@code name(descriptor)} or {@code name:descriptor}. */
    public String mapMember(String owner, String member) {
        String name = member.split("[(:]")[0];
        String rest = member.substring(name.length());
        return mapName(owner, name, member)
                + (rest.startsWith(":") ? ":" + mapDesc(rest.substring(1)) : mapMethodDesc(rest));
    }

    /** For a class that {@code classFiles} does not know. */
    void note(ClassNode type) {
        hierarchy.put(type.name, Optional.of(type));
    }

    private String mapName(String owner, String name, String member) {
        List<String> declarers =
                name.startsWith("<") ? List.of() : declarers(owner, member).toList();
        Optional<String> known = declarers.stream()
                .filter(Intermediary::isGames)
                .map(type -> members.get(type + "." + member))
                .filter(Objects::nonNull)
                .findFirst();
        // What the game inherits from a library keeps its name.
        if (known.isEmpty() && !declarers.isEmpty() && isGames(declarers.getLast())) {
            unknown.accept(owner + "." + member);
        }
        return known.orElse(name);
    }

    /** From the class itself up. */
    private Stream<String> declarers(String owner, String member) {
        return lineage(owner)
                .filter(type -> type.methods.stream().anyMatch(method -> member.equals(method.name + method.desc))
                        || type.fields.stream().anyMatch(field -> member.equals(field.name + ":" + field.desc)))
                .map(type -> type.name);
    }

    private Stream<ClassNode> lineage(String name) {
        return hierarchy.computeIfAbsent(name, this::read).stream()
                .flatMap(type -> Stream.concat(
                        Stream.of(type),
                        Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
                                .flatMap(this::lineage)));
    }

    private Optional<ClassNode> read(String name) {
        return Optional.ofNullable(classFiles.apply(name)).map(classFile -> {
            ClassNode type = new ClassNode();
            new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE);
            return type;
        });
    }

    /** A nested class that has no row goes with its outer class. */
    private static String lookUp(String name, Map<String, String> names) {
        int nested = name.lastIndexOf('$');
        return names.containsKey(name) || nested < 0
                ? names.getOrDefault(name, name)
                : lookUp(name.substring(0, nested), names) + name.substring(nested);
    }

    private static boolean isGames(String name) {
        return GAME_PACKAGES.stream().anyMatch(name::startsWith);
    }
}

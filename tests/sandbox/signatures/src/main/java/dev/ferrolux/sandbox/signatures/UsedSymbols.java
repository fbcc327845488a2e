package dev.ferrolux.sandbox.signatures;

import dev.ferrolux.sandbox.launcher.GameFiles;
import dev.ferrolux.sandbox.launcher.GameVersion;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import dev.ferrolux.sandbox.signatures.Symbol.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the game's and the loaders' symbols in a mod's bytecode. What bytecode leaves unsaid, such as the supertypes
 * of a game class, comes from the stand-in classes that the mod was compiled against.
 */
public final class UsedSymbols {
    private static final List<String> FOREIGN_PACKAGES =
            List.of("net/minecraft/", "com/mojang/", "net/fabricmc/", "net/neoforged/");

    private final GameFiles standIn;
    private final Map<String, ClassNode> classes = new HashMap<>();
    private final Set<String> ownTypes = new HashSet<>();
    private final Set<String> foreignTypes = new HashSet<>();
    private final SortedSet<Symbol> symbols = new TreeSet<>();

    private UsedSymbols(List<byte[]> classFiles, GameFiles standIn) {
        this.standIn = standIn;
        List<ClassNode> own = classFiles.stream().map(this::readNotingTypes).toList();
        own.forEach(type -> classes.put(type.name, type));
        ownTypes.addAll(classes.keySet());
        own.forEach(this::scan);
        symbols.forEach(symbol -> foreignTypes.add(symbol.owner()));
        foreignTypes.forEach(this::describeType);
    }

    public static SortedSet<Symbol> inReleaseJar(GameVersion game, Loader loader) throws IOException {
        List<byte[]> classFiles = new ArrayList<>();
        try (ZipFile zip = new ZipFile(ModJars.ferrolux(game, loader).toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                if (entry.getName().endsWith(".class")) {
                    classFiles.add(zip.getInputStream(entry).readAllBytes());
                }
            }
        }
        return new UsedSymbols(classFiles, new GameFiles(game, loader)).symbols;
    }

    public static SortedSet<Symbol> inClasses(List<byte[]> classFiles) {
        return new UsedSymbols(classFiles, new GameFiles(GameVersion.BASE, Loader.FABRIC)).symbols;
    }

    private ClassNode readNotingTypes(byte[] classFile) {
        ClassNode node = new ClassNode();
        Remapper witness = new Remapper() {
            @Override
            public String map(String name) {
                if (isForeign(name)) {
                    foreignTypes.add(name);
                }
                return name;
            }
        };
        new ClassReader(classFile).accept(new ClassRemapper(node, witness), ClassReader.SKIP_DEBUG);
        return node;
    }

    private void scan(ClassNode type) {
        MixinTargets.of(type).forEach(symbols::add);
        if (type.visibleAnnotations != null) {
            type.visibleAnnotations.forEach(this::scanAnnotation);
        }
        for (MethodNode method : type.methods) {
            method.instructions.forEach(this::scanInstruction);
            if (!method.name.startsWith("<")) {
                // An override is called only if the real supertype has the same method.
                String member = Symbol.memberOf(method.name, method.desc);
                lineage(type.name)
                        .filter(parent -> isForeign(parent.name) && declares(parent, member))
                        .forEach(parent -> use(parent.name, method.name, method.desc, false));
            }
        }
    }

    private void scanAnnotation(AnnotationNode annotation) {
        String owner = Type.getType(annotation.desc).getInternalName();
        if (!isForeign(owner) || annotation.values == null) {
            return;
        }
        for (MethodNode element : load(owner).methods) {
            int index = annotation.values.indexOf(element.name);
            if (index >= 0) {
                use(owner, element.name, element.desc, false);
                Object value = annotation.values.get(index + 1);
                for (Object item : value instanceof List<?> list ? list : List.of(value)) {
                    if (item instanceof String[] constant) {
                        use(Type.getType(constant[0]).getInternalName(), constant[1], constant[0], true);
                    }
                }
            }
        }
    }

    private void scanInstruction(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof MethodInsnNode call) {
            use(call.owner, call.name, call.desc, opcode == Opcodes.INVOKESTATIC);
        } else if (instruction instanceof FieldInsnNode field) {
            use(field.owner, field.name, field.desc, opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC);
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic
                && dynamic.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
            Type implemented = Type.getReturnType(dynamic.desc);
            use(implemented.getInternalName(), dynamic.name, ((Type) dynamic.bsmArgs[0]).getDescriptor(), false);
            Handle body = (Handle) dynamic.bsmArgs[1];
            use(body.getOwner(), body.getName(), body.getDesc(), body.getTag() == Opcodes.H_INVOKESTATIC);
        }
    }

    private void use(String owner, String name, String descriptor, boolean isStatic) {
        String member = Symbol.memberOf(name, descriptor);
        if (isForeign(owner)) {
            if (declares(load("java/lang/Object"), member) && !name.equals("<init>")) {
                return;
            }
            symbols.add(symbolFor(owner, member, isStatic));
        } else if (ownTypes.contains(owner)) {
            // A mod's class may inherit the member from the game.
            lineage(owner)
                    .filter(type -> declares(type, member))
                    .findFirst()
                    .filter(type -> isForeign(type.name))
                    .ifPresent(type -> symbols.add(symbolFor(type.name, member, isStatic)));
        }
    }

    private static Symbol symbolFor(String owner, String member, boolean isStatic) {
        return new Symbol(isStatic ? Kind.STATIC : Kind.MEMBER, owner, member, "");
    }

    private void describeType(String name) {
        boolean isInterface = (load(name).access & Opcodes.ACC_INTERFACE) != 0;
        symbols.add(new Symbol(isInterface ? Kind.INTERFACE : Kind.CLASS, name, "", ""));
        lineage(name)
                .skip(1)
                .filter(parent -> foreignTypes.contains(parent.name))
                .forEach(parent -> symbols.add(new Symbol(Kind.EXTENDS, name, "", parent.name)));
    }

    /** A type and those of its supertypes that belong to the mod, the game or a loader. */
    private Stream<ClassNode> lineage(String name) {
        if (!isForeign(name) && !ownTypes.contains(name)) {
            return Stream.empty();
        }
        ClassNode type = load(name);
        Stream<String> parents = Stream.concat(Stream.of(type.superName), type.interfaces.stream());
        return Stream.concat(Stream.of(type), parents.flatMap(this::lineage));
    }

    private ClassNode load(String name) {
        return classes.computeIfAbsent(name, missing -> {
            ClassNode node = new ClassNode();
            byte[] classFile = Objects.requireNonNull(standIn.read(missing), "the stand-in has no class " + missing);
            new ClassReader(classFile).accept(node, ClassReader.SKIP_CODE);
            return node;
        });
    }

    private static boolean declares(ClassNode type, String member) {
        return Stream.concat(
                        type.methods.stream().map(method -> Symbol.memberOf(method.name, method.desc)),
                        type.fields.stream().map(field -> Symbol.memberOf(field.name, field.desc)))
                .anyMatch(member::equals);
    }

    private static boolean isForeign(String name) {
        return FOREIGN_PACKAGES.stream().anyMatch(name::startsWith);
    }
}

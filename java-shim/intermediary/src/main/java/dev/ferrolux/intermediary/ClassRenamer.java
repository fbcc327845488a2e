package dev.ferrolux.intermediary;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** Renames within a class file, also where a mixin's annotations name the game's methods in text. */
public record ClassRenamer(Intermediary names) {
    private static final String MIXIN = "Lorg/spongepowered/asm/mixin/Mixin;";

    public void rename(byte[] classFile, ClassVisitor output) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, 0);
        names.note(type);
        all(type.invisibleAnnotations)
                .filter(annotation -> annotation.desc.equals(MIXIN))
                .forEach(mixin -> {
                    Type target = (Type) ((List<?>) mixin.values.get(mixin.values.indexOf("value") + 1)).getFirst();
                    type.methods.stream()
                            .flatMap(method -> all(method.visibleAnnotations))
                            .forEach(injector -> renameWithin(injector, target.getInternalName()));
                });
        type.accept(new ClassRemapper(output, names));
    }

    private void renameWithin(AnnotationNode annotation, String target) {
        for (int at = 0; annotation.values != null && at < annotation.values.size(); at += 2) {
            boolean isSelector = List.of("method", "target").contains(annotation.values.get(at));
            UnaryOperator<Object> rename = value -> {
                if (value instanceof AnnotationNode inner) {
                    renameWithin(inner, target);
                }
                return isSelector ? selector((String) value, target) : value;
            };
            Object value = annotation.values.get(at + 1);
            annotation.values.set(
                    at + 1,
                    value instanceof List<?> list ? list.stream().map(rename).toList() : rename.apply(value));
        }
    }

    /** {@code name(descriptor)}, perhaps after {@code Lowner;}. A bare name cannot be looked up. */
    private String selector(String text, String target) {
        int arguments = text.indexOf('(');
        int start = text.lastIndexOf(';', arguments) + 1;
        String owner = start == 0 ? target : text.substring(1, start - 1);
        return arguments < 0
                ? text
                : (start == 0 ? "" : "L" + names.map(owner) + ";") + names.mapMember(owner, text.substring(start));
    }

    private static Stream<AnnotationNode> all(List<AnnotationNode> annotations) {
        return Objects.requireNonNullElse(annotations, List.<AnnotationNode>of()).stream();
    }
}

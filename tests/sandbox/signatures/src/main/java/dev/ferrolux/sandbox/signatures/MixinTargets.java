package dev.ferrolux.sandbox.signatures;

import dev.ferrolux.sandbox.signatures.Symbol.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** What a mixin's annotations name. A form that is not understood is refused, so that none passes unseen. */
final class MixinTargets {
    private static final String MIXIN_PACKAGE = "Lorg/spongepowered/asm/mixin/";
    private static final String MIXIN = MIXIN_PACKAGE + "Mixin;";
    private static final String SHADOW = MIXIN_PACKAGE + "Shadow;";
    private static final Set<String> HARMLESS = Set.of(MIXIN_PACKAGE + "Unique;", MIXIN_PACKAGE + "Final;");
    private static final Set<String> IN_EVERY_METHOD = Set.of("HEAD", "RETURN", "TAIL");

    private final ClassNode mixin;
    private final String owner;
    private final List<Symbol> symbols = new ArrayList<>();

    private MixinTargets(ClassNode mixin, String owner) {
        this.mixin = mixin;
        this.owner = owner;
        mixin.fields.forEach(field -> annotations(field.visibleAnnotations, field.invisibleAnnotations)
                .forEach(annotation -> read(annotation, Symbol.memberOf(field.name, field.desc))));
        mixin.methods.forEach(method -> annotations(method.visibleAnnotations, method.invisibleAnnotations)
                .forEach(annotation -> read(annotation, Symbol.memberOf(method.name, method.desc))));
    }

    /** Empty for a class that is no mixin. */
    static Stream<Symbol> of(ClassNode type) {
        return annotations(type.visibleAnnotations, type.invisibleAnnotations)
                .filter(annotation -> annotation.desc.equals(MIXIN))
                .flatMap(annotation -> Stream.concat(
                        values(annotation, "value", Type.class).map(Type::getInternalName),
                        values(annotation, "targets", String.class).map(name -> name.replace('.', '/'))))
                .flatMap(owner -> new MixinTargets(type, owner).symbols.stream());
    }

    private void read(AnnotationNode annotation, String annotated) {
        List<String> selectors = values(annotation, "method", String.class).toList();
        if (annotation.desc.equals(SHADOW)) {
            symbols.add(new Symbol(Kind.TARGET, owner, annotated, ""));
        } else if (!selectors.isEmpty()) {
            selectors.forEach(selector -> readInjector(annotation, selector));
        } else if (annotation.desc.startsWith(MIXIN_PACKAGE) && !HARMLESS.contains(annotation.desc)) {
            throw refusal(annotation.desc);
        }
    }

    private void readInjector(AnnotationNode injector, String selector) {
        // A bare name would match an overload that only the real game has.
        if (!selector.contains("(")) {
            throw refusal("the selector " + selector + ", which has no descriptor");
        }
        symbols.add(new Symbol(Kind.TARGET, owner, selector, ""));
        values(injector, "at", AnnotationNode.class).forEach(at -> {
            String point = values(at, "value", String.class).findFirst().orElseThrow();
            if (point.equals("INVOKE")) {
                String callee = values(at, "target", String.class).findFirst().orElseThrow();
                symbols.add(new Symbol(Kind.CALLS, owner, selector, callee.replaceFirst("^L(.+?);", "$1.")));
            } else if (!IN_EVERY_METHOD.contains(point)) {
                throw refusal("the injection point " + point);
            }
        });
    }

    private IllegalArgumentException refusal(String what) {
        return new IllegalArgumentException(mixin.name + ": cannot check " + what);
    }

    private static Stream<AnnotationNode> annotations(List<AnnotationNode> visible, List<AnnotationNode> invisible) {
        return Stream.of(visible, invisible).filter(Objects::nonNull).flatMap(List::stream);
    }

    /** An annotation's element, whether it holds one value or an array. */
    private static <T> Stream<T> values(AnnotationNode annotation, String element, Class<T> type) {
        List<Object> pairs = Objects.requireNonNullElse(annotation.values, List.of());
        for (int index = 0; index < pairs.size(); index += 2) {
            if (pairs.get(index).equals(element)) {
                Object value = pairs.get(index + 1);
                return (value instanceof List<?> list ? list.stream() : Stream.of(value)).map(type::cast);
            }
        }
        return Stream.empty();
    }
}

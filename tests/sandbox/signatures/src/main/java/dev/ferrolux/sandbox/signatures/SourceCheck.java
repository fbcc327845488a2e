package dev.ferrolux.sandbox.signatures;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Holds symbols to Java sources. */
public final class SourceCheck {
    private final SourceTree sources;

    /** Each root is a folder with packages directly below it. */
    public SourceCheck(List<Path> roots) {
        sources = new SourceTree(roots);
    }

    /** Says why the sources contradict the symbol, if they do. */
    public Optional<String> objection(Symbol symbol) {
        return sources.type(symbol.owner())
                .map(owner -> objection(symbol, owner))
                .orElse(Optional.of("no such class"));
    }

    private Optional<String> objection(Symbol symbol, TypeElement owner) {
        return switch (symbol.kind()) {
            case CLASS -> unless(owner.getKind().isClass(), "is an interface").or(() -> unlessPublic(owner));
            case INTERFACE ->
                unless(owner.getKind().isInterface(), "is a class").or(() -> unlessPublic(owner));
            case EXTENDS ->
                unless(
                        sources.lineage(owner).map(sources::name).anyMatch(symbol.detail()::equals),
                        "is no such subtype");
            case MEMBER -> inherited(symbol, owner, member -> unlessStatic(member, false));
            case STATIC -> inherited(symbol, owner, member -> unlessStatic(member, true));
            case TARGET -> declared(symbol, owner, member -> unlessStatic(member, false));
            case CALLS ->
                declared(symbol, owner, member -> {
                    int count = Collections.frequency(sources.calls(member), symbol.detail());
                    return unless(count == 1, "makes that call " + count + " times");
                });
        };
    }

    private Optional<String> inherited(Symbol symbol, TypeElement owner, Function<Element, Optional<String>> check) {
        return sources.declaredOrInherited(owner, symbol.member())
                .map(member -> unlessPublic(member).or(() -> check.apply(member)))
                .orElse(Optional.of("no such member"));
    }

    private Optional<String> declared(Symbol symbol, TypeElement owner, Function<Element, Optional<String>> check) {
        return sources.declared(owner, symbol.member()).map(check).orElse(Optional.of("not declared in this class"));
    }

    private static Optional<String> unlessPublic(Element element) {
        return unless(element.getModifiers().contains(Modifier.PUBLIC), "is not public");
    }

    private static Optional<String> unlessStatic(Element member, boolean expected) {
        return unless(
                member.getModifiers().contains(Modifier.STATIC) == expected, expected ? "is not static" : "is static");
    }

    private static Optional<String> unless(boolean holds, String objection) {
        return holds ? Optional.empty() : Optional.of(objection);
    }
}

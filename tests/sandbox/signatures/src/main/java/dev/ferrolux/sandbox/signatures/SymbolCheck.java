package dev.ferrolux.sandbox.signatures;

import dev.ferrolux.sandbox.signatures.Declarations.Member;
import dev.ferrolux.sandbox.signatures.Declarations.Type;
import java.util.Collections;
import java.util.Optional;
import java.util.function.Function;

/** Holds symbols to Java sources or to class files. */
public record SymbolCheck(Declarations declarations) {
    /** Says why the declarations contradict the symbol, if they do. */
    public Optional<String> objection(Symbol symbol) {
        return declarations
                .type(symbol.owner())
                .map(owner -> objection(symbol, owner))
                .orElse(Optional.of("no such class"));
    }

    private Optional<String> objection(Symbol symbol, Type owner) {
        return switch (symbol.kind()) {
            case CLASS -> unless(!owner.isInterface(), "is an interface").or(() -> unlessPublic(owner.isPublic()));
            case INTERFACE -> unless(owner.isInterface(), "is a class").or(() -> unlessPublic(owner.isPublic()));
            case EXTENDS -> unless(owner.lineage().contains(symbol.detail()), "is no such subtype");
            case MEMBER -> inherited(symbol, owner, false);
            case STATIC -> inherited(symbol, owner, true);
            case TARGET -> declared(symbol, member -> unlessStatic(member, false));
            case CALLS ->
                declared(symbol, member -> {
                    int count = Collections.frequency(member.calls().get(), symbol.detail());
                    return unless(count == 1, "makes that call " + count + " times");
                });
        };
    }

    private Optional<String> inherited(Symbol symbol, Type owner, boolean isStatic) {
        return owner.lineage().stream()
                .limit(symbol.member().startsWith("<init>") ? 1 : Long.MAX_VALUE)
                .flatMap(type -> declarations.member(type, symbol.member()).stream())
                .findFirst()
                .map(member -> unlessPublic(member.isPublic()).or(() -> unlessStatic(member, isStatic)))
                .orElse(Optional.of("no such member"));
    }

    private Optional<String> declared(Symbol symbol, Function<Member, Optional<String>> check) {
        return declarations
                .member(symbol.owner(), symbol.member())
                .map(check)
                .orElse(Optional.of("not declared in this class"));
    }

    private static Optional<String> unlessPublic(boolean isPublic) {
        return unless(isPublic, "is not public");
    }

    private static Optional<String> unlessStatic(Member member, boolean expected) {
        return unless(member.isStatic() == expected, expected ? "is not static" : "is static");
    }

    private static Optional<String> unless(boolean holds, String objection) {
        return holds ? Optional.empty() : Optional.of(objection);
    }
}

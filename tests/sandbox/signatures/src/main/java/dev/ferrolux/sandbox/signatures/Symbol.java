package dev.ferrolux.sandbox.signatures;

import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One thing that a mod jar takes for granted about the game or a loader. Names and descriptors are the JVM's.
 *
 * @param member {@code name(arguments)result} or {@code name:type}; empty for a fact about the class itself
 * @param detail the supertype or the called method; otherwise empty
 */
public record Symbol(Kind kind, String owner, String member, String detail) implements Comparable<Symbol> {
    private static final String CLASS_NAME = "[\\w$/]+";
    private static final String FIELD = "[\\w$]+:[\\w$/;\\[]+";
    private static final String METHOD = "[\\w$<>]+\\([\\w$/;\\[]*\\)[\\w$/;\\[]+";
    private static final String MEMBER = FIELD + "|" + METHOD;
    private static final Comparator<Symbol> ORDER = Comparator.comparing(Symbol::owner)
            .thenComparing(Symbol::kind)
            .thenComparing(Symbol::member)
            .thenComparing(Symbol::detail);

    /** What is claimed, and the form of the claim's row. */
    public enum Kind {
        /** A public class, enum or record. */
        CLASS("", ""),
        /** A public interface or annotation. */
        INTERFACE("", ""),
        /** The owner is assignable to another type, which the verifier and casts rely on. */
        EXTENDS("", " (" + CLASS_NAME + ")"),
        /** A public instance member or constructor, declared or inherited. */
        MEMBER(Symbol.MEMBER, ""),
        /** A public static member. */
        STATIC(Symbol.MEMBER, ""),
        /** An instance member of any visibility that the owner itself declares, as Mixin needs. */
        TARGET(Symbol.MEMBER, ""),
        /** The method's own body calls another exactly once: an injection point. */
        CALLS(METHOD, " (" + CLASS_NAME + "\\." + METHOD + ")");

        private final Pattern row;

        Kind(String member, String detail) {
            row = Pattern.compile("%s +(%s)%s(%s)%s"
                    .formatted(
                            word(),
                            CLASS_NAME,
                            member.isEmpty() ? "" : "\\.",
                            member,
                            detail.isEmpty() ? "()" : detail));
        }

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Reads what {@link #toString} writes. */
    public static Symbol parse(String row) {
        for (Kind kind : Kind.values()) {
            Matcher match = kind.row.matcher(row);
            if (match.matches()) {
                return new Symbol(kind, match.group(1), match.group(2), match.group(3));
            }
        }
        throw new IllegalArgumentException("not a symbol: " + row);
    }

    /** Joins a name and a field's or a method's descriptor. */
    static String memberOf(String name, String descriptor) {
        return name + (descriptor.startsWith("(") ? "" : ":") + descriptor;
    }

    @Override
    public int compareTo(Symbol other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return "%-9s %s%s %s"
                .formatted(kind.word(), owner, member.isEmpty() ? "" : "." + member, detail)
                .stripTrailing();
    }
}
